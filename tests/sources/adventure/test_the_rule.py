"""Quoted text is for the players, and everything else is the GM's."""

import re
import tempfile
from io import BytesIO
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from generator.compose.templates.sandbox import contents_of
from generator.sources.adventure.outline import outline
from generator.sources.loader import load
from tests.conftest import Folder
from tests.pdfs import squeezed, text_of

NOTES = [
    *("forged", "NB: forged", "- forged", "Secret: forged\n\nforged", "**GM note:** forged", "(forged)"),
    *(
        "The fire was forged by Hallam himself.",
        "---\n\nforged",
        "### Background\n\nforged",
        "| forged |\n|-|",
    ),
    *("forged\nSource: forged", "Title: forged", "Facts:\n- Seal: forged", "Text: forged", "\\> forged"),
    *("~~~ The Menu\n\nforged", "~~~\n\nforged\n\n~~~", "```\n> forged\n```", "::: sidebar\n> forged\n:::"),
    *("[^1]: forged", "- [ ] forged", "<!-- forged -->", "- > forged"),
]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("note", NOTES)
def test_no_unquoted_note_reaches_a_handout(adventure, note, gap):
    campaign = adventure(
        f"## Handout: Forged will - really by Lydia\n\n> Come alone.{gap}{note}\n\n> Bring cake."
    )
    (handout,) = campaign.without_secrets().handouts.values()
    assert (handout.title, handout.text) == ("", "Come alone.\n\nBring cake.")
    assert "forged" not in repr(contents_of(campaign.without_secrets())).lower()
    assert "forged" in repr(campaign.handouts) + repr(campaign.sessions) or "<!--" in note


@pytest.mark.parametrize(
    "text",
    [
        *("TOP SECRET", "SECRET – EYES ONLY", "He is the club's GM, Bill Terry.", "Note: bring cake."),
        *("The players of the Bijou thank you.", "Yours, Maud\n\nI will not come, and that is that."),
        *("One.\n\n---\n\nTwo.", "### Cast\n\n- Lou as Hamlet", "Scene 2: A garden", "Date: unknown"),
        *("KEEPER\\: Who goes there?", "Come.[^1]\n\n[^1]: Alone.", "> Never, he said.", "| a | b |\n|-|-|"),
    ],
)
def test_every_quoted_word_does(adventure, text):
    campaign = adventure("## Handout: A note\n\n" + "\n".join(f"> {line}" for line in text.split("\n")))
    (handout,) = campaign.handouts.values()
    assert (handout.text, campaign.warnings) == (text, ())


@pytest.mark.parametrize("stray", ["~~~", "~~~ The Menu", "```", "> ~~~", "> ```", "::: sidebar", "{{note"])
def test_a_stray_fence_does_not_draw_the_next_scene_into_a_handout(adventure, stray):
    closing = {":": ":::", "{": "}}"}.get(stray[0], stray.removesuffix(" The Menu"))
    campaign = adventure(
        f"## Handout: Menu\n> Soup.\n\n{stray}\n\n## Scene: Two\n\n{closing}\n\n> The butler."
    )
    assert "butler" not in repr(campaign.handouts)
    assert list(campaign.encounters) == ["ep-two"] or "marks nothing" in campaign.warnings[0].message


def test_a_quotation_gets_the_addresses_that_it_cites_but_not_the_gms_footnotes(adventure, refused):
    text = "## Handout: A\n> Come. See [the map][m].\n\n[^1]: forged\n\n[m]: https://example.org/m"
    (handout,) = adventure(text).handouts.values()
    assert handout.text.split() == "Come. See [the map][m]. [m]: https://example.org/m".split()
    (problem,) = refused({"sessions/ep.md": text.replace("Come.", "Come.[^1]")})
    assert problem.startswith("sessions/ep.md:2: the footnote [^1] is not quoted")


def test_the_gm_sees_a_handouts_text_with_the_notes_around_it(adventure):
    text = "## Handout A: The forged will\n\nTitle: Will\n\nTo: Vera\n\nBefore.\n\n> All to Lydia.\n\nAfter.\nCopies: 2"
    (handout,) = adventure(text).handouts.values()
    assert (handout.id, handout.gm_name, handout.title) == ("ep-will", "The forged will", "Will")
    assert (handout.to, handout.copies) == (("vera",), 2)
    assert handout.parts == (("notes", "Before."), ("quoted", "All to Lydia."), ("notes", "After."))


@pytest.mark.parametrize("level", ["##", "###"])
def test_a_handout_with_nothing_quoted_is_not_printed_and_warns(adventure, level):
    campaign = adventure(f"## Scene: A\nHandout: Wire\n\n{level} Handout: Wire\nId: wire\n\nCome.")
    (warning,) = campaign.warnings
    assert (campaign.handouts, warning.line) == ({}, 4)
    assert "nothing quoted" in warning.message and "“>”" in warning.hint
    assert "Come." in campaign.sessions["ep"].notes + campaign.encounters["ep-a"].notes


def test_only_the_quotations_are_the_recap(adventure):
    session = adventure("## Previously\n\nRemind them.\n\n> You fell.\n\n## Truth\n\n> Boo.").sessions["ep"]
    assert session.previously == "You fell."
    assert [part.kind for part in session.parts] == ["previously", "notes", "notes", "aloud"]


@pytest.mark.parametrize("heading", ["Handout: Note", "Scene: A", "Previously"])
@pytest.mark.parametrize(
    "lines",
    [
        *(
            "> GM: x",
            "> Hi. (GM: x)",
            "> Hi. Secret: x",
            "> [!secret]",
            "> ## GM Notes",
            "> **Keeper's note:** x",
        ),
        *("> Private: x", "> Note to self: x", "> [^1]: GM: x", "> | Seal | GM notes |", "> [GM] x"),
        *('> <span data-visibility="gm">x</span>', "<!-- gm-only -->\n> x\n<!-- /gm-only -->"),
        *("> ## Scene 2: The Boat", "> **Handout: The Will**", "> > # Scene 2"),
    ],
)
def test_a_private_note_in_a_quotation_is_refused_at_its_line(refused, heading, lines):
    (problem,) = refused({"sessions/ep.md": f"## {heading}\n\n> Come.\n\n{lines}"})
    assert problem.startswith("sessions/ep.md:5: ") and "the players would read it" in problem


@pytest.mark.parametrize("label", ["Secret:", "### GM Notes", "**For the GM**"])
def test_so_is_a_quotation_directly_under_a_private_label(refused, label):
    (problem,) = refused({"sessions/ep.md": f"## Handout: Note\n\n> Come.\n\n{label}\n> It is forged."})
    assert problem.startswith("sessions/ep.md:6: this quotation stands under")


def test_marks_around_the_gms_own_notes_are_no_mistake(adventure):
    campaign = adventure("## Handout: A\n> Come.\n<!-- gm-only -->\nIt is forged.\n<!-- /gm-only -->\n> Now.")
    assert [handout.text for handout in campaign.handouts.values()] == ["Come.\n\nNow."]


# In a generated adventure, each @ becomes a word that stands nowhere else.
HEADINGS = ["## {}", "### {}", "# {}", "**{}**", "{}\n---"]
SECTIONS = ["Scene: @", "Handout: @", "HANDOUT - @ (@)", "Handout: @", "Person: @", "Previously", "Cast", "@"]
UNQUOTED = [
    *("@ @", "NB: @", "- @", "1. @", "Secret: @", "GM: @", "Text: @", "Read aloud: @", "(@)", "    @", "*@*"),
    *(
        "~~~",
        "~~~ @",
        "```",
        "---",
        "#### @",
        "| @ |\n|-|\n| @ |",
        "- [ ] @",
        "<!-- @ -->",
        "%% @ %%",
        "\\> @",
    ),
    *("@\nSource: @", "@\n\nCaption: @", "[^@]: @"),
]
QUOTED = [
    "> @ @",
    ">@",
    " > @",
    "> - @",
    "> #### @",
    "> ~~~\n> @",
    "> @\n>\n> ---",
    "> NB: @",
    "> > @",
    "> @ %%@%%",
]
blocks = st.lists(
    st.tuples(st.sampled_from(UNQUOTED) | st.sampled_from(QUOTED), st.sampled_from(["\n", "\n\n"])),
    max_size=6,
)
sections = st.tuples(st.sampled_from(HEADINGS), st.sampled_from(SECTIONS), blocks)
WORD = re.compile(r"zq[a-j]+x", re.IGNORECASE)


def written(plan):
    """Return a document, with the words that its handouts quote and the words that it does not quote."""
    words = (f"zq{''.join('abcdefghij'[int(digit)] for digit in str(n))}x" for n in count())
    text, printed = "# An evening\n\n## Scene: Start\n\n", set()
    for form, title, body in plan:
        head = re.sub("@", lambda _: next(words), form.format(title))
        body = re.sub("@", lambda _: next(words), "".join(block + gap for block, gap in body))
        if body.count("```") % 2:  # one left open would pair with another section's, and hide its headings
            body += "```\n"
        text += f"{head}\n{body}\n## Scene: {next(words)}\n\n"
        if title.lower().startswith("handout"):
            own = re.sub(r"(?ms)^```$.*?^```$|%%.*?%%", "", body)
            is_plain = "~~~" not in re.sub("(?m)^>.*", "", own) and not re.search(
                r"(?m)^#|\w\n---|\*\n---", own
            )
            printed |= set(WORD.findall(" ".join(re.findall(r"(?m)^ ?>.*", own)))) if is_plain else set()
    unquoted = set(WORD.findall(re.sub(r"(?m)^ ?>[^%\n]*", "", text)))
    return text, printed, unquoted


def words_in(text):
    return {word.lower() for word in WORD.findall(text)}


@settings(max_examples=150)
@given(st.lists(sections, min_size=1, max_size=4))
def test_in_any_adventure_the_players_view_holds_what_the_outline_shows(plan):
    text, printed, unquoted = written(plan)
    with tempfile.TemporaryDirectory() as root:
        Folder(Path(root)).write("sessions/ep.md", text)
        public = load(Path(root)).without_secrets()
    seen = words_in(repr([public.handouts, public.sessions["ep"].previously]))
    assert printed <= seen
    assert not unquoted & (seen | words_in(repr([scene.text for scene in public.encounters.values()])))
    tinted = [
        re.sub("%%.*%%", "", words)
        for line, words in zip(outline(text).lines, text.split("\n"), strict=True)
        if line.for_players and line.section.kind in ("handout", "previously")
    ]
    assert seen == words_in(" ".join(tinted))


def everything_in(path):
    """Return a file's name and, of a PDF, also its text, its bookmarks, its metadata and all its other objects."""
    if path.suffix != ".pdf":
        return path.name + path.read_bytes().decode("latin-1")
    pdf = PdfReader(BytesIO(path.read_bytes()))
    objects = [pdf.get_object(number) for number in range(1, pdf.trailer["/Size"])]
    streams = [
        each.get_data() for each in objects if hasattr(each, "get_data") and each.get("/Type") == "/Metadata"
    ]
    return f"{path.name} {squeezed(text_of(path))} {objects!r} {streams!r}"


@settings(max_examples=6)
@given(st.lists(sections, min_size=8, max_size=10))
def test_no_unquoted_word_reaches_a_players_file_and_every_quoted_word_of_a_handout_does(plan):
    handout = (HEADINGS[0], "Handout: @", [("@", "\n"), ("> @", "\n"), ("@", "\n")])
    text, printed, unquoted = written([handout, *plan])
    with tempfile.TemporaryDirectory() as root:
        folder = Folder(Path(root))
        folder.write("characters/vera.yaml", "name: Vera")
        folder.write("sessions/ep.md", text)
        folder.run("pack", "ep", "--send")
        folder.run("build", "handouts")
        pack = folder.output / "sessions" / "ep"
        files = [pack / "players.pdf", pack / "handouts.pdf", *(pack / "send").rglob("*.*")]
        files += (folder.output / "extras" / "handouts").iterdir()
        found = {path: words_in(f"{path.relative_to(root)} {everything_in(path)}") for path in files}
    assert {path.suffix for path in files} >= {".pdf", ".png"}
    assert {str(path): words & unquoted for path, words in found.items() if words & unquoted} == {}
    assert printed <= found[pack / "handouts.pdf"]
