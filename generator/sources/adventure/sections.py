"""Which lines of an adventure belong to which scene, person or handout."""

import re
from dataclasses import dataclass, field

from generator.sources.adventure.keys import KEYS_OF, key_line
from generator.sources.adventure.lines import BULLET, TextLine, labelled, non_blank
from generator.sources.adventure.titles import Title, title_of
from generator.sources.markdown.headings import heading_words

BOLD = 7  # the level of a line that is all bold, which is below Markdown's six
LONGEST_HEADING = 400  # characters

_BOLD_LINE = re.compile(
    r"\s*(?:(\*\*|__)(?:(?!\1).)+\1[:. –—-]*)+(?:[,(–—-].*)?|\s*<(b|strong)>.*</\2>|\s*\*{3}.*\w.*\*{3}"
)
_ONLY_A_PERSONS_KEYS = ("voice", "wants", "knows", "rating", "wounds", "skills", "tactics")


@dataclass(eq=False)
class Section:
    """A heading that marks something, and the lines that belong to it.

    Its kind is scene, cast, person, handout, previously or after. Text under no such heading is of the kind notes.
    """

    kind: str
    title: str = ""  # the heading's words after its mark
    label: str = ""  # the 3 of “Scene 3”
    level: int = 0
    head: list[TextLine] = field(default_factory=list)
    lines: list[TextLine] = field(default_factory=list)  # without those of the sections within it
    within: "Section | None" = None
    last_line: int = 0  # of the sections within it too

    @property
    def line(self) -> int:
        """The number of its first line."""
        return next((line.number for line in (*self.head, *self.lines)), 0)

    @property
    def is_opening(self) -> bool:
        """Whether it is the text above the first heading, where the session's own keys may stand."""
        return self.kind == "notes" and self.label == "opening"

    @property
    def scene(self) -> "Section | None":
        """The scene that it stands in."""
        return self.within if self.within and self.within.kind == "scene" else None


@dataclass
class _Block:
    """A heading of any sort, and the lines from it to the next."""

    level: int
    title: Title
    head: list[TextLine]
    body: list[TextLine] = field(default_factory=list)


def heading_of(line: TextLine) -> tuple[int, Title] | None:
    """Return the level and the meaning of a heading, which may be just a bold line. Other lines give None."""
    if line.quoted or len(line.text) > LONGEST_HEADING:
        return None
    if line.level:
        level, words = line.level, line.heading
    elif _BOLD_LINE.fullmatch(words := line.text.rstrip().removesuffix("\\").rstrip()):
        level = BOLD
    else:
        return None
    title = title_of(heading_words(words.strip().removesuffix("\\"))[0])
    is_key_above_rule = level < BOLD and words == line.text.strip() and labelled(line) and not title.kind
    return None if is_key_above_rule else (level, title)


def sections_in(lines: list[TextLine]) -> list[Section]:
    """Divide a document's lines among its sections, in the order of their headings. The first is the opening."""
    opening, *blocks = _blocks_in(lines)
    scene_level = min((it.level for it in blocks if it.title.kind == "scene" and it.level < BOLD), default=0)
    sections = [Section("notes", label="opening", lines=opening.body)]
    open_ = list[Section]()
    for block, below in zip(blocks, [*blocks[1:], None], strict=False):
        cast = next((each for each in open_ if each.kind == "cast"), None)
        title = block.title
        if cast and not title.kind and _is_person(block, below, cast, open_[-1]):
            title = Title("person", title.words)
            del open_[open_.index(cast) + 1 :]
        else:
            while open_ and _ends(open_[-1], block, scene_level):
                open_.pop()
        if open_ and open_[-1].kind == "handout":
            title = Title("", title.words)  # nothing opens within a handout, not even a playbill's cast
        if title.kind:
            within = open_[-1] if open_ else None
            open_.append(
                Section(title.kind, title.words, title.label, block.level, block.head, block.body, within)
            )
            sections.append(open_[-1])
        elif open_:
            open_[-1].lines += [*block.head, *block.body]
        elif sections[-1].kind == "notes" and (block.level == BOLD or not sections[-1].is_opening):
            sections[-1].lines += [*block.head, *block.body]
        else:
            sections.append(Section("notes", lines=[*block.head, *block.body]))
    for section in reversed(sections):
        own = section.lines or section.head
        section.last_line = max(section.last_line, own[-1].number if own else 0)
        if section.within:
            section.within.last_line = max(section.within.last_line, section.last_line)
    return sections


def is_adventure(sections: list[Section]) -> bool:
    """Say whether a document marks anything to play. A session that does not is all notes."""
    return any(section.kind not in ("notes", "after") for section in sections)


def _blocks_in(lines: list[TextLine]) -> list[_Block]:
    """Cut the lines at each heading.

    A scene's heading inside a fence or a box marks nothing. It still starts a block, of level 0 and with no
    head, so that a stray fence cannot draw the next scene's quotations into a handout.
    """
    blocks = [_Block(0, Title("", ""), [])]
    for line in lines:
        block = blocks[-1]
        is_underline = line.level and not line.heading and not line.text.lstrip().startswith(("#", "<"))
        if is_underline:
            (block.body if block.body or not block.head else block.head).append(line)
        elif line.literal and hides_heading(line):
            blocks.append(_Block(0, Title("", ""), [], [line]))
        elif not line.literal and (heading := heading_of(line)):
            blocks.append(_Block(*heading, [line]))
        else:
            block.body.append(line)
    return blocks


def hides_heading(line: TextLine) -> bool:
    """Say whether a line in the GM's fence or box would, outside it, open a section."""
    words = line.text.strip()
    if line.quoted or not words.startswith("#") or len(words) > LONGEST_HEADING:
        return False
    return bool(title_of(heading_words(words.lstrip("#"))[0]).kind)


def _is_person(block: _Block, below: _Block | None, cast: Section, inner: Section) -> bool:
    """Say whether an ordinary heading below the Cast heading names a person.

    It does unless it only groups a list or further headings. One that is no deeper than the Cast heading
    needs a key that only a person has.
    """
    if not block.head or (block.level == BOLD and _is_label(block.head[0])):
        return False
    keys = {found.key for line in block.body if (found := key_line(line, KEYS_OF["person"]))}
    if block.level <= cast.level and not block.level == cast.level == BOLD:
        return not keys.isdisjoint(_ONLY_A_PERSONS_KEYS)
    if inner is not cast and block.level > inner.level:
        return False
    text = non_blank(block.body)
    groups_headings = not text and below and block.level < below.level < BOLD
    groups_list = not keys and any(BULLET.match(line.text) or line.text.startswith("|") for line in text)
    return not (groups_headings or groups_list)


def _is_label(line: TextLine) -> bool:
    """Say whether a bold line is a label, such as “Voice:”, rather than a heading."""
    return bool(labelled(line) or key_line(line, KEYS_OF["person"]))


def _ends(section: Section, block: _Block, scene_level: int) -> bool:
    """Say whether this heading closes an open section. `scene_level` is that of the highest scene's heading."""
    kind, is_deeper = block.title.kind, block.level > section.level
    is_handouts_own = section.kind == "handout" and is_deeper and block.level > scene_level
    if not block.head:
        return section.kind in ("handout", "previously")
    if kind in ("handout", "person") and section.kind == "scene":
        return not is_deeper
    if kind == "person" and section.kind == "cast":
        return block.level < section.level
    if kind:
        return not (kind == "cast" and is_handouts_own)
    if block.level == BOLD:
        return section.level == BOLD and section.kind != "scene" and not _is_label(block.head[0])
    if section.kind == "handout":
        return not is_handouts_own
    return section.kind == "previously" or not is_deeper
