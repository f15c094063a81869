"""This package holds the neutral tree between templates and writers, with its vocabulary and themes."""
