"""A SQL-first baseball analytics warehouse."""
