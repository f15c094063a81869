"""A session published as a book for another GM, read back from the files."""

import re
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from tests.conftest import Folder
from tests.pdfs import page_texts, squeezed, text_of

FIRST = """\
---
headline: Tablecover
exploits: {vera: Tableexploit}
book:
  author: A. N. Nouncer
  heroes: 3 to 5
---
# The Mayor Is Out

The Mayor has gone up in a balloon. <!-- Hiddencomment -->

Grice wants the chain of office.[^chain] See [the chase](#the-balloon) and [the end](#afterwards).

[^chain]: It is brass.

## Cast

### Miss Pell, secretary
Voice: Briskvoice.
Secret: Firstsecret.

## Scene 1: The Empty Chair (20 min)

> The cigar is still burning.

Gmnote about the window. %% Hiddenaside %%

With: Miss Pell
Challenge: difficult
Skills: Search
Notice 1-2: Sand on the carpet.
Handout: Ransom

- [x] A ticket for the fair (leads to The Balloon)

## Scene 2: The Balloon (70 min)

Foe: 4 Roustabouts, novice, 3 wounds
Track: Out to sea, 6
Secret: Scenesecret.

## Afterwards

Everyone goes home.

- [x] Return the chain.

## Handout A: Ransom
Style: telegram
Secret: Handoutsecret.

> PAY BY NOON STOP

Handoutnote.

## After the game
Present: Vera Kestrel
- [x] Scene: The Empty Chair
Fate: Miss Pell: captured. Tablefate.

Tablenotes.
"""
SECOND = """\
# The Mayor Is Back

## Scene 1: The Landing

> He comes down in the lake.

With: Miss Pell
Secret: Latersecret.

- [ ] A wet hat (leads to The Inquest)

## Scene 2: The Inquest

Nobody confesses.
"""
VERA = """\
name: Vera Kestrel
player: Realplayer
experience: 137
skills: {Fly Aeroplane: 3}
background: Flew under every bridge.
notes: Playersnote
secret: Herosecret
history:
  - {date: 2020-01-01, adventure: Pastadventure, experience: 137}
"""
NEVER = "Tablecover Tableexploit Tablefate Tablenotes ☐ ☑ Hiddencomment Hiddenaside Realplayer Playersnote Herosecret Pastadventure 137"
GMS_OWN = "Firstsecret Scenesecret Handoutsecret Handoutnote Gmnote Briskvoice Roustabouts"


def write_campaign(folder):
    folder.write("campaign.yaml", "title: City Hall\nbook: {publisher: Valve Press, subtitle: Guidesubtitle}")
    folder.write("characters/vera.yaml", VERA)
    folder.write("sessions/one.md", FIRST)
    folder.write("sessions/two.md", SECOND)
    return folder


@pytest.fixture
def campaign(folder):
    return write_campaign(folder)


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    """Publish every edition of the first session, and return what the command said and the folder that it wrote."""
    folder = write_campaign(Folder(tmp_path_factory.mktemp("adventure")))
    return folder.run("publish", "--session", "one").output, folder.output / "publish/one"


def words_in(path):
    """Return all that a reader could get out of a file, with a PDF's metadata and bookmarks."""
    if path.suffix == ".pdf":
        pdf = PdfReader(path)
        return f"{text_of(path)} {pdf.metadata} {pdf.outline}"
    if path.suffix == ".epub":
        with ZipFile(path) as book:
            pages = [name for name in book.namelist() if name.endswith((".xhtml", ".opf"))]
            return re.sub(r"<svg.*?</svg>", "", " ".join(book.read(name).decode() for name in pages))
    is_text = path.suffix == ".html" or path.name in ("search.js", "site.js")
    return re.sub(r"<svg.*?</svg>", "", path.read_text("utf-8")) if is_text else ""


def found(words, text):
    return [word for word in words.split() if re.search(rf"(?<![\d.]){word.lower()}(?!\d)", text.lower())]


def book(folder, *sessions):
    folder.run("publish", "screen", *(word for id in sessions for word in ("--session", id)))
    return folder.output / f"publish/{sessions[0]}/screen.pdf"


def page_with(pages, words):
    """Return the printed number of the last page that holds these words."""
    numbered = [page for page in pages if squeezed(words).lower() in squeezed(page).lower()]
    return numbered[-1].split()[-1]


def test_it_has_the_guides_editions_with_the_players_file_and_the_deck(published):
    names = {path.name for path in published[1].iterdir()}
    assert names == {
        *("screen.pdf", "booklet.pdf", "web", "adventure.epub", "lulu", "kdp", "drivethru"),
        *("players.pdf", "deck.pdf", "cards.pdf", "card-images", "tabletop"),
    }


def test_no_file_holds_the_authors_table_or_another_session(published):
    for path in published[1].rglob("*.*"):
        assert found(f"{NEVER} Latersecret Inquest Guidesubtitle", words_in(path)) == [], path


@pytest.mark.parametrize(
    "file", ["screen.pdf", "booklet.pdf", "adventure.epub", "lulu/interior.pdf", "web/search.js"]
)
def test_the_book_holds_the_adventures_secrets(published, file):
    assert found(GMS_OWN, words_in(published[1] / file)) == GMS_OWN.split()


def test_the_players_file_has_the_heroes_and_handouts_and_nothing_of_the_gms(published):
    words = words_in(published[1] / "players.pdf")
    assert "Vera Kestrel" in words
    assert "PAY BY NOON" in words
    assert found(f"{GMS_OWN} cigar balloon ransom", words) == []


def test_a_cover_gives_no_secret_away(published):
    words = words_in(published[1] / "lulu/cover.pdf")
    assert "The cigar is still burning." in words
    assert found(f"{GMS_OWN} balloon", words) == []


def test_the_deck_has_this_adventures_cards(published):
    words = words_in(published[1] / "deck.pdf")
    assert found("Chair Balloon Landing Scenesecret", words) == ["Chair", "Balloon"]


def test_all_but_the_players_file_is_listed_as_the_gms(published, campaign):
    listed = campaign.run("publish", "--list", "--session", "one").output
    for said in (published[0].partition("\n")[2], listed):
        rows = [
            row for row in re.findall(r"^  (\S+) +(.*)", said, re.MULTILINE) if not row[0].startswith(" ")
        ]
        assert [name.removesuffix(".pdf") for name, words in rows if "For the GM only" not in words] == [
            "players"
        ]


def test_a_thin_book_is_said_to_be_thin_and_gets_no_padding(published):
    said, folder = published
    for shop in ("lulu", "kdp", "drivethru"):
        assert re.search(rf"{shop}/interior.pdf: .*too few pages", said)
        pages = page_texts(folder / shop / "interior.pdf")
        assert pages[-3].strip()


def test_the_first_page_says_what_the_adventure_is(published):
    [page] = [squeezed(page) for page in page_texts(published[1] / "screen.pdf") if "LENGTH" in page]
    for words in ("About 1½ hours", "3 to 5 heroes", "has gone up in a balloon", "The clue map"):
        assert squeezed(words) in page


def test_the_sessions_keys_come_before_the_campaigns(published):
    pdf = PdfReader(published[1] / "screen.pdf")
    assert (pdf.metadata.title, pdf.metadata.author) == ("The Mayor Is Out", "A. N. Nouncer")
    assert "Valve Press" in pdf.pages[1].extract_text()


def test_cross_references_give_the_right_pages(campaign):
    filler = "\n\n".join(["The crowd waits, and the band plays the same march again and again."] * 45)
    campaign.write("sessions/one.md", FIRST.replace("Gmnote about the window.", filler))
    pages = page_texts(book(campaign, "one"))
    text = squeezed(" ".join(pages))
    references = {
        "the chase": "Scene 2 · 70 minutes",
        "the end": "Everyone goes home",
        "→ The Balloon": "Scene 2 · 70 minutes",
        "Miss Pell": "Briskvoice",
        "A: Ransom": "PAY BY NOON",
    }
    for words, target in references.items():
        assert squeezed(f"{words} (page {page_with(pages, target)})") in text
    assert page_with(pages, "Scene 2 · 70 minutes") != page_with(pages, "the chase (page")
    assert page_with(pages, "It is brass") == page_with(pages, "chain of office")


def test_a_link_that_leads_nowhere_only_warns(campaign):
    campaign.write("sessions/one.md", FIRST.replace("#the-balloon", "#the-baloon"))
    said = campaign.run("publish", "screen", "--session", "one").output
    assert "one.md:12" in said
    assert "#the-balloon" in said


def test_a_returning_person_comes_without_the_other_sessions_secret(campaign):
    words = words_in(book(campaign, "two"))
    assert found("Briskvoice Firstsecret Latersecret Scenesecret", words) == ["Briskvoice", "Latersecret"]


def test_a_collected_volume_has_every_session_and_each_person_once(campaign):
    path = book(campaign, "one", "two")
    words = text_of(path)
    assert PdfReader(path).metadata.title == "City Hall"
    assert words.index("Scenesecret") < words.index("Latersecret")
    assert words.count("Briskvoice") == 1
    assert squeezed("In this volume: The Mayor Is Out and The Mayor Is Back.") in squeezed(words)
    assert found(NEVER, words) == []


def test_a_heading_whose_people_are_in_the_appendix_points_to_them(campaign):
    campaign.write(
        "sessions/two.md", "# Two\n\n## Townsfolk\n\n### Person: Old Tom\n\nHe fishes.\n\n## Rumours\n\nNone."
    )
    pages = page_texts(book(campaign, "two"))
    pointer = f"TOWNSFOLK SEE Old Tom (page {page_with(pages, 'He fishes')}) RUMOURS"
    assert squeezed(pointer) in squeezed(" ".join(pages))


def test_an_edition_is_named_when_its_session_changes(campaign):
    book(campaign, "one", "two")
    book(campaign, "one")
    campaign.write("sessions/two.md", SECOND.replace("lake", "pond"))
    assert "publish" not in campaign.run("build", "cheat-sheet").output
    book(campaign, "one", "two")
    campaign.write("sessions/two.md", SECOND)
    assert "publish screen --session one --session two" in campaign.run("build", "cheat-sheet").output


def test_a_session_named_like_an_edition_leaves_the_guides_folder_alone(campaign):
    campaign.write("sessions/web.md", "# Web\n\nOnly notes.")
    campaign.run("publish", "screen", "--session", "web")
    assert [path.name for path in (campaign.output / "publish").iterdir()] == ["web (adventure)"]


def test_an_unknown_session_is_refused_with_the_nearest_name(campaign):
    assert "one" in campaign.run("publish", "--session", "onee", status=1).output
    assert not campaign.output.exists() or not (campaign.output / "publish").exists()
