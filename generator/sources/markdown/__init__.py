"""This package finds the structure of a Markdown file: its headings, quotations, fences and comments."""
