"""This package is the writer's first stage.

It collects a paragraph into spans, measures it and breaks it into lines.
"""
