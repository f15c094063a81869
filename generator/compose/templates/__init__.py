"""This package finds the Jinja templates and the themes, and limits what a template may reach."""
