"""A campaign as frozen data, and the numbers that the rules derive from it."""
