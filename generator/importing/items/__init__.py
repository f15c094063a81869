"""This package turns the rows of a spreadsheet, and heroes in plain text, into a campaign's items."""
