"""Finding a campaign's folder and the files in it, and reading their text."""
