"""Inventing encounters and heroes from the tables in `content/tables/`."""
