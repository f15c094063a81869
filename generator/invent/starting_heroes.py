"""Inventing starting heroes under the campaign's rules."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from generator.invent.new_items import Ids, written
from generator.invent.picker import Picker
from generator.invent.table_records import Archetype, Measure, Tables
from generator.invent.word_slots import Wording
from generator.model.campaign import Campaign
from generator.model.heroes.families import POWERS
from generator.model.item import ItemData
from generator.problems import Place
from generator.rules import advancement, creation, skills
from generator.rules.hero_points import NotAllowed
from generator.text.names import find, fold

# How heroes vary. None of this is a rule of the game.
_SIGNATURE_MOVE_ONE_IN, _DISABILITY_ONE_IN = 3, 8
_POWERS, _TOOLS, _COMMON_SKILLS = 2, 3, 2


class HeroInventor:
    """Invents starting heroes from the tables. It uses the campaign's `own` entries first."""

    def __init__(self, campaign: Campaign, tables: Tables, own: Tables, seed: str) -> None:
        self.rules, self.tables = campaign.rules, tables
        self.picker, self.ids = Picker("heroes", seed), Ids(campaign)
        self.common_picker = Picker("common skills", seed)  # apart, so a seed's other choices stay the same
        self.archetypes = {archetype.name: archetype for archetype in tables.archetypes}
        self.names = {character.name for character in campaign.characters.values()}
        for card in (*(archetype.name for archetype in own.archetypes), *own.given_names, *own.surnames):
            self.picker.favour(card)
        for character in campaign.characters.values():
            for card in (character.archetype, *character.name.split()):
                self.picker.note(card)

    def heroes(self, count: int) -> Iterator[ItemData]:
        """Yield the keys of `count` new heroes. Each has a tie to the one before and the one after, as in a ring."""
        names = [self._name() for _ in range(count)]
        for seat, name in enumerate(names):
            beside = dict.fromkeys((seat + step) % count for step in (-1, 1))
            yield self._hero(name, [names[other] for other in beside if other != seat])

    def _name(self) -> str:
        """Return a full name that no hero has, as long as the tables allow it."""
        given, uses = self.picker.deal(self.tables.given_names), self.picker.uses
        surname = self.picker.lowest(self.tables.surnames, lambda s: (f"{given} {s}" in self.names, uses[s]))
        self.picker.note(surname)
        self.names.add(name := f"{given} {surname}")
        return name

    def _archetype(self) -> Archetype:
        """Return one of the least used archetypes, so that a party gets a spread of specialities."""
        uses = self.picker.uses
        archetype = self.picker.lowest(self.tables.archetypes, lambda a: (uses[a.name], uses[a.speciality]))
        self.picker.note(archetype.name)
        self.picker.note(archetype.speciality)
        return archetype

    def _hero(self, name: str, neighbours: list[str]) -> ItemData:
        picker, tables, archetype = self.picker, self.tables, self._archetype()
        say = Wording(picker, tables.words, {})
        speciality = self.rules.specialities.get(find(archetype.speciality, self.rules.specialities) or "")
        favoured = speciality.skill_points_from if speciality else ()
        attributes: creation.Attributes = {
            "strength": self._measure("strength", favoured),
            "willpower": self._measure("willpower", favoured),
        }
        points = creation.starting_points(self.rules, speciality, attributes)
        abilities = self._abilities(archetype, points or self.rules.creation.skill_points, say)
        hero_points, disability, moves = self._measure("hero_points"), "", {}
        if picker.one_in(_DISABILITY_ONE_IN):
            disability = picker.deal(tables.disabilities)
            hero_points += self.rules.creation.disability_hero_points
        if archetype.signature_moves and picker.one_in(_SIGNATURE_MOVE_ONE_IN):
            with suppress(NotAllowed):
                hero_points = advancement.buy_signature_move(self.rules, hero_points)
                moves = {picker.deal(archetype.signature_moves): {"skill": archetype.skills[0]}}
        story = [picker.deal(texts) for texts in (archetype.background, tables.motives) if texts]
        return written(
            id=self.ids.claim(name),
            name=name,
            speciality=archetype.speciality,
            archetype=archetype.name,
            strength=attributes["strength"],
            willpower=attributes["willpower"],
            wounds=self._measure("wounds"),
            hero_points=hero_points,
            disability=disability,
            **abilities,
            signature_moves=moves,
            equipment=[*picker.some(archetype.equipment, _TOOLS), picker.deal(tables.keepsakes)],
            background=" ".join(map(say, story)),
            ties=[Wording(picker, tables.words, {"hero": n})(picker.deal(tables.ties)) for n in neighbours],
            secret=say(picker.deal(tables.secrets)),
        )

    def _measure(self, measure: Measure, favoured: Sequence[str] = ()) -> int:
        """Draw an attribute, wounds or hero points from its range. A `favoured` one is the better of two draws."""
        span = self.tables.ranges[measure]
        draws = 2 if measure in favoured else 1
        return max(self.picker.pick(range(span.least, span.most + 1)) for _ in range(draws))

    def _abilities(self, archetype: Archetype, points: int, say: Wording) -> dict[str, dict[str, object]]:
        """Return a hero's skills and powers, by family, with this many dots spent on them."""
        main, *others = archetype.skills
        powers = {name: family for family in POWERS for name in getattr(archetype, family)}
        first, *more = self.picker.some(list(powers), _POWERS) or [main]
        pool = [*self.picker.some(others, len(others)), *self.picker.some(self.tables.skills, points)]
        pool = list({fold(name): name for name in pool if not find(name, [main, *powers])}.values())
        cut = max(0, self.rules.creation.fewest_skills - 1)
        dots = self._spend(points, list(dict.fromkeys([main, first, *pool[:cut], *more])), pool[cut:])
        self._move_to_common_skills(dots, archetype, kept=[main, *powers])
        abilities: dict[str, dict[str, object]] = {family: {} for family in ("skills", *POWERS)}
        for name, bought in sorted(dots.items(), key=lambda entry: -entry[1]):
            if family := powers.get(name):
                notes = dict(getattr(archetype, family)[name])
                notes |= {"dots": bought, "text": say(notes["text"]), "limits": say(notes["limits"])}
                abilities[family][name] = written(**notes)
            else:
                abilities["skills"][name] = bought
        return abilities

    def _spend(self, points: int, wanted: list[str], spare: list[str]) -> dict[str, int]:
        """Share the starting dots among the `wanted` skills, and return the dots of each.

        The first is the main skill, and gets its dots first. Each of the others gets one, and the rest go to
        whichever has the fewest. A `spare` skill is added only when all of those are at the cap.
        """
        main, *others = wanted
        dots = {main: min(max(1, self.rules.creation.main_skill_dots), self._cap(main), max(1, points))}
        for _ in range(points - dots[main]):
            room = [name for name in others if dots.get(name, 0) < self._cap(name)]
            while not room and spare:
                others.append(name := spare.pop(0))
                room = [name] if self._cap(name) else []
            if not room:
                message = f"{points} starting dots are more than the skills in the tables can hold"
                raise Place().refusal(message, "add more under “skills:” in content/tables/")
            unbought = [name for name in room if name not in dots]
            name = unbought[0] if unbought else self.picker.lowest(room, dots.__getitem__)
            dots[name] = dots.get(name, 0) + 1
        return dots

    def _move_to_common_skills(self, dots: dict[str, int], archetype: Archetype, kept: list[str]) -> None:
        """Move one dot each to a few of the skills that everyone has.

        A dot comes from a skill that has more than one, or from a skill beyond the fewest that a hero must invent.
        """
        listed = skills.listed(self.rules)
        likeliest, *others = archetype.common_skills or [self.rules.perception.skill]
        for typed in (likeliest, *self.common_picker.some(others, _COMMON_SKILLS - 1)):
            own = [name for name in dots if not find(name, listed)]
            spare = len(own) > self.rules.creation.fewest_skills
            donors = [n for n in own if n != kept[0] and (dots[n] > 1 or (spare and n not in kept))]
            if donors and (name := find(typed, listed)) and not find(name, dots) and self._cap(name):
                donor = max(reversed(donors), key=dots.__getitem__)
                dots[name] = 1
                dots[donor] -= 1
                if not dots[donor]:
                    del dots[donor]

    def _cap(self, name: str) -> int:
        """Return the most dots that can be bought in this skill."""
        return skills.most_dots(self.rules, free=skills.listing(self.rules, name) is not None)
