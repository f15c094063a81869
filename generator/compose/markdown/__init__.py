"""Turning the Markdown of a campaign into the document's markup."""
