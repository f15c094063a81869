"""Carrying the GM's marks from a session's file over to a later draft of the same document.

The marks are read from the file itself, so those that were made in an editor are kept too. A block whose
words are the same keeps its mark, and is not asked about. A block that was reworded is asked about, with its
old mark as the proposal.
"""

import re
from collections import defaultdict, deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from generator.review.blocks import Block, Document
from generator.review.foe_values import FoeValue
from generator.review.inference.keys import subject_of, written_key
from generator.review.marking import DESCRIPTIVE_BOX
from generator.review.marks import HEADING_WORDS, Key, Mark, Marking
from generator.review.names import lead_of
from generator.sources.adventure.outline import outline
from generator.sources.adventure.titles import title_of
from generator.sources.markdown.attribute_lists import ENDING_LIST

Words = tuple[str, ...]

_PREFIX = re.compile(rf"^(?:(?:{'|'.join(HEADING_WORDS.values())}): +|Notes on )", re.IGNORECASE)
# The GM chooses these keys, so no paragraph need mention them.
_SET_BY_MENU = ("style", "title", "rating", "id", "reroll")
_LEAST_LIKENESS = 0.5  # of two blocks' words, for one to be a rewording of the other
_NEARBY = 12  # blocks, among which a rewording is sought


@dataclass
class EarlierMarks:
    """What an earlier text says about the blocks of a later draft."""

    kept: Marking = field(default_factory=Marking)  # for the blocks whose words have not changed
    likely: Marking = field(default_factory=Marking)  # to propose for the reworded ones
    ratings: dict[str, str] = field(default_factory=dict)  # that the GM gave to each kind of foe
    dropped: list[Block] = field(default_factory=list)  # the earlier blocks that the draft does not have


def earlier_marks(earlier: Document, draft: Document, ratings: Collection[str]) -> EarlierMarks:
    """Return the marks of the earlier text, each moved to the block of the draft that has its words."""
    return _Comparison(earlier, draft, ratings).marks()


def with_record_of_play(draft: str, earlier: str) -> str:
    """Return the draft with the earlier text's “After the game” at its end, unless it has one of its own."""
    record = next((each for each in outline(earlier).sections if each.kind == "after"), None)
    if not record or any(each.kind == "after" for each in outline(draft).sections):
        return draft
    lines = earlier.split("\n")[record.line - 1 : record.last_line]
    return "\n".join([draft.rstrip(), "", *lines]).rstrip() + "\n"


def _words(markdown: str) -> Words:
    """Return the words of a text in lower case, without its punctuation or markup."""
    return tuple(re.findall(r"[^\W_]+", markdown.casefold()))


def _unmarked(block: Block) -> Words:
    """Return the words of a block without those that only mark it."""
    if block.shape == "box" and DESCRIPTIVE_BOX.fullmatch(block.body[0]):
        return _words(" ".join(block.body[1:]))
    if block.is_like_a_title:
        words = _words(ENDING_LIST.sub("", _PREFIX.sub("", block.text.lstrip("# "))))
        is_numbered = "scene" in words or "handout" in words  # as a note, its number stands at its end
        return tuple(sorted(words)) if is_numbered else words
    return _words(block.text)


class _Comparison:
    """Pairs the blocks of an earlier text with those of a draft, and carries the marks across."""

    def __init__(self, earlier: Document, draft: Document, ratings: Collection[str]) -> None:
        self.old, self.new, self.ratings = list(earlier.blocks), list(draft.blocks), ratings
        self.same = dict[
            int, Block
        ]()  # by the position of an earlier block, the draft's block with its words
        self.reworded = dict[int, Block]()  # likewise, the draft's block that rewords it
        self.found = EarlierMarks()

    def marks(self) -> EarlierMarks:
        """Return all that the earlier text says about the draft."""
        self._match_unchanged()
        self._match_reworded()
        for position in reversed(range(len(self.old))):  # so that a heading's mark overrides its paragraph's
            self._carry_mark(position)
        for position, block in enumerate(self.old):
            key = written_key(block)
            if key and block.key == "foes" and (foe := FoeValue.of(key.value, self.ratings)).rating:
                self.found.ratings[foe.kind] = foe.rating
            if position not in self.same and position not in self.reworded:
                self._carry_addition(position)
        return self.found

    def _match_unchanged(self) -> None:
        """Pair the blocks that have the same words: first those in the same order, then those that moved."""
        old_words = [self._own_words(position) for position in range(len(self.old))]
        new_words = [_unmarked(block) for block in self.new]
        in_order = SequenceMatcher(None, old_words, new_words, autojunk=False)
        for start, new_start, size in in_order.get_matching_blocks():
            self.same.update({start + n: self.new[new_start + n] for n in range(size)})
        paired = {block.line for block in self.same.values()}
        waiting = defaultdict[Words, deque[Block]](deque)
        for block, words in zip(self.new, new_words, strict=True):
            if block.line not in paired:
                waiting[words].append(block)
                if block.shape == "item" and block.body[0].lstrip()[0].isdecimal():
                    waiting[_words(" ".join(block.body))].append(block)  # a scene's heading took its number
        for position in (n for n in range(len(self.old)) if n not in self.same):
            for parts in self._possible_parts(position):
                whole = tuple(word for part in parts for word in old_words[part])
                if waiting.get(whole) and not any(part in self.same for part in parts):
                    self.same.update(dict.fromkeys(parts, waiting[whole].popleft()))

    def _own_words(self, position: int) -> Words:
        """Return an earlier block's words. A heading that only repeats the sentence below it matches nothing."""
        block, words = self.old[position], _unmarked(self.old[position])
        following = self.old[position + 1 : position + _NEARBY] if block.written.opens_section else []
        below = next((each for each in following if each.written.kind != "key"), None)
        repeats = below and not below.is_like_a_title and _unmarked(below) == words
        return ("#", *words) if repeats else words

    def _possible_parts(self, position: int) -> Iterator[Sequence[int]]:
        """Yield the runs of earlier blocks that one block of the draft may have been cut into by its marks."""
        following = range(position + 1, min(position + _NEARBY, len(self.old)))
        yield [position]
        for last in following:
            yield range(position, last + 1)
            if self.old[last - 1].written.kind == "key":
                yield [position, last]

    def _match_reworded(self) -> None:
        """Pair each other earlier block with the unpaired block of the draft, near its place, that is most like it."""
        index = {block.line: n for n, block in enumerate(self.new)}
        taken = {block.line for block in self.same.values()}
        for position in sorted(range(len(self.old)), key=lambda n: self.old[n].written.kind == "key"):
            block = self.old[position]
            above = next((self.same[n] for n in range(position, -1, -1) if n in self.same), None)
            near = index[above.line] if above else 0
            if position in self.same:
                continue
            free = [each for each in self.new[near : near + _NEARBY] if each.line not in taken]
            best = max(free, key=lambda each: self._likeness(block, each), default=None)
            if best and self._likeness(block, best) >= _LEAST_LIKENESS:
                self.reworded[position] = best
                taken.add(best.line)

    def _likeness(self, old: Block, new: Block) -> float:
        """Return the share of two blocks' words that they have in common. Keys about the same thing give 1."""
        old_key, new_key = written_key(old), written_key(new)
        if old.written.kind == "key" and old_key:
            return float(
                bool(new_key and subject_of(new_key, self.ratings) == subject_of(old_key, self.ratings))
            )
        if old.shape == "heading" and not new.is_like_a_title:
            return 0
        ours, theirs = set(_unmarked(old)), set(_unmarked(new))
        return 2 * len(ours & theirs) / (len(ours) + len(theirs) or 1)

    def _carry_mark(self, position: int) -> None:
        """Give an earlier block's mark to the block of the draft that it is paired with."""
        old = self.old[position]
        if new := self.same.get(position):
            later_part = self.found.kept.marks.get(new.line)
            is_label = later_part is not None and not old.written.opens_section  # such as “Read aloud:”
            if not is_label:
                self.found.kept.marks[new.line] = _mark_for(new, old)
            self.found.kept.keys[new.line] = ()
        elif new := self.reworded.get(position):
            self.found.likely.marks[new.line] = _mark_for(new, old)
            self._keep_rating(old, new)

    def _keep_rating(self, old: Block, new: Block) -> None:
        """Keep the rating that the GM added to a line such as “Foe: 6 bandits”, which the draft still lacks."""
        old_key, new_key = written_key(old), written_key(new)
        if old.key == "foes" and old_key and new_key:
            before, now = FoeValue.of(old_key.value, self.ratings), FoeValue.of(new_key.value, self.ratings)
            if before.rating and not now.rating:
                marking = self.found.kept if before.unrated == now.unrated else self.found.likely
                marking.marks[new.line] = Mark("key", str(now._replace(rating=before.rating)))

    def _carry_addition(self, position: int) -> None:
        """Carry over a heading or a key that only the earlier text has, since the GM added it as a mark."""
        old = self.old[position]
        if old.written.opens_section and self._carry_heading(position):
            return
        key = Key("Person", title_of(old.words).words) if old.written.kind == "person" else written_key(old)
        if not (old.written.kind in ("key", "person") and key and self._carry_key(position, key)):
            self.found.dropped.append(old)

    def _carry_heading(self, position: int) -> bool:
        """Give the heading to the paragraph below it, and say whether the draft still has that paragraph."""
        old = self.old[position]
        following = range(position + 1, min(position + _NEARBY, len(self.old)))
        below = next((n for n in following if self.old[n].written.kind != "key" or n in self.same), -1)
        new = self.same.get(below) or self.reworded.get(below)
        if not new or new.shape == "heading" or self._follows_new_heading(new):
            return False
        name, lead = _PREFIX.sub("", old.text), lead_of(new)
        is_its_lead = lead and _words(name)[-len(_words(lead.name)) :] == _words(lead.name)
        marking = self.found.kept if below in self.same else self.found.likely
        marking.marks[new.line] = Mark(old.written.kind, "" if is_its_lead else name)
        (self.same if below in self.same else self.reworded)[position] = new
        return True

    def _follows_new_heading(self, block: Block) -> bool:
        """Say whether the draft has a new heading above the block. It then takes the old heading's place."""
        index = self.new.index(block)
        above = self.new[index - 1] if index else None
        return bool(above and above.shape == "heading" and above.line not in self.found.kept.marks)

    def _carry_key(self, position: int, key: Key) -> bool:
        """Put the key below the block that it was made from, and say whether the draft still has such a block.

        A key that none of the blocks above it mentions may be one that the author has taken out, so it is
        asked about.
        """
        above = list[int]()
        for n in range(position - 1, -1, -1):
            if self.old[n].written.kind != "key" or n in self.same:
                above.append(n)
            if self.old[n].shape == "heading" and (
                n in self.same or n in self.reworded or key.label != "Person"
            ):
                break
        if above and self.old[above[-1]].written.kind == "person" and above[-1] not in self.same:
            above += [n for n in range(above[-1], -1, -1) if self.old[n].shape == "table"][:1]
        mentioning = [n for n in above if self._mentions(self.old[n], key)]
        source = (
            mentioning[0]
            if mentioning
            else next((n for n in above if n in self.same or n in self.reworded), -1)
        )
        if source in self.reworded and mentioning and key.label.lower() not in _SET_BY_MENU:
            return True  # it is proposed afresh from the new words, which may give other numbers
        if not (new := self.same.get(source) or self.reworded.get(source)):
            return bool(mentioning)
        is_certain = source in self.same and (bool(mentioning) or key.label.lower() in _SET_BY_MENU)
        keys = self.found.kept.keys if is_certain else self.found.likely.keys
        keys[new.line] = (*keys.get(new.line, ()), key)
        return True

    def _mentions(self, block: Block, key: Key) -> bool:
        """Say whether the block has the words of a key's value or, for a foe, of its name."""
        is_foe = key.label.lower() == "foe"
        sought = _words(FoeValue.of(key.value, self.ratings).kind if is_foe else key.value)
        words = " ".join(_words(block.text))
        return bool(sought) and all(word in words for word in sought)


def _mark_for(new: Block, old: Block) -> Mark:
    """Return the earlier block's mark, as it applies to the draft's block."""
    if old.written.kind == "key" or (
        old.written.kind == "note" and new.written.kind == "key" and "\\:" not in old.text
    ):
        return new.written if new.written.kind != "players" else Mark("note")
    return old.written._replace(escaped=old.written.kind == "note" and "\\:" in old.body[0])
