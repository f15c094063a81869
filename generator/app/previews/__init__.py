"""This package keeps the pages that the app shows up to date while the user types."""
