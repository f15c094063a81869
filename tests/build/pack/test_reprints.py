"""Reprints of the pieces of a pack that have changed or were lost."""

import re

import pytest

from tests.pdfs import page_texts, text_of
from tests.pictures import png


def stamps(path):
    return re.findall(r"rev ([0-9a-f]{4})", text_of(path))


@pytest.fixture
def packed(night):
    night.run()
    return night


def test_nothing_changed_means_nothing_to_print(packed):
    assert "Nothing to reprint" in packed.run("--changed")
    assert not packed.reprint.exists()


def test_a_changed_sheet_is_reprinted_alone_with_a_new_stamp(packed):
    before = (packed.pack / "players.pdf").read_bytes()
    packed.edit("characters/bo.yaml", "secret:", "equipment: [Sextant]\nsecret:")
    said = packed.run("--changed")
    assert packed.reprinted() == ["players"]
    [page] = page_texts(packed.reprint / "players.pdf")
    [stamp] = stamps(packed.reprint / "players.pdf")
    assert "Sextant" in page
    assert stamp not in stamps(before)
    assert f"rev {stamp}" in said
    assert (packed.pack / "players.pdf").read_bytes() == before


def test_changed_secrets_leave_no_trace_in_a_players_file(packed):
    before = (packed.pack / "players.pdf").read_bytes()
    for name in ("characters/ada.yaml", "handouts/wire.md", "sessions/one.md", "foes/thug.yaml"):
        packed.edit(name, "secret: hush", "secret: a longer and darker hush")
    packed.run("--changed")
    assert packed.reprinted() == ["cards", "gm"]
    assert "The Roof" not in text_of(packed.reprint / "cards.pdf")
    assert "Cheat Sheet" not in text_of(packed.reprint / "gm.pdf")
    packed.run()
    assert (packed.pack / "players.pdf").read_bytes() == before
    assert not packed.reprint.exists()


def test_a_second_reprint_still_compares_with_the_whole_pack(packed):
    packed.edit("handouts/forged-will.md", "parrot", "cat")
    packed.run("--changed")
    packed.edit("encounters/roof.yaml", "Slates", "Tiles")
    packed.run("--changed")
    assert packed.reprinted() == ["cards", "gm", "handouts"]
    packed.edit("handouts/forged-will.md", "cat", "parrot")
    packed.run("--changed")
    assert packed.reprinted() == ["cards", "gm"]


def test_rules_reprinted_without_their_sheet_keep_to_their_own_leaves(packed):
    packed.folder.write("rules.yaml", "perception: {most_from: 2}")
    packed.run("--changed")
    assert ["Quick Reference" in page for page in page_texts(packed.reprint / "players.pdf")] == [
        True,
        False,
        True,
    ]


@pytest.mark.parametrize("option", [("--paper", "letter"), ("--theme", "ink-saver")])
def test_paper_and_theme_change_every_piece(packed, option):
    packed.run("--changed", *option)
    for name in ("gm.pdf", "players.pdf", "handouts.pdf", "cards.pdf"):
        assert stamps(packed.reprint / name) == stamps(packed.pack / name)


def test_card_settings_change_only_the_cards(packed):
    packed.folder.write("campaign.yaml", "cards: {size: tarot}")
    packed.run("--changed")
    assert packed.reprinted() == ["cards"]


def test_a_new_picture_under_the_old_name_is_a_change(night):
    def paint(colour):
        night.folder.write("characters/bo & co.png", png(colour, (40, 40)))

    paint("red")
    night.edit("characters/bo.yaml", "secret:", "portrait: bo & co.png\nsecret:")
    night.run()
    paint("blue")
    night.run("--changed")
    assert night.reprinted() == ["players"]
    assert stamps(night.reprint / "players.pdf")[0] not in stamps(night.pack / "players.pdf")


def test_a_withdrawn_piece_is_named(packed):
    packed.edit("sessions/one.md", "[roof, gate]", "[gate]")
    assert re.search(r"No longer in the pack.*\n +card +roof", packed.run("--changed"))


def test_a_lost_card_comes_back_with_the_packs_own_dice(night):
    night.run("--seed", "wet Tuesday")
    night.run("--only", "The Gate")
    assert night.reprinted() == ["cards"]
    assert stamps(night.reprint / "cards.pdf") == stamps(night.pack / "cards.pdf")[1:]


def test_only_gives_one_copy_and_replaces_the_last_reprint(packed):
    packed.run("--only", "gate", "--only", "cheat-sheet")
    assert packed.reprinted() == ["cards", "gm"]
    packed.run("--only", "wire")
    assert packed.reprinted() == ["handouts"]
    [page] = page_texts(packed.reprint / "handouts.pdf")
    assert "COME AT ONCE" in page
    assert "Ada" not in page
    assert stamps(packed.pack / "handouts.pdf").count(*stamps(packed.reprint / "handouts.pdf")) == 1


@pytest.mark.parametrize(("name", "hint"), [("gaet", "did you mean “gate”"), ("cy", "ada, "), ("", "ada, ")])
def test_an_unknown_piece_is_refused_and_the_last_reprint_kept(night, name, hint):
    night.run("--only", "ada")
    assert hint in night.run("--only", name, status=1)
    assert night.reprinted() == ["players"]


def test_the_list_and_a_plain_build_show_the_packs_stamps(packed):
    packed.folder.run("build", "sheets")
    [stamp] = stamps(packed.folder.output / "sheets" / "bo.pdf")
    assert stamp in stamps(packed.pack / "players.pdf")
    assert re.search(f"sheet +bo +rev {stamp}", packed.run("--list"))


@pytest.mark.parametrize("record", [None, "{", '{"pieces": 3}'])
def test_with_no_pack_to_compare_with_it_makes_the_whole(night, record):
    if record:
        night.folder.write("../output/sessions/one/.pack.json", record)
    assert "no earlier pack" in night.run("--changed")
    assert "Ada Finch" in text_of(night.pack / "players.pdf")


def test_changed_and_only_do_not_mix(night):
    assert "choose one" in night.run("--changed", "--only", "ada", status=2)


def test_the_list_finds_a_stamp_however_the_footer_is_worded(night):
    sheet = "{% filter stamped %}<section><p>Printing <stamp/> of this</p></section>{% endfilter %}"
    template = f'<document>{{% call piece("sheet", "own") %}}{sheet}{{% endcall %}}</document>'
    night.folder.write("../templates/packs/extra.xml.j2", template)
    night.run()
    [stamp] = re.findall(r"Printing (\w{4}) of", text_of(night.pack / "extra.pdf"))
    assert re.search(f"sheet +own +rev {stamp}", night.run("--list"))


def test_a_campaigns_own_template_may_move_a_piece_to_another_side_without_changing_it(night):
    (own := night.folder.root / "templates/packs/players.xml.j2").parent.mkdir(parents=True)
    text = """{#\nfor: session\n#}<document>{% call piece("rules", "ours") %}
    <section start="SIDE"><p>Be kind.</p></section>{% endcall %}</document>"""
    own.write_text(text.replace("SIDE", "next"))
    night.run()
    own.write_text(text.replace("SIDE", "recto"))
    assert "Nothing to reprint" in night.run("--changed")
