"""The review in a terminal, for `hyootrd review` and `hyootrd import`."""

from collections.abc import Collection, Iterator

import click

from generator.importing.documents.reviewed_file import ReviewedFile
from generator.problems import Place
from generator.review.document_review import Review
from generator.review.marks import CHOICES, Kind
from generator.review.outcome import Entry, NamedFoe, PlayersText
from generator.review.suggestions import label_of
from generator.text.phrases import counted, listed, quoted

_WIDTH = 100  # characters
_QUESTION = "{} [y]es, [n]o, [e]ach suggestion in turn, or the number of a line to change"


def show_review(reviewed: ReviewedFile) -> None:
    """Print the suggestions, every word that the players would get, and the foes that have no rating."""
    click.echo("\n".join(_account(reviewed)))


def settle_review(reviewed: ReviewedFile, question: str) -> bool:
    """Ask for ratings and corrections until the GM answers the question, and return that answer."""
    review, asked = reviewed.review, set[str]()
    try:
        while True:
            _ask_for_ratings(review, asked)
            answer = click.prompt(_QUESTION.format(question), default="n", show_default=False).strip().lower()
            if answer in ("y", "yes", "n", "no"):
                return answer.startswith("y")
            if answer in ("e", "each"):
                _ask_about_each(review)
            elif answer.isdecimal() and (block := review.outcome.block_at(int(answer[:9]))):
                _ask_for_kind(review, review.outcome.entries[block.line])
            else:
                click.echo("Answer y, n or e, or give the number of a line that has words on it.")
                continue
            show_review(reviewed)
    except click.Abort:
        raise Place().refusal("nothing was written", "answer y, or add --yes") from None


def _account(reviewed: ReviewedFile) -> Iterator[str]:
    """Yield the lines that `show_review` prints."""
    name, review, outcome = reviewed.source or reviewed.file, reviewed.review, reviewed.review.outcome
    proposed = [entry for entry in outcome.entries.values() if entry.is_proposed]
    if proposed:
        yield f"{name}: {counted(len(proposed), 'suggestion')}."
    elif review.suggests:
        yield f"{name}: nothing to suggest."
    else:
        yield f"{name}: its scenes, people, foes, dice and handouts stay as they were."
    if review.earlier:
        new = sum(entry.is_new for entry in outcome.entries.values())
        yield f"  New or changed since the last draft: {counted(new, 'paragraph')}. The rest keep their marks."
    for entry in proposed:
        yield f"  line {entry.block.line}, {quoted(entry.block.words)}: {label_of(entry)}."
    if texts := list(outcome.players_texts()):
        yield "The players would get these words, and no others:"
        for text in texts:
            yield f"  {_occasion(text)}:"
            for line in text.lines:
                yield click.wrap_text(line, _WIDTH, "    | ", "    | ") or "    |"
    else:
        yield "The players would get none of its words."
    if unrated := _unrated(review):
        yield f"These foes have no rating, and get no dice without one: {listed(dict.fromkeys(foe.value.name for foe in unrated))}."


def _occasion(text: PlayersText) -> str:
    """Return the words that say where the players get a text, such as “Read aloud as the recap”."""
    section = text.section
    name = quoted(section.title or f"{section.kind} {section.label}".capitalize())
    if section.kind == "handout":
        return f"Printed on the handout {name}"
    if section.kind == "previously":
        return "Read aloud as the recap"
    return f"Read aloud in {name}" if section.title or section.kind == "scene" else "Read aloud"


def _unrated(review: Review) -> list[NamedFoe]:
    """List the foes that would get no dice for want of a rating."""
    return [foe for foe in review.foes() if foe.needs_rating]


def _ask_for_ratings(review: Review, asked: set[str]) -> None:
    """Ask for a rating for each kind of foe that has none, unless it is among those already `asked` about."""
    for foe in _unrated(review):
        if foe.value.kind not in asked:
            asked.add(foe.value.kind)
            if rating := _rating_for(foe.value.who, review.rules.foe_ratings):
                review.rate(foe.value.kind, rating)


def _rating_for(who: str, ratings: Collection[str]) -> str:
    """Ask until the GM types a rating, the start of one, or nothing."""
    question = f"Rating for {quoted(who)}: {listed(ratings, 'or')} (Enter for no dice)"
    while answer := click.prompt(question, default="", show_default=False).strip().lower():
        if found := [rating for rating in ratings if rating.lower().startswith(answer)]:
            return found[0]
    return ""


def _ask_about_each(review: Review) -> None:
    """Go through the suggestions in order. A refusal may withdraw later ones, which are then not asked."""
    for line in review.document.by_line:
        entry = review.outcome.entries[line]
        if entry.is_proposed:
            click.echo(click.wrap_text(f"line {line}: {entry.block.words}", _WIDTH, "", "  "))
            if not click.confirm(f"  {label_of(entry)}?", default=True):
                review.decline(line)


def _ask_for_kind(review: Review, entry: Entry) -> None:
    """Show one heading or paragraph, and ask the GM what it is."""
    click.echo(click.wrap_text(f"line {entry.block.line}: {entry.block.words}", _WIDTH, "", "  "))
    kind: Kind = click.prompt("  What is it?", type=click.Choice(CHOICES, case_sensitive=False))
    review.choose(entry.block.line, kind)
