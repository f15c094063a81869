"""Working out what else must change when an item is renamed or deleted, so that the GM can be told first."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from generator.changes.edits.patch import as_data
from generator.changes.edits.whole_text import open_text, save_text
from generator.changes.edits.yaml_text import item_yaml
from generator.changes.references.links import with_links_renamed, without_links
from generator.changes.references.mentions import NameChange, with_name_changed
from generator.changes.versions import Cause
from generator.model.campaign import Campaign
from generator.model.chapter import Chapter
from generator.model.encounter import Foe
from generator.model.heroes.character import Character
from generator.model.item import Item
from generator.model.session import Handout, Session
from generator.problems import Place, Refusal
from generator.sources.adventure.people import parts_of
from generator.sources.items import name_of
from generator.sources.kinds import KINDS
from generator.sources.loader import Loaded
from generator.text.slugs import file_name

_KIND_OF = {model: kind for kind, model in KINDS.items()}
_PLAIN_NAME = re.compile(r"(?!.* and )[^\W\d_][\w '’.-]*")  # any other name would be misread in a list


class ChangedLines(NamedTuple):
    """A run of lines in another file that refers to the item, before and after the change."""

    place: Place
    before: str
    after: str


@dataclass
class ReferencePlan:
    """The changes to other files that go with renaming or deleting an item. Nothing is written until `apply`."""

    root: Path
    texts: dict[str, str] = field(default_factory=dict)  # each changed file's new text
    kept_people: list[Foe] = field(default_factory=list)  # they get files of their own, as others need them

    def rewrite(self, file: str, edit: Callable[[str], str]) -> None:
        """Plan an edit to a file's text, on top of any that is planned already."""
        with suppress(Refusal):  # a file that cannot be read refers to nothing
            old = self.texts[file] if file in self.texts else open_text(self.root, file).text
            if (new := edit(old)) != old:
                self.texts[file] = new

    def changed_lines(self) -> Iterator[ChangedLines]:
        """Yield each run of lines that the plan changes in a file that is there already."""
        for file, text in self.texts.items():
            old, new = open_text(self.root, file).text.splitlines(), text.splitlines()
            for verb, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
                if verb != "equal" and old:
                    before, after = "\n".join(old[start:end]), "\n".join(new[new_start:new_end])
                    yield ChangedLines(Place(file, start + 1), before, after)

    def apply(self) -> None:
        """Write the changed files, keeping a version of each."""
        for file, text in self.texts.items():
            save_text(self.root, file, text, Cause.REFERENCE)


def plan_rename(loaded: Loaded, item: Item, name: str) -> ReferencePlan:
    """Plan to write an item's new name wherever other files refer to it by name. Its id stays as it is."""
    plan = ReferencePlan(loaded.campaign.root)
    if isinstance(item, Chapter):
        for file in _other_chapters(loaded.campaign, item):
            plan.rewrite(file, lambda text: with_links_renamed(text, item, name))
    elif not isinstance(item, Session):  # nothing refers to a session by its title
        written = _as_reference(item, name)
        for file in _referring_files(loaded.campaign, item):
            spellings = _spellings(loaded, item, file)
            _change_names(plan, file, NameChange(_KIND_OF[type(item)], spellings, written, item.id))
    return plan


def plan_deletion(loaded: Loaded, item: Item, heirs: Mapping[str, Character | None]) -> ReferencePlan:
    """Plan to take an item out of the files that refer to it.

    `heirs` gives the hero who gets each handout that was for this hero alone, or None for everyone.
    Deleting a session deletes what is written in it, but the people whom other files need are kept.
    """
    campaign, plan = loaded.campaign, ReferencePlan(loaded.campaign.root)
    if isinstance(item, Chapter):
        for file in _other_chapters(campaign, item):
            plan.rewrite(file, lambda text: without_links(text, item))
        return plan
    for id, heir in heirs.items():
        _hand_over(plan, loaded, campaign.handouts[id], item, heir)
    gone = [item]
    if isinstance(item, Foe) and any(
        it.person == item.person and it is not item for it in campaign.foes.values()
    ):
        for file in _referring_files(
            campaign, item
        ):  # a session describes them too, so their name still serves
            _change_names(plan, file, NameChange("foes", [item.id], item.name))
        return plan
    if isinstance(item, Session):
        tables = (campaign.encounters, campaign.handouts)
        gone = [each for table in tables for each in table.values() if each.place.file == item.place.file]
        _keep_people(plan, campaign, item)
    for file in _referring_files(campaign, item):
        for each in gone:
            _change_names(plan, file, NameChange(_KIND_OF[type(each)], _spellings(loaded, each, file), None))
    return plan


def handouts_only_for(campaign: Campaign, item: Item) -> list[Handout]:
    """Return the handouts that only this hero gets.

    They need care when the hero is deleted, since a handout that names nobody goes to everyone.
    """
    is_hero = isinstance(item, Character)
    return [handout for handout in campaign.handouts.values() if is_hero and handout.to == (item.id,)]


def _hand_over(
    plan: ReferencePlan, loaded: Loaded, handout: Handout, hero: Item, heir: Character | None
) -> None:
    """Plan to give one handout to another hero or, if there is no heir, to everyone."""
    written = _as_reference(heir, heir.name) if heir else None
    file, line = handout.place
    _change_names(plan, file, NameChange("characters", _spellings(loaded, hero, file), written, only_at=line))


def _keep_people(plan: ReferencePlan, campaign: Campaign, session: Session) -> None:
    """Plan a file in content/foes/ for each of the session's people who is first met here and comes back elsewhere."""
    file = session.place.file
    elsewhere = [
        foe for it in campaign.sessions.values() if it.place.file != file for foe in campaign.cast(it)
    ]
    for scene in campaign.encounters.values():
        if scene.place.file != file:
            elsewhere += [campaign.foes[id] for id in (*scene.people, *(it.id for it in scene.foes)) if id]
    needed = {foe.person for foe in elsewhere}
    for foe in campaign.foes.values():
        if foe.place.file == file and foe.id in needed:
            keys = as_data(foe) | ({"rating": foe.rating} if foe.rolls else {})
            plan.texts[f"content/foes/{file_name(foe.id)}.yaml"] = item_yaml(keys)
            plan.kept_people.append(foe)


def _as_reference(item: Item, name: str) -> str:
    """Return how to refer to an item with this name: by the name itself if a list can hold it, or else by id."""
    return name if _PLAIN_NAME.fullmatch(name) else item.id


def _change_names(plan: ReferencePlan, file: str, change: NameChange) -> None:
    plan.rewrite(file, lambda text: with_name_changed(file, text, change))


def _spellings(loaded: Loaded, item: Item, file: str) -> list[str]:
    """Return the names by which this file would find the item: its id, its name, and any part that is enough."""
    register, name = loaded.registers[_KIND_OF[type(item)]], name_of(item)
    ids = {item.id}
    if isinstance(item, Foe):  # a later session's entry for the same person has an id of its own
        ids = {id for id, foe in loaded.campaign.foes.items() if foe.person == item.person}
    names = [item.id, name, *parts_of(name), *item.id.split("-")]
    found = {each: register.find(each, Place(file), in_part=True) for each in names}
    surname = name.split()[-1:] if isinstance(item, Foe) else []  # which is enough in any session
    return [each for each, id in found.items() if id in ids or (id is None and each in surname)]


def _referring_files(campaign: Campaign, item: Item) -> list[str]:
    """Return the files, other than the item's own, of the kinds that can refer to an item."""
    return _files_of(
        [*campaign.sessions.values(), *campaign.encounters.values(), *campaign.handouts.values()], item
    )


def _other_chapters(campaign: Campaign, chapter: Chapter) -> list[str]:
    return _files_of(campaign.chapters.values(), chapter)


def _files_of(items: Iterable[Item], but: Item) -> list[str]:
    """Return the files of these items, each once, leaving out the file of `but`."""
    return [file for file in dict.fromkeys(item.place.file for item in items) if file != but.place.file]
