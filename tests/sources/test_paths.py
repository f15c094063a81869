"""Ids, the names of files, and finding a file that a campaign names."""

import pytest

from generator.problems import Place, Refusal
from generator.sources.folder.content_paths import resolve
from generator.text.slugs import file_name, slug

HERE = Place("content/guide/a.md", 3)


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("Stage Door Toughs!", "stage-door-toughs"),
        ("O’Malley's R&D #9", "omalleys-r-d-9"),
        ("Łucja Woz\u0301niak-Straße", "lucja-wozniak-strasse"),
        ("Майя Ἀθηνᾶ", "майя-ἀθηνᾶ"),
        ("李 小龙", "李-小龙"),
        ("???", "item-a03b221c"),
    ],
)
def test_slugs_never_change(name, id):
    assert slug(name) == id


def test_file_names_are_safe_and_distinct():
    assert [file_name(id) for id in ("vera-kestrel", "Наташа 2", "x")] == ["vera-kestrel", "Наташа 2", "x"]
    odd = ["CON", "nul.txt", "../x", "x/", "x.", ".x", "x?", "", "я" * 300, "я" * 301]
    names = {file_name(id) for id in odd}
    assert len(names) == len(odd)
    assert all(name == slug(name) and len(name.encode()) < 100 and "-" in name for name in names)


@pytest.mark.parametrize(
    "typed",
    ["../art/Mé 1.png", "art/Mé 1.png", "content\\art\\Mé 1.png", "art/Mé%201.png", "art/me\u0301 1.PNG"],
)
def test_a_file_is_found_as_typed(folder, typed):
    path = folder.write("art/Mé 1.png", "x")
    assert (folder.root / resolve(folder.root, HERE, typed)).samefile(path)


@pytest.mark.parametrize(
    "typed",
    ["map.png", "MAP.png", "maps/map.png", "/files/maps/map.png", "[[map.png|300]]", "map.png?raw=true"],
)
def test_a_file_is_found_by_its_name_anywhere(folder, typed):
    for name in ("../files/maps/map.png", "../files/old-map.png", "../output/map.png", "../.trash/map.png"):
        folder.write(name, "x")
    assert resolve(folder.root, HERE, typed) == "files/maps/map.png"


def test_two_files_of_one_name_are_told_apart(folder):
    folder.write("a/map.png", "x")
    folder.write("b/map.png", "x")
    with pytest.raises(Refusal, match=r"more than one .*; write content/a/map.png or content/b/map.png"):
        resolve(folder.root, HERE, "map.png")
    folder.write("guide/map.png", "x")
    assert resolve(folder.root, HERE, "map.png") == "content/guide/map.png"


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("../../../private.png", "outside"),
        ("../private.png", "no file"),
        ("C:\\private.png", "outside"),
        ("https://example.invalid/a.png", "web address"),
        ("link.png", "outside"),
        ("mapp.png", "did you mean “map.png”"),
    ],
)
def test_nothing_outside_is_reached(folder, tmp_path, typed, words):
    (tmp_path / "private.png").write_text("x")
    (folder.write("guide/map.png", "x").parent / "link.png").symlink_to(tmp_path / "private.png")
    with pytest.raises(Refusal, match=f"a.md:3: .*{words}"):
        resolve(folder.root, HERE, typed)


@pytest.mark.parametrize(("link", "target"), [("characters", "."), ("rules.yaml", "a.yaml")])
def test_content_cannot_link_outside(folder, tmp_path, refused, link, target):
    (tmp_path / "a.yaml").write_text("name: A")
    (folder.root / "content" / link).symlink_to(tmp_path / target)
    assert [problem.split(";")[0] for problem in refused({})] == [
        f"{link}: is a link to something outside the campaign"
    ]


def test_a_ring_of_links_is_walked_once(folder, read):
    heroes = folder.write("characters/a.yaml", "name: A").parent
    (heroes / "again").symlink_to(heroes)
    assert list(read({}).characters) == ["a"]
