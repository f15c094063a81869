"""Load, compose, write: from a campaign to the files in its output folder."""
