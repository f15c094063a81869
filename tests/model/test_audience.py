"""A marker in every field of the GM's, and in a comment in every text, reaches no player.

The fields are found on the models, so a new field or kind of item is covered as soon as it is declared.
"""

import json
import os
from typing import get_args, get_origin

import pytest

from generator.compose.composer import Composer
from generator.model.audience import for_players, gm_fields
from generator.model.item import GmProse, Item, Prose
from generator.model.settings import Settings
from generator.rules.rulebook import Record
from generator.sources.kinds import KINDS, folder_of
from generator.sources.loader import load
from generator.sources.records.key_spellings import written_fields
from tests.conftest import Folder
from tests.pdfs import squeezed, text_of

NAME = "ann"  # of every item, so that any text is also a sound reference
COMMENTS = " <!-- Forgery --> %%Forgery%% [//]: # (Forgery)"
OVER_PARAGRAPHS = "\n\n<!--\nForgery\n\nForgery\n-->\n\n%%\n\nForgery%%\n\n[//]: # (Forgery\n\nForgery)"
NOT_FREE_TEXT = {
    "absent",
    "language",
    "theme",
    "fonts",
    "size",
    "people",
    "cast",
    "handouts",
    "leads_to",
    "tracks",
    "spine",
}
SUBJECTS = ("campaign", "character", "encounter", "foe", "handout", "session")
EVERYTHING = """{{# for: {subject}
audience: {audience} #}}
{{% macro all(value) %}}
  {{% if value is mapping %}}{{{{ all(value.items()) }}}}
  {{% elif value is string %}}<p>{{{{ value }}}}</p>
  {{% elif value is iterable and value | first | default("") != "place" %}}
    {{% for part in value %}}{{{{ all(part) }}}}{{% endfor %}}
  {{% endif %}}
{{% endmacro %}}
<document><section>{{{{ all([{shown}]) }}}}</section></document>"""


def filled(shape, markers, path, gms=False):
    """Return data for every text that this type can hold.

    Each marker that is planted in a text is added to `markers`. If that is None, the data is a clean copy.
    """
    origin, parts = get_origin(shape), get_args(shape)
    if shape in (str, Prose):
        if markers is None:
            return "" if gms else NAME
        if gms:
            markers[path] = f"Rosebud{len(markers)}x"
        return (markers[path] if gms else NAME) + COMMENTS + (OVER_PARAGRAPHS if shape is Prose else "")
    if isinstance(shape, type) and issubclass(shape, Record):
        return {
            name: filled(field.annotation, markers, f"{path}.{name}", gms or name in gm_fields(shape))
            for name, field in written_fields(shape).items()
            if name not in NOT_FREE_TEXT and not (markers is None and name in gm_fields(shape))
        }
    if origin in (tuple, dict):
        inner = filled(parts[1] if origin is dict else parts[0], markers, path, gms)
        return inner and (
            [inner] if origin is tuple else {NAME if markers is None else NAME + COMMENTS: inner}
        )
    return filled(parts[0], markers, path, gms) if type(None) in parts else None


def made(root, markers):
    folder = Folder(root)
    for kind, model in KINDS.items():
        item = filled(model, markers, kind) | ({"handouts": [NAME]} if kind == "sessions" else {})
        folder.write(f"{folder_of(kind)}/{NAME}.yaml", json.dumps(item))
    folder.write("campaign.yaml", json.dumps(filled(Settings, markers, "settings")))
    hidden = "" if markers is None else COMMENTS + OVER_PARAGRAPHS
    folder.write("house-rules.md", f"Be kind.{hidden}")
    folder.write("guide/more.md", f"# More{hidden}\n\nRead on.{hidden}")
    campaign = ", ".join(["settings", "campaign.house_rules", *(f"campaign.{kind}" for kind in KINDS)])
    for subject in SUBJECTS:
        shown = campaign if subject == "campaign" else subject
        text = EVERYTHING.format(subject=subject, audience="players", shown=shown)
        folder.write(f"../templates/aids/own-{subject}.xml.j2", text)
    text = EVERYTHING.format(subject="session", audience="players", shown=f"session, {campaign}")
    folder.write("../templates/packs/own.xml.j2", text)
    folder.write("../templates/aids/gms.xml.j2", EVERYTHING.format(subject="", audience="gm", shown=campaign))
    for path in root.rglob("*"):
        os.utime(path, (1e9, 1e9))  # the e-book bears their date
    folder.run("build", *Composer(load(root)).aids)
    folder.run("pack", NAME, "--send")
    folder.run("publish")
    paths = (path for path in folder.output.rglob("[!.]*") if path.is_file())
    return folder, {path.relative_to(folder.output).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    markers = {}
    folder, files = made(tmp_path_factory.mktemp("planted"), markers)
    return folder, markers, files, made(tmp_path_factory.mktemp("clean"), None)[1]


def test_the_gms_fields_are_marked(planted):
    wanted = {*(f"{kind}.secret" for kind in KINDS), "encounters.foes.secret", "sessions.notes"}
    wanted |= {"encounters.perception.all", "encounters.consequence", "foes.special", "foes.knows"}
    assert wanted <= planted[1].keys()


def test_only_the_gms_files_differ_from_a_campaign_with_nothing_hidden(planted):
    """Compare bytes, which rules out a leak in form fields, search indexes, archives and pictures alike."""
    _, _, files, clean = planted
    assert files.keys() == clean.keys()
    assert {f"fillable/{NAME}.pdf", f"own-session/{NAME}.pdf", "publish/guide.epub"} <= files.keys()
    packed = ("players.pdf", "handouts.pdf", f"send/{NAME}/{NAME}.pdf", f"send/{NAME}/later/{NAME}.png")
    assert {f"sessions/{NAME}/{name}" for name in packed} <= files.keys()
    assert {"publish/drivethru/interior.pdf", "publish/drivethru/cover.pdf"} <= files.keys()
    pictures_of_cards = ("publish/card-images/face", "publish/tabletop/faces")
    differing = {name for name in files if files[name] != clean[name]}
    assert {name for name in differing if not name.startswith(pictures_of_cards)} == {
        "publish/cards.pdf",
        "publish/drivethru/cards.pdf",
        "gms.pdf",
        "extras/whos-who.pdf",
        "cards.pdf",
        f"sessions/{NAME}/gm.pdf",
        f"sessions/{NAME}/cards.pdf",
    }


def test_the_gm_is_given_every_field_and_nobody_a_comment(planted):
    folder, markers, files, _ = planted
    texts = {name: squeezed(text_of(data)) for name, data in files.items() if name.endswith(".pdf")}
    assert [path for path, marker in markers.items() if marker.upper() not in texts["gms.pdf"]] == []
    assert "BEKIND" in texts["own-campaign.pdf"] and "ROSEBUD" not in texts["own-campaign.pdf"]
    assert [name for name, text in texts.items() if "FORGERY" in text] == []
    assert "Forgery" not in folder.run("show", NAME).output + folder.run("show", NAME, "--json").output


@pytest.mark.parametrize("path", ["publish/cards.pdf", "publish/drivethru/cards.pdf"])
def test_a_published_deck_shows_only_what_a_card_needs(planted, path):
    _, markers, files, _ = planted
    deck = squeezed(text_of(files[path]))
    assert {path for path, marker in markers.items() if marker.upper() in deck} == {
        *(f"encounters.perception.{level}" for level in ("minimal", "most", "all")),
        "encounters.consequence",
        "encounters.foes.special",
    }


def test_a_mark_is_all_that_a_new_field_needs():
    class Room(Record):
        name: str
        traps: tuple[GmProse, ...] = ()
        key: GmProse | None = None

    class House(Item):
        rooms: dict[str, tuple[Room, ...]]

    house = House(
        rooms={"up": [{"name": "Attic", "traps": ["A pit"], "key": "In the vase"}]}, secret="Haunted"
    )
    assert for_players(house) == House(rooms={"up": [{"name": "Attic"}]})
