"""The output folder survives links, a damaged record, a file that is held open and a build that is killed."""

import errno
import json
from pathlib import Path

import pytest

from generator.build.digests import digest
from tests.folders import files_in
from tests.pdfs import text_of


@pytest.fixture
def built(folder):
    folder.write("characters/all.yaml", "- {id: a, name: Ada}\n- {id: b, name: Bo}\n- {id: c, name: Cy}\n")
    folder.run("build", "sheets")
    return folder


@pytest.fixture
def outside(tmp_path):
    (path := tmp_path / "outside").mkdir()
    (path / "a.pdf").write_text("precious")
    (path / ".a.pdf.1.part").write_text("precious")
    before = files_in(path)
    yield path
    assert files_in(path) == before


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(target)


@pytest.mark.parametrize(
    ("name", "target", "command"),
    [
        ("output", "", "build sheets"),
        ("output/sheets", "", "build sheets"),
        ("output/sheets/a.pdf", "a.pdf", "build sheets"),
        ("output/sheets/a.pdf", "missing.pdf", "build sheets"),
        ("output/.hyootrd.json", "a.pdf", "build sheets"),
        ("output/sessions", "", "pack one"),
        (".schemas", "", "new character Bo"),
        (".schemas/character.json", "a.pdf", "new character Bo"),
        ("content/foes", "", "new foe Bo"),
        ("content/characters/b.yaml", "a.pdf", "award a b --xp 2"),
        ("content/encounters", "", "generate encounters"),
    ],
)
def test_nothing_is_written_through_a_link(folder, outside, name, target, command):
    folder.write("characters/a.yaml", "name: Ada\n")
    folder.write("sessions/one.yaml", "title: One\n")
    link(folder.root / name, outside / target)
    assert f"{name}: is a link" in folder.run(*command.split(), status=1).stderr


def test_out_may_name_a_link(built, tmp_path):
    (tmp_path / "real").mkdir()
    link(tmp_path / "link", tmp_path / "real")
    built.run("build", "sheets", "--out", tmp_path / "link")
    assert "Ada" in text_of(tmp_path / "real/sheets/a.pdf")


@pytest.mark.parametrize("name", ["door/a.pdf", "../../outside/a.pdf", "{}/a.pdf"])
def test_a_crafted_record_removes_nothing_outside(built, outside, name):
    link(built.output / "door", outside)
    entry = {"group": "sheets pdf", "files": {name.format(outside): digest(b"precious")}}
    (built.output / ".hyootrd.json").write_text(json.dumps({"x": entry, "/outgoing": entry}))
    assert "Removed" not in built.run("build", "sheets").stdout


@pytest.mark.parametrize(
    "fields",
    [
        {"group": 5},
        {"group": []},
        {"files": ["a"]},
        {"files": {"a": []}},
        {"files": {"a\0": "", "\ud800": ""}},
        {"files": {"": "", "x" * 999: ""}},
        {"pages": "many"},
        {"pictures": 7},
        {"pictures": ["\0", "x" * 999, "/"]},
        {"options": {"paper": "papyrus"}},
        {"group": "publish screen", "options": {"theme": "\0/.."}},
        {"group": "pack/"},
    ],
    ids=lambda fields: ascii(fields)[:40],
)
def test_a_malformed_entry_does_no_harm(built, fields):
    record, before = built.output / ".hyootrd.json", files_in(built.output / "sheets")
    entries = json.loads(record.read_text())
    entries["sheets/a.pdf"] |= fields
    record.write_text(json.dumps(entries | {"other": entries["sheets/a.pdf"]}))
    built.run("build", "sheets")
    assert files_in(built.output / "sheets") == before


@pytest.mark.parametrize("data", [b"", b"[]", b'{"a": 1}', b"\xff", b"[" * 100_000], ids=len)
def test_a_record_that_is_no_record_is_treated_as_absent(built, data):
    before = files_in(built.output)
    (built.output / ".hyootrd.json").write_bytes(data)
    built.run("build", "sheets")
    assert files_in(built.output) == before


def replacing_fails(patch, name, error):
    replace = Path.replace

    def fail(path, target):
        if name in (path.name, Path(target).name):
            raise error
        return replace(path, target)

    patch.setattr(Path, "replace", fail)


def test_a_file_held_open_is_named_and_the_others_are_replaced_and_recorded(built, monkeypatch):
    with monkeypatch.context() as patch:
        replacing_fails(patch, "b.pdf", PermissionError(errno.EACCES, "Access is denied"))
        for title in ("Second", "Third"):
            built.write("campaign.yaml", f"title: {title}\n")
            said = built.run("build", "sheets", status=1)
            assert "Wrote 2 files" in said.stdout
            assert said.stderr.count("\n") == 1 and "b.pdf: cannot be written" in said.stderr
    assert "Wrote 1 file" in built.run("build", "sheets").stdout
    built.run("build", "sheets", "--out", built.root / "clean")
    assert files_in(built.output) == files_in(built.root / "clean")


def test_a_build_cut_off_between_two_files_disowns_neither(built, monkeypatch):
    with monkeypatch.context() as patch:
        replacing_fails(patch, "b.pdf", KeyboardInterrupt)
        built.run("build", "sheets", "--paper", "letter", status=1)
    built.run("build", "sheets", "--theme", "ink-saver")
    assert sorted(files_in(built.output / "sheets")) == ["a.pdf", "b.pdf", "c.pdf"]


def test_the_drafts_of_a_killed_command_go_with_the_next_build(built):
    for name in ("sheets/.a.pdf.123.part", "sessions/one/reprint/.gm.pdf.9.part", "film.part"):
        built.write(f"../output/{name}", "half")
    built.run("build", "sheets")
    assert [path.name for path in built.output.rglob("*.part")] == ["film.part"]
