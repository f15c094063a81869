"""Reading a campaign's files. Nothing here writes."""
