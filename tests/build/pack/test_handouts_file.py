"""What handouts.pdf holds, and in what order."""

from tests.pdfs import page_texts

WORDS = {"wire": "COME AT ONCE", "will": "parrot", "map": "gasworks"}


def pile(night, *args):
    night.run(*args)
    pages = page_texts(night.pack / "handouts.pdf")
    return [next(name for name, words in WORDS.items() if words in page) for page in pages], pages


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
    assert "For Ada Finch" in pages[0]
    assert "For Bo Lark" in pages[1]
    night.edit("handouts/wire.md", "style:", "copies: 1\nstyle:")
    assert pile(night)[0] == ["wire", "will", "map"]
