"""This package records what heroes earn and spend, so that each point is counted exactly once."""
