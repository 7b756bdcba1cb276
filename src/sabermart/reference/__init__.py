"""Models and league figures from real seasons, for games that cannot stand for the league."""
