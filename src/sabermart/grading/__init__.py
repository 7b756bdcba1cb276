"""Grades any rows at once, by running the build's own feature SQL and fits without dbt."""
