"""This package is the PDF writer. `pages.write_pdf` runs its four stages: inline, layout, draw and file."""
