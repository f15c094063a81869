"""This package turns an imported document into the file of a session or a chapter."""
