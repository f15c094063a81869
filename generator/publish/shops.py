"""Print shops' rules, which are kept as data in templates/editions/."""

from collections.abc import Sequence
from math import lcm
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

_OVERHANG = 2  # points by which an italic or an accent may pass its margin


class Variation(Record):
    """What differs for one kind of interior, or one trim."""

    fewest_pages: Positive | None = None
    most_pages: Positive | None = None
    page_multiple: Multiple | None = None
    spine_per_page: Leaf | None = None


class CardPrinter(Record):
    name: str
    size: Literal["poker", "tarot", "index"]
    margin: Inches


class Shop(Record):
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
    exceptions: dict[Interior | Trim, Variation] = Field(default_factory=dict)

    def selling(self, trim: str, interior: str) -> "Shop":
        """Its rules for one kind of book. Of two limits, the stricter holds."""
        found = [it for name, it in self.exceptions.items() if name in (trim, interior)]
        rules = {key: value for it in found for key, value in it if value}
        rules["most_pages"] = min(
            filter(None, (self.most_pages, max(self.gutters), *(it.most_pages for it in found)))
        )
        rules["fewest_pages"] = max(
            (it.fewest_pages for it in found if it.fewest_pages), default=self.fewest_pages
        )
        return self.model_copy(update=rules)

    def bound(self, pages: int) -> int:
        """How many pages a book has, with the blank ones that the binder needs."""
        pages += self.last_page_blank
        return pages + -pages % lcm(2, self.page_multiple)

    def gutter(self, pages: int) -> float:
        return self.gutters[min((most for most in self.gutters if most >= pages), default=max(self.gutters))]

    def spine(self, pages: int) -> float:
        return pages * self.spine_per_page + self.spine_extra

    def stock(self, trim: Stock) -> Stock:
        bleed = self.bleed * INCH
        return trim._replace(
            bleed=(bleed, bleed, bleed, bleed * self.inner_bleed), bare=self.bare or self.pdfx
        )

    def press(self, pages: int = 0, black_only: bool = False) -> Press:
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


def find_shops(folders: Sequence[Path]) -> dict[str, Shop]:
    """By the name of each one's file. A campaign's own shadow the bundled ones."""
    files = {
        path.stem.lower(): (folder.parent, f"{folder.name}/editions/{path.name}")
        for folder in reversed(folders)
        for path in sorted(folder.glob("editions/[!.]*"))
        if path.suffix.lower() in (".yaml", ".yml")
    }
    report = Report()
    shops = {name: finish(Shop, read_record(*file, Shop, report), report) for name, file in files.items()}
    report.close()
    return {name: shop for name, shop in shops.items() if shop}
