"""Keeping the references to an item whole when it is renamed or deleted."""
