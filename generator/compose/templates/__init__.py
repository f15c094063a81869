"""Jinja: finding the templates and themes, and what a template may reach."""
