"""This module writes a document's title, author and language as XMP, which is where screen readers look."""

from html import escape
from xml.etree.ElementTree import Element

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream

CREATOR = "hyootrd"

# The packet does not claim PDF/UA, because no validator has checked our files.
_PACKET = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xmp="http://ns.adobe.com/xap/1.0/">
{}
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""
# The property that each attribute of a <document> becomes.
_PROPERTIES = {
    "title": '<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>',
    "author": "<dc:creator><rdf:Seq><rdf:li>{}</rdf:li></rdf:Seq></dc:creator>",
    "publisher": "<dc:publisher><rdf:Bag><rdf:li>{}</rdf:li></rdf:Bag></dc:publisher>",
    "lang": "<dc:language><rdf:Bag><rdf:li>{}</rdf:li></rdf:Bag></dc:language>",
}


def xmp_stream(document: Element) -> PDFStream:
    """Return the metadata stream of a document. It is not compressed, so that any program can find it."""
    properties = [
        form.format(escape(value)) for name, form in _PROPERTIES.items() if (value := document.get(name))
    ]
    packet = _PACKET.format("\n".join([*properties, f"<xmp:CreatorTool>{CREATOR}</xmp:CreatorTool>"]))
    return PDFStream(PDFDictionary({"Type": "/Metadata", "Subtype": "/XML"}), packet.encode(), filters=[])
