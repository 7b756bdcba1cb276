"""Fitted models as files: where they lie, what made them, and when they are out of date. Needs no dbt."""
