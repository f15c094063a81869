"""The draft of a handout: the one part of an adventure that players read."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import get_args

from generator.model.session import Handout
from generator.sources.adventure.gm_words import ASIDE, LABEL, TABLE_TALK
from generator.sources.adventure.keys import Passage, keys_of, passages
from generator.sources.adventure.lines import PICTURE, Line, labelled, said
from generator.sources.adventure.sections import Section, cut_at_rule
from generator.sources.adventure.titles import without_aside
from generator.sources.adventure.values import Reading, Values
from generator.sources.headings import without_markup
from generator.sources.records.drafts import Draft
from generator.sources.records.misplaced_secrets import secrets_in_body

_KEY_OF = keys_of(Handout, {"sender": "from", "to": "give to"})
_STYLES = {style: style for style in get_args(Handout.model_fields["style"].annotation)} | {
    "clipping": "newspaper",
    "cutting": "newspaper",
    "cablegram": "telegram",
}
_EVERYONE = re.compile(
    r"every(?:one|body)|all(?: (?:the )?(?:heroes|players))?|the (?:party|heroes|players)", re.I
)
_OPEN_ASIDE = re.compile(
    rf"[*_]*\\?[(\[][*_]*(?:{LABEL.pattern})[*_]*:", re.IGNORECASE
)  # it closes on a later line
_SET_APART = re.compile(r"[*_]*(?:\(|\\?\[|notes?\b|n\.?b\b)|([*_])(?!\1).*\1$", re.IGNORECASE | re.DOTALL)


def handout_draft(reading: Reading, section: Section, in_story: Callable[[str], bool]) -> Draft:
    """`in_story` tells someone in the cast from a hero."""
    values, (title, aside) = Values(reading, Handout, section.head[0]), without_aside(section.title.words)
    values.default("title", title or f"Handout {section.title.label}".strip())
    if aside and aside.lower() not in _STYLES:  # such as “(forged)”
        values.add(Passage("secret", [section.head[0].saying(aside)]))
    lines, below_rule = cut_at_rule(section.lines)
    if said(below_rule):
        message = "the rule above ends the handout, so this is for the GM alone"
        reading.warn(said(below_rule)[0], message, "take out the rule if the players should read on")
    lines, below_label = _cut_at_label(lines)
    _read(values, lines, in_story)
    for run in filter(said, (below_label, below_rule, section.secret)):
        values.add(Passage("secret", run))
    _take_map(values)
    words = re.findall(r"\w+", f"{title} {aside}".lower())
    values.default("style", next((_STYLES[word] for word in reversed(words) if word in _STYLES), ""))
    draft = values.draft()
    draft["label"] = section.title.label
    if "text" in draft:
        reading.report.add(*secrets_in_body(Handout, draft["text"]))
    elif not {"photo", "facts"} & draft.lines.keys():
        hint = "write its text below the heading, with a blank line after any “Secret:”"
        reading.warn(section.head[0], "this handout has nothing for the players to read", hint)
    return draft


def _read(values: Values, lines: list[Line], in_story: Callable[[str], bool]) -> None:
    def key_of(label: str, value: str) -> str | None:
        """A second date, or a label with nothing after it, is part of the text."""
        key = _KEY_OF(label, value)
        if key == "to" and in_story(value):
            key = "addressee"
        is_text = key in values.typed and key not in ("to", "facts")
        return None if is_text or (key == "sender" and "text" in values and label.lower() == "from") else key

    last_secret = None
    for key, run in passages(lines, key_of):
        if key in ("notes", "map"):
            if last_secret:
                message = "the players will read this, though it follows a secret"
                values.reading.warn(
                    run[0], message, "start it with “Secret:” too, or move the secret to the end"
                )
            for passage in _without_asides(values.reading, run):
                values.add(passage)
        elif key == "facts" and (fact := labelled(run[0])):
            values.entry(
                key,
                {
                    without_markup(fact.label): values.reading.document.words(
                        run[0].saying(without_markup(fact.value))
                    )
                },
            )
        elif key == "facts":
            values.add(Passage("text", run))
        elif key != "to" or not _EVERYONE.fullmatch(run[0].text.rstrip(".")):
            values.add(Passage(key, run))
        last_secret = key == "secret" and "text" in values


def _without_asides(reading: Reading, lines: list[Line]) -> Iterator[Passage]:
    """The players' text, and the GM's remarks in it."""
    kept = list[Line]()
    for is_text, group in groupby(lines, lambda line: bool(line.text.strip())):
        run = list(group)
        text = "\n".join(line.text for line in run).strip()
        if is_text and TABLE_TALK.search(text) and _SET_APART.match(text):
            yield Passage("secret", run)
            continue
        for n, line in enumerate(run):
            found = ASIDE.search(line.text)
            if found and found["rest"] is not None:
                kept.append(line.saying(line.text[: found.start()]))
                yield Passage("secret", [line.saying(found["rest"]), *run[n + 1 :]])
                break
            if found:
                yield from (Passage("secret", [line.saying(each[0])]) for each in ASIDE.finditer(line.text))
            elif opening := _OPEN_ASIDE.search(line.text):
                kept.append(line.saying(line.text[: opening.start()]))
                yield Passage("secret", [line.saying(line.text[opening.start() :]), *run[n + 1 :]])
                break
            kept.append(line.saying(ASIDE.sub("", line.text)))
    if talk := next((line for line in kept if TABLE_TALK.search(line.text)), None):
        hint = "if it is for the GM, start it with “Secret:”"
        reading.warn(talk, "the players will read this, as it is part of a handout", hint)
    if said(kept):
        yield Passage("text", kept)


def _cut_at_label(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Below some text, “Secret:” alone on a line heads all the rest."""
    begun = False
    for n, line in enumerate(lines):
        label = labelled(line)
        words = label.label if label and not label.value else re.sub(r"</?\w+>", "", line.text).strip(" *_")
        if begun and LABEL.fullmatch(words) and words != "SECRET":
            return lines[:n], lines[n:]
        begun = begun or bool(line.text.strip() and not label)
    return lines, []


def _take_map(values: Values) -> None:
    """A handout that is only a picture fills its page."""
    lines = said(line for run in values.prose.get("text", ()) for line in run)
    picture = PICTURE.match(lines[0].text) if len(lines) == 1 and "photo" not in values else None
    if picture:
        values.default("style", "map")
    if picture and (path := picture["embed"] or picture["path"]):
        del values.prose["text"]
        values.default("photo", path, lines[0])
        values.default("caption", picture["words"], lines[0])
