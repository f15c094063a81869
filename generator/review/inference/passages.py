"""Proposing which paragraphs are for the players, which are clues, and which quotations are the GM's notes."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import groupby

from generator.review.blocks import LABEL, Block, Document
from generator.review.marking import DESCRIPTIVE_BOX, DIRECTION
from generator.review.marks import Mark
from generator.review.nesting import Opening, Position
from generator.sources.guard import has_private_label

_ITALIC = re.compile(r"([*_])(?!\1)(?:(?!\1).|\1 \1)+\1")
_SPEECH = re.compile(r'[*_]*["“].*["”][*_]*')
_CUE = re.compile(
    r"\b(?:read|paraphrase)\b[\w ,]{0,40}\b(?:aloud|out|following|players)\b[^.:]{0,60}[:.]?$|^boxed text:?$",
    re.I,
)
_SECOND_PERSON = re.compile(
    r"(?:As you|You (?:see|hear|smell|find|arrive|enter|step|stand|wake|are|feel|notice))\b"
)
_TABLE_TALK = re.compile(
    r"\b(?:(?:the|your|any|each) (?:players?|PCs?|characters|heroes|investigators|party|[GD]M)|DC \d+|\d?d\d+"
    r"|(?:roll|test|check) (?:shows|reveals|finds)|(?:an?|successful|failed) \w+ (?:roll|test|check)"
    r"|th(?:is|e) handout|red herring|scene \d+"
    r"|(?:give|hand|show) (?:this|it|them)(?: \w+){0,3} (?:when|after|if|once|only))\b"
    r"|^\W*(?:NB\b|N\.B\.|notes?\W*:|(?:if|when|once) they\b)",
    re.IGNORECASE,
)
_CLUES = re.compile(r"(?:[\w&]+ ){0,3}(?:clues|leads|evidence)(?: [\w&]+){0,3}:?", re.IGNORECASE)
_LEADS_TO = re.compile(r"\((?:leads?|points?) to [^()]+\)", re.IGNORECASE)
_ADVICE = re.compile(r"\[!(?:note|tip|hint|warning|caution|important|info|todo|danger)\]", re.IGNORECASE)
_SENTENCE = re.compile(r"\w \w+[.!?](?:\s|$|[\"”])")
_SIGNATURE = re.compile(r"(?:[–—-]+ *|[\w ]{1,30}, +)?(?:[A-Z][\w’'.-]* ?){1,3}(?<![a-z]{2}\.)")
_FEWEST_WORDS = 8  # of a paragraph that is taken for boxed text by its look alone


def is_boxed_text(block: Block) -> bool:
    """Say whether the block is set the way that authors set text which is to be read aloud."""
    if block.written.kind == "players":
        return not _is_private(block)
    if block.shape == "box":
        return bool(DESCRIPTIVE_BOX.fullmatch(block.body[0]))
    if block.shape != "paragraph":
        return False
    is_long = len(block.words.split()) >= _FEWEST_WORDS and not _TABLE_TALK.search(block.words)
    is_italic = is_long and bool(_ITALIC.fullmatch(block.text))
    return is_italic or block.text.startswith("\\>") or bool(DIRECTION.match(block.text))


def proposed_passages(
    document: Document,
    positions: Mapping[int, Position],
    marks: Mapping[int, Mark],
    red_lines: Collection[int],
) -> dict[int, Mark]:
    """Return marks for the blocks that open no section. `red_lines` hold words that were red in Word."""

    def section(block: Block) -> Opening | None:
        return positions[block.line].nearest("scene", "person", "foe", "handout", "previously", "after")

    def is_red(block: Block) -> bool:
        return any(line in red_lines for line in range(block.line, block.stop))

    proposed = dict[int, Mark]()
    for opening, group in groupby(document.blocks, section):
        blocks = [block for block in group if not marks.get(block.line, block.written).opens_section]
        if opening and opening.kind in ("handout", "previously"):
            for_players = _handout_text([block for block in blocks if not is_red(block)])
        else:
            for_players = _read_aloud(blocks, in_scene=bool(opening and opening.kind == "scene"))
        if opening and opening.kind == "handout":  # where a line such as “Date: a lie” would print
            labelled = (block for block in blocks if is_red(block) and LABEL.match(block.text))
            proposed |= {block.line: Mark("note", escaped=True) for block in labelled}
        if not opening or opening.kind == "scene":
            proposed |= {block.line: Mark("clue") for block in _clues(blocks)}
        proposed |= {block.line: Mark("players") for block in for_players if not is_red(block)}
    for _, quotation in groupby(document.blocks, _Quotations()):
        proposed |= {block.line: Mark("note") for block in _notes_in_quotation(list(quotation))}
    quoted_in_red = (block for block in document.blocks if block.written.kind == "players" and is_red(block))
    return proposed | {block.line: Mark("note") for block in quoted_in_red}


class _Quotations:
    """A key for `groupby` that is the same for the blocks of one unbroken quotation."""

    def __init__(self) -> None:
        self.start, self.stop = 0, 0

    def __call__(self, block: Block) -> int:
        if block.line != self.stop or block.written.kind != "players":
            self.start = block.line
        self.stop = block.stop if block.written.kind == "players" else 0
        return self.start


def _is_private(block: Block) -> bool:
    """Say whether a block is labelled as the GM's, or is a callout of advice."""
    return any(map(has_private_label, block.lines)) or bool(_ADVICE.match(block.text))


def _notes_in_quotation(quotation: list[Block]) -> list[Block]:
    """Return the blocks of a quotation from the first that is labelled as the GM's to the end."""
    if quotation[0].written.kind != "players":
        return []
    first = next((n for n, block in enumerate(quotation) if _is_private(block)), len(quotation))
    return quotation[first:]


def _handout_text(blocks: list[Block]) -> Iterator[Block]:
    """Yield what seems to be the text of a handout or a recap, unless the GM has already quoted some of it.

    Remarks above the text are passed over. Below it, the first remark, key, rule or heading ends it, and so
    does prose that follows a signature or drops the text's look.
    """
    if any(block.written.kind == "players" and not _is_private(block) for block in blocks):
        return
    if boxed := [block for block in blocks if is_boxed_text(block)]:
        yield from boxed
        return
    text: list[Block] = []
    for block in blocks:
        has_begun = bool(text)
        if has_begun and _has_ended(text, block):
            return
        if block.written.kind != "note" and has_begun:
            return
        if block.written.kind != "note" or (not has_begun and _is_direction(block)):
            continue
        is_remark = _is_private(block) or _TABLE_TALK.search(block.words)
        if (has_begun or block.shape == "heading") and is_remark:
            return
        if has_begun and (block.shape == "rule" or (block.shape == "heading" and block.level <= 6)):
            return
        if not is_remark and block.shape != "rule":
            text.append(block)
            yield block


def _has_ended(text: list[Block], following: Block) -> bool:
    """Say whether the form of a handout's text so far shows that the following paragraph is no part of it."""
    last = text[-1]
    if following.shape != "paragraph" or _is_signature(following.words) or following.words.startswith("P.S"):
        return False
    if last.words.isupper() and ("STOP" in last.words.split() or _is_sentence(last)):
        return not following.words.isupper()
    if _SPEECH.fullmatch(last.text):
        return all(_SPEECH.fullmatch(block.text) for block in text) and not _SPEECH.fullmatch(following.text)
    is_signed = last.shape == "paragraph" and _is_signature(last.body[-1])
    return is_signed and any(map(_is_sentence, text))


def _is_sentence(block: Block) -> bool:
    """Say whether a paragraph has a whole sentence in it, as a headline, an address or a greeting has not."""
    return block.shape == "paragraph" and bool(_SENTENCE.search(block.words))


def _is_signature(line: str) -> bool:
    """Say whether a line is just a name or a farewell, as in “Yours, Ida Marrow” or “— A Friend”."""
    return bool(_SIGNATURE.fullmatch(line.strip(" *_\\")))


def _is_direction(block: Block) -> bool:
    """Say whether this is a key, such as “Style: letter”, below a heading that is not yet a handout's."""
    found = LABEL.match(block.text)
    return bool(found and found["label"].lower() in ("style", "title", "source", "for", "give to", "copies"))


def _read_aloud(blocks: list[Block], *, in_scene: bool) -> Iterator[Block]:
    """Yield the paragraphs that seem to be for reading aloud. Outside a scene, only a plain sign counts."""
    follows_cue = False
    for block in blocks:
        if block.written.kind == "note" and not _is_private(block):
            is_prose = block.shape == "paragraph" and not _TABLE_TALK.search(block.words)
            is_long = len(block.words.split()) >= _FEWEST_WORDS
            is_addressed = is_long and bool(
                _SPEECH.fullmatch(block.text) or _SECOND_PERSON.match(block.words)
            )
            is_signed = block.shape == "box" or bool(DIRECTION.match(block.text))
            is_set_apart = is_boxed_text(block) and (in_scene or is_signed)
            if is_set_apart or (is_prose and (follows_cue or (in_scene and is_addressed))):
                yield block
        follows_cue = block.written.kind == "note" and bool(_CUE.search(block.words[-160:]))


def _clues(blocks: list[Block]) -> Iterator[Block]:
    """Yield the list items below a heading or a line such as “Clues:”, and those that say where they lead."""
    is_listing = False
    for block in blocks:
        if block.shape == "item":
            if block.written.kind == "note" and (is_listing or _LEADS_TO.search(block.words)):
                yield block
        elif block.is_like_a_title:
            is_listing = bool(_CLUES.fullmatch(block.words))
