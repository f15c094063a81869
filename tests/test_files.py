"""Replacing files while another program holds them, as happens on Windows."""

from pathlib import Path

import pytest

from generator import files


def held_for(tries, monkeypatch):
    replace, refusals = Path.replace, iter(range(tries))

    def replace_unless_held(draft, target):
        if next(refusals, None) is not None:
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace_unless_held)


def test_a_file_that_is_held_for_a_moment_is_replaced(tmp_path, monkeypatch):
    held_for(3, monkeypatch)
    files.replace_files({tmp_path / "a.md": b"new"})
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a.md", b"new")]


def test_a_file_that_stays_held_is_named_and_kept(tmp_path, monkeypatch):
    (tmp_path / "a.md").write_bytes(b"old")
    held_for(10**9, monkeypatch)
    monkeypatch.setattr(files, "_HELD_WAIT", 0.05)
    with pytest.raises(files.NotReplaced, match="close it in your viewer"):
        files.replace_files({tmp_path / "a.md": b"new"})
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a.md", b"old")]
