"""The structure tree, which gives screen readers a document's parts in reading order."""

from typing import Any

from reportlab.pdfbase.pdfdoc import PDFPage

from generator.writers.pdf.draw.operations import FURNITURE, Tag
from generator.writers.pdf.file.objects import Written, refer, string

PDFPage.__NoDefault__ = [*PDFPage.__NoDefault__, "StructParents", "Tabs"]

_VERSION = 1, 7
_IN_CONTENTS = {"Table": None, "TR": "TOCI", "TD": "P"}


class _Part:
    """A structure element. Its kids are others, or what it has on a page: marked content or an annotation."""

    __slots__ = "kids", "number", "role", "tag", "unfinished"

    def __init__(self, role: str, tag: Tag) -> None:
        self.role, self.tag, self.number = role, tag, 0
        self.kids: list[_Part | tuple[int, Any]] = []
        self.unfinished: dict[tuple[str, int], _Part] = {}

    def in_order(self) -> list["_Part | tuple[int, Any]"]:
        """A floated box or a footnote goes back to where it was written. Copies of a spare row stay as they are."""
        places, seen, place = [], set(), 0
        for kid in self.kids:
            if type(kid) is _Part and kid.tag.place > 0 and kid.tag.place not in seen:
                seen.add(place := kid.tag.place)
            places.append(place)
        if len(seen) < 2:
            return self.kids
        return [self.kids[index] for index in sorted(range(len(places)), key=places.__getitem__)]


class Structure:
    def __init__(self, canvas: Any) -> None:
        self.canvas, self.pdf = canvas, canvas._doc
        self._root = _Part("Document", Tag("Document"))
        self._open: list[_Part | None] = [self._root]  # None within furniture
        self._pages: list[Any] = []
        self._marked: list[_Part] = []  # the owner of each piece of this page's content
        self._owners: list[_Part | list[_Part]] = []  # of each annotation and page, by its key
        self._in_contents = 0  # how many parts were open when a table of contents began

    def begin(self, tag: Tag) -> None:
        parent, role = self._open[-1], tag.role
        if self._in_contents:
            role = _IN_CONTENTS.get(role, role) or ""
        if parent is None or tag.role == FURNITURE:
            return self._open.append(None)
        if parent.role == "Figure" or not role:
            return self._open.append(parent)
        part = parent.unfinished.pop((role, tag.place), None) if tag.is_continuation else None
        if part is None:
            if tag.is_continuation and role == "TR":  # a table's head, repeated
                return self._open.append(None)
            parent.kids.append(part := _Part(role, tag))
        if tag.goes_on:
            parent.unfinished[role, tag.place] = part
        if role == "TOC":
            self._in_contents = len(self._open)
        self._open.append(part)

    def end(self) -> None:
        self._open.pop()
        if len(self._open) == self._in_contents:
            self._in_contents = 0

    def mark(self, has_words: bool) -> str:
        """Begins the next piece of the page's content. What is neither words nor a figure is decoration."""
        part = self._open[-1]
        if part is None or part is self._root or not (has_words or part.role == "Figure"):
            return "/Artifact BMC"
        part.kids.append((len(self._pages), len(self._marked)))
        self._marked.append(part)
        return f"/{part.role} <</MCID {len(self._marked) - 1}>> BDC"

    @property
    def next_key(self) -> int:
        """The `StructParent` of the next annotation."""
        return len(self._owners)

    def adopt_annotation(self, role: str) -> None:
        """The one that the canvas has just been given."""
        part = self._open[-1] or self._root
        if part.role != role:
            part.kids.append(part := _Part(role, Tag(role)))
        part.kids.append((len(self._pages), self.canvas._annotationrefs[-1]))
        self._owners.append(part)

    def end_page(self) -> None:
        page = self.pdf.Pages[-1]
        page.StructParents, page.Tabs = self.next_key, "/S"
        self._pages.append(page)
        self._owners.append(self._marked)
        self._marked = []

    def finish(self) -> None:
        pdf = self.pdf
        pages = [refer(self.pdf, page) for page in self._pages]
        tree = Written("")
        self._write(self._root, refer(self.pdf, tree), pages)
        owners = "\n".join(
            f"{key} {owner.number} 0 R"
            if isinstance(owner, _Part)
            else f"{key} [{' '.join([f'{part.number} 0 R' for part in owner])}]"
            for key, owner in enumerate(self._owners)
        )
        parents = f"/ParentTree {refer(self.pdf, Written(f'<</Nums [{owners}]>>'))} /ParentTreeNextKey {self.next_key}"
        tree.code = f"<</Type /StructTreeRoot /K {self._root.number} 0 R {parents}>>"
        pdf.Catalog.StructTreeRoot, pdf.Catalog.MarkInfo = tree, Written("<</Marked true>>")
        pdf._pdfVersion = _VERSION

    def _write(self, part: _Part, parent: str, pages: list[str]) -> str:
        self.pdf.Reference(written := Written(""))
        part.number = self.pdf.objectcounter
        own, kids, first_page = f"{part.number} 0 R", [], None
        for kid in part.in_order():
            if isinstance(kid, _Part):
                if kid.kids or kid.role in ("TD", "TH"):
                    kids.append(self._write(kid, own, pages))
                continue
            page, content = kid
            first_page = page if first_page is None else first_page
            if type(content) is not int:
                kids.append(f"<</Type /OBJR /Pg {pages[page]} /Obj {refer(self.pdf, content)}>>")
            else:
                kids.append(
                    str(content)
                    if page == first_page
                    else f"<</Type /MCR /Pg {pages[page]} /MCID {content}>>"
                )
        entries = "" if first_page is None else f"/Pg {pages[first_page]}"
        if part.tag.description:
            entries += f"/Alt {string(part.tag.description)}"
        if part.role == "TH" or (part.role == "TD" and part.tag.span > 1):
            entries += f"/A <</O /Table /ColSpan {part.tag.span}{' /Scope /Column' * (part.role == 'TH')}>>"
        written.code = f"<</Type /StructElem /S /{part.role} /P {parent}{entries}/K [{' '.join(kids)}]>>"
        return own
