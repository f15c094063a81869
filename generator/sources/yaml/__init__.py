"""Parsing YAML into nodes that know their lines, and explaining its syntax errors."""
