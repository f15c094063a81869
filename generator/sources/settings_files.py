"""Reading the two files that hold no items: campaign.yaml and rules.yaml."""

import re
from contextlib import suppress
from functools import partial
from pathlib import Path

from generator.bundled import BUNDLED
from generator.model.item import LocatedText
from generator.model.settings import FORMAT, Settings
from generator.problems import Place
from generator.rules.rulebook import Record, Rulebook
from generator.rules.skills import listed
from generator.sources.folder.content_paths import resolve
from generator.sources.records.drafts import Draft, finish
from generator.sources.records.field_readers import record
from generator.sources.records.misplaced_secrets import misplaced_secrets
from generator.sources.records.node_reader import ABSENT, NodeReader
from generator.sources.report import Report
from generator.sources.source import read_source
from generator.text.names import find
from generator.text.near_misses import suggest
from generator.text.phrases import quoted

_LANGUAGE = re.compile(r"([a-z]{2,3})((?:[-_][a-z0-9]{2,8})*)", re.IGNORECASE)
_TRUETYPE = (b"\0\1\0\0", b"true", b"ttcf")


def read_settings(root: Path, file: str | None, report: Report) -> Settings:
    """Read campaign.yaml, and report its mistakes. Refuse a format that is newer than ours."""
    draft = read_record(root, file, Settings, report)
    if draft.get("format", FORMAT) > FORMAT:
        message = f"this campaign is in format {draft['format']}, but this hyootrd reads only format {FORMAT}"
        raise draft.at("format").refusal(message, "upgrade hyootrd to a newer version")
    if match := _LANGUAGE.fullmatch(draft.get("language", "")):
        tags = [tag.upper() if len(tag) == 2 else tag.title() for tag in re.split("[-_]", match[2])[1:]]
        draft["language"] = "-".join([match[1].lower(), *tags])
    elif "language" in draft:
        message = f"{quoted(draft['language'])} is not a language code"
        report.add(draft.at("language").problem(message, "use one such as en, en-GB, de or pl"))
    fonts = []
    for position, typed in enumerate(draft.get("fonts", ())):
        with report.gathering():
            fonts.append(_font(root, draft.at("fonts", position), typed))
    draft["fonts"] = fonts
    settings = finish(Settings, draft, report) or Settings()
    # Which themes there are is known only later, and a wrong name then needs its line.
    return settings.model_copy(update={"theme": LocatedText.at(settings.theme, draft.at("theme"))})


def _font(root: Path, place: Place, typed: str) -> LocatedText:
    """Return the path of a font from the campaign's folder, or refuse it if it is not TrueType."""
    path = resolve(root, place, typed)
    with suppress(OSError), (root / path).open("rb") as stream:
        if stream.read(4) in _TRUETYPE:
            return LocatedText.at(path, place)
    hint = "use the font's .ttf file; .otf and .woff files cannot be printed"
    raise place.refusal(f"{quoted(typed)} cannot be read as a TrueType font", hint)


def read_rules(root: Path, file: str | None, report: Report) -> Rulebook:
    """Return the bundled rules with the campaign's own rules.yaml laid over them."""
    book = _bundled_rules()
    own = read_record(root, file, Rulebook, report)
    draft = own.over(book, report)
    rules = finish(Rulebook, draft, report)
    if rules is None:
        # The campaign's own names still count, so that one slip here does not fault every card.
        return Rulebook.model_validate(book | {key: draft[key] for key in ("challenges", "foe_ratings")})
    if "skill" in own.get("perception", ()) and not find(rules.perception.skill, listed(rules)):
        message = f"{quoted(rules.perception.skill)} is not a skill that everyone has"
        hint = suggest(rules.perception.skill, listed(rules))
        report.add(draft.at("perception", "skill").problem(message, hint, warning=True))
    return rules


def _bundled_rules() -> Draft:
    report = Report()
    draft = read_record(BUNDLED, "content/rules.yaml", Rulebook, report)
    report.close()
    return draft


def read_record(root: Path, file: str | None, model: type[Record], report: Report) -> Draft:
    """Read a file that holds one set of keys into a draft. With no file, the draft is empty."""
    drafts = list[Draft]()
    if file:
        with report.gathering():
            reading = NodeReader(root, read_source(root, file), report, overriding=True)
            for node, in_list in reading.source.items():
                if in_list or drafts:
                    message = "this file takes one set of keys, not a list or several documents"
                    raise reading.place(node).refusal(message, "take out the - or --- here")
                if model is Settings:
                    report.add(*misplaced_secrets(model, reading.source, node))
                if (draft := reading.attempt(partial(record, model), node, "this file")) is not ABSENT:
                    drafts.append(draft)
    return drafts[0] if drafts else Draft(Place(file or ""))
