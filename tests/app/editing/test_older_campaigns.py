"""What version 0.2 wrote and kept is brought up to date as the app meets it."""

import re
from html import unescape

from generator.sources.loader import load
from tests.app.serving import serving

OLD = "# Tug\n\n## Handout: Note\n\nCome alone.\n\nSecret: It is a trap.\n"


def test_an_adventure_that_it_had_deleted_comes_back_with_its_handouts(small):
    small.write(".deleted/2026-12-01 10.00.00.000000/sessions/tug.md", OLD)
    with serving(small) as app:
        ticket = re.search(r'name="kept" value="(.+?)"', app.ask("versions").body.decode())[1]
        assert app.post("bring-back", kept=unescape(ticket))["notice"] == "“Tug” is back."
    [handout] = load(small.root).handouts.values()
    assert (handout.title, handout.text.strip()) == ("Note", "Come alone.")


def test_its_adventure_opens_in_the_review_and_a_campaign_with_none_needs_no_step(small):
    settings, file = small.write("campaign.yaml", "format: 1\n"), small.write("sessions/tug.md", OLD)
    view = "edit?file=content/sessions/tug.md"
    with serving(small) as app:
        assert app.ask(view).headers["location"] == "review"
        file.write_text("# Tug\n")
        assert app.type(view, {"_whole": "# Tug\n\n## Scene: Dock\n"})["saved"]
    assert settings.read_text() == "format: 2\n"
    assert len(load(small.root).encounters) == 2
