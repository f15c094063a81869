"""This module gives a file the structure that PDF/X-1a:2001 asks for.

Its pages must already be CMYK and opaque.
"""

import re
from hashlib import sha256

from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

from generator.writers.imposition import saved

# A registered printing condition needs no profile in the file.
_INTENT = {
    "/OutputConditionIdentifier": "CGATS TR 001",
    "/OutputCondition": "SWOP (coated)",
    "/Info": "SWOP (coated)",
    "/RegistryName": "http://www.color.org",
}
_DATE = "D:20000101000000+00'00'"  # The date is fixed, so that the same book gives the same bytes.
# The catalogue's other entries are for screens, or later than PDF 1.3.
_KEPT = ("/Type", "/Pages", "/PageLabels")


def saved_as_pdfx(writer: PdfWriter, title: str) -> bytes:
    """Return the bytes of a PDF, with the version, output intent and metadata of PDF/X-1a:2001."""
    writer.pdf_header = "%PDF-1.3"
    root = writer.root_object
    for key in [key for key in root if key not in _KEPT]:
        del root[key]
    for page in writer.pages:
        page.pop("/Trans", None)
        # This writes out boxes that were only implied.
        page.trimbox, page.bleedbox = (page.trimbox, page.bleedbox)
    intent = DictionaryObject({NameObject(key): TextStringObject(text) for key, text in _INTENT.items()})
    intent[NameObject("/Type")], intent[NameObject("/S")] = (
        NameObject("/OutputIntent"),
        NameObject("/GTS_PDFX"),
    )
    root[NameObject("/OutputIntents")] = ArrayObject([intent])
    writer.metadata = {
        "/Title": title or "Untitled",
        "/Creator": "hyootrd",
        "/Producer": "hyootrd",
        "/CreationDate": _DATE,
        "/ModDate": _DATE,
        "/GTS_PDFXVersion": "PDF/X-1:2001",
        "/GTS_PDFXConformance": "PDF/X-1a:2001",
    }
    assert writer._info is not None
    writer._info[NameObject("/Trapped")] = NameObject("/False")  # `metadata` would make a string of it.
    return _identified(saved(writer))


def _identified(data: bytes) -> bytes:
    """Return a PDF with an identifier that is made from its contents. pypdf's own differs on every run."""
    body, trailer = data.rsplit(b"trailer", 1)
    digest = sha256(body).hexdigest()[:32].encode()
    trailer = re.sub(rb"/ID \[.*\]\n", b"", trailer).replace(
        b"<<", b"<<\n/ID [<%b> <%b>]" % (digest, digest), 1
    )
    return body + b"trailer" + trailer
