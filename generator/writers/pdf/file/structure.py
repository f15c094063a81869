"""This module builds the structure tree, which gives screen readers a document's parts in reading order."""

from typing import Any

from reportlab.pdfbase.pdfdoc import PDFPage

from generator.writers.pdf.draw.operations import FURNITURE, Tag
from generator.writers.pdf.file.objects import Written, refer, string

PDFPage.__NoDefault__ = [*PDFPage.__NoDefault__, "StructParents", "Tabs"]

_VERSION = 1, 7
_IN_CONTENTS = {"Table": None, "TR": "TOCI", "TD": "P"}  # The roles that a table has in the contents.
_HEADING_LEVELS = {f"H{level}": level for level in range(1, 7)}


class _Part:
    """One element of the tree. Its kids are other parts, or its marked content and annotations with their pages."""

    __slots__ = "kids", "number", "role", "tag", "unfinished"

    def __init__(self, role: str, tag: Tag) -> None:
        self.role, self.tag, self.number = role, tag, 0
        self.kids: list[_Part | tuple[int, Any]] = []
        self.unfinished: dict[tuple[str, int], _Part] = {}

    def in_order(self) -> list["_Part | tuple[int, Any]"]:
        """Return the kids in reading order.

        A floated box or a footnote goes back to where it was written. Copies of a spare row stay as they are.
        """
        places, seen, place = [], set(), 0
        for kid in self.kids:
            if type(kid) is _Part and kid.tag.place > 0 and kid.tag.place not in seen:
                seen.add(place := kid.tag.place)
            places.append(place)
        if len(seen) < 2:
            return self.kids
        return [self.kids[index] for index in sorted(range(len(places)), key=places.__getitem__)]

    def inner_parts(self) -> list["_Part"]:
        """Return the children that are parts of the structure themselves, leaving out marked content."""
        return [kid for kid in self.kids if isinstance(kid, _Part)]


class Structure:
    """The structure tree of one file, which grows as its pages are written."""

    def __init__(self, canvas: Any) -> None:
        self.canvas, self.pdf = canvas, canvas._doc
        self._root = _Part("Document", Tag("Document"))
        self._open: list[_Part | None] = [self._root]  # It holds None for what is no part of the text.
        self._pages: list[Any] = []
        self._marked: list[_Part] = []  # The owner of each piece of this page's content.
        self._owners: list[_Part | list[_Part]] = []  # Of each annotation and page, by its key.
        self._in_contents = 0  # How many parts were open when a table of contents began.
        self._heading_levels: list[int] = []  # The written levels of the headings that a part stands under.
        self._note_ids: list[str] = []  # Each note's ID, followed by a reference to the note.

    def begin(self, tag: Tag) -> None:
        """Open the part that a tag begins, or reopen the one that it continues."""
        parent, role = self._open[-1], tag.role
        if self._in_contents:
            role = _IN_CONTENTS.get(role, role) or ""
        if parent is None or tag.role == FURNITURE:
            return self._open.append(None)
        if parent.role == "Figure" or not role:
            return self._open.append(parent)
        part = parent.unfinished.pop((role, tag.place), None) if tag.is_continuation else None
        if part is None:
            if tag.is_continuation and role == "TR":  # It is a table's head, repeated on a new page.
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
        """Return the operator that begins the next piece of the page's content, and give the piece its owner.

        What is neither words nor a figure is marked as decoration.
        """
        part = self._open[-1]
        if part is None or part is self._root or not (has_words or part.role == "Figure"):
            return "/Artifact BMC"
        part.kids.append((len(self._pages), len(self._marked)))
        self._marked.append(part)
        return f"/{part.role} <</MCID {len(self._marked) - 1}>> BDC"

    @property
    def next_key(self) -> int:
        """The number that the next annotation must give as its `StructParent`."""
        return len(self._owners)

    def adopt_annotation(self, role: str) -> None:
        """Add the annotation that the canvas was last given to the tree, in a part with this role."""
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
        """Write the whole tree into the file."""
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
        ids = refer(pdf, Written(f"<</Names [{' '.join(self._note_ids)}]>>"))
        tree.code = f"<</Type /StructTreeRoot /K {self._root.number} 0 R {parents} /IDTree {ids}>>"
        pdf.Catalog.StructTreeRoot, pdf.Catalog.MarkInfo = tree, Written("<</Marked true>>")
        pdf._pdfVersion = _VERSION

    def _write(self, part: _Part, parent: str, pages: list[str], scope: str = "") -> str:
        """Add a part and all that it holds to the file, and return a reference to it.

        `scope` says what the part would be the header of, if it were a header cell.
        """
        self.pdf.Reference(written := Written(""))
        part.number = self.pdf.objectcounter
        own, kids, first_page = f"{part.number} 0 R", [], None
        if part.role == "Table":
            _demote_if_only_layout(part)
        role = self._heading_role(part.role) if part.role in _HEADING_LEVELS else part.role
        entries = self._own_entries(part, scope)
        for kid in part.in_order():
            if isinstance(kid, _Part):
                if kid.kids or kid.role in ("TD", "TH"):
                    kids.append(self._write(kid, own, pages, _scope_in(part) if kid.role == "TH" else ""))
                continue
            page, content = kid
            first_page = page if first_page is None else first_page
            if type(content) is not int:
                kids.append(f"<</Type /OBJR /Pg {pages[page]} /Obj {refer(self.pdf, content)}>>")
            elif page == first_page:
                kids.append(str(content))
            else:
                kids.append(f"<</Type /MCR /Pg {pages[page]} /MCID {content}>>")
        if first_page is not None:
            entries += f"/Pg {pages[first_page]}"
        written.code = f"<</Type /StructElem /S /{role} /P {parent}{entries}/K [{' '.join(kids)}]>>"
        return own

    def _own_entries(self, part: _Part, scope: str) -> str:
        """Return the entries that only some parts have: a description, a cell's attributes or a note's ID."""
        entries = f"/Alt {string(part.tag.description)}" if part.tag.description else ""
        if part.role == "TH":
            entries += f"/A <</O /Table /ColSpan {part.tag.span} /Scope /{scope}>>"
        elif part.role == "TD" and part.tag.span > 1:
            entries += f"/A <</O /Table /ColSpan {part.tag.span}>>"
        elif part.role == "Note":
            note_id = f"(note-{part.number:09})"  # The noughts keep the IDs in order, as a name tree must be.
            self._note_ids.append(f"{note_id} {part.number} 0 R")
            entries += f"/ID {note_id}"
        return entries

    def _heading_role(self, written: str) -> str:
        """Return the role of the next heading, which is at most one level deeper than the one before.

        A template may skip a level to get smaller type, but a screen reader would take that for a missing part.
        """
        level = _HEADING_LEVELS[written]
        self._heading_levels = [*(above for above in self._heading_levels if above < level), level]
        return f"H{len(self._heading_levels)}"


def _demote_if_only_layout(table: _Part) -> None:
    """Turn a table that has no header cell into plain divisions and paragraphs, since it only arranges them."""
    rows = table.inner_parts()
    cells = [cell for row in rows for cell in row.inner_parts()]
    if all(cell.role != "TH" for cell in cells):
        for part in (table, *rows):
            part.role = "Div"
        for cell in cells:
            if cell.role == "TD":
                cell.role = "Div" if len(cell.inner_parts()) == len(cell.kids) else "P"


def _scope_in(row: _Part) -> str:
    """Return what a header cell in this row is the header of: its row if data stands beside it, or its column."""
    return "Row" if any(cell.role == "TD" and cell.kids for cell in row.inner_parts()) else "Column"
