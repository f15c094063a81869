"""Comments are cut from text as it is read, and put back when a field is rewritten."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.problems import Refusal
from generator.sources.loader import load
from generator.sources.markdown.comments import comments_in, escaped, with_comments, without_comments


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Meet me. <!-- a forgery -->", "Meet me."),
        ("Meet %%a trap%% me %%b%%, now", "Meet me, now"),
        ("un<!--x-->done <!--x-->here", "undone here"),
        ("Meet me. [//]: # (a lie)", "Meet me."),
        ("A\n\n[//]: # (a (big) lie)\n\nB", "A\n\nB"),
        ("A\n\n[//]: # (1) one 2) two)\n\nB", "A\n\nB"),
        ('[comment]: <> (x)\n[//]: # "say "no" twice"\n[a note]: #\n[//]: # bare\nB', "B"),
        ("> A\n> [note]: # (x)\n[//]: (y)\n[//]: z\n\nB", "> A\n\nB"),
        ("A\n\n[//]: # (one\n\ntwo)\n\nB", "A\n\nB"),
        ("A\n\n<!--\none\n\n```\ntwo\n-->\n\nB", "A\n\nB"),
        ("A %%one\n\ntwo%% B", "A B"),
        ("A\r\n\r\n%%\r\nx\r\n%%\r\n\r\nB", "A\r\n\r\nB"),
        ("| a |\n<!-- | b | -->\n| c |", "| a |\n| c |"),
        ("- a\n- %%b%% <!-- c -->\n- %%x%% d", "- a\n- d"),
        ("> a\n> %%b%%\n> c", "> a\n> c"),
        ("a\n%%b%%\n---", "a\n\n---"),
        ("a %%b%%  \nc %%d%% \ne", "a  \nc \ne"),
        ("a <!-- %% --> b %% <!-- %% c <!--> d %%%%", "a b c d"),
        ("a {% comment %}x\n\ny{%- endcomment -%} b {/* x */} c{>> x <<}", "a b c"),
        ("{\\/* a {\\>> b {\\% comment %} {% raw %}", "{/* a {>> b {% comment %} {% raw %}"),
        ("a <!— typed in Word —> b", "a b"),
        ("it`s <!-- x -->\n\nJo`s", "it`s\n\nJo`s"),
        ("- it`s\n- %%x%% Jo`s", "- it`s\n- Jo`s"),
        ("`a\nb` <!-- x --> `c`", "`a\nb` `c`"),
        ("\\`a <!-- x --> b\\`", "\\`a b\\`"),
        ("> ```\n\n%%x%% a\n\n```", "> ```\n\na\n\n```"),
        ("~~~\n<!-- x -->\na", "~~~\na"),
        ("100%\\% \\%\\% \\<!-- a <\\!-- b", "100%% %% <!-- a <!-- b"),
    ],
)
def test_a_comment_leaves_no_trace(written, read):
    assert without_comments(written) == read


@pytest.mark.parametrize(
    "text",
    [
        "`<!-- x -->` and ``a ` %% b``",
        "```html\n<!-- x\n\n%%\n```",
        "> ~~~\n> [//]: # (x)\n> ~~~",
        "- ```\n  %%\n  ```",
        "50% or 60%, a --> b",
        "[top]: #top\n[^1]: # (of guards)\n[Note]: # of guards",
    ],
)
def test_code_and_lookalikes_stay(text):
    assert without_comments(text) == text


@pytest.mark.parametrize("opening", ["<!-- x", "%% x", "[//]: # (x", "{/* x", "{% comment %} x"])
@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("handouts/a.md", "---\ntitle: A\n---\n<!-- one\ntwo -->\n\nB {}\n\nC", 7),
        ("handouts/a.yaml", "title: A\ntext: |\n  B %%x%%\n\n  {}\n", 5),
        ("handouts/a.yaml", "title: A\ntext: >-\n  B %%x%% <!-- y -->\n  C\n  {}\n", 5),
        ("handouts/a.yaml", "style: letter\ntitle: 'A {}'", 2),
        ("campaign.yaml", "book:\n  subtitle: 'A {}'", 2),
        ("house-rules.md", "A\n\n{}", 3),
    ],
)
def test_one_left_open_is_an_error_at_its_line(folder, name, text, line, opening):
    folder.write(name, text.format(opening))
    with pytest.raises(Refusal) as refusal:
        load(folder.root)
    [problem] = refusal.value.problems
    assert (problem.file, problem.line) == (f"content/{name}", line)
    assert "never closed" in problem.message


def test_keys_in_a_comment_are_not_front_matter_and_a_heading_below_one_is_the_title(folder):
    folder.write("handouts/a.md", "%%\nsecret: x\n%%\n# The Note <!-- forged -->\n\nHello.")
    handout = load(folder.root).handouts["a"]
    assert (handout.title, handout.text) == ("The Note", "Hello.")


def test_front_matter_may_follow_a_comment(folder):
    folder.write("handouts/a.md", "<!-- draft\ntwo -->\n---\ntitle: A\nsecret: Forged\n---\nHello.")
    handout = load(folder.root).handouts["a"]
    assert (handout.secret, handout.text, handout.text.place.line) == ("Forged", "Hello.", 7)


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("guide/a.md", "%%\n%%\n# A\n\n<!--\n\n-->\n\nOne %%a\nb%% two\n[//]: # (c)\n:rule[nothing]", 12),
        ("handouts/a.yaml", "title: A\ntext: |\n  %%a\n  b%%\n  One\n  <!-- c -->\n  :rule[nothing]", 7),
    ],
)
def test_a_mistake_below_a_comment_keeps_its_line(folder, name, text, line):
    folder.write(name, text)
    assert f"{name}:{line}: " in folder.run("build", "guide", "handouts", status=1).output


def test_a_rewritten_field_keeps_its_comments_where_they_were():
    written = "%%first%%\nBorn at sea. <!-- a lie -->\n\n[//]: # (ask her)\n\nShe sings."
    assert with_comments(written, "Born at sea.\n\nShe sings badly.") == written.replace(
        "sings", "sings badly"
    )


SIGNS = st.lists(
    st.sampled_from(["a", "b c", " ", "\n", "\n\n", "%", "%%", "<!--", "-->", "{/*", "{>>", "`", "- "])
).map("".join)


@given(SIGNS)
def test_whatever_a_player_types_reads_back_and_no_comment_is_lost(typed):
    written = "One %%x%% two.\n\n<!-- y\n\nz -->\n\nThree. [//]: # (w)"
    assert without_comments(escaped(typed)) == typed
    result = with_comments(written, typed)
    assert without_comments(result).strip() == typed.strip() or typed.strip().endswith("-")
    assert comments_in(result) == comments_in(written)


@pytest.mark.parametrize(
    "text",
    [
        "It`s %% x %% Bob`s",
        "The boys` hats %% x %% the girls` coats",
        "`Tis %% x %% for `em",
        "~~~ The Menu\n%% x %%\n~~~",
    ],
)
def test_apostrophes_and_ornaments_are_not_code_that_could_keep_a_comment(text):
    assert "x" not in without_comments(text)
