"""The draft of a handout: the one part of an adventure that players read."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import get_args

from generator.model.item import Prose
from generator.model.session import Handout
from generator.problems import Problem
from generator.sources.adventure.asides import Remarks
from generator.sources.adventure.draft_builder import Context, DraftBuilder
from generator.sources.adventure.gm_words import BURIED, LABEL
from generator.sources.adventure.lines import BULLET, PICTURE, RULE, TextLine, labelled, non_blank
from generator.sources.adventure.passages import Passage, keys_of, names_in, passages, plain_value
from generator.sources.adventure.sections import Section
from generator.sources.adventure.titles import without_aside
from generator.sources.markdown.headings import without_markup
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


def handout_draft(context: Context, section: Section, who_is: Callable[[str], str]) -> Draft:
    """`who_is` says whether a name is that of a `hero`, or of someone in the `cast`."""
    values, (title, aside) = (
        DraftBuilder(context, Handout, section.head[0]),
        without_aside(section.title.words),
    )
    values.default("title", title or f"Handout {section.title.label}".strip())
    if aside and aside.lower() not in _STYLES:  # such as “(forged)”
        values.add(Passage("secret", [section.head[0].with_text(aside)]))
    words = re.findall(r"\w+", f"{title} {aside}".lower())
    style = next((_STYLES[word] for word in reversed(words) if word in _STYLES), "")
    lines, below_rule = _cut_at_rule(_with_voices(section.lines, style))
    if non_blank(below_rule):
        message = "the rule above ends the handout, so this is for the GM alone"
        context.warn(non_blank(below_rule)[0], message, "take out the rule if the players should read on")
    lines, below_label = _cut_at_label(lines)
    _read(values, lines, who_is)
    for run in filter(non_blank, (below_label, below_rule, section.secret)):
        values.add(Passage("secret", run))
    _take_map(values)
    values.default("style", style)
    draft = values.draft()
    draft["label"] = section.title.label
    if "text" in draft:
        context.report.add(*(list(secrets_in_body(Handout, draft["text"])) or _buried(draft["text"])))
    elif not {"photo", "facts"} & draft.lines.keys():
        hint = "write its text below the heading, with a blank line after any “Secret:”"
        context.warn(section.head[0], "this handout has nothing for the players to read", hint)
    return draft


def _with_voices(lines: list[TextLine], style: str) -> list[TextLine]:
    """In a script a keeper or a referee may speak, if the name is typed as the other voices are."""
    labels = [labelled(line) for line in lines]
    style = next((label.value for label in labels if label and _KEY_OF(*label) == "style"), style)
    if style.strip(" .*_").lower() != "script":
        return lines
    capitals = any(label and label.label.isupper() and not _KEY_OF(*label) for label in labels)
    return [
        line._replace(spoken=True)
        if label and label.label.lower() in ("keeper", "referee") and (label.label.isupper() or not capitals)
        else line
        for line, label in zip(lines, labels, strict=True)
    ]


def _buried(text: Prose) -> Iterator[Problem]:
    """The GM's words in a footnote or a table, which cannot be lifted out whole."""
    for n, line in enumerate(text.split("\n")):
        if BURIED.search(line):
            hint = "move it to a paragraph that starts with “Secret:”, or reword it if it is theirs"
            yield text.place_of(n).problem("this is marked as the GM's, but the players would read it", hint)


def _read(values: DraftBuilder, lines: list[TextLine], who_is: Callable[[str], str]) -> None:
    context = values.context

    def key_of(label: str, value: str) -> str | None:
        """A second date, or a “From:” below some text, is part of the text."""
        is_reader = label.lower() == "for" and (who_is(value) == "hero" or _is_everyone(value))
        key = "to" if is_reader else _KEY_OF(label, value)
        if key == "to" and who_is(value) == "cast":
            key = "addressee"
        is_text = key in values.typed and key not in ("to", "facts")
        return None if is_text or ("text" in values and label.lower() == "from") else key

    has_photo = any((label := labelled(line)) and _KEY_OF(*label) in ("photo", "facts") for line in lines)
    sole = not has_photo and sum(is_text for is_text, _ in groupby(map(_is_text, lines))) == 1
    found = list(passages(lines, key_of))
    remarks = Remarks(context, lines, [run[0].number for key, run in found if key == "text"])
    for key, run in found:
        if key in ("notes", "map", "text", "secret") or (key == "facts" and remarks.reach(run[0])):
            for passage in remarks.parted(Passage(key, run), sole=sole, begun="text" in values):
                values.add(passage)
        elif key == "facts" and (fact := labelled(run[0])):
            values.entry(
                key,
                {
                    without_markup(fact.label): plain_value(
                        context.document, [run[0].with_text(fact.value), *run[1:]]
                    )
                },
            )
        elif key == "facts":
            values.add(Passage("text", run))
        elif key == "to":
            value = plain_value(context.document, run)
            with context.reading(run[0]):
                names = names_in(value, lambda name: bool(who_is(name)))
                for name in () if _is_everyone(value) else names:
                    values.entry(key, Prose.at(name, value.place))
        else:
            values.add(Passage(key, run))


def _is_everyone(words: str) -> bool:
    return bool(_EVERYONE.fullmatch(words.strip(" .*_")))


def _cut_at_rule(lines: list[TextLine]) -> tuple[list[TextLine], list[TextLine]]:
    """A rule below some text ends a handout."""
    begun = False
    for n, line in enumerate(lines):
        if RULE.match(line.text) and not line.literal:
            if begun and not lines[n - 1].text.strip():
                return lines[:n], lines[n + 1 :]
        else:
            begun = begun or (_is_text(line) and not line.text.startswith("#"))
    return lines, []


def _is_text(line: TextLine) -> bool:
    label = labelled(line)
    return bool(line.text.strip()) and not (label and (_KEY_OF(*label) or BULLET.match(line.text)))


def _cut_at_label(lines: list[TextLine]) -> tuple[list[TextLine], list[TextLine]]:
    """Below some text, “Secret:” alone on a line heads all the rest."""
    begun = False
    for n, line in enumerate(lines):
        label = labelled(line)
        words = label.label if label and not label.value else re.sub(r"</?\w+>", "", line.text).strip(" *_")
        if begun and LABEL.fullmatch(words) and words != "SECRET":
            return lines[:n], lines[n:]
        begun = begun or _is_text(line)
    return lines, []


def _take_map(values: DraftBuilder) -> None:
    """A handout that is only a picture fills its page."""
    lines = non_blank(line for run in values.prose.get("text", ()) for line in run)
    picture = PICTURE.match(lines[0].text) if len(lines) == 1 and "photo" not in values else None
    if picture:
        values.default("style", "map")
    if picture and (path := picture["embed"] or picture["path"]):
        del values.prose["text"]
        values.default("photo", path, lines[0])
        values.default("caption", picture["words"], lines[0])
