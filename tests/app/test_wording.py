"""A remedy names an option in the terminal, and a control in the app."""

import ast
import pickle
import re
from pathlib import Path

import pytest

import generator.importing
from generator.app.views.wording import for_the_app
from generator.importing import NamedFile, plan_import
from generator.text.remedies import choosing, naming


@pytest.mark.parametrize(
    ("remedy", "in_terminal", "in_app"),
    [
        (
            choosing("keep", "sheet", "file").within("make the two agree, or "),
            "make the two agree, or add --keep sheet or --keep file",
            "make the two agree, or choose “The imported one” or “This campaign’s”",
        ),
        (
            naming("ann").within(after=" if this is the same hero"),
            "add --as ann if this is the same hero",
            "fill in “Its id” with ann if this is the same hero",
        ),
        ("rename “--keep file”", "rename “--keep file”", "rename “--keep file”"),
    ],
)
def test_a_remedy_has_words_for_each_interface(remedy, in_terminal, in_app):
    from_a_worker = pickle.loads(pickle.dumps(remedy))
    assert (from_a_worker, for_the_app(from_a_worker)) == (in_terminal, in_app)


@pytest.mark.parametrize(
    ("name", "text", "option", "control"),
    [
        ("tide.txt", "Fog rolls in over the pier", "--kind session", "“A session”"),
        ("list.csv", "Name,Wounds\nAnn,3\n", "--kind foes", "“Foes”"),
    ],
)
def test_a_refused_import_names_the_option_or_the_control(folder, name, text, option, control):
    [problem] = plan_import(folder.root, [NamedFile(name, text.encode())]).problems
    assert option in str(problem)
    assert control in for_the_app(problem.hint)
    assert "--" not in for_the_app(problem.hint)


def test_every_option_that_an_import_names_is_in_a_remedy():
    """Look for options in plain strings, which would reach the app in the terminal's words."""
    names_an_option, bare = re.compile(r"(?<!\S)--[a-z]|hyootrd [a-z]").search, []
    paths = list(Path(generator.importing.__file__).parent.rglob("*.py"))
    for path in paths:
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        remedies = [it for it in nodes if isinstance(it, ast.Call) and getattr(it.func, "id", "") == "Remedy"]
        docstrings = [it for it in nodes if isinstance(it, ast.Expr) and isinstance(it.value, ast.Constant)]
        allowed = {part for node in (*remedies, *docstrings) for part in ast.walk(node)}
        strings = (it.value for it in nodes if isinstance(it, ast.Constant) and it not in allowed)
        bare += [(path.name, text) for text in strings if isinstance(text, str) and names_an_option(text)]
    assert len(paths) > 20
    assert bare == []
