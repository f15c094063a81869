"""Making Word files, and reading them back as Markdown."""

from io import BytesIO

from docx.oxml.ns import nsdecls

from generator.changes.named_files import NamedFile
from generator.importing.word.conversion import read_word

W = nsdecls("w")


def saved(document):
    document.save(stream := BytesIO())
    return stream.getvalue()


def converted(document):
    return read_word(NamedFile("tide.docx", saved(document)), [])


def markdown(document):
    """Return the lines of a document's Markdown, without the blank ones."""
    return [line for line in converted(document).text.splitlines() if line]


def notes_on(document):
    read_word(NamedFile("tide.docx", saved(document)), notes := [])
    return notes
