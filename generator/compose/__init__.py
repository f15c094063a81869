"""Turning a campaign into the markup of a document, through Jinja templates and Markdown."""
