import ast
import re
from pathlib import Path

import pytest

import generator
from generator.app.views.wording import for_the_page


@pytest.mark.parametrize(
    ("remedy", "shown"),
    [
        ("Add --keep sheet to overwrite it.", "Choose “The imported one” to overwrite it."),
        (
            "add --as ann if this is the same one, or --as with a new id if not",
            "fill in “Its id” with ann if this is the same one, or with a new id if not",
        ),
        (
            "add --as with the hero's present id, or --as ann to make a new file",
            "fill in “Its id” with the hero's present id, or with ann to make a new file",
        ),
        ("add a hero with `hyootrd new character`", "add a hero under Heroes"),
        ("add a Name column", "add a Name column"),
    ],
)
def test_a_remedy_names_the_pages_control_instead_of_the_commands_option(remedy, shown):
    assert for_the_page(remedy) == shown


def test_no_remedy_of_an_import_names_an_option_on_the_page():
    """So that rewording one cannot quietly undo its translation."""
    folders = [Path(generator.__file__).parent / name for name in ("changes/importers", "changes/forms")]
    texts = []
    for path in (path for folder in folders for path in folder.glob("*.py")):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        joined = [node.values for node in nodes if isinstance(node, ast.JoinedStr)]
        inner = {part for parts in joined for part in parts}
        alone = [[node] for node in nodes if isinstance(node, ast.Constant) and node not in inner]
        for parts in joined + alone:
            texts.append("".join(str(it.value) if isinstance(it, ast.Constant) else "ann" for it in parts))
    names_an_option = re.compile(r"(?<!\S)--[a-z]|hyootrd [a-z]").search
    remedies = list(filter(names_an_option, texts))
    assert len(remedies) > 10
    assert not list(filter(names_an_option, map(for_the_page, remedies)))
