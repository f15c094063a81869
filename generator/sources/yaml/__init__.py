"""YAML's syntax: from text to nodes that know their lines."""
