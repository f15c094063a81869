"""These benchmarks time whole commands beside Typst and Chromium, and again at ten times the size."""
