"""What each file of a session's pack holds, and who may read it."""

import re

import pypdfium2 as pdfium
import pytest

from generator.build.pack.packer import pack_orders
from generator.build.pipeline import build
from generator.build.workers import InProcess
from generator.compose.composer import Composer
from generator.problems import Refusal
from generator.sources.loader import load
from tests.pdfs import page_texts, squeezed, text_of


def everything_in(path):
    with pdfium.PdfDocument(path) as pdf:
        hidden = [*pdf.get_metadata_dict().values(), *(mark.get_title() for mark in pdf.get_toc())]
    return squeezed(" ".join([path.name, text_of(path), *hidden, path.read_bytes().decode("latin-1")]))


def test_the_gm_has_every_secret_and_the_players_none(night):
    night.run()
    gm = squeezed(text_of(night.pack / "gm.pdf"))
    for secret in ("ada", "bo", "foe", "gate", "wire", "session", "notes"):
        assert squeezed(f"hush-{secret}") in gm
    assert "HUSHCY" not in gm
    players = everything_in(night.pack / "players.pdf")
    assert "ADAFINCH" in players
    for spoiler in ("hush", "forged", "The Gate", "Thug"):
        assert squeezed(spoiler) not in players


def test_a_campaigns_own_players_template_is_given_no_secret(night):
    night.folder.write(
        "../templates/packs/players.xml.j2",
        "<document><section><p>[{{ session.secret }}{{ campaign.characters.ada.secret }}]</p></section></document>",
    )
    night.run()
    assert text_of(night.pack / "players.pdf") == "[]"


def test_scenes_and_cards_are_the_sessions_own_in_its_order(night):
    night.run()
    for name in ("gm", "cards"):
        text = text_of(night.pack / f"{name}.pdf")
        assert text.index("Slates slide") < text.index("A porter yawns")
        assert "Cellar" not in text
    assert "Cy Absent" not in text_of(night.pack / "gm.pdf")


def test_the_players_packets_hold_sheets_and_rules_and_no_handout(night):
    night.run()
    pages = [squeezed(page) for page in page_texts(night.pack / "players.pdf")]
    wanted = ["Ada Finch", "Quick Reference", "Bo Lark", "Quick Reference"]
    assert all(squeezed(phrase) in page for page, phrase in zip(pages, wanted, strict=True))


def test_a_sheet_that_runs_on_never_backs_another_players(night):
    skills = ", ".join(f"Knack {number}: 1" for number in range(40))
    night.edit("characters/ada.yaml", "Charm: 2", skills)
    night.edit("sessions/one.md", "[wire, forged-will, map]", "[]")
    night.run()
    pages = page_texts(night.pack / "players.pdf")
    assert [bool(page) for page in pages] == [True, True, True, False, True, True]
    assert "Bo Lark" in pages[4]


def test_spare_rolls_differ_from_strip_to_strip_and_follow_the_seed(night):
    def strips(*args):
        night.run("--only", "spare-rolls", *args)
        rows = re.findall(r"(?<![+−\d])(?<!d)(?:\d+ ){16}", text_of(night.reprint / "gm.pdf") + " ")
        return [[int(number) for number in row.split()] for row in rows]

    first = strips()
    shapes = {tuple(number - row[0] for number in row) for row in first}
    assert len(shapes) == len(first) == 22
    assert strips() == first != strips("--seed", "other")


@pytest.mark.parametrize(
    ("backs", "cards"),
    [("none", "1 sheet one-sided"), ("short-edge", "1 sheet two-sided, flip on the short edge")],
)
def test_it_ends_with_the_sheets_and_the_printer_settings(night, backs, cards):
    night.folder.write("campaign.yaml", f"cards: {{backs: {backs}}}")
    said = " ".join(night.run("--paper", "letter").split())
    leaves = (len(page_texts(night.pack / "gm.pdf")) + 1) // 2
    assert f"Print on {leaves + 5 + 1} sheets of Letter at 100%" in said
    assert f"gm.pdf {leaves} sheets two-sided, flip on the long edge" in said
    assert "players.pdf 2 sheets two-sided, flip on the long edge" in said
    assert "handouts.pdf 3 sheets one-sided" in said
    assert f"cards.pdf {cards}" in said


def test_a_bare_session_in_a_bare_campaign(folder):
    folder.write("sessions/one.yaml", "title: Nothing Yet")
    folder.run("pack", "nothing yet")
    assert [path.name for path in folder.output.glob("sessions/one/*.pdf")] == ["gm.pdf"]


def test_it_says_what_it_found_and_what_is_missing(folder):
    folder.write("sessions/one.md", "# One\n\nJust notes.\n")
    assert "this session has no scenes" in folder.run("pack", "one").stderr
    scenes = "## Scene: Dock (20 min)\n\n- [ ] A rope (leads to The Moon)\n\n## Scene: Tug (10 min)\n\nFog.\n"
    folder.write("sessions/one.md", f"# One\n\n{scenes}")
    result = folder.run("pack", "one")
    assert "Found 2 scenes (30 minutes) and 1 clue." in result.stdout
    assert re.search(r"one\.md:5.*The Moon", result.stderr)
    assert "no scenes" not in result.stderr


def test_an_unknown_session_gets_a_suggestion(night):
    assert "did you mean “one”" in night.folder.run("pack", "once", status=1).output


def test_the_pack_of_a_renamed_session_goes(night):
    night.run()
    night.edit("sessions/one.md", "title:", "id: two\ntitle:")
    night.folder.run("pack", "two")
    assert [path.name for path in night.pack.parent.iterdir()] == ["two"]


def test_a_mistake_in_the_notes_is_found_by_checking_and_keeps_the_last_pack(night):
    night.run()
    before = (night.pack / "gm.pdf").read_bytes()
    night.edit("sessions/one.md", "hush-notes", "![](lost.png)")
    assert "one.md:10" in night.run(status=1)
    assert (night.pack / "gm.pdf").read_bytes() == before
    composer = Composer(load(night.folder.root))
    with pytest.raises(Refusal, match=r"one\.md:10"):
        build(composer, list(pack_orders(composer)), InProcess())


@pytest.mark.parametrize("style", ["letter", "telegram", "newspaper", "dossier", "script", "map"])
@pytest.mark.parametrize("title", ["", "Title: Last Testament\n"])
def test_a_handouts_heading_and_notes_are_in_the_gms_file_and_in_no_other(night, style, title):
    handout = f"## Handout: Faked by Lydia\nStyle: {style}\n{title}\nBefore lunch.\n\n> All to the parrot.\n\nTraced."
    night.folder.write(
        "sessions/one.md", f"# One\n\n## Scene: Hall\n\nHandout: Faked by Lydia\n\n{handout}\n"
    )
    night.run("--send", "--paper", "a4")
    night.folder.run("build", "handouts")
    gm = squeezed(text_of(night.pack / "gm.pdf")).partition("THEHANDOUTS")[2]
    assert re.search("FAKEDBYLYDIA.*BEFORELUNCH.*ALLTOTHEPARROT.*TRACED", gm)
    printed = squeezed(text_of(night.pack / "handouts.pdf"))
    assert "ALLTOTHEPARROT" in printed
    assert ("LASTTESTAMENT" in printed) == bool(title)
    assert f"{'last-testament' if title else style}.png" in [
        path.name for path in night.pack.glob("send/ada/*")
    ]
    for path in night.folder.output.rglob("[!.]*.*"):
        if path.name not in ("gm.pdf", "cards.pdf"):
            seen = everything_in(path) if path.suffix == ".pdf" else squeezed(path.name)
            assert not re.search("LYDIA|FAKED|BEFORELUNCH|TRACED", seen), path
