"""The review of a 20,000-word adventure that has no marks, against a cold build of one sheet."""

from benchmarks.inputs import Writer, campaign, write
from benchmarks.races import cold, result
from benchmarks.timing import HYOOTRD, costs

WORDS = 20_000


def unmarked_adventure(words):
    """Return an adventure of at least so many words, set out as one for another game would be."""
    writer, parts = Writer(1), ["# The Long Stair", "## Notable NPCs"]
    parts += [f"**{writer.name()} {number}:** {writer.sentence(30, 50)}" for number in range(20)]
    parts.append("## Locations")
    room = 0
    while sum(len(part.split()) for part in parts) < words:
        room += 1
        parts += [
            f"### A{room}. {writer.name()}",
            f"*{writer.sentence(30, 50)}*",
            f"{writer.sentence(40, 70)} Three **{writer.word()}s** wait here.",
            writer.sentence(60, 90),
            f"Clues:\n\n- {writer.sentence(6, 12)}\n- {writer.sentence(6, 12)}",
        ]
    parts += [f"## Handout {number}: {writer.name()}\n\n{writer.sentence(40, 60)}" for number in range(1, 6)]
    return "\n\n".join(parts) + "\n"


def run(scratch):
    """Time whole commands, from starting Python to the last file written."""
    sheet, root = campaign(scratch / "review-sheet", heroes=1), campaign(scratch / "review", heroes=1)
    text, session = unmarked_adventure(WORDS), root / "content/sessions/stair.md"
    write(draft := scratch / "stair.md", text.replace("Three **", "Four **", 10))

    def review():
        write(session, text)
        return [HYOOTRD, "-C", root, "review", "stair", "--yes"]

    def later_draft():
        return [HYOOTRD, "-C", root, "import", draft, "--dry-run"]

    yardstick, *ours = costs(cold(sheet, "build", "sheets"), review, later_draft, runs=3, memory=False)
    works = (f"Suggestions for {WORDS:,} words, accepted and written", "A later draft of them, compared")
    for work, cost in zip(works, ours, strict=True):
        result(work, cost.seconds, yardstick.seconds, "A cold build of one sheet", 3)
