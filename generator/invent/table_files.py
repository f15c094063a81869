"""Reading the bundled tables and a campaign's own as one set."""

from collections.abc import Collection, Hashable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from generator.bundled import BUNDLED
from generator.invent.table_records import Tables
from generator.invent.word_slots import slots
from generator.model.campaign import Campaign
from generator.model.item import prose_in
from generator.problems import Problem
from generator.rules.rulebook import Rulebook
from generator.sources.folder.content_index import ContentIndex
from generator.sources.records.drafts import Draft, finish
from generator.sources.report import Report
from generator.sources.settings_files import read_record
from generator.text.names import find, fold
from generator.text.near_misses import did_you_mean, near_miss, one_of, suggest
from generator.text.phrases import quoted

# The word that a table's prose may use beside those under `words:`.
_OWN_WORD = {"places": "place", "situations": "place", "twists": "place", "ties": "hero"}


def check_tables(campaign: Campaign) -> None:
    """Refuse with every mistake in the campaign's own tables, if they have any."""
    if ContentIndex(campaign.root, Report()).files("tables"):
        read_tables(campaign)


def read_tables(campaign: Campaign) -> tuple[Tables, Tables]:
    """Return all the tables, and the part of them that is the campaign's own. Refuse if they have mistakes."""
    report = Report()
    bundled = _files(BUNDLED, report)
    own = [] if campaign.root.samefile(BUNDLED) else _files(campaign.root, report)
    tables = _joined([file for file, _ in bundled + own])
    # The sample campaign's own tables are the bundled ones.
    for file, draft in own or (bundled if campaign.root.samefile(BUNDLED) else []):
        report.add(*_unknown_words(file, tables), *_misfits(file, draft, tables, campaign.rules))
    report.close()
    return tables, _joined([file for file, _ in own])


def tables_to_print(campaign: Campaign, *bundled: str) -> Tables:
    """Return the named bundled tables joined with the campaign's own.

    Mistakes in them are passed over here, so that they stop no printing. `check` reports them.
    """
    files = _remembered_tables(BUNDLED, bundled)
    if not campaign.root.samefile(BUNDLED):
        files += _remembered_tables(campaign.root, (), _versions(campaign.root))
    return _joined(list(files))


@lru_cache(maxsize=8)
def _remembered_tables(root: Path, only: tuple[str, ...], versions: Hashable = None) -> tuple[Tables, ...]:
    """Read a folder's tables once for each `versions` of its files. The app wants them after every key."""
    return tuple(file for file, _ in _files(root, Report(), only))


def _versions(root: Path) -> Hashable:
    """Return a value that changes whenever a file in a folder's content/tables/ does."""
    versions = []
    for path in ContentIndex(root, Report()).files("tables"):
        with suppress(OSError):
            status = (root / path).stat()
            versions.append((path, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return tuple(versions)


def _files(root: Path, report: Report, only: Collection[str] = ()) -> list[tuple[Tables, Draft]]:
    """Read the files in a folder's content/tables/, and return each with its draft, which knows the lines."""
    paths = [
        path for path in ContentIndex(root, report).files("tables") if not only or Path(path).stem in only
    ]
    drafts = [read_record(root, path, Tables, report) for path in paths]
    return [(file, draft) for draft in drafts if (file := finish(Tables, draft, report))]


def _joined(files: list[Tables]) -> Tables:
    """Join the tables of several files into one set."""
    words: dict[str, list[str]] = {}
    for file in files:
        for name, choices in file.words.items():
            words.setdefault(fold(name), []).extend(choices)
    lists: dict[str, Any] = {
        name: _once([entry for file in files for entry in getattr(file, name)])
        for name in Tables.model_fields.keys() - {"words", "ranges"}
    }
    return Tables.model_construct(
        words={name: _once(choices) for name, choices in words.items() if choices},
        ranges={measure: span for file in files for measure, span in file.ranges.items()},
        **lists,
    )


def _once(entries: list[Any]) -> tuple[Any, ...]:
    """Return the entries without repeats. A later entry replaces an earlier one of the same name."""
    return tuple({fold(label(entry)): entry for entry in entries}.values())


def label(entry: Any) -> str:
    """Return the words by which an entry of a table is known."""
    if isinstance(entry, str):
        return entry
    return str(next(getattr(entry, key) for key in ("name", "title", "secret") if hasattr(entry, key)))


def _unknown_words(file: Tables, tables: Tables) -> Iterator[Problem]:
    """Yield a problem for each {word} in the file's prose that no table can fill in."""
    for name, table in file:
        known = [*tables.words, *([_OWN_WORD[name]] if name in _OWN_WORD else [])]
        for text in prose_in(table):
            for word in slots(text):
                if fold(word) not in known:
                    meant = near_miss(word, known)
                    hint = did_you_mean(meant) if meant else f"{one_of(known)}, or add it under “words:”"
                    yield text.place.problem(f"there is no word {quoted(word)} to fill in", hint)


def _misfits(file: Tables, draft: Draft, tables: Tables, rules: Rulebook) -> Iterator[Problem]:
    """Yield a problem for each entry that could never be dealt, such as a situation that no place suits."""
    tags = sorted({tag for setting in tables.places for tag in setting.tags})
    for position, situation in enumerate(file.situations):
        if not any(map(situation.suits, tables.places)):
            unknown = next((tag for tag in situation.needs if not find(tag, tags)), None)
            hint = suggest(unknown, tags) if unknown else "ask for less, or add such a place"
            message = f"no place is tagged {quoted(' and '.join(situation.needs))}"
            yield draft.at("situations", position, "needs").problem(message, hint)
    kinds = sorted({situation.kind for situation in tables.situations})
    for position, twist in enumerate(file.twists):
        if twist.kind and not find(twist.kind, kinds):
            message = f"no situation is of the kind {quoted(twist.kind)}"
            yield draft.at("twists", position, "kind").problem(message, suggest(twist.kind, kinds))
    for position, archetype in enumerate(file.archetypes):
        if archetype.speciality and not find(archetype.speciality, rules.specialities):
            hint = suggest(archetype.speciality, rules.specialities)
            message = f"there is no speciality {quoted(archetype.speciality)} in the rules"
            yield draft.at("archetypes", position, "speciality").problem(message, hint)
