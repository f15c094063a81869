"""Validation: from YAML nodes to drafts, and from drafts to models."""
