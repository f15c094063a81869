"""The PDF writer. `pages.write_pdf` runs its stages: inline → layout → draw → file."""
