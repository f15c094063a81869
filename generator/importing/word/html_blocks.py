"""Rearranging the footnotes, tables and pictures of mammoth's HTML into what Markdown can hold."""

from bs4 import BeautifulSoup, Tag

from generator.sources.adventure.titles import section_of
from generator.text.phrases import quoted

_WIDEST_TABLE = 63  # columns, which is the most that Word allows


def settle_footnotes(soup: BeautifulSoup) -> None:
    """Move each footnote under its own paragraph. At the end, they would all belong to the last section."""
    notes = {f"#{note['id']}": note.extract() for note in soup.find_all("li", id=True)}
    marks = [link for link in soup.find_all("a", href=True) if link["href"] in notes]
    for number, mark in reversed(list(enumerate(marks, 1))):
        note = notes[str(mark["href"])]
        note.find_all("a")[-1].decompose()  # the arrow that leads back
        note.name, note.attrs = "footnote", {"number": str(number)}
        _block_of(mark).insert_after(note)
        mark.name, mark.attrs = "footmark", note.attrs
        if mark.parent and mark.parent.name == "sup":
            mark.parent.unwrap()


def settle_tables(soup: BeautifulSoup) -> None:
    """Make a table of one cell a quotation or a heading, and flatten a table that is inside another."""
    for table in reversed(soup.find_all("table")):
        cells = table.find_all(["td", "th"])
        if len(cells) == 1 and len(cells[0].contents) == 1 and section_of(cells[0].get_text().strip()):
            table.replace_with(cells[0].contents[0])  # a heading on a banner
        elif len(cells) == 1:  # a box drawn round some text
            cells[0].name = "blockquote"
            table.replace_with(cells[0])
        elif table.find_parent("table"):
            for part in (table, *table.find_all(["thead", "tbody", "tr", "td", "th"])):
                part.name = "div"
        else:
            _fill_row_spans(soup, table)


def _fill_row_spans(soup: BeautifulSoup, table: Tag) -> None:
    """Add an empty cell under each merged one. Without it, the rest of that row would shift left."""
    covered = set[tuple[int, int]]()
    for number, row in enumerate(table.find_all("tr")):
        column = 0
        for cell in row.find_all(["td", "th"]):
            while (number, column) in covered:
                cell.insert_before(soup.new_tag("td"))
                column += 1
            tall, wide = (
                min(int(str(cell.get(span, "1"))), _WIDEST_TABLE) for span in ("rowspan", "colspan")
            )
            covered |= {(number + down, column + on) for down in range(1, tall) for on in range(wide)}
            column += wide


def settle_pictures(soup: BeautifulSoup, notes: list[str]) -> None:
    """Give each picture a paragraph of its own and its caption. Drop its alt text, which Word never prints."""
    for picture in reversed(soup.find_all("img")):
        block = _block_of(picture)
        caption = block if _is_caption(block) else block.find_next_sibling()
        if caption and _is_caption(caption) and caption.get_text().strip():
            picture["title"] = " ".join(caption.get_text().split())
        elif picture["alt"]:
            notes.append(
                f"A picture has no caption, and its alt text is left out: {quoted(str(picture['alt']))}"
            )
            picture["alt"] = ""
        if block is not picture and block.name not in ("ul", "ol", "blockquote"):
            block.insert_after(figure := soup.new_tag("p"))
            figure.append(picture)
        if caption and picture.get("title"):
            for words in caption.find_all(string=True):
                words.extract()


def _block_of(element: Tag) -> Tag:
    """Return the paragraph, list or table at the top level that holds this element."""
    return [element, *element.parents][-2]


def _is_caption(block: Tag) -> bool:
    return "caption" in block.get_attribute_list("class")
