"""Reading YAML nodes into drafts, and checking drafts as they become models."""
