"""Fixtures that give the bundled rules, with or without changes."""

import pytest
import yaml

from generator.bundled import BUNDLED
from generator.model.heroes.character import Character
from generator.model.heroes.hero import Hero
from generator.rules.rulebook import Rulebook

BOOK = yaml.safe_load((BUNDLED / "content" / "rules.yaml").read_text(encoding="utf-8"))


@pytest.fixture(scope="session")
def changed():
    """Return the bundled rules with some keys of some sections changed."""
    return lambda **sections: Rulebook(**BOOK | {name: BOOK[name] | keys for name, keys in sections.items()})


@pytest.fixture(scope="session")
def rules(changed):
    return changed()


@pytest.fixture(scope="session")
def ruled(changed):
    return lambda **rulings: changed(rulings=rulings)


@pytest.fixture(scope="session")
def hero(rules):
    return lambda rules=rules, **keys: Hero(rules, Character(name="Ada", **keys))
