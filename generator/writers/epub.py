from collections.abc import Mapping
from datetime import datetime
from xml.etree.ElementTree import Element

from generator.document.theme import Theme
from generator.sources.pictures import Bitmap
from generator.writers.web.epub import write_epub


def write(document: Element, theme: Theme, bitmaps: Mapping[str, Bitmap]) -> bytes:
    return write_epub(document, theme, bitmaps, datetime(2000, 1, 1))
