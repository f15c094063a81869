"""A new release of any library that shapes the pages makes them out of date."""

from importlib.util import find_spec, spec_from_file_location
from pathlib import Path

import pytest

from generator import program


@pytest.mark.parametrize("library", ["reportlab", "uharfbuzz", "PIL", "pyphen", "pypdfium2_raw"])
def test_the_fingerprint_changes_with_a_library(library, tmp_path, monkeypatch):
    installed = Path(find_spec(library).origin).parent
    for file in filter(Path.is_file, installed.iterdir()):
        if file.suffix in (".py", ".json"):
            (tmp_path / file.name).write_bytes(file.read_bytes())
    moved = spec_from_file_location(library, tmp_path / "__init__.py")
    monkeypatch.setattr(program, "find_spec", lambda name: moved if name == library else find_spec(name))
    assert program.fingerprint.__wrapped__() == program.fingerprint()
    for file in tmp_path.iterdir():
        file.write_bytes(file.read_bytes() + b"\n")
    assert program.fingerprint.__wrapped__() != program.fingerprint()
