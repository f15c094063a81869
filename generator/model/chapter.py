"""A chapter of the players' guide, as written in `content/guide/`."""

from typing import Literal

from pydantic import Field

from generator.model.item import Item, Prose


class Chapter(Item):
    """One chapter, appendix or piece of front matter."""

    title: str = Field(description="By default its opening heading, or else the file's name.")
    subtitle: str = Field(default="", description="A line under the title.")
    part: Literal["front", "chapter", "appendix"] = Field(
        default="chapter", description="Front matter has no number; appendices have letters."
    )
    text: Prose = Field(default=Prose(), description="The body of the .md file, after its opening heading.")
