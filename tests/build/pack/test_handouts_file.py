"""What handouts.pdf holds, and in what order."""

import re

from generator.document.properties import MM
from tests.geometry import shapes
from tests.pdfs import find, page_texts

WORDS = {"wire": "COME AT ONCE", "will": "parrot", "map": "gasworks"}


def pile(night, *args):
    night.run(*args)
    pages = page_texts(night.pack / "handouts.pdf")
    names = {words: name for name, words in WORDS.items()}
    return [names[words] for words in re.findall("|".join(names), " ".join(pages))], pages


def test_there_is_one_copy_of_each_even_for_an_absent_hero(night):
    order, pages = pile(night)
    assert order == ["wire", "will", "map"]
    assert "For Bo Lark" in pages[1]
    assert "For Cy Absent" in pages[2]


def test_they_come_as_the_scenes_call_for_them(night):
    night.edit("sessions/one.md", "[wire, forged-will, map]", "[wire, forged-will]")
    night.edit("encounters/roof.yaml", "text:", "handouts: [map]\ntext:")
    night.edit("encounters/gate.yaml", "text:", "handouts: [forged-will, map]\ntext:")
    assert pile(night)[0] == ["map", "will", "wire"]


def test_copies_makes_more_and_fewer_are_named_to_take_out(night):
    night.edit("handouts/wire.md", "style:", "copies: 3\nstyle:")
    assert pile(night)[0] == ["wire"] * 3 + ["will", "map"]
    night.edit("handouts/wire.md", "copies: 3", "copies: 2")
    assert "wire" in night.run("--changed").partition("No longer in the pack")[2]


def test_a_script_has_a_copy_for_each_of_its_readers_unless_it_says(night):
    night.edit("handouts/wire.md", "telegram", "script")
    night.edit("handouts/forged-will.md", "to:", "style: script\nto:")
    order, pages = pile(night)
    assert order == ["wire", "wire", "will", "map"]
    assert re.findall(r"For (\w+)", pages[0]) == ["Ada", "Bo"]
    night.edit("handouts/wire.md", "style:", "copies: 1\nstyle:")
    assert pile(night)[0] == ["wire", "will", "map"]


def test_small_handouts_share_a_sheet_only_with_others_for_the_same_readers(night):
    night.folder.write("handouts/note.md", "---\ntitle: A Note\n---\nBack at six.\n")
    night.edit("sessions/one.md", "forged-will, map]", "forged-will, map, note]")
    _, pages = pile(night)
    assert ["Back at six" in page for page in pages] == [True, False, False]
    path = night.pack / "handouts.pdf"
    [wire], [note] = find(path, "ONCE"), find(path, "six")
    cuts = [shape.y * MM for shape in shapes(path)[0] if shape.width > 190]
    assert any(note.top < cut < wire.bottom for cut in cuts)


def test_a_long_handout_keeps_its_sheet_to_itself(night):
    night.folder.write("handouts/note.md", "---\ntitle: A Note\n---\n" + "Back at six.\n\n" * 18)
    night.edit("sessions/one.md", "[wire, forged-will, map]", "[note, wire]")
    assert ["Back at six" in page for page in pile(night)[1]] == [True, False]
