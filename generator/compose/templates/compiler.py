"""This module compiles templates into Python. It needs no campaign, so a worker can do it while one is read."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.sandbox import SandboxedEnvironment

from generator.bundled import BUNDLED
from generator.compose.templates.aids import SUFFIX
from generator.compose.templates.cache import bytecode_cache

_MACRO_FILE = re.compile(rf'"(macros/[\w/-]+{re.escape(SUFFIX)})"')


class _Generator(CodeGenerator):
    def visit_NSRef(self, node: nodes.NSRef, frame: Frame) -> None:
        """Compile `{% set a.b %}` so that it can write only into a namespace. Jinja allows any table."""
        self.writeline(f"environment.namespace({frame.symbols.ref(node.name)})[{node.attr!r}]")

    def _output_child_to_const(self, node: nodes.Expr, frame: Frame, finalize: Any) -> str:
        """Fold only plain text and constants into the compiled code.

        Jinja would also run filters on constant text, but a compiled template serves every campaign.
        """
        if not isinstance(node, nodes.TemplateData | nodes.Const):
            raise nodes.Impossible
        return super()._output_child_to_const(node, frame, finalize)


class Compiler(SandboxedEnvironment):
    """A Jinja environment with all the settings that decide a template's code.

    Only a `Sandbox` can run that code.
    """

    code_generator_class = _Generator

    def __init__(self, folders: Sequence[Path]) -> None:
        super().__init__(
            loader=FileSystemLoader(folders, encoding="utf-8-sig"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,
            bytecode_cache=bytecode_cache(),
            extensions=["jinja2.ext.do"],
        )

    def loaded_names(self) -> list[str]:
        """Return the names of the templates that have been loaded so far."""
        return sorted(name for _, name in self.cache or ())


class _AnyFilter(dict[str, Any]):
    """A table of filters that has every name. Compiling needs to know only that a filter takes no context."""

    def get(self, name: str, _: Any = None, /) -> Any:
        return super().get(name, str)


def compile_ahead(aids: Collection[str]) -> None:
    """Compile these bundled aids, and the macro files that they name, into the cache."""
    folder = BUNDLED / "templates"
    compiler = Compiler([folder])
    compiler.filters = _AnyFilter(compiler.filters)
    names = [f"aids/{path.name}" for path in folder.glob("aids/*") if path.name.removesuffix(SUFFIX) in aids]
    for name in names:
        compiler.get_template(name)
        named = _MACRO_FILE.findall((folder / name).read_text("utf-8"))
        names += [each for each in dict.fromkeys(named) if each not in names]
