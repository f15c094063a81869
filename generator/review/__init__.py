"""This package suggests how to mark an adventure, and writes the marks that the GM chooses."""
