"""Reading a campaign's files, and editing them safely."""
