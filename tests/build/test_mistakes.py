"""A mistake stops only the files that depend on it."""

import pytest

from tests.conftest import VERA
from tests.pdfs import text_of

TONIGHT = "# Tonight\n\n## Scene 1: The Dock\n\n> Fog rolls in.\n\nWith: Doctor Brine\n"
BROKEN_DRAFTS = {
    "a bad value": "# Next Week\n\n## Scene 1: The Mill\n\nChallenge: fiendish\n",
    "an unknown hero": "---\ncharacters: [nobody-at-all]\n---\n# Next Week\n\n## Scene 1: The Mill\n\n> Creak.\n",
    "unreadable": "---\ntitle: Next Week\n\n## Scene 1: The Mill\n",
}
SOUND_DRAFT = "# Next Week\n\n## Scene 1: The Mill\n\n> The wheel turns.\n"


@pytest.fixture
def campaign(folder, vera):
    folder.write("foes/doctor-brine.yaml", "name: Doctor Brine\nrating: elite\n")
    folder.write("sessions/tonight.md", TONIGHT)
    return folder


@pytest.mark.parametrize("draft", BROKEN_DRAFTS.values(), ids=BROKEN_DRAFTS)
def test_tonights_pack_prints_while_next_weeks_draft_is_broken(campaign, draft):
    campaign.write("sessions/next-week.md", draft)
    said = campaign.run("pack", "tonight").stderr
    assert "Fog rolls in." in text_of(campaign.output / "sessions/tonight/gm.pdf")
    assert "something to mend in content/sessions/next-week.md" in said
    for command in (["pack", "next-week"], ["check"]):
        said = campaign.run(*command, status=1).stderr
        assert "content/sessions/next-week.md:" in said
        assert "there is no session" not in said and "did not need it" not in said


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("foes/doctor-brine.yaml", "name: Doctor Brine\nrating: awesome\n"),
        ("foes/doctor-brine.yaml", "name: [Doctor Brine\n"),
        ("characters/vera.yaml", VERA + "wounds: lots\n"),
        ("characters/gus.yaml", "name: [Gus\n"),
        ("rules.yaml", "dice: many\n"),
    ],
)
def test_a_pack_is_never_printed_without_something_that_it_needs(campaign, file, text):
    campaign.write(file, text)
    assert f"content/{file}:" in campaign.run("pack", "tonight", status=1).stderr
    assert not (campaign.output / "sessions").exists()


def test_a_hero_who_is_not_coming_does_not_stop_the_pack(campaign):
    campaign.write("sessions/tonight.md", f"---\ncharacters: [vera]\n---\n{TONIGHT}")
    campaign.write("characters/gus.yaml", "name: [Gus\n")
    campaign.run("pack", "tonight")
    assert "vera kestrel" in text_of(campaign.output / "sessions/tonight/players.pdf").lower()


@pytest.mark.parametrize("draft", BROKEN_DRAFTS.values(), ids=BROKEN_DRAFTS)
def test_the_last_pack_of_a_broken_session_is_kept(campaign, draft):
    campaign.write("sessions/next-week.md", SOUND_DRAFT)
    campaign.run("pack", "next-week")
    campaign.write("sessions/next-week.md", draft)
    campaign.run("pack", "tonight")
    assert "no longer made" not in campaign.run("build", "sheets").output
    assert "The wheel turns." in text_of(campaign.output / "sessions/next-week/gm.pdf")


@pytest.mark.parametrize(
    "mistake", ["name: Gus\nwounds: lots\n", "name: [Gus\n", "name: Gus\ntext: '::: nonsense'\n"]
)
def test_a_build_makes_the_other_files_and_keeps_the_earlier_one_of_a_faulty_item(campaign, mistake):
    campaign.write("characters/gus.yaml", "name: Gus\n")
    campaign.run("build", "sheets", "cards")
    earlier = (campaign.output / "sheets/gus.pdf").read_bytes()
    campaign.write("characters/gus.yaml", mistake)
    campaign.write("characters/vera.yaml", VERA.replace("Smoke Pot", "Tin Whistle"))
    result = campaign.run("build", "sheets", status=1)
    assert "Not up to date, because of the mistakes below: sheets." in result.stdout
    assert "content/characters/gus.yaml:" in result.stderr
    assert "Tin Whistle" in text_of(campaign.output / "sheets/vera.pdf")
    assert (campaign.output / "sheets/gus.pdf").read_bytes() == earlier
    campaign.run("build", "sheets", status=1)


@pytest.mark.parametrize("draft", BROKEN_DRAFTS.values(), ids=BROKEN_DRAFTS)
def test_an_aid_of_every_scene_is_not_printed_with_some_missing(campaign, draft):
    campaign.write("sessions/next-week.md", draft)
    campaign.write("guide/01-city.md", "# Our City\n\nIt rains.\n")
    said = campaign.run("build", "cards", "guide", "sheets", status=1).stderr
    assert all(
        line.startswith("content/sessions/next-week.md:")
        for line in said.splitlines()
        if "warning" not in line
    )
    assert not (campaign.output / "cards.pdf").exists()
    assert "It rains." in text_of(campaign.output / "guide.pdf")
    assert (campaign.output / "sheets/vera.pdf").exists()


def test_an_invented_hero_does_not_take_the_id_of_a_faulty_one(campaign):
    made = campaign.run("generate", "heroes", "--seed", "7").stdout.split(":")[0].strip()
    (campaign.root / f"content/characters/{made}.yaml").unlink()
    campaign.write("characters/other.yaml", f"id: {made}\nname: Other\nwounds: lots\n")
    assert f"{made}:" not in campaign.run("generate", "heroes", "--seed", "7").stdout
