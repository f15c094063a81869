"""Restoring an earlier version of a hero without taking back what was earned or bought since."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from generator.changes.edits import items_in, text_with_items
from generator.changes.edits.whole_text import open_text
from generator.changes.play_marks import with_play
from generator.changes.versions.store import FileHistory
from generator.ledger.heroes import with_ability
from generator.ledger.history import raised_abilities
from generator.ledger.payments import stamp_of
from generator.model.campaign import Campaign
from generator.model.heroes.character import TOTALS, Change, Character
from generator.model.heroes.families import Family
from generator.model.heroes.hero import Hero, ability
from generator.model.play import Play
from generator.problems import Place, Refusal
from generator.sources.kinds import kind_of_file
from generator.text.names import find, fold


def with_earnings_kept(campaign: Campaign, file: str, restored_text: str) -> str:
    """Return the text to restore, with each award, purchase and import that its heroes have had since.

    A session keeps the stamp of its award, and any other kind of file is returned as it is. Refuse a hero's
    text that is faulty, if there are awards that would have to be added to it.
    """
    if kind_of_file(file) == "sessions":
        return _with_stamp(campaign, file, restored_text)
    if kind_of_file(file) != "characters":
        return restored_text
    latest = {hero.id: hero for hero in _latest_heroes(campaign, file)}
    try:
        restored = items_in(campaign, Character, file, restored_text)
    except Refusal:
        if not any(hero.history for hero in latest.values()):
            return restored_text
        message = "that version has a mistake in it, so the awards since then cannot be added to it"
        raise Place().refusal(message, "restore another version, or copy the words that you need") from None
    wanted = [_caught_up(campaign, old, latest[old.id]) if old.id in latest else old for old in restored]
    return text_with_items(campaign, file, restored_text, restored, wanted)


def _latest_heroes(campaign: Campaign, file: str) -> list[Character]:
    """Return the heroes in a file as it is now or, if it cannot be read, as in its newest sound version."""
    with suppress(Refusal):
        if heroes := items_in(campaign, Character, file, open_text(campaign.root, file).text):
            return heroes
    for version in FileHistory(campaign.root, file).versions():
        with suppress(Refusal):
            return items_in(campaign, Character, file, version.text())
    return []


def _with_stamp(campaign: Campaign, file: str, restored_text: str) -> str:
    """Return a session's restored text with the stamp that its file has now, so that it stays paid."""
    for session in campaign.sessions.values():
        stamp = stamp_of(session)
        if session.place.file == file and stamp and stamp not in restored_text.casefold():
            # With no scenes and no record to compare, the stamp is the only thing that is written.
            bare = session.model_copy(update={"play": None, "encounters": ()})
            with suppress(Refusal):  # a faulty text is restored without it, and an award would then ask
                restored_text = with_play(campaign, bare, restored_text, Play(stamp=stamp))
    return restored_text


def _caught_up(campaign: Campaign, old: Character, present: Character) -> Character:
    """Return the old hero with the entries that only the present one has, and with their points and dots."""
    later = _only_in(present.history, old.history)
    if not later:
        return old
    # If the histories have parted, the present one is followed. Only a cover that it lacks is added to it.
    paid = {fold(change.adventure) for change in present.history}
    dropped = _only_in(old.history, present.history)
    lost_covers = [change for change in dropped if change.adventure and fold(change.adventure) not in paid]
    steps = [(change, -1) for change in dropped if change not in lost_covers]
    hero = old
    for change, sign in [*steps, *((change, +1) for change in later)]:
        hero = _moved(hero, change, sign)
        for family, name in raised_abilities(change):
            hero = _with_present_dots(campaign, hero, present, family, name)
    parting = present.history.index(later[0])
    history = (*present.history[:parting], *lost_covers, *present.history[parting:])
    totals = {total: max(getattr(hero, total), 0) for total in TOTALS if getattr(hero, total) is not None}
    return hero.model_copy(update={**totals, "history": history})


def _only_in(history: Sequence[Change], other: Sequence[Change]) -> list[Change]:
    """Return the entries of one history that another lacks."""
    unmatched, found = Counter(map(_lasting_part, other)), list[Change]()
    for change in history:
        unmatched[_lasting_part(change)] -= 1
        if unmatched[_lasting_part(change)] < 0:
            found.append(change)
    return found


def _lasting_part(change: Change) -> tuple[object, ...]:
    """Return what identifies an entry. Its session's id and stamp, and its skill's name, may be rewritten."""
    what = fold(change.adventure), fold(change.extra_for), change.imported, change.family, change.dots
    return change.date, *what, change.experience, change.hero_points


def _moved(hero: Character, change: Change, sign: int) -> Character:
    """Return the hero with an entry's points added, or taken off if `sign` is -1."""
    moved = [total for total in TOTALS if getattr(change, total)]
    update = {total: (getattr(hero, total) or 0) + sign * getattr(change, total) for total in moved}
    return hero.model_copy(update=update)


def _with_present_dots(
    campaign: Campaign, hero: Character, present: Character, family: Family, name: str
) -> Character:
    """Return the hero with one ability at the dots that it has now, and with its master skill if it is a move."""
    old_table, present_table = getattr(hero, family), getattr(present, family)
    old_name, present_name = find(name, old_table), find(name, present_table)
    if present_name is None:
        is_a_master = any(fold(move.skill) == fold(name) for move in hero.signature_moves.values())
        return hero if is_a_master else with_ability(hero, family, name, None)
    entry = present_table[present_name]
    if old_name:
        dots = ability(campaign.rules, name, family, entry).dots
        return with_ability(hero, family, old_name, old_table[old_name].model_copy(update={"dots": dots}))
    if family == "signature_moves":
        if known := find(entry.skill, Hero(campaign.rules, hero).masters):
            entry = entry.model_copy(update={"skill": known})
        elif master := Hero(campaign.rules, present).ability(entry.skill):
            hero = with_ability(hero, master.family, master.name, master.entry)
    return with_ability(hero, family, present_name, entry)
