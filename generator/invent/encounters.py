"""Inventing encounters. Each is a situation from the tables, set in a place that suits it.

When a situation comes round again, it gets another place, that place's consequence and a twist.
"""

from collections.abc import Iterator

from generator.invent.new_items import Ids, written
from generator.invent.picker import Picker
from generator.invent.table_records import Situation, Tables
from generator.invent.word_slots import Wording
from generator.model.campaign import Campaign
from generator.model.item import ItemData
from generator.model.scene import rated
from generator.text.names import fold
from generator.text.slugs import slug


class EncounterInventor:
    """Invents encounters from the tables. It uses the campaign's `own` entries first."""

    def __init__(self, campaign: Campaign, tables: Tables, own: Tables, seed: str) -> None:
        self.rules, self.tables = campaign.rules, tables
        self.picker, self.ids = Picker("encounters", seed), Ids(campaign)
        self.places = {place.name: place for place in tables.places}
        self.suitable = {
            situation.title: [place.name for place in tables.places if situation.suits(place)]
            for situation in tables.situations
        }
        self.twists: dict[str, dict[str, str]] = {}
        for twist in tables.twists:
            self.twists.setdefault(fold(twist.kind), {})[twist.secret] = twist.all
        for card in (*(situation.title for situation in own.situations), *(p.name for p in own.places)):
            self.picker.favour(card)
        self._recall(campaign)

    def _recall(self, campaign: Campaign) -> None:
        """Count the scenes that earlier runs invented as dealt, so that they are not made again."""
        for title, places in self.suitable.items():
            for place in places:
                if slug(title.replace("{place}", place)) in campaign.encounters:
                    self.picker.note(title)
                    self.picker.note(place, hand=title)

    def encounters(self, count: int, kind: str | None, challenge: int | str | None) -> Iterator[ItemData]:
        """Yield the keys of `count` new encounters. A kind or a challenge that is None is chosen at random."""
        situations = [s for s in self.tables.situations if not kind or fold(s.kind) == fold(kind)]
        for _ in range(count):
            situation = self.picker.lowest(situations, self._staleness)
            yield self._scene(situation, self._challenge() if challenge is None else challenge)
            self.picker.note(situation.title)
            self.picker.note(situation.kind)

    def _staleness(self, situation: Situation) -> tuple[float, ...]:
        """Return a sorting key that puts the least used situations first.

        A situation that has been set in all its places waits until the others have been set in all of theirs.
        """
        uses = self.picker.uses[situation.title]
        times_dealt = round(uses + 0.25)  # a favoured situation's count is lower by a half
        rounds_of_places = times_dealt // len(self.suitable[situation.title])
        return rounds_of_places, uses, self.picker.uses[situation.kind]

    def _challenge(self) -> int | str:
        """Choose a challenge as the middle one of three draws, so that the easiest and the hardest are rare."""
        names = sorted(self.rules.challenges, key=self.rules.challenges.__getitem__)
        if not names:
            return 0
        _, middle, _ = sorted(self.picker.pick(range(len(names))) for _ in range(3))
        return names[middle]

    def _scene(self, situation: Situation, challenge: int | str) -> ItemData:
        """Return the keys of one encounter, made by setting the situation in a place."""
        deal = self.picker.deal
        place = self.places[deal(self.suitable[situation.title], hand=situation.title)]
        say = Wording(self.picker, self.tables.words, {**place.words, "place": place.name})
        reveals, secret = dict(situation.perception), str(situation.secret)
        twists = self.twists.get(fold(situation.kind))
        again = self.picker.uses[situation.title] > 0
        if twists and again:
            secret = deal(list(twists), hand=situation.title)
            reveals["all"] = twists[secret]
        title = " ".join(say(situation.title).split())
        return written(
            id=self.ids.claim(title),
            title=title,
            kind=situation.kind,
            text=f"{say(deal(place.text))} {say(situation.text)}",
            challenge=challenge,
            skills=situation.skills,
            foes=[
                {"name": say(foe.name)}
                | foe.model_dump(exclude={"name"}, exclude_defaults=True)
                | {"rating": self._rating(challenge)}
                for foe in situation.foes
            ],
            perception=written(**{level: say(text) for level, text in reveals.items()}),
            consequence=say(
                deal(place.consequence) if again or not situation.consequence else situation.consequence
            ),
            secret=say(secret),
        )

    def _rating(self, challenge: int | str) -> int | str:
        """Return the foe rating whose bonus is nearest to the challenge's."""
        bonus, ratings = rated(challenge, self.rules.challenges).bonus, self.rules.foe_ratings
        return (
            self.picker.lowest(list(ratings), lambda name: abs(ratings[name] - bonus)) if ratings else bonus
        )
