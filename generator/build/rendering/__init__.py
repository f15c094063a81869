"""This package hands a document to the workers that render it, in batches if it is long."""
