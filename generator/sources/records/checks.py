"""Checking each item against the rules and against the rest of the campaign."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

from generator.model.heroes.character import NUMBERS, Character
from generator.model.heroes.families import FAMILIES, POWERS
from generator.model.heroes.hero import Hero, ability
from generator.model.item import Item, Prose
from generator.problems import Place
from generator.rules.rulebook import Rulebook
from generator.rules.skills import listed
from generator.sources.records.clues import resolve_clue
from generator.sources.records.drafts import Draft, Entries
from generator.sources.register import Register
from generator.sources.report import Report
from generator.text.names import find, fold
from generator.text.near_misses import did_you_mean, near_miss, one_of, suggest
from generator.text.phrases import quoted
from generator.text.remedies import Remedy
from generator.text.slugs import slug

_NUMBER_IN_NAME = re.compile(r":|^\d+ |\D\d$| \d ")
_TRACK = re.compile(r"(.{1,200}?)[ ,:;(–—-]+(\d{1,9})(?: [a-z]+)?\)?\.?", re.IGNORECASE)
_NOT_A_FIGHTER = ("voice", "wants", "knows", "armour", "wounds")


@lru_cache(maxsize=4096)
def _slip_for(name: str, everyones: tuple[str, ...]) -> str | None:
    """Return the skill that everyone has for which this name seems to be a slip, or None."""
    return None if find(name, everyones) else near_miss(name, everyones)


def _known(typed: str, names: Collection[str]) -> str | None:
    """Return the one of these names that was typed, whatever its case and punctuation."""
    return find(typed, names) or {slug(name): name for name in names}.get(slug(typed))


@dataclass
class Checks:
    """Reports each draft's mistakes, and replaces the names that were typed with exact ids."""

    rules: Rulebook
    registers: Mapping[str, Register]
    cast: Mapping[str, Draft]
    report: Report

    def before(self, model: type[Item], draft: Draft) -> None:
        """Run the checks for this kind of item, before its draft is validated."""
        if check := getattr(self, model.__name__.lower(), None):
            check(draft)

    def character(self, draft: Draft) -> None:
        """Check a hero's speciality, the names of their skills, and the master skill of each signature move."""
        self._speciality(draft)
        for name in draft.get("skills", ()):
            self._skill(name, draft.at("skills", name))
            if "dots" not in draft["skills"][name].lines and _NUMBER_IN_NAME.search(name):
                message, hint = (
                    f"{quoted(name)} is read as one name",
                    "write a skill and its dots as “Name: 2”",
                )
                self.report.add(draft.at("skills", name).problem(message, hint, warning=True))
            if fold(name) in NUMBERS:
                hint = Remedy(
                    "if it is the hero's own number, take out its indent",
                    in_app="if it is the hero's own number, remove this skill and use the box of that name",
                )
                self.report.add(
                    draft.at("skills", name).problem(f"{quoted(name)} is read as a skill", hint, warning=True)
                )
        known = [name for family in ("skills", *POWERS) if family in draft for name in draft[family].lines]
        masters = [*listed(self.rules), *known]
        for name, move in draft.get("signature_moves", {}).items():
            if master := find(move.get("skill", ""), masters):
                move["skill"] = master
            elif "skill" in move:
                message = f"{quoted(name)} hangs from {quoted(move['skill'])}, which this hero does not have"
                self.report.add(move.at("skill").problem(message, suggest(move["skill"], masters)))
            elif "skill" not in move.lines:
                move.lines["skill"] = move.place.line
                hint = Remedy(
                    "add “skill:” with the skill that it hangs from",
                    in_app="choose the skill that it hangs from",
                )
                place = draft.at("signature_moves", name)
                self.report.add(place.problem(f"{quoted(name)} has no master skill", hint))

    def _speciality(self, draft: Draft) -> None:
        """Warn of a near miss for a known speciality, since nothing is derived from an unknown one."""
        typed, known = draft.get("speciality", ""), self.rules.specialities
        if not typed or find(typed, known):
            return
        draft["speciality"] = _known(typed, known) or typed
        if draft["speciality"] not in known and (meant := near_miss(typed, known)):
            message = f"{quoted(typed)} is not in the rules, so Resistance and Essence are left blank"
            self.report.add(draft.at("speciality").problem(message, did_you_mean(meant), warning=True))

    def _skill(self, name: str, place: Place) -> None:
        """Warn if a skill's name seems to be a slip for one that everyone has."""
        if meant := _slip_for(name, tuple(listed(self.rules))):
            message = f"{quoted(name)} is read as a new skill, not as one that everyone has"
            self.report.add(place.problem(message, did_you_mean(meant), warning=True))

    def dots(self, character: Character, draft: Draft) -> None:
        """Report each ability that has too many dots, and warn of starting dots that are unspent."""
        for family in FAMILIES:
            for name, entry in getattr(character, family).items():
                found = ability(self.rules, name, family, entry)
                if found.dots > found.most_dots:
                    cap = self.rules.skills.max_dots
                    why = (
                        f", as its free point counts towards the cap of {cap}"
                        if found.most_dots < cap
                        else ""
                    )
                    message = f"{quoted(name)} has {found.dots} dots"
                    hint = f"the most is {found.most_dots}{why}"
                    self.report.add(draft.at(family, name, "dots").problem(message, hint))
        hero = Hero(self.rules, character)
        unspent = (hero.starting_points or 0) - hero.bought_dots
        if character.active and self._is_sound(draft) and unspent > 0:
            message = (
                f"{character.name} has bought {hero.bought_dots} of {hero.starting_points} starting dots"
            )
            hint = f"spend the other {unspent} on skills"
            self.report.add(draft.at("skills").problem(message, hint, warning=True))

    def _is_sound(self, draft: Draft) -> bool:
        """Say whether a draft's file has no mistake so far, which could be the cause of another."""
        return not any(fault.file == draft.place.file for fault in self.report.faults)

    def foe(self, draft: Draft) -> None:
        """Check a foe's rating."""
        self._rating(draft, "rating", self.rules.foe_ratings)

    def encounter(self, draft: Draft) -> None:
        """Check a scene's challenge, skills and tracks, and find the foes, people and handouts that it names."""
        self._rating(draft, "challenge", self.rules.challenges)
        for position, name in enumerate(draft.get("skills", ())):
            self._skill(name, draft.at("skills", position))
        for position, foe in enumerate(draft.get("foes", ())):
            self.foe(foe)
            foe["place"] = foe.place
            if "id" in foe.lines:
                foe.lines.setdefault("name", foe.place.line)  # the cast answers for the name
            if "id" in foe:
                with self.report.gathering():
                    foe["id"] = self.registers["foes"].id_of(foe["id"], foe.at("id"))
                    draft["foes"][position] = foe = foe.over(self.cast[foe["id"]], self.report)
            if "parts" not in draft and foe.keys().isdisjoint(_NOT_A_FIGHTER):
                foe.setdefault("rating", 0)  # in a file of its own, a bare name under “foes” rolls at +0
        for clue in draft.get("clues", ()):
            self._references(clue, "handouts", "handouts")
            resolve_clue(clue, self.registers, self.report)
        for track in draft.get("tracks", ()):
            self._track(track)
        self._references(draft, "people", "foes")
        advice = "; to write it here, start its line with ##" if "parts" in draft else ""  # in an adventure
        self._references(draft, "handouts", "handouts", advice)

    def _track(self, track: Draft) -> None:
        """Take a track's number of boxes from the end of its name, unless it has that key."""
        if "boxes" in track.lines:
            return
        track.lines["boxes"] = track.place.line
        found = _TRACK.fullmatch(track.get("name", ""))
        if found and 1 <= int(found[2]) <= 100:
            track.update(name=found[1], boxes=int(found[2]))
        else:
            hint = "end it in a number from 1 to 100, as in “The tide, 6”"
            self.report.add(track.place.problem("this track needs its number of boxes", hint))
            track["boxes"] = 1

    def handout(self, draft: Draft) -> None:
        """Find the heroes who get a handout."""
        self._not_nobody(draft, "to", "gets it")
        self._references(draft, "to", "characters", "; for someone in the story, write “addressee:”")

    def session(self, draft: Draft) -> None:
        """Find the heroes, scenes, handouts and people that a session names."""
        self._not_nobody(draft, "characters", "is present", warning=True)
        for kind in ("characters", "encounters", "handouts"):
            self._references(draft, kind, kind)
        self._references(draft, "absent", "characters")
        self._references(draft, "cast", "foes")
        exploits = dict[str, Prose]()
        for typed, exploit in draft.get("exploits", {}).items():
            with self.report.gathering():
                place = draft.at("exploits", typed)
                id = self.registers["characters"].id_of(typed, place)
                if id in exploits:
                    self.report.add(place.problem(f"{quoted(id)} has two exploits", "keep one of them"))
                exploits[id] = exploit
        draft["exploits"] = exploits

    def _not_nobody(self, draft: Draft, key: str, verb: str, *, warning: bool = False) -> None:
        """Report an empty list of heroes, which reads as nobody but would mean all of them."""
        if draft.get(key) == [] and self._is_sound(draft):
            message = f"“{key}” is an empty list, which could mean no hero or all of them"
            hint = f"name each hero who {verb}, or take out “{key}” if every one {verb}"
            self.report.add(draft.at(key).problem(message, hint, warning=warning))

    def _references(self, draft: Draft, key: str, kind: str, advice: str = "") -> None:
        """Replace each name in a list with its id, and drop repeats."""
        ids, seen = Entries(), set[str]()
        for position, typed in enumerate(draft.get(key, ())):
            with self.report.gathering():
                place = draft.at(key, position)
                if (id := self.registers[kind].id_of(typed, place, advice)) not in seen:
                    seen.add(id)
                    ids.add(id, place.line)
        draft[key] = ids

    def _rating(self, draft: Draft, key: str, table: Mapping[str, int]) -> None:
        """Replace a rating or a challenge with its exact name in the rules, or report that there is none."""
        typed = draft.get(key)
        if not isinstance(typed, str) or typed in table:
            return
        with_bonus = (name for name in table if slug(f"{name} {table[name]}") == slug(typed))  # “Poor (-2)”
        if name := _known(typed, table) or next(with_bonus, None):
            draft[key] = name
        else:
            meant = near_miss(typed, table)
            hint = did_you_mean(meant) if meant else f"{one_of(table)}, or a number"
            self.report.add(draft.at(key).problem(f"there is no {key} {quoted(typed)}", hint))
