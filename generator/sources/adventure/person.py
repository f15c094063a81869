"""The draft of someone in the cast."""

from generator.model.encounter import Foe
from generator.sources.adventure.keys import Passage, passages
from generator.sources.adventure.lines import PICTURE, Line, labelled
from generator.sources.adventure.people import KEY_OF, name_and_role, numbers_in
from generator.sources.adventure.values import Reading, Values
from generator.sources.foe_lines import details_in
from generator.sources.records.drafts import Draft


def person_draft(reading: Reading, head: Line, words: str, lines: list[Line]) -> Draft:
    values, (name, role) = Values(reading, Foe, head), name_and_role(words)
    values.default("name", name)
    found = details_in(role, reading.ratings) or {"role": role}
    for key, run in passages(_spelt_out(lines, reading), KEY_OF):
        picture = PICTURE.match(run[0].text)
        if picture and (path := picture["embed"] or picture["path"]) and "portrait" not in values:
            values.default("portrait", path, run[0])
        else:
            values.add(Passage("notes" if key == "map" else key, run))
    for key, value in found.items():
        values.default(key, value)
    return values.draft()


def _spelt_out(lines: list[Line], reading: Reading) -> list[Line]:
    """With a labelled line for each number in “Elite, 20 wounds” or “Rating: elite, Wounds: 20”."""
    spelt = []
    for line in lines:
        label = labelled(line)
        is_prose = label and KEY_OF(*label) not in (None, "rating", "wounds", "armour")
        numbers = None if is_prose else numbers_in(line, reading.ratings)
        spelt += (
            [line.saying(f"{key.title()}: {value}") for key, value in numbers.items()] if numbers else [line]
        )
    return spelt
