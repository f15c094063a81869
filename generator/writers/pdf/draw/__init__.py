"""Stage three: fragments become drawing operations, which are plain data."""
