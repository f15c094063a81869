"""Print shops' rules, which are kept as data in templates/editions/."""

from collections.abc import Sequence
from math import ceil, lcm
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from generator.document.press import Press
from generator.document.properties import INCH
from generator.document.stock import Stock
from generator.model.settings import Interior, ReadBy, Trim
from generator.rules.rulebook import Positive, Record
from generator.sources.records.drafts import finish
from generator.sources.report import Report
from generator.sources.settings_files import read_record
from generator.text.lengths import length_in
from generator.text.numbers import within


def _inches(typed: str) -> float:
    return within(length_in("in", typed), 0, 2, typed, " in")


Inches = Annotated[float, ReadBy(_inches)]
Leaf = Annotated[float, Field(gt=0, le=0.02)]
Multiple = Annotated[int, Field(ge=2, le=32)]

TrimAndInterior = Literal[
    "a4 colour",
    "a4 premium-colour",
    "a4 black-and-white",
    "letter colour",
    "letter premium-colour",
    "letter black-and-white",
]

_OVERHANG = 2  # points by which an italic or an accent may pass its margin


class Variation(Record):
    """The rules of a shop that differ for one kind of interior, one trim, or one of each together."""

    fewest_pages: Positive | None = None
    most_pages: Positive | None = None
    page_multiple: Multiple | None = None
    spine_per_page: Leaf | None = None


class CardPrinter(Record):
    """The rules of the shop's sister that prints decks of cards."""

    name: str
    size: Literal["poker", "tarot", "index"]
    margin: Inches


class Shop(Record):
    """The rules of one print shop, as its file in templates/editions/ gives them. Lengths are in inches."""

    name: str
    bleed: Inches
    inner_bleed: bool = False
    margin: Inches
    gutters: Annotated[dict[int, Inches], Field(min_length=1)]  # by the most pages that each will do for
    fewest_pages: Positive
    most_pages: Positive | None = None  # by default, as far as the gutters go
    page_multiple: Multiple = 2
    last_page_blank: bool = False
    dpi: Positive
    most_dpi: Annotated[int, Field(ge=0, le=4800)] = 0
    smallest_type: Annotated[float, Field(ge=0, le=12)] = 0
    thinnest_line: Annotated[float, Field(ge=0, le=2)] = 0
    lightest_tint: Annotated[float, Field(ge=0, le=50)] = 0
    pdfx: bool = False
    most_ink: Annotated[float, Field(ge=110, le=400)] = 400
    spine_per_page: Leaf
    spine_extra: Inches = 0
    spine_from_template: bool = False
    spine_text_from: Positive = 80
    adds_barcode: bool = True
    bare: bool = False
    cards: CardPrinter | None = None
    exceptions: dict[Interior | Trim | TrimAndInterior, Variation] = Field(default_factory=dict)

    def selling(self, trim: str, interior: str) -> "Shop":
        """Return the shop's rules for a book of this trim and interior. Of two limits, the stricter holds."""
        names = (trim, interior, f"{trim} {interior}")
        variations = [variation for name, variation in self.exceptions.items() if name in names]
        rules = {key: value for variation in variations for key, value in variation if value}
        most = [self.most_pages, max(self.gutters), *(variation.most_pages for variation in variations)]
        fewest = [variation.fewest_pages for variation in variations]
        rules["most_pages"] = min(filter(None, most))
        rules["fewest_pages"] = max(filter(None, fewest), default=self.fewest_pages)
        return self.model_copy(update=rules)

    def is_too_thin(self, pages: int) -> bool:
        """Tell whether a book of so many printed pages is thinner than the shop binds."""
        return _rounded_up(pages + int(self.last_page_blank), 2) < self.fewest_pages

    def bound(self, pages: int) -> int:
        """Count a book's pages, with the blank ones that the binder needs at the end.

        A book that is too thin only has its last leaf completed, so blank pages never get it past the shop.
        """
        multiple = 2 if self.is_too_thin(pages) else lcm(2, self.page_multiple)
        return _rounded_up(pages + int(self.last_page_blank), multiple)

    def gutter(self, pages: int) -> float:
        """Return the least inner margin for a book of so many pages, in inches."""
        return self.gutters[min((most for most in self.gutters if most >= pages), default=max(self.gutters))]

    def spine(self, pages: int) -> float:
        """Return the width of the spine for so many pages, in inches."""
        return pages * self.spine_per_page + self.spine_extra

    def stock(self, trim: Stock) -> Stock:
        """Return the paper of an interior page: the trim, with the bleed that the shop wants."""
        bleed = self.bleed * INCH
        inner = bleed if self.inner_bleed else 0
        return trim._replace(bleed=(bleed, bleed, bleed, inner), bare=self.bare or self.pdfx)

    def press(self, pages: int = 0, black_only: bool = False) -> Press:
        """Return the limits that the layout must keep to, for a book of so many pages."""
        return Press(
            smallest_type=self.smallest_type,
            thinnest_line=self.thinnest_line,
            lightest_tint=self.lightest_tint / 100,
            margin=self.margin * INCH + _OVERHANG,
            gutter=self.gutter(pages) * INCH + _OVERHANG,
            black_only=black_only,
            cmyk=self.pdfx,
            most_ink=self.most_ink / 100,
            most_ppi=self.most_dpi,
            opaque=True,
        )


def _rounded_up(pages: int, multiple: int) -> int:
    return ceil(pages / multiple) * multiple


def shop_files(folders: Sequence[Path]) -> dict[str, tuple[Path, str]]:
    """Find each shop's file in these folders of templates, as a root folder and a path from there.

    The key is the edition's name. A campaign's own file takes the place of a bundled one.
    """
    return {
        path.stem.lower(): (folder.parent, f"{folder.name}/editions/{path.name}")
        for folder in reversed(folders)
        for path in sorted(folder.glob("editions/[!.]*"))
        if path.suffix.lower() in (".yaml", ".yml")
    }


def find_shops(folders: Sequence[Path]) -> dict[str, Shop]:
    """Read every shop's rules from these folders of templates, by the name of its edition."""
    files, report = shop_files(folders), Report()
    shops = {name: finish(Shop, read_record(*file, Shop, report), report) for name, file in files.items()}
    report.close()
    return {name: shop for name, shop in shops.items() if shop}
