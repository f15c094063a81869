"""A secret in words that players read is refused at its line."""

import pytest

from generator.problems import Refusal
from generator.sources.guard import meant_for_players
from generator.sources.loader import load
from tests.pdfs import squeezed, text_of

LINES = [
    *(
        f"{margin}secret: x"
        for margin in ("", "\t", "\xa0", "- ", "2. ", "a) ", "> ", "> 1) ", "+ [ ] ", "## ", "| ")
    ),
    *("**Secret:** x", "**Secret**: x", "- _SECRET_ : x", "<b>Secret:</b> x", "%%why%% secret: x"),
    *("**Secret** – x", "Secret - It is forged.", "- *Secret*—x", "Secret -- x"),
    *("> [!secret]", "> [!GM]- Read later", ">[!gm|wide] x", "> > [!Secrets] x", "- > [!gm-only]"),
    *("> [!spoiler]- x", "> [!Hidden]", "> [!private] x", "> [!keeper]", "> [!game-master] x"),
    *("> [!note]- Spoilers!", "> [!warning] **GM only**", "> [!info] 🔒 For the GM’s eyes only"),
]


def faults(folder):
    with pytest.raises(Refusal) as refusal:
        load(folder.root)
    found = [problem for problem in refusal.value.problems if not problem.warning]
    assert all("players would read it" in problem.message for problem in found)
    return [problem.line for problem in found]


@pytest.mark.parametrize("line", LINES)
def test_in_markdown(folder, line):
    folder.write("handouts/a.md", f"# A\n<!-- one\n\ntwo -->\nDear Ann,\n%%three%%\n{line}\n")
    assert faults(folder) == [7]
    folder.write("handouts/a.md", f"# A\nDear Ann,\n{meant_for_players(line.replace('%%why%%', ''))}\n")
    assert "\\" in load(folder.root).handouts["a"].text


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("characters/a.yaml", "name: A\nbackground: >-\n  Born at sea.\n  secret: x", 4),
        ("characters/a.yaml", 'name: A\nbackground: "Born at sea.\n  secret: x"', 3),
        ("characters/a.yaml", "name: A\nbackground: 'secret: x'", 2),
        ("characters/a.yaml", "name: A\ndisability: >\n  A limp.\n  secret: x", 4),
        ("characters/a.yaml", "name: A\nties:\n  - >\n    Her aunt.\n    Secret: x", 5),
        ("characters/a.yaml", "name: A\nspells:\n  Hex:\n    text: >\n      Ow.\n      secret: x", 6),
        ("encounters/a.yaml", "title: A\nfoes:\n  - name: B\n    text: >\n      Tall.\n      secret: x", 6),
        ("encounters/a.yaml", "x-a: &a\n  text: |\n    secret: x\ntitle: A\n<<: *a", 3),
        ("handouts/a.yaml", "title: A\nfacts:\n  Height: Short\n  secret: x", 4),
        ("sessions/a.yaml", "title: A\nheadline: >\n  Saved!\n  secret: x", 4),
        ("guide/a.md", "---\nsubtitle: >\n  Read on\n  secret: x\n---\nHello.", 4),
        ("campaign.yaml", "book:\n  credits: |\n    By us.\n    secret: x", 4),
        ("campaign.yaml", "book:\n  subtitle: >-\n    A guide\n    secret: x", 4),
        ("campaign.yaml", "book:\n  subtitle: 'secret: x'", 2),
    ],
)
def test_in_a_key(folder, name, text, line):
    folder.write(name, text)
    assert faults(folder) == [line]


def test_a_dash_after_the_word_prints_where_it_is_no_label(folder):
    lines = "SECRET – EYES ONLY", "Secret-keeper Jones", meant_for_players("Secret – a drink")
    folder.write("handouts/a.md", "\n\n".join(("# A", *lines)))
    folder.run("build", "handouts")
    printed = squeezed(text_of(folder.output / "extras/handouts/a.pdf"))
    assert squeezed("SECRET – EYES ONLY Secret-keeper Jones Secret – a drink") in printed


def test_the_word_is_free_elsewhere(folder):
    folder.write("sessions/a.md", "# A\n**Secret:** x\n\n> [!gm] y")
    folder.write(
        "encounters/a.yaml", "title: 'Secret: Alley'\nfoes:\n  - name: B\n    secret: |\n      secret: x"
    )
    folder.write("handouts/a.md", "# A\nTop secret: x\n\nSecretary: y\n\n> [!gmail] z\n\n%%\nsecret: w\n%%")
    campaign = load(folder.root)
    assert "[!gm]" in campaign.sessions["a"].notes
    assert campaign.encounters["a"].title == "Secret: Alley"
    assert campaign.handouts["a"].text.endswith("z")


@pytest.mark.parametrize(
    "line",
    [
        *("Hi <span hidden>x</span>", '<div style="display: none">x</div>', "{{secret\nx\n}}"),
        *("**GM note:** x", "## For the GM", "Hi (GM: x)", "> GM only: x"),
        *(
            "Spoiler: x",
            "**Secrets:** x",
            "> [!note] GM notes",
            "Hi (spoiler: x)",
            '<section class="secret" id="a">x</section>',
        ),
        *(
            "<details><summary><b>Spoiler</b></summary>x</details>",
            "<spoiler>x</spoiler>",
            "{{spoiler\nx\n}}",
        ),
        *(
            "Hi ||x y|| there",
            "Hi >!x!<",
            "[spoiler]x[/spoiler]",
            "```ad-secret\nx\n```",
            ":::note Spoiler\nx\n:::",
        ),
    ],
)
def test_what_is_hidden_or_addressed_to_the_gm_in_a_handouts_own_file(folder, line):
    folder.write("handouts/a.md", f"# A\nDear Ann,\n\n{line}\n")
    assert faults(folder) == [4]


def test_a_rulebook_may_address_the_gm_with_the_colon_escaped(folder):
    folder.write("guide/a.md", "# A\nGM note\\: be fair.\n\n<span class='hidden-door'>x</span>")
    assert "be fair" in load(folder.root).chapters["a"].text


@pytest.mark.parametrize(
    "text",
    [
        *("> [!tip] Secret doors", "> [!tip] GM tip", "> [!note]\n> Secrets", "`||x||` or `>!x!<`"),
        *("|a||b||c|\n|-|-|-|-|-|", "a||b||c", "<details><summary>Secret doors</summary>x</details>"),
    ],
)
def test_what_only_looks_like_a_spoiler_is_kept(folder, text):
    folder.write("guide/a.md", f"# A\n{text}")
    assert load(folder.root).chapters["a"].text.strip() == text


@pytest.mark.parametrize("name", ["handouts/a.md", "guide/a.md", "characters/a.md", "house-rules.md"])
@pytest.mark.parametrize(
    "line",
    [
        *("GM: x", "Keeper: x", "Private note: x", "Note to self: x", "## GM Notes", "## GM only"),
        *("GM NOTE – THE BUTLER", "GM note (do not read): x", "Note (GM): x", "~~~ad-secret\nx\n~~~"),
        *("<!-- gm-only -->\nx\n<!-- /gm-only -->", '<span data-visibility="gm">x</span>'),
    ],
)
def test_one_list_of_labels_holds_for_every_kind_of_text(folder, name, line):
    folder.write(name, f"# A\nDear Ann,\n\n{line}\n")
    assert faults(folder) == [4]
    folder.write(name, f"# A\nDear Ann,\n\n{meant_for_players(line.replace('<!--', '<!'))}\n")
    load(folder.root)


def test_comments_that_mark_a_stretch_of_a_key_are_refused(folder):
    folder.write(
        "campaign.yaml", "book:\n  blurb: |\n    Hello.\n    <!-- gm-only -->\n    x\n    <!-- /gm-only -->"
    )
    assert faults(folder) == [4]
