"""docs/files.md keeps up with the models and the limits."""

import re
from pathlib import Path

import pytest

from generator import limits
from generator.model.settings import BookDetails, Cards, Settings
from generator.sources.kinds import KINDS
from generator.sources.records.key_spellings import written_fields

MANUAL = (Path(__file__).parents[2] / "docs" / "files.md").read_text(encoding="utf-8")


def test_its_examples_make_a_campaign(read):
    campaign = read(dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", MANUAL, re.DOTALL)))
    assert [foe.wounds for foe in campaign.encounters["stage-door"].foes] == [5, 9]
    assert (list(campaign.characters), campaign.warnings) == (["vera-kestrel"], ())


@pytest.mark.parametrize("model", [*KINDS.values(), Settings, Cards, BookDetails])
def test_it_names_every_key(model):
    assert [key for key in written_fields(model) if f"`{key}`" not in MANUAL] == []


@pytest.mark.parametrize("name", [name for name in vars(limits) if name.isupper()])
def test_it_states_every_limit(name):
    limit = getattr(limits, name)
    stated = limit // 1_000_000 if name.endswith(("BYTES", "PIXELS")) else limit
    assert f" {stated:,} " in MANUAL.partition("## Limits")[2]
