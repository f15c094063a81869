"""This package turns a campaign into the files in its output folder."""
