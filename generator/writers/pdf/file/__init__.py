"""Stage four: pages of operations become the bytes of a PDF, through ReportLab."""
