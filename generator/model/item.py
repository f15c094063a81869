"""What every item of a campaign has."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, GetCoreSchemaHandler, SkipValidation
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import CoreSchema, core_schema

from generator.problems import Place
from generator.rules.rulebook import Record


class Placed(str):
    """Text that knows where its first line stands."""

    place = Place()

    @classmethod
    def at(cls, text: str, place: Place) -> Self:
        prose = cls(text)
        prose.place = place
        return prose

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        def keep_place(value: object, check: core_schema.ValidatorFunctionWrapHandler) -> Placed:
            return value if isinstance(value, cls) else cls(check(value))

        return core_schema.no_info_wrap_validator_function(keep_place, core_schema.str_schema())


class Prose(Placed):
    """Markdown."""


class Picture(Placed):
    """The path of an image. Once loaded, it runs from the campaign's folder, with forward slashes."""


class Item(Record):
    body: ClassVar[str] = "text"  # the key that the body of a .md file stands for

    id: str = Field(
        default="", description="What other files and commands call this. By default, the file's name."
    )
    secret: Prose = Field(default=Prose(), description="For the GM's eyes. Never in a player's file.")
    place: Annotated[Place, SkipValidation, SkipJsonSchema()] = Place()

    def without_secrets(self) -> Self:
        return self.model_copy(update={"secret": Prose()})
