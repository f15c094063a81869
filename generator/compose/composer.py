"""This module runs an aid's template on a campaign, to make markup."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from types import MappingProxyType, SimpleNamespace

from markupsafe import Markup

from generator.compose.drawings import DRAWINGS
from generator.compose.examples.specimen import specimen
from generator.compose.markdown.block_runs import runs
from generator.compose.markdown.setter import ProseSetter
from generator.compose.percentages import percent
from generator.compose.templates.aids import SUFFIX, Aid, Variables, find_aids, template_folders
from generator.compose.templates.errors import refusal_for
from generator.compose.templates.sandbox import Sandbox, contents_of, functions_of
from generator.compose.templates.stamps import Stamper
from generator.compose.templates.themes import load_theme
from generator.compose.whole_kinds import with_whole_kinds_only
from generator.document.interruption import stop_if_unwanted
from generator.document.theme import FontFile, Theme, overlay
from generator.model.campaign import Campaign
from generator.model.heroes.character import Character
from generator.model.heroes.families import FAMILIES
from generator.model.heroes.form_fields import line_field, row_fields
from generator.model.heroes.hero import Hero
from generator.model.item import Item
from generator.model.scene import scene
from generator.problems import Problem, Refusal
from generator.rules import advancement, odds, rolls, skills
from generator.rules.prerolls import Prerolls
from generator.text.numbers import numeral, signed
from generator.text.phrases import counted, listed


class Composer:
    """The runner of one campaign's templates. It shows no secret to the players' aids."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.folders = template_folders(campaign.root)
        self.aids = find_aids(self.folders)
        self.stamper = Stamper(campaign.root)
        self._heroes: dict[int, Hero] = {}
        self._is_needed: Callable[[str], bool] | None = None

    @cached_property
    def public(self) -> Campaign:
        """The campaign without its secrets."""
        return self.campaign.without_secrets()

    @cached_property
    def theme(self) -> Theme:
        settings = self.campaign.settings
        fonts = [FontFile.at(self.campaign.root / font, font.place) for font in settings.fonts]
        return load_theme(self.folders, settings.theme, fonts)

    def theme_for(self, aid: Aid) -> Theme:
        """Return the campaign's theme, with the styles from the aid's header laid over it."""
        return overlay(self.theme, aid.styles, aid.place) if aid.styles else self.theme

    def campaign_for(self, aid: Aid) -> Campaign:
        """Return as much of the campaign as this aid's readers may see."""
        if aid.cards:
            return self.campaign.without_secrets(cards=True)
        return self.campaign if aid.gm else self.public

    @property
    def problems(self) -> list[Problem]:
        """The problems in the prose that has been set so far."""
        return self.setter.problems

    def compose(self, aid: Aid, context: Variables) -> Iterator[str]:
        """Run an aid's template with these variables, and yield its markup a piece at a time."""
        contents = contents_of(self.campaign_for(aid))
        if not any(isinstance(value, Item) for value in context.values()):
            contents = with_whole_kinds_only(contents)
        jinja = self._gm_jinja if aid.gm else self._jinja
        try:
            # Jinja hands a template's own globals on to the macro files that it imports.
            passed_on = dict.fromkeys(context.keys() & {"spare_names"})
            template = jinja.get_template(aid.template, globals=passed_on)
            for piece in template.generate(context, campaign=contents):
                stop_if_unwanted()
                yield piece
        except (Refusal, MemoryError):
            raise
        except Exception as error:  # A campaign's own template can go wrong in any way.
            raise refusal_for(error, aid.place, self.folders, jinja.loaded_names()) from None

    @contextmanager
    def only(self, is_needed: Callable[[str], bool]) -> Iterator[None]:
        """Let templates leave out the parts whose ids are not needed, within a `with` block. See `_in_view`."""
        self._is_needed = is_needed
        try:
            yield
        finally:
            self._is_needed = None

    def _in_view(self, id: str) -> bool:
        """Tell a template whether to write the block or section with this id.

        It is always true, except while the app sets only the pages that the user can see.
        """
        stop_if_unwanted()
        return self._is_needed is None or self._is_needed(id)

    @cached_property
    def setter(self) -> ProseSetter:
        return ProseSetter(self.public, self._macro)

    def _hero_of(self, character: Character) -> Hero:
        """Return the hero that the rules derive from a character.

        It is kept, since several aids ask for each.
        """
        return self._heroes.setdefault(id(character), Hero(self.campaign.rules, character))

    def _macro(self, file: str, name: str, /, **arguments: object) -> Markup:
        """Call a macro in one of the files of templates/macros/, and return its markup."""
        module = self._jinja.get_template(f"macros/{file}{SUFFIX}").module
        return Markup(getattr(module, name)(**arguments))

    @cached_property
    def _jinja(self) -> Sandbox:
        return self.environment()

    @cached_property
    def _gm_jinja(self) -> Sandbox:
        """The environment for the GM's aids.

        A macro file's variables last from one aid to the next, so the players' aids must not share it.
        """
        return self.environment()

    def environment(self) -> Sandbox:
        """Return a new Jinja environment with every filter and variable that templates may use."""
        nobody = Character.model_construct(name="")
        jinja = Sandbox(self.folders, (self.campaign, self.public, nobody))
        rules, settings = self.public.rules, self.public.settings
        jinja.filters.update(
            signed=signed,
            percent=percent,
            numeral=numeral,
            counted=counted,
            listed=listed,
            runs=runs,
            stamped=self.stamper.stamped,
            prose=self.setter.blocks,
            inline=self.setter.inline,
        )
        jinja.globals.update(
            campaign=contents_of(self.public),  # A macro sees only this, unless a GM's aid hands it more.
            settings=settings,
            rules=rules,
            setter=self.setter,
            hero_of=self._hero_of,
            in_view=lambda id: self._in_view(str(id)),
            scene_of=partial(scene, rules, settings.seed),
            prerolls=partial(Prerolls, rules, settings.seed),
            nobody=nobody,
            specimen=partial(specimen, rules),
            families=MappingProxyType(FAMILIES),
            row_fields=row_fields,
            line_field=line_field,
            draw=SimpleNamespace(**DRAWINGS),
            odds=functions_of(odds),
            rolls=functions_of(rolls),
            skills=functions_of(skills),
            advancement=functions_of(advancement),
        )
        return jinja
