"""Bringing the adventures of a format 1 campaign, as hyootrd 0.2 wrote them, to the current format."""
