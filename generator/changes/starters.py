"""Writing the first files of a new campaign, and a commented starter file for each new item."""

import os
import re
from collections.abc import Iterator, Mapping
from math import inf
from pathlib import Path
from string import Template

from generator.bundled import BUNDLED
from generator.changes.edits.yaml_text import item_yaml
from generator.changes.format_number import require_current_format
from generator.changes.ordering import keep_last
from generator.changes.schemas import json_schema
from generator.files import replace_files
from generator.invent.new_items import Names
from generator.model.settings import Settings
from generator.problems import Place, Refusal
from generator.rules.rulebook import Record, Rulebook
from generator.rules.skills import listed
from generator.sources.folder.content_index import ContentIndex, natural
from generator.sources.items import name_key, read_items
from generator.sources.kinds import KINDS, folder_of
from generator.sources.markdown.comments import escaped
from generator.sources.report import Report
from generator.sources.settings_files import read_rules
from generator.text.phrases import quoted
from generator.text.slugs import file_name, numbered_after, slug

SCHEMAS = ".schemas"
_MODELS: dict[str, type[Record]] = {
    "campaign": Settings,
    "rules": Rulebook,
    **{kind.removesuffix("s"): model for kind, model in KINDS.items()},
}
_STARTERS = BUNDLED / "templates" / "starters"
_SAMPLE = ("characters", "encounters", "foes", "sessions", "handouts", "pictures")


def new_campaign(root: Path, *, empty: bool) -> None:
    """Write a campaign in a new folder: a copy of the sample or, if `empty`, only its settings and rules."""
    if os.path.isdir(root / "content") and any((root / "content").iterdir()):  # noqa: PTH112
        raise Place(str(root)).refusal("already holds a campaign", "choose another folder")
    rules = read_rules(root, None, Report())
    if empty:
        title = re.sub(r"[\W_]+", " ", root.resolve().name).strip().title() or Settings().title
        settings, files = _filled("campaign.yaml", rules, name=item_yaml({"title": title}).rstrip()), {}
    else:
        settings = (BUNDLED / "content" / "campaign.yaml").read_text(encoding="utf-8")
        files = dict(_copies("house-rules.md", *_SAMPLE))
    for name, text in {
        "campaign": settings + _filled("more-settings.yaml", rules),
        "rules": _filled("rules.yaml", rules),
    }.items():
        file = f"content/{name}.yaml"
        files[file] = _linked(file, name, text).encode()
    _create(root, files)


def new_guide(root: Path) -> None:
    """Copy the standard guide's chapters into the campaign. They follow any chapters of the user's own."""
    chapters = dict(_copies("guide"))
    _create(root, chapters)
    keep_last(root, "chapters", sorted(chapters, key=natural))


def new_item(root: Path, noun: str, name: str) -> str:
    """Write a starter file for one item, even in a campaign that has faults, and return its path."""
    kind, index = f"{noun}s", ContentIndex(root, Report(most=inf))
    folder, model = folder_of(kind), KINDS[kind]
    files = index.files(folder)
    others = read_items(root, files, model, index.report).by_id
    for other in others.values():
        if slug(other.get(name_key(model), "")) == slug(name):
            message = f"there is already one called {quoted(other[name_key(model)])}"
            raise other.place.refusal(message, "edit that one, or choose another name")
    id = file_name(slug(name))
    if noun == "chapter":
        id = numbered_after(others, id)
    else:  # an item that has been renamed still has the id of its first name
        id = Names([*others, *(Path(file).stem for file in files)]).claim(id)
    if noun == "session":
        require_current_format(root)
    starter = next(_STARTERS.glob(f"{noun}.*"))
    rules = read_rules(root, index.file("rules"), index.report)
    text = _filled(starter.name, rules, id=id, name=item_yaml({name_key(model): escaped(name)}).rstrip())
    file = f"content/{folder}/{id}{starter.suffix}"
    _create(root, {file: _linked(file, noun, text).encode()})
    keep_last(root, kind, [file])
    return file


def _filled(starter: str, rules: Rulebook, **words: str) -> str:
    """Return a starter's text, with these words and the names from the rules in its $slots."""
    return Template((_STARTERS / starter).read_text(encoding="utf-8")).substitute(
        words,
        specialities=" | ".join(rules.specialities),
        challenges=" | ".join(rules.challenges),
        foe_ratings=" | ".join(rules.foe_ratings),
        challenge=next(iter(rules.challenges), 0),
        foe_rating=next(iter(rules.foe_ratings), "+0"),
        default_skills=", ".join(rules.skills.default),
        listed_skills=", ".join(listed(rules)),
    )


def _linked(file: str, noun: str, text: str) -> str:
    """Return the text with a comment that points an editor to the schema for its keys."""
    link = f"# yaml-language-server: $schema={'../' * file.count('/')}{SCHEMAS}/{noun}.json\n"
    return text.replace("---\n", f"---\n{link}", 1) if file.endswith(".md") else link + text


def _copies(*names: str) -> Iterator[tuple[str, bytes]]:
    """Yield the path and the bytes of each file under these names in the sample's content folder."""
    for name in names:
        top, noun = BUNDLED / "content" / name, name.removesuffix("s")
        for path in (top, *top.rglob("[!.]*")):
            file = path.relative_to(BUNDLED).as_posix()
            if path.suffix == ".yaml" and noun in _MODELS:
                yield file, _linked(file, noun, path.read_text(encoding="utf-8")).encode()
            elif path.is_file():
                yield file, path.read_bytes()


def _create(root: Path, files: Mapping[str, bytes]) -> None:
    """Write new files and bring the schemas up to date. Refuse if any of the files is there already."""
    if there := [file for file in files if os.path.lexists(root / file)]:
        hint = "move or rename it first, as nothing is ever overwritten"
        raise Refusal(*(Place(file).problem("is already there", hint) for file in there))
    schemas = {f"{SCHEMAS}/{noun}.json": json_schema(model).encode() for noun, model in _MODELS.items()}
    replace_files({root / file: content for file, content in {**schemas, **files}.items()}, within=root)
