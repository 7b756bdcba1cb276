"""Called strikes: what the pitch alone earned, and what the catcher and umpire added."""
