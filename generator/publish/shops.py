"""Print shops' rules, which are kept as data in templates/editions/."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import Field

from generator.document.properties import INCH
from generator.document.stock import Stock
from generator.rules.rulebook import Positive, Record
from generator.sources.records.drafts import finish
from generator.sources.report import Report
from generator.sources.settings import read_record

Inches = Annotated[float, Field(ge=0, le=2)]


class Shop(Record):
    name: str
    bleed: Inches
    inner_bleed: bool = False
    margin: Inches
    gutters: Annotated[dict[int, Inches], Field(min_length=1)]  # by the most pages that each will do for
    fewest_pages: Positive
    dpi: Positive
    spine_per_page: Annotated[float, Field(gt=0, le=0.02)]
    spine_extra: Inches = 0
    spine_text_from: Positive = 80
    bare: bool = False

    @property
    def most_pages(self) -> int:
        return max(self.gutters)

    def gutter(self, pages: int) -> float:
        return self.gutters[min((most for most in self.gutters if most >= pages), default=self.most_pages)]

    def spine(self, pages: int) -> float:
        return pages * self.spine_per_page + self.spine_extra

    def stock(self, trim: Stock) -> Stock:
        bleed = self.bleed * INCH
        return trim._replace(bleed=(bleed, bleed, bleed, bleed * self.inner_bleed), bare=self.bare)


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
