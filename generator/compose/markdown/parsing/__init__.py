"""Parsing Markdown, as people and their tools really write it, into a tree."""
