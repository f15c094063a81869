"""Helpers for reviewing a text, and for reading the result as the build would."""

import re
from collections import Counter
from functools import cache

from generator.bundled import BUNDLED
from generator.review.document_review import Review
from generator.sources.adventure.outline import outline
from generator.sources.report import Report
from generator.sources.settings_files import read_rules

# An adventure written for another game, with none of this program's marks.
SALT_MINE = """\
# Under the Salt

A mine has gone quiet, and the company wants to know why.

## Background

The foreman sold the night shift to something in [the brine pool](#b2-the-brine-pool).

## Important NPCs

**Foreman Brack:** A big man who never takes off his gloves.

He has not slept for a week.

**Tilly Voss (clerk).** She keeps two sets of books.

## The Mine

### B1. The Lift

*The cage drops through the dark, and the walls glitter as you pass.*

Three **miners** and a **salt hound** wait at the bottom.

#### Treasure

A lamp and forty feet of rope.

### B2. The Brine Pool

Read the following aloud:

The water is perfectly still, and it is breathing.

Two more **miners** wade out. Give them Handout 1 if they search the shore.

Clues:

- A glove, full of salt
- A torn pay slip

## Handout 1: Brack's telegram

Hand this over once they have searched.

SEND TWELVE MORE MEN STOP BRACK

The signature is forged, as a Search test shows.

## Rewards

Forty dollars each.
"""


@cache
def rules():
    return read_rules(BUNDLED, None, Report())


def review_of(text, **options):
    return Review(text, rules(), **options)


def marked(text, **options):
    """Return the text with every suggestion accepted."""
    return review_of(text, **options).outcome.text


def line_of(review, words):
    """Return the first line of the first block that holds these words."""
    return next(block.line for block in review.document.blocks if words in block.words)


def titles(text, kind):
    return [section.title for section in outline(text).sections if section.kind == kind]


def lines_where(text, wanted):
    return [line for line, read in zip(text.split("\n"), outline(text).lines, strict=True) if wanted(read)]


def for_players(text):
    return [line.removeprefix("> ") for line in lines_where(text, lambda read: read.for_players)]


def keys(text, key):
    return lines_where(text, lambda read: read.key == key)


def words(text):
    return Counter(re.findall(r"[^\W\d_]+", text.lower()))
