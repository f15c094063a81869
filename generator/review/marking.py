"""Writing marks into a document. No edit made here removes any of the GM's words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from urllib.parse import unquote

from generator.review.blocks import BULLET, Block, Document
from generator.review.edits import Edit
from generator.review.marks import HEADING_WORDS, Key, Mark, Marking
from generator.review.names import lead_of, name_for
from generator.review.nesting import Position, positions
from generator.sources.adventure.sections import BOLD
from generator.sources.adventure.titles import title_of
from generator.sources.markdown.attribute_lists import ENDING_LIST
from generator.sources.markdown.headings import heading_words, without_markup
from generator.text.slugs import slug

# “Read aloud:” tells the GM what to do with the words that follow, and is not itself for the players.
DIRECTION = re.compile(r"[*_]*(?:read[ -](?:aloud|out)|boxed text|text)[*_]*:[*_]* +(?=\S)", re.IGNORECASE)
DESCRIPTIVE_BOX = re.compile(
    r"\s*(?:\{\{|::: *|```ad-)(?:descriptive|read-?aloud|boxed|quote)\b[\w,-]*\s*", re.I
)

_LINK_TO_HEADING = re.compile(
    r"\]\(<?[^()#\s]*#([^()<>\n]+)|\[\[[^\[\]#]*#([^\[\]|]+)|\]: *#(\S+)|href=\"#([^\"]+)"
)
_PLAIN_PREFIX = re.compile(r"(?:scene|handout|person|previously|cast): +(?=\S)", re.IGNORECASE)
_NUMBER_AND_TITLE = re.compile(r"(.+?)(?:[:.]| [-–—]) +(\S.*)")


def edits_for(document: Document, marking: Marking) -> list[Edit]:
    """Return the edits that give the document's blocks these marks, and add these keys below them."""
    return _Marker(document, marking).edits()


class _Marker:
    """Works out the edits for one document, since where a mark may go depends on the marks around it."""

    def __init__(self, document: Document, marking: Marking) -> None:
        self.document, self.marking = document, marking
        self.positions = positions(document, marking.marks)
        self.linked = {slug(unquote("".join(found))) for found in _LINK_TO_HEADING.findall(document.text)}
        self.titles = Counter(
            (HEADING_WORDS[block.written.kind], slug(title_of(block.words).words))
            for block in document.blocks
            if block.written.opens_section and self._mark(block) == block.written
        )

    def edits(self) -> list[Edit]:
        """Return the edits for every block. Where several meet at one line, keys come before moved blocks."""
        in_place, added, moved = list[Edit](), list[Edit](), list[Edit]()
        next_heading, list_ends = self._next_headings(), self._list_ends()
        for block in self.document.blocks:
            position = self.positions[block.line]
            lines, keys = self._marked_lines(block, position), self.marking.keys.get(block.line, ())
            if position.moves:
                in_place.append(self._removal(block))
                moved.append(
                    self._insertion(next_heading[block.line], _with_keys(lines, keys, position), block)
                )
            elif keys and block.shape == "item" and not self._mark(block).opens_section:
                in_place += self._replacement(block, lines)
                added.append(self._insertion(list_ends[block.line], _key_lines(keys, position), block))
            else:
                in_place += self._replacement(block, _with_keys(lines, keys, position))
        return [*in_place, *added, *moved]

    def _mark(self, block: Block) -> Mark:
        """Return the mark that the block is to have."""
        return self.marking.marks.get(block.line, block.written)

    def _next_headings(self) -> dict[int, int]:
        """Return, for each block, the line of the next heading below it, or else the end of the text."""
        found, line = {}, self.document.blocks[-1].stop if self.document.blocks else 1
        for block in reversed(self.document.blocks):
            found[block.line] = line
            position = self.positions[block.line]
            if not position.moves and position.openings and position.openings[-1].block is block:
                line = block.line
        return found

    def _list_ends(self) -> dict[int, int]:
        """Return, for each block, the line after the list that it is in, where keys will not cut the list."""
        ends = {block.line: block.stop for block in self.document.blocks}
        for block, below in reversed(list(pairwise(self.document.blocks))):
            if (
                block.shape == below.shape == "item"
                and self.positions[below.line] is self.positions[block.line]
            ):
                ends[block.line] = ends[below.line]
        return ends

    def _replacement(self, block: Block, lines: Sequence[str]) -> Iterator[Edit]:
        """Yield the edit that puts these lines in the block's place, unless they are the same."""
        if tuple(lines) == block.lines:
            return
        gains_heading = block.shape != "heading" and self._mark(block).opens_section
        leaves_quotation = block.written.kind == "players" and self._mark(block).kind != "players"
        if gains_heading or leaves_quotation or ("" in lines and len(lines) > len(block.lines) + 1):
            lines = self._set_apart(lines, block.line - 1, block.stop)
        yield Edit(block.line, block.stop, tuple(lines), block.line)

    def _insertion(self, line: int, lines: Sequence[str], block: Block) -> Edit:
        """Return the edit that puts these lines above `line`, set apart by blank lines."""
        return Edit(line, line, ("", *self._set_apart(lines, 0, line)), block.line)

    def _removal(self, block: Block) -> Edit:
        """Return the edit that takes a block away from where it stands, so that it can go elsewhere."""
        is_between_blanks = self.document.is_blank(block.line - 1) and self.document.is_blank(block.stop)
        takes_blank = is_between_blanks and block is not self.document.blocks[-1]
        return Edit(block.line, block.stop + 1 if takes_blank else block.stop, (), block.line)

    def _set_apart(self, lines: Sequence[str], above: int, below: int) -> list[str]:
        """Return the lines with a blank line on each side where the document's own line is not blank."""
        before = [] if self.document.is_blank(above) else [""]
        after = [] if self.document.is_blank(below) or not lines[-1].strip() else [""]
        return [*before, *lines, *after]

    def _marked_lines(self, block: Block, position: Position) -> list[str]:
        """Return the block's own lines as they are to be written."""
        mark = self._mark(block)
        has_left_cast = (
            mark.kind == "person" and not title_of(block.words).kind and not position.nearest("cast")
        )
        if mark.kind == "key" and mark.name:
            return [f"{block.lines[0].partition(':')[0].strip('*_')}: {mark.name}".replace("**", "")]
        if mark == block.written and not has_left_cast:
            return list(block.lines)
        if mark.opens_section:
            return self._with_heading(block, mark, position.openings[-1].level)
        if block.shape == "heading":
            return _heading_as_text(block, mark, position)
        if mark.kind == "players":
            return _quoted(block)
        return _as_clue(block, mark) if mark.kind == "clue" else _as_note(block, mark)

    def _with_heading(self, block: Block, mark: Mark, level: int) -> list[str]:
        """Return a marked heading, and below it whatever of the block the heading has not taken."""
        name, lead = mark.name or name_for(block), lead_of(block)
        if block.shape == "heading":
            name, rest = _unmarked_words(block), list[str]()
        elif lead and lead.rest and name == lead.name and not title_of(block.words).kind:
            number = re.match(r"\s*(\d+)\\?[.)] ", block.body[0])
            name, rest = f"{number[1]}. {name}" if number and mark.kind == "scene" else name, list(lead.rest)
        elif block.is_like_a_title and (not mark.name or name == block.text):
            name, rest = block.text, []
        else:
            rest = list(block.body)
        if mark.kind == "handout" or block.written.kind == "players":
            rest = _quote_lines(rest)
        heading = f"{'#' * level} {self._heading_words(block, mark, name)}"
        return [heading, "", *rest] if rest else [heading]

    def _heading_words(self, block: Block, mark: Mark, name: str) -> str:
        """Return the words of a marked heading. It keeps its old anchor, if any link leads to that."""
        attributes = ENDING_LIST.search(name)
        ending = f" {attributes[0].strip()}" if attributes else self._anchor(block)
        name, word = ENDING_LIST.sub("", name).strip().rstrip(":"), HEADING_WORDS[mark.kind]
        if title_of(without_markup(name)).kind == mark.kind:  # it lacked only its #
            return name + ending
        if mark != block.written:  # those that are written have been counted
            self.titles[word, slug(name)] += 1
        namesakes = self.titles[word, slug(name)]
        number = f" {namesakes}" if namesakes > 1 else ""  # ids come from names, and no two may be the same
        return f"{word}: {name}{number}{ending}"

    def _anchor(self, block: Block) -> str:
        """Return the ending that keeps a heading's old anchor, if a link leads there, or else ""."""
        anchor = slug(block.words) if block.shape == "heading" else ""
        return f" {{#{anchor}}}" if anchor in self.linked else ""


def _unmarked_words(heading: Block) -> str:
    """Return a heading's words without its mark, but with its number: “Scene 2: The Pier” gives “The Pier (Scene 2)”."""
    words = heading.body[0].rstrip("# ")
    if not title_of(heading.words).kind:
        return words
    if prefix := _PLAIN_PREFIX.match(words):
        words = words[prefix.end() :]
    elif parts := _NUMBER_AND_TITLE.fullmatch(heading.words):
        words = f"{parts[2]} ({parts[1]})"
    return words


def _heading_as_text(heading: Block, mark: Mark, position: Position) -> list[str]:
    """Return a heading as a clue, as a headline for the players, or as an ordinary heading."""
    words = _unmarked_words(heading)
    if mark.kind == "clue":
        return [f"- [ ] {words}"]
    if mark.kind == "note" and title_of(heading_words(words)[0]).kind:
        words = f"Notes on {words}"  # a heading such as “Scene 2” is nothing but its mark
    if mark.kind == "note" and position.section == "cast":
        return [words, ""]  # any heading would be a person here
    line = f"**{words}**" if heading.level == BOLD else f"{'#' * heading.level} {words}"
    return [f"> {line}" if mark.kind == "players" else line]


def _quoted(block: Block) -> list[str]:
    """Return the block's lines as a quotation. A direction such as “Read aloud:” stays outside it."""
    body = [re.sub(r"^\s*\\> ?", "", line) for line in block.body]
    if block.shape == "box" and DESCRIPTIVE_BOX.fullmatch(body[0]) and not any(map(str.isalnum, body[-1])):
        return _quote_lines("\n".join(body[1:-1]).strip("\n").split("\n"))
    if direction := DIRECTION.match(body[0]):
        return [direction[0].strip(), "", *_quote_lines([body[0][direction.end() :], *body[1:]])]
    return _quote_lines(body)


def _quote_lines(lines: Sequence[str]) -> list[str]:
    """Return the lines with “>” in front of each."""
    return [f"> {line}" if line.strip() else ">" for line in lines]


def _as_clue(block: Block, mark: Mark) -> list[str]:
    """Return the block's lines as a list item with a box to tick."""
    box, (first, *rest) = "[x]" if mark.ticked else "[ ]", block.body
    if block.shape in ("box", "table"):  # neither can start a list item
        return [f"- {box} {name_for(block)}", "", *block.body]
    if bullet := BULLET.match(first):
        marker = bullet[0] if bullet[0].strip()[0] not in "•◦▪" else "- "
        return [f"{marker}{box} {first[bullet.end() :]}", *rest]
    return [f"- {box} {first.strip()}", *(f"  {line.strip()}" if line.strip() else "" for line in rest)]


def _as_note(block: Block, mark: Mark) -> list[str]:
    """Return the block's lines without the marks of a quotation, a clue or a key."""
    first, *rest = (line.lstrip("> ") if line.lstrip().startswith(">") else line for line in block.body)
    if block.written.kind == "key" or mark.escaped:
        first = first.replace(":", "\\:", 1)
    return [first, *rest]


def _with_keys(lines: Sequence[str], keys: Sequence[Key], position: Position) -> list[str]:
    """Return a block's lines with its keys. Those of a handout or a person go directly below the heading."""
    if not keys:
        return list(lines)
    key_lines = _key_lines(keys, position)
    if lines[0].startswith("#") and position.section in ("handout", "person", "foe"):
        return [lines[0], *key_lines, *lines[1:]]
    return [*lines, "", *key_lines]


def _key_lines(keys: Sequence[Key], position: Position) -> list[str]:
    """Return the lines for these keys. A person becomes a heading, one level below the present section."""
    level = min(max((each.level for each in position.openings if each.level < BOLD), default=1) + 1, 6)
    lines = []
    for key in keys:
        lines += ["", f"{'#' * level} {key}"] if key.label == "Person" else [str(key)]
    return lines[1:] if not lines[0] else lines
