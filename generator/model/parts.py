"""What a session, a scene or a handout holds, in the order that the GM wrote it."""

from typing import Annotated, NamedTuple

from pydantic import Field, SkipValidation
from pydantic.json_schema import SkipJsonSchema

from generator.model.item import GmOnly


class Part(NamedTuple):
    """One stretch of a session, a scene or a handout. Its value depends on its kind:

    - aloud, quoted, notes, map, previously, consequence and secret hold Markdown.
    - clues and tracks hold those that were written together.
    - with and handouts hold ids, and scene holds one encounter's id.
    - foes holds positions in the scene's list of foes.
    - contest and perception hold None, because the encounter itself has their values.
    """

    kind: str
    value: str | tuple[object, ...] | None = None


# The loader works these out, so no file may set them.
Parts = Annotated[tuple[Part, ...], SkipValidation, SkipJsonSchema(), GmOnly, Field(exclude=True)]
Label = Annotated[str, SkipJsonSchema(), GmOnly, Field(exclude=True)]
Flag = Annotated[bool, SkipJsonSchema(), Field(exclude=True)]
