"""What a session or a scene holds, in the order that the GM wrote it."""

from typing import Annotated, NamedTuple

from pydantic import Field, SkipValidation
from pydantic.json_schema import SkipJsonSchema

from generator.model.item import GmOnly


class Part(NamedTuple):
    """By kind, the value is:

    aloud, notes, map, previously, consequence, secret: Markdown
    clues, tracks: those written together      with, handouts: their ids
    foes: their positions in the scene's foes  scene: an encounter's id
    contest, perception: None, as the encounter has them
    """

    kind: str
    value: str | tuple[object, ...] | None = None


# The loader works these out, so no file may set them.
Parts = Annotated[tuple[Part, ...], SkipValidation, SkipJsonSchema(), GmOnly, Field(exclude=True)]
Label = Annotated[str, SkipJsonSchema(), GmOnly, Field(exclude=True)]
