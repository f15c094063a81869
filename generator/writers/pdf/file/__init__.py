"""This package is the writer's fourth stage.

It turns pages of operations into a PDF's bytes, through ReportLab.
"""
