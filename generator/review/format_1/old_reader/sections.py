"""Which lines belonged to which scene, person or handout. Where that was in doubt, they were the GM's."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from generator.review.format_1.old_reader.gm_words import LABEL, heads_gm_notes
from generator.review.format_1.old_reader.headed_blocks import BOLD, PLAIN, HeadedBlock
from generator.review.format_1.old_reader.lines import TextLine, labelled, non_blank
from generator.review.format_1.old_reader.people import describes_person
from generator.review.format_1.old_reader.titles import Title, title_of
from generator.sources.adventure.titles import in_digits, without_aside
from generator.text.near_misses import SLIP, misspelt
from generator.text.slugs import slug

_SENTENCE = re.compile(r"(?<!\b[A-Z])[.,;]$")
_DIRECTIONS = ("style", "for", "to", "give-to")  # keys that give a handout nothing to read


@dataclass
class Section:
    """The lines of a scene, a person, a handout, the cast, the recap or the GM's notes."""

    title: Title  # its kind may also be person, or notes for those of the session
    level: int
    head: list[TextLine]
    lines: list[TextLine] = field(default_factory=list)
    secret: list[TextLine] = field(default_factory=list)  # the GM's notes under a handout
    within: "Section | None" = None

    @property
    def kind(self) -> str:
        return self.title.kind


def demote_false_headings(
    blocks: list[HeadedBlock], *, lists_scenes: bool, is_handout: Callable[[str], bool]
) -> bool:
    """Demote what only looks like a section's heading, and say whether any real one is left.

    `is_handout` knows the handouts that have files of their own.
    """
    marked = [it.title for it in blocks if it.title.kind in ("scene", "handout") and it.level < PLAIN]
    numbers = {in_digits(title.label) for title in marked if title.kind == "scene"}
    handout: _OpenHandout | None = None
    for block in blocks:
        is_scene = block.title.kind == "scene"
        if handout and handout.would_print(block):
            if ((marked or lists_scenes) and handout.owns(block.title, numbers)) or _is_prose(block):
                block.demote()
        elif block.title.kind and block.level == PLAIN:
            has_clearer = numbers if is_scene else marked
            if has_clearer or lists_scenes or _is_prose(block):
                block.demote()
        if block.title.kind:
            is_script = "script" in slug(block.words).split("-")
            handout = _OpenHandout(block.level, is_script) if block.title.kind == "handout" else None
        elif handout and block.level < BOLD:
            handout.has_ended |= block.level <= handout.level
        if handout:
            handout.read(block.body if block.title.kind else block.lines)
    _demote_mentions(blocks, is_handout)
    return any(block.title.kind and not block.title.loose for block in blocks)


@dataclass
class _OpenHandout:
    """What is known of the handout whose lines are being read."""

    level: int
    is_script: bool
    has_text: bool = False
    has_ended: bool = False

    def read(self, lines: list[TextLine]) -> None:
        """Note whether these lines make the handout a script, and whether they give it any text."""
        for key in map(labelled, non_blank(lines)):
            self.is_script |= bool(key and slug(key.value) == "script")
            self.has_text |= not (key and slug(key.label) in _DIRECTIONS)

    def would_print(self, block: HeadedBlock) -> bool:
        """Say whether this is a doubtful heading that the players would read if it were taken for text."""
        if block.title.kind == "scene":
            return block.level == PLAIN
        is_doubtful = block.level == PLAIN or (block.title.loose and block.level > self.level)
        return is_doubtful and not self.has_ended and block.title.kind not in ("", "handout")

    def owns(self, title: Title, taken: set[str]) -> bool:
        """Say whether a doubtful heading is part of the handout's text.

        A script has headings of its own, and any handout may open with one or name a scene that exists.
        """
        is_opening = not (self.has_text or title.words)
        return self.is_script or is_opening or bool(title.label and in_digits(title.label) in taken)


def _is_prose(block: HeadedBlock) -> bool:
    """Say whether a plain line is a sentence, a label with its text, or the first of a list of scenes."""
    below = block.body[0].text if block.body else ""
    labels_text = (
        block.title.kind in ("cast", "previously") and (found := labelled(block.head[0])) and found.value
    )
    return bool(labels_text or _SENTENCE.search(block.words) or title_of(below).kind == "scene")


def _demote_mentions(blocks: list[HeadedBlock], is_handout: Callable[[str], bool]) -> None:
    """Demote each line such as “Handout: The Receipt” that only says where a handout is handed over."""
    scenes = [n for n, block in enumerate(blocks) if block.title.kind == "scene"] or [-1]
    found = [(n, block) for n, block in enumerate(blocks) if block.title.kind == "handout"]
    titles, labels = defaultdict[str, list[str]](list), set[str]()
    for n, block in sorted(found, key=lambda pair: (pair[1].level, pair[0] > scenes[0], -pair[0])):
        (words, aside), label = without_aside(block.title.words), block.title.label.lower()
        alike = titles[re.sub(r"\D", "", words)]  # “Page 1” is no slip for “Page 10”
        if LABEL.fullmatch(words) or (not words and LABEL.fullmatch(aside)):
            block.demote()
        elif block.level >= BOLD:
            again = label in labels or (not label and (misspelt(words, alike, SLIP) or slug(words) in labels))
            weaker = block.level > blocks[scenes[0]].level or (
                block.level == PLAIN and not block.words.isupper()
            )
            if again or is_handout(words) or (weaker and scenes[0] < n < scenes[-1]):
                block.demote()
        if block.title.kind:
            alike.append(words)
            labels |= {label} - {""}


def sections_in(blocks: list[HeadedBlock]) -> Iterator[Section]:
    """Yield the sections in the order of their headings. Lines are added to each until the last is given."""
    open_ = [Section(Title("notes", ""), 0, [], list(blocks[0].body))]
    yield open_[0]
    top = min((block.level for block in blocks if block.title.kind == "scene"), default=0)
    group: HeadedBlock | None = None  # a heading such as “Scenes”, above several
    for block, below in zip(blocks[1:], [*blocks[2:], None], strict=True):
        if group and block.level <= min(group.level, BOLD):
            group = None
        title, inner = block.title, open_[-1]
        if title.kind == "handouts" and not non_blank(block.body) and below and below.title.kind == "handout":
            block.head = []  # they print elsewhere, so it would head nothing
        if title.kind in ("scenes", "handouts") or (
            title.loose and title.kind != "scene" and _in_scene(open_, block)
        ):
            group, title = block if block.level < BOLD else None, Title("", block.words)
        elif (
            group
            and group.title.kind == "scenes"
            and not title.kind
            and block.level == group.level + 1 < BOLD
        ):
            numbered = re.fullmatch(r"(\d+)[.:)] *(.+)", block.words)
            title = Title("scene", numbered[2], numbered[1]) if numbered else Title("scene", block.words)
        cast = next((each for each in open_ if each.kind == "cast"), None)
        if not title.kind and cast and _is_person(block, below, cast, inner):
            title = Title("person", block.words)
            del open_[open_.index(cast) + 1 :]
        else:
            while len(open_) > 1 and _ends(open_[-1], block, title, top):
                open_.pop()
        if title.kind:
            open_.append(Section(title, block.level, block.head, list(block.body), within=open_[-1]))
            yield open_[-1]
        elif open_[-1].kind == "handout" and (open_[-1].secret or _heads_notes(block)):
            open_[-1].secret += block.lines
        elif open_[-1].kind == "notes" and open_[-1] is not inner:
            # The notes go on in a section of their own, to keep their place.
            open_[-1] = Section(Title("notes", ""), 0, [], block.lines)
            yield open_[-1]
        else:
            open_[-1].lines += block.lines


def _in_scene(open_: list[Section], block: HeadedBlock) -> bool:
    """Say whether a heading stands inside an open scene or handout."""
    return any(
        each.kind in ("scene", "handout") and (each.level < block.level or block.level >= BOLD)
        for each in open_
    )


def _is_person(block: HeadedBlock, below: HeadedBlock | None, cast: Section, inner: Section) -> bool:
    """Say whether an ordinary heading below the Cast heading names a person."""
    if not block.head or (block.level >= BOLD and labelled(block.head[0])):
        return False
    described = any(map(describes_person, non_blank(block.body)[:1] if block.level == PLAIN else block.body))
    if block.level == PLAIN:
        name = not _SENTENCE.search(block.words) and not describes_person(block.head[0])
        return name and inner.level >= PLAIN and (described or block.words.isupper())
    if block.level <= cast.level:
        return described or (cast.level == BOLD and not heads_gm_notes(block.words))
    if below and not non_blank(block.body) and block.level < below.level < BOLD:
        return False  # such as “Villains”, above several
    return inner is cast or block.level <= inner.level


def _ends(section: Section, block: HeadedBlock, title: Title, top: int) -> bool:
    """Say whether this heading closes an open section. `top` is the level of the scenes' headings."""
    if title.kind:
        return not (title.kind == "handout" and section.kind == "scene" and block.level > section.level)
    if block.level < BOLD:
        return block.level <= (max(section.level, top % BOLD) if section.kind == "handout" else section.level)
    if section.level < BOLD or block.level > section.level or any(map(labelled, block.head[:1])):
        return False
    if section.kind == "scene":
        return False
    like_heading = (
        not _SENTENCE.search(block.words) and bool(non_blank(section.lines)) and bool(non_blank(block.body))
    )
    if block.level == PLAIN:  # a telegram is in capitals too, but has its stops
        shouted = block.words.isupper() and len(block.words.split()) < 5 and "STOP" not in block.words
        return like_heading and (shouted or heads_gm_notes(block.words)) and _has_text(section)
    return like_heading and _has_text(section)


def _has_text(section: Section) -> bool:
    """Say whether a section has more than keys. A handout's headline stands below its keys and above its text."""
    return section.kind != "handout" or any(not labelled(line) for line in non_blank(section.lines))


def _heads_notes(block: HeadedBlock) -> bool:
    """Say whether a heading inside a handout starts the GM's notes."""
    if block.level >= BOLD and block.head and ((found := labelled(block.head[0])) and found.value):
        return False
    if block.level == PLAIN and re.search(r"[.,;(\[]", block.words):
        return False
    return bool(block.title.kind) or heads_gm_notes(block.words)
