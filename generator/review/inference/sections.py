"""Proposing which headings and paragraphs open a scene, a person, a handout or the recap."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from generator.review.blocks import LABEL, Block, Document
from generator.review.inference.foes import has_statistics
from generator.review.inference.passages import is_boxed_text
from generator.review.marks import Kind, Mark
from generator.review.names import lead_of
from generator.sources.adventure.sections import BOLD
from generator.sources.adventure.titles import title_of
from generator.sources.guard import has_private_label
from generator.text.numbers import NUMERALS
from generator.text.slugs import slug


def _heading(form: str) -> re.Pattern[str]:
    """Compile a pattern for the whole of a heading, which may have a number in front and a remark behind."""
    return re.compile(rf"\W*(?:(?:appendix \w+|\d+)\W+)?(?:{form})(?: *[(:–—-].*)?\W*", re.IGNORECASE)


_NUMBER = rf"\d{{1,3}}[a-z]?|[a-z]\d{{0,2}}|[ivx]{{2,5}}|{'|'.join(NUMERALS)}"
_NUMBERED_PART = re.compile(
    rf"\W*(?:act|part|chapter|encounter|room|area|location|event|stage|beat|node|reel) #?(?:{_NUMBER})\b"
    r"|\W*(?:\w+ )?encounter *[:–—-]",
    re.IGNORECASE,
)
_KEYED_PLACE = re.compile(r"[A-Z]{0,2}\d{1,3}[a-z]?(?:[.:)]| [-–—]) +[^\W\d]")
_OPENING_OR_CLOSE = _heading(
    r"(?:the )?(?:prologue|epilogue|finale|climax|showdown|cold open|strong start|opening)"
)
_SCENES = _heading(r"(?:\w+ ){0,2}(?:scenes|encounters|locations|rooms|areas|events)")
_PEOPLE = _heading(
    r"(?:\w+ ){0,2}(?:npcs?|non-player characters|people|villains|suspects|allies|cast|witnesses)(?: \w+){0,3}"
    r"|dramatis person(?:ae|æ)|who['’]s who|(?:(?:the|main|key|major|minor|notable|supporting) )?characters"
)
_FOES = _heading(r"(?:\w+ ){0,2}(?:monsters|creatures|enemies|adversaries|foes|mooks|bestiary|stat blocks)")
_HANDOUTS = _heading(r"(?:the |players?['’]?s? )?(?:handouts|props)")
_RECAP = _heading(r"recap|last (?:time|session|week|episode)|(?:the |our )?story so far")
# These speak to the GM about the adventure, and are no part of its running order.
_ABOUT_THE_ADVENTURE = _heading(
    r"(?:\w+ ){0,2}(?:introduction|background|backstory|summary|synopsis|overview|premise|credits|licen[cs]e"
    r"|contents|appendix|notes?|advice|tips|reminders|hooks?|rewards?|treasure|experience|secrets|clues|rumou?rs"
    r"|tactics|developments?|complications|features|maps?|tables|items|goals|timeline|aftermath|conclusion)"
    r"|(?:running|using|scaling|adjusting|adapting|customi[sz]ing|concluding|expanding|roleplaying|about|how to"
    r"|what|if)\b.*"
)
_PERSONAL_KEYS = frozenset(("voice", "wants", "knows", "motive", "motivation", "personality", "occupation"))
_KEYS_OF_A_SCENE = frozenset(("foe", "foes", "challenge", "enemies", "monsters", "creatures"))
_COUNT = re.compile(rf"(?:\d|(?:{'|'.join(NUMERALS)}|a|an|several|some)\b)", re.IGNORECASE)
_MOST_WORDS_IN_A_NAME = 7


@dataclass
class _Part:
    """A heading, with the blocks directly below it and the parts that are nested in it."""

    heading: Block | None  # none for the document as a whole
    level: int
    kind: Kind = "note"  # as written, or as proposed so far
    body: list[Block] = field(default_factory=list)
    parts: list["_Part"] = field(default_factory=list)

    @property
    def words(self) -> str:
        return self.heading.words if self.heading else ""

    @cached_property
    def numbers_its_scenes(self) -> bool:
        """Whether the author has written “Scene 1” and so on here, and so has meant the other headings as notes."""
        return any(title_of(part.words).kind == "scene" and title_of(part.words).label for part in self.parts)

    def all_parts(self) -> Iterator["_Part"]:
        """Yield the parts that are nested in this one, at any depth."""
        for part in self.parts:
            yield part
            yield from part.all_parts()


def proposed_sections(document: Document) -> dict[int, Mark]:
    """Return a mark for each unmarked heading or paragraph that seems to open a section."""
    typed = dict(_typed_headings(document))
    whole = _parts_of(document, typed)
    people = dict[int, Mark]()
    _propose_within(whole, people)
    headings = {
        part.heading.line: Mark(part.kind)
        for part in whole.all_parts()
        if part.heading and part.kind != part.heading.written.kind
    }
    return _without_repeated_people(document, headings | people)


def _typed_headings(document: Document) -> Iterator[tuple[int, Kind]]:
    """Yield the plain lines that read as marked headings, such as “SCENE 2: THE PIER” without its #.

    A line such as “Handout: The Map” may only mention a handout, so it counts if text follows it and no
    later line has its name. A run of such lines with nothing between them is a table of contents.
    """
    blocks = document.blocks
    last_mention = {_identity(block): block for block in blocks if block.is_like_a_title}
    headed = {_identity(block) for block in blocks if block.shape == "heading"}
    for block, below in pairwise(blocks):
        if (
            block.shape != "paragraph"
            or not block.is_like_a_title
            or block.written.kind not in ("note", "key")
        ):
            continue
        title, identity = title_of(block.words), _identity(block)
        has_text = below.shape != "heading" and not (below.is_like_a_title and title_of(below.words).kind)
        if not has_text or identity in headed or last_mention[identity] is not block:
            continue
        if title.kind == "handout" and (block.written.kind == "note" or block.words.isupper()):
            yield block.line, "handout"
        elif title.kind == "scene" or _NUMBERED_PART.match(block.words):
            yield block.line, "scene"
        elif title.kind == "previously" and not title.words:
            yield block.line, "previously"
        elif (title.kind == "cast" or _PEOPLE.fullmatch(block.words)) and len(block.words.split()) <= 2:
            yield block.line, "note"


def _identity(block: Block) -> str:
    """Return what a line such as “Handout 2: The Map” names, in a form that is the same for every mention of it."""
    title = title_of(block.words)
    return f"{title.kind} {title.label.lower() or slug(title.words)}"


def _parts_of(document: Document, typed: dict[int, Kind]) -> _Part:
    """Return the document as a tree of its headings. `typed` gives the plain lines that serve as headings."""
    open_ = [_Part(None, 0)]
    for block in document.blocks:
        if block.shape != "heading" and block.line not in typed:
            open_[-1].body.append(block)
            continue
        level = block.level or 2
        while open_[-1].level >= level:
            open_.pop()
        part = _Part(block, level, typed.get(block.line, block.written.kind))
        open_[-1].parts.append(part)
        open_.append(part)
    return open_[0]


def _propose_within(parent: _Part, people: dict[int, Mark]) -> None:
    """Set the kind of each part below this one, and add to `people` the paragraphs that describe a person."""
    holds_people = parent.kind == "cast" or (parent.kind == "note" and bool(_PEOPLE.fullmatch(parent.words)))
    if holds_people:
        people.update(_listed_people(parent.body))
    for part in parent.parts:
        if part.kind == "note" and not has_private_label(part.words):
            part.kind = _kind_of(part, parent, holds_people)
    _propose_like_siblings(parent.parts)
    for part in parent.parts:
        if part.kind in ("note", "cast"):
            _propose_within(part, people)
            if _is_only_a_cast(part, people):
                part.kind = "cast"
        elif part.kind == "scene":
            _propose_within_scene(part, people)


def _is_only_a_cast(part: _Part, people: dict[int, Mark]) -> bool:
    """Say whether a heading such as “Notable NPCs” has nothing below it but people, who will move to the cast."""
    if part.heading is None or part.heading.shape != "heading" or not _PEOPLE.fullmatch(part.words):
        return False
    starts_with_person = not part.body or part.body[0].line in people
    has_other_items = any(block.shape == "item" and block.line not in people for block in part.body)
    has_other_parts = any(each.kind != "person" for each in part.parts)
    return bool(part.body or part.parts) and starts_with_person and not (has_other_items or has_other_parts)


def _kind_of(part: _Part, parent: _Part, parent_holds_people: bool) -> Kind:
    """Return what an unmarked heading seems to open, judging by its words, its parent and the text below it."""
    words = part.words
    if any(form.fullmatch(words) for form in (_PEOPLE, _FOES, _HANDOUTS, _SCENES)):
        return "note"
    if _RECAP.fullmatch(words):
        return "previously"
    if parent_holds_people and _is_name(words) and (part.body or not part.parts):
        return "person"
    if _HANDOUTS.fullmatch(parent.words):
        return "handout"
    if _is_title(part, parent):
        return "note"
    if _is_name(words) and not _NUMBERED_PART.match(words) and not _KEYED_PLACE.match(words):
        if _labels(part) & _PERSONAL_KEYS:
            return "person"
        if _is_stat_block(part, parent):
            return "foe"
    return "scene" if _seems_a_scene(part, parent) and not _only_groups_scenes(part) else "note"


def _is_title(part: _Part, parent: _Part) -> bool:
    """Say whether this is the heading of the whole document."""
    is_first = parent.heading is None and part is parent.parts[0] and not parent.body
    stands_out = len(parent.parts) == 1 or part.level == 1
    return is_first and stands_out and not _NUMBERED_PART.match(part.words)


def _is_stat_block(part: _Part, parent: _Part) -> bool:
    """Say whether a heading stands above a creature's statistics from another game."""
    if any(map(is_boxed_text, part.body)):
        return False
    opening = " ".join(block.words for block in part.body[:5])[:250]
    return bool(part.body and _FOES.fullmatch(parent.words)) or has_statistics(opening)


def _seems_a_scene(part: _Part, parent: _Part) -> bool:
    """Say whether a heading is numbered like a scene, stands among scenes, or has a scene's text below it."""
    words = part.words
    if _NUMBERED_PART.match(words) or (_OPENING_OR_CLOSE.fullmatch(words) and part.body):
        return True
    if _ABOUT_THE_ADVENTURE.fullmatch(words) or _ABOUT_THE_ADVENTURE.fullmatch(parent.words):
        return False
    if _SCENES.fullmatch(parent.words) or (_KEYED_PLACE.match(words) and _has_keyed_sibling(part, parent)):
        return True
    is_sentence = part.level == BOLD and words.endswith((".", ":", "!"))
    has_boxed_text = any(map(is_boxed_text, part.body)) and not (is_sentence or parent.numbers_its_scenes)
    return has_boxed_text or bool(_labels(part) & _KEYS_OF_A_SCENE)


def _has_keyed_sibling(part: _Part, parent: _Part) -> bool:
    """Say whether another heading beside this one starts with a key such as “C2.”."""
    return any(other is not part and _KEYED_PLACE.match(other.words) for other in parent.parts)


def _only_groups_scenes(part: _Part) -> bool:
    """Say whether a heading such as “Act 1” stands above several scenes, with nothing to read aloud itself."""
    inner = sum(each.kind == "scene" or _seems_a_scene(each, part) for each in part.parts)
    is_marked = any(each.kind == "scene" for each in part.all_parts())
    return (is_marked or inner > 1) and not any(map(is_boxed_text, part.body))


def _propose_like_siblings(parts: list[_Part]) -> None:
    """Make a scene of each plain heading that stands between two which were just proposed as scenes."""
    proposed = [n for n, part in enumerate(parts) if part.kind == "scene" and _was_note(part)]
    for part in parts[proposed[0] : proposed[-1]] if proposed else ():
        about_something_else = (_ABOUT_THE_ADVENTURE, _PEOPLE, _FOES, _HANDOUTS, _SCENES)
        is_plain = not any(form.fullmatch(part.words) for form in about_something_else)
        is_plain = is_plain and not has_private_label(part.words) and part.level < BOLD
        if part.kind == "note" and is_plain and part.body and not _only_groups_scenes(part):
            part.kind = "scene"


def _was_note(part: _Part) -> bool:
    """Say whether the part's heading has no mark written in it."""
    return part.heading is not None and part.heading.written.kind == "note"


def _propose_within_scene(scene: _Part, people: dict[int, Mark]) -> None:
    """Look below a scene's own subheadings. In a scene that the GM marked, they are taken as its own text."""
    for part in scene.parts:
        if part.kind != "note":
            continue
        if _is_name(part.words) and _labels(part) & _PERSONAL_KEYS:
            part.kind = "person"
        elif _was_note(scene) and part.level < BOLD and _seems_a_scene(part, scene):
            part.kind = "scene"
        elif _PEOPLE.fullmatch(part.words) or _SCENES.fullmatch(part.words):
            _propose_within(part, people)


def _labels(part: _Part) -> set[str]:
    """Return the labels, in lower case, of the lines such as “Voice: slow” directly below a heading."""
    return {found["label"].lower() for block in part.body if (found := LABEL.match(block.text))}


def _is_name(words: str) -> bool:
    """Say whether these words start with what could be somebody's name."""
    name = re.split(r",| [(–—-]|:", words, maxsplit=1)[0]
    is_short = len(name.split()) <= _MOST_WORDS_IN_A_NAME
    return (
        is_short
        and name[:1].isupper()
        and not _COUNT.match(name)
        and not _ABOUT_THE_ADVENTURE.fullmatch(name)
    )


def _listed_people(body: list[Block]) -> Iterator[tuple[int, Mark]]:
    """Yield a line number and a person's mark for each paragraph or list item that starts with somebody's name.

    The blocks are those below a heading such as “NPCs”.
    """
    for block in body:
        if block.written.kind != "note" or block.shape not in ("paragraph", "item"):
            continue
        lead = lead_of(block)
        name = lead.name if lead else block.text if block.is_like_a_title else ""
        is_key = name.lower() in _PERSONAL_KEYS | {
            "role",
            "secret",
            "skills",
            "rating",
            "wounds",
            "notes",
            "note",
        }
        if _is_name(name.strip("[*_")) and not is_key and not has_private_label(block.text):
            yield block.line, Mark("person")


def _without_repeated_people(document: Document, marks: dict[int, Mark]) -> dict[int, Mark]:
    """Keep only the first proposal for each person, since authors list their people in more than one place."""

    def name(block: Block) -> str:
        lead = lead_of(block)
        words = lead.name if lead else title_of(block.words).words or block.words
        return slug(re.split(r",| [(–—-]", words, maxsplit=1)[0])

    seen = {name(block) for block in document.blocks if block.written.kind == "person"}
    kept = {}
    for line, mark in sorted(marks.items()):
        if mark.kind == "person":
            if name(document.by_line[line]) in seen:
                continue
            seen.add(name(document.by_line[line]))
        kept[line] = mark
    return kept
