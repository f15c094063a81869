"""The five lists of abilities on a sheet, and what each is called wherever it is named."""

from typing import Literal, NamedTuple

Family = Literal["skills", "gadgets", "weird_science", "spells", "signature_moves"]


class FamilyNames(NamedTuple):
    noun: str  # in messages and worked examples
    label: str  # beside its name on a page
    option: str  # after `advance --kind`
    row: str  # begins the names of its fields on a form
    tick: str = ""  # on a form, tells one power from another


FAMILIES: dict[Family, FamilyNames] = {
    "skills": FamilyNames("skill", "", "skill", "skill"),
    "gadgets": FamilyNames("gadget", "Gadget", "gadget", "power", "gadget"),
    "weird_science": FamilyNames("weird science", "Weird science", "weird-science", "power", "science"),
    "spells": FamilyNames("spell", "Magic", "spell", "power", "magic"),
    "signature_moves": FamilyNames("signature move", "Signature move", "move", "move"),
}
POWERS = tuple(family for family, names in FAMILIES.items() if names.tick)
