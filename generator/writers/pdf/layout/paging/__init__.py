"""This package shares a section's blocks out among pages, and a deck's cards among sheets of paper."""
