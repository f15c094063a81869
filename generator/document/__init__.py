"""The neutral tree between templates and writers: its vocabulary, parser and themes."""
