"""A campaign goes into a zip and comes out whole, and a zip writes nothing outside its new folder."""

import stat
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from generator import limits
from generator.changes.named_files import NamedFile
from generator.importing.campaign_zips import unpack_zip, write_zip
from generator.problems import Refusal
from tests.folders import files_in
from tests.pictures import png

PRESENT = {
    "content/campaign.yaml": b"title: Tide\r\n",
    "content/sessions/café.md": b"# Tide\n\n![](old%20pier.png)\n",
    "content/.unfinished-award.json": b"{}",
    "templates/themes/mine.yaml": b"colours: {}\n",
    "maps/Old Pier.png": png("red"),
}
HISTORY = {
    "content/.versions/sessions/café.md/seen.md": b"The mayor did it.",
    "content/.deleted/1/sessions/old.md": b"The vicar did it.",
    "content/sessions/café.md.bak": b"The cook did it.",
}
OTHERS = {
    "output/cards.pdf": b"%PDF",
    ".git/config": b"",
    "content/.obsidian/app.json": b"{}",
    "holiday.png": b"",
}


def zipped(entries, method=ZIP_DEFLATED):
    with ZipFile(packed := BytesIO(), "w", method) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return NamedFile("tide.zip", packed.getvalue())


@pytest.mark.parametrize(("with_history", "expected"), [(True, PRESENT | HISTORY), (False, PRESENT)])
def test_a_campaign_comes_back_as_it_was(folder, tmp_path, with_history, expected):
    for name, data in (PRESENT | HISTORY | OTHERS).items():
        folder.write(f"../{name}", data)
    write_zip(folder.root, packed := BytesIO(), with_history=with_history)
    in_zip = {name.removeprefix("campaign/") for name in ZipFile(packed).namelist()}
    assert in_zip == {"content/", *expected}
    unpack_zip(NamedFile("tide.zip", packed.getvalue()), tmp_path / "copy")
    assert files_in(tmp_path / "copy") == expected


def test_a_link_that_leads_out_of_the_campaign_is_not_packed(folder, tmp_path):
    (tmp_path / "diary.md").write_bytes(b"Dear diary")
    (folder.root / "content/diary.md").symlink_to(tmp_path / "diary.md")
    write_zip(folder.root, packed := BytesIO(), with_history=True)
    assert ZipFile(packed).namelist() == ["campaign/content/"]


@pytest.mark.parametrize("top", ["", "Tide/", "Tide\\"])
def test_a_zip_that_was_made_by_hand_gives_only_the_campaign(tmp_path, top):
    entries = {top + name: data for name, data in (PRESENT | {".git/config": b"", "run.exe": b""}).items()}
    unpack_zip(zipped(entries | {"__MACOSX/content/._campaign.yaml": b""}), tmp_path / "copy")
    assert files_in(tmp_path / "copy") == PRESENT


def link(name):
    entry = ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def damaged():
    file = zipped({"content/a.md": b"Fog. " * 999, "content/b.md": b"Rain. " * 999})
    at = file.data.index(b"content/b.md") + 14
    return file._replace(data=file.data[:at] + b"\xff" * 8 + file.data[at + 8 :])


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (zipped(PRESENT | {"content/../../stray.md": b""}), "could lead outside"),
        (zipped(PRESENT | {"content\\..\\..\\stray.md": b""}), "could lead outside"),
        (zipped(PRESENT | {"/content/stray.md": b""}), "could lead outside"),
        (zipped(PRESENT | {"content/C:stray.md": b""}), "could lead outside"),
        (zipped(PRESENT | {"content/nul.md": b""}), "could lead outside"),
        (zipped(PRESENT | {link("content/up"): b".."}), "could lead outside"),
        (zipped(PRESENT | {"content/./campaign.yaml": b""}), "two files that would both be"),
        (zipped(PRESENT, ZIP_BZIP2), "packed in an unusual way"),
        (zipped({"notes.md": b""}), "holds no campaign"),
        (zipped({"a/content/x.md": b"", "b/content/x.md": b""}), "holds several campaigns"),
        (NamedFile("tide.zip", b"not a zip"), "is damaged, or is not a .zip file"),
        (damaged(), "is damaged"),
    ],
    ids=range(12),
)
def test_a_zip_that_is_refused_leaves_nothing_behind(tmp_path, file, cause):
    (library := tmp_path / "library").mkdir()
    with pytest.raises(Refusal, match=cause):
        unpack_zip(file, library / "copy")
    assert list(tmp_path.rglob("*")) == [library]


@pytest.mark.parametrize(("limit", "most"), [("CAMPAIGN_ZIP_BYTES", 100), ("CAMPAIGN_ZIP_FILES", 3)])
def test_a_zip_past_a_limit_is_refused_before_anything_is_unpacked(tmp_path, monkeypatch, limit, most):
    monkeypatch.setattr(limits, limit, most)
    with pytest.raises(Refusal, match="more than the limit of"):
        unpack_zip(zipped(PRESENT), tmp_path / "library" / "copy")
    assert not any(tmp_path.iterdir())
