"""This package shows a file as the boxes of a form, and writes what is typed in them back into its text."""
