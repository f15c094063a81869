"""Stage two: elements become blocks, and blocks become fragments with a place on a page."""
