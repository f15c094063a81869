"""A pack's PDFs: whom each is for, and how to print it."""

from typing import NamedTuple

from generator.build.jobs import Made
from generator.compose.templates.aids import Aid
from generator.model.settings import Settings

_FLIPS = {"long-edge": "long", "short-edge": "short"}


class PackFile(NamedTuple):
    """One PDF of a pack, with how it is to be printed."""

    aid: Aid
    pages: int
    flip: str  # the edge to flip on, “long” or “short”; empty for one-sided printing
    finish: str = ""  # what to do with the printed sheets, if they are cards

    @property
    def file(self) -> str:
        return f"{self.aid.name}.pdf"

    @property
    def sheets(self) -> int:
        return (self.pages + 1) // 2 if self.flip else self.pages

    @property
    def printing(self) -> str:
        """The printer's settings, in words."""
        sides = f"two-sided, flip on the {self.flip} edge" if self.flip else "one-sided"
        if self.finish:
            return f"{sides}, on stiff paper if you have it; {self.finish}"
        return f"{sides}; keep any blank pages" if self.flip and self.sheets > 1 else sides


def pack_file(aid: Aid, made: Made, settings: Settings) -> PackFile:
    """Describe how to print the PDF that an aid has made."""
    finish = "cut out and fold" if settings.cards.backs == "fold" else "cut out"
    return PackFile(aid, made.pages, _FLIPS.get(made.duplex, ""), finish if aid.name == "cards" else "")


def printing_order(aid: Aid) -> int:
    """Return a sort key that groups a pack's files by the printer's setting: two-sided, one-sided, then card."""
    return {"handouts": 1, "cards": 2}.get(aid.name, 0)
