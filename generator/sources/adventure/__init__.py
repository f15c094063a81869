"""This package reads an adventure: one Markdown document that holds a session's scenes, cast and handouts.

It follows the marks that are written in the document, and infers nothing from what a sentence says.
Quoted text is for the players, and everything else is the GM's.
"""
