"""The manual's examples of Markdown print as it says they do."""

import re

from generator.bundled import BUNDLED

MANUAL = (BUNDLED / "docs" / "writing.md").read_text(encoding="utf-8")


def test_its_values_print_as_it_says(press):
    rows = re.findall(r"(?m)^\| `(:\w+\[[^`]*\])` \| (.*) \|$", MANUAL)
    assert len(rows) > 10
    assert [(typed, press.read(typed)) for typed, _ in rows] == rows


def test_its_samples_are_sound(press):
    words = press.read("\n".join(re.findall(r"(?s)```markdown\n(.*?)```", MANUAL)))
    assert "With 13, she is through." in words
    assert ":::" not in words


def test_every_table_that_it_names_is_printed(press):
    names = re.findall(r"`(\w+)`", MANUAL.partition("The tables are")[2].partition("##")[0])
    assert press.blocks("\n".join(f"::: table {name}" for name in names)).count("<table") == len(names) == 15
