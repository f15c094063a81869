"""Fillable sheets, from the PDF that a player sends back to the changes in a character."""
