"""The words that people put above a column or before a value, and the keys that they stand for."""

import re
from functools import cache, lru_cache

from generator.model.encounter import Encounter, Foe
from generator.model.heroes.character import Character
from generator.model.item import Item
from generator.sources.kinds import KINDS
from generator.sources.records.key_spellings import field_for, written_fields
from generator.text.names import squeeze
from generator.text.near_misses import SLIP, misspelt
from generator.text.plain import composed

MODELS = {kind: KINDS[kind] for kind in ("characters", "foes", "encounters")}
# The words in a title, or in the name of a sheet or file, that say what a table holds.
KIND_WORDS = {
    "characters": r"hero(es)?|characters?|party|pcs?|players?|pregens?",
    "foes": r"foes?|enem(y|ies)|villains?|npcs?|monsters?|bestiary|opponents?",
    "encounters": r"encounters?|scenes?",
}

_WOUNDS = "hp, hit points, health, wound points, max wounds, wnd"
_SECRET = "gm, gm notes, gm only, gm secret, gm's notes, secret notes, private notes, spoiler"
_FOE = {
    "count": "number, quantity, qty, how many",
    "rating": "rank, tier, level",
    "wounds": _WOUNDS,
    "mob": "",
}
# A key with a dot in it lies inside another.
_OTHER_WORDS: dict[type[Item], dict[str, str]] = {
    Character: {
        "name": "hero, character, pc, hero name, character name, char name, pc name, full name",
        "player": "played by, player name",
        "speciality": "class, spec, specialisation, specialization",
        "archetype": "concept, occupation, profession",
        "strength": "str",
        "willpower": "will, wil, wp",
        "wounds": _WOUNDS,
        "hero_points": "hero pts, hero pt",
        "experience": "exp, experience points",
        "spells": "magic, rituals",
        "weird_science": "inventions",
        "signature_moves": "moves, sig moves, signature",
        "equipment": "gear, kit, items, inventory, possessions",
        "disability": "disabilities, flaw",
        "background": "story, backstory, bio, history, description",
        "ties": "bonds, relationships",
        "portrait": "picture, photo, image",
        "secret": _SECRET,
    },
    Foe: {
        **_FOE,
        "name": "foe, foe name, enemy, enemy name, npc, npc name, villain, monster, opponent",
        "special": "trick, power, ability, abilities, special ability, special abilities",
        "text": "description",
        "damage": "dmg",
        "secret": _SECRET,
    },
    Encounter: {
        **{f"foes.{key}": f"{key}, foe {key}, {words}" for key, words in _FOE.items()},
        "title": "encounter, scene, encounter name, scene name, encounter title, scene title",
        "kind": "type",
        "minutes": "mins, duration",
        "text": "read aloud, read aloud text, boxed text, description",
        "challenge": "difficulty, challenge rating",
        "foes": "enemy, enemies, opponents, opposition, npcs, monsters",
        "perception.minimal": "minimal, perception minimal, notice minimal, notice 1-2, perception 1-2",
        "perception.most": "most, perception most, notice most, notice 3-4, perception 3-4",
        "perception.all": "all, perception all, notice all, notice 5-6, perception 5-6",
        "consequence": "complication",
        "secret": _SECRET,
    },
}
_NOT_IMPORTED = ("history", "perception")
_PUNCTUATION = re.compile(r"[*:.?#()]")
_ASIDE = re.compile(r"\s*(?:\([^()]*\)|#?\d+)$")  # “Wounds (max)”, “Skill 2”
_ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_LONGEST = 40  # characters


def typed_words(text: str) -> str:
    """Return a cell or a line without the odd spaces and bold marks that pasting brings along."""
    text = _ODD_SPACES.sub(" ", composed(text).replace("\r\n", "\n")).strip()
    return bold[1] if (bold := _BOLD.fullmatch(text)) else text


@lru_cache(maxsize=4096)
def key_for(model: type[Item], label: str) -> str | None:
    """Return the key that a heading or a label stands for, allowing for a plural or a slip, or else None."""
    if len(label) > _LONGEST:
        return None
    known = _known(model)
    whole, without_aside = _word(label), _word(_ASIDE.sub("", label.strip()))
    for word in (whole, without_aside):
        for form in (word, f"{word}s", word.removesuffix("s")):
            if form in known:
                return known[form]
    meant = misspelt(without_aside, known, SLIP) if without_aside else None
    return known[meant] if meant else None


def _word(label: str) -> str:
    """Return a label without its case, spaces and punctuation."""
    return squeeze(_PUNCTUATION.sub("", label).replace("–", "-"))


@cache
def _known(model: type[Item]) -> dict[str, str]:
    """Return the key that each known word stands for, in one kind of item."""
    own = {_word(word): field_for(model, word) or word for word in (*written_fields(model), *model.spellings)}
    others = {
        _word(word): key
        for key, words in _OTHER_WORDS[model].items()
        for word in words.split(",")
        if word.strip()
    }
    known = others | {word: key for word, key in own.items() if key not in _NOT_IMPORTED}
    # Heading a column of foes, “Foe” means their names. In an encounter's file it means an id.
    return known | ({"foe": "name"} if model is Foe else {})
