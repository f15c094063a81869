"""Ordinary Markdown, as people really type it."""

import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.limits import PARAGRAPH_LENGTH

NESTED = "<ul><li>a<ul><li>b<ul><li>c</li></ul></li></ul></li><li>d</li></ul>"
TABLE = (
    "<table><thead><tr><th>a</th><th>b</th></tr></thead><tbody><tr><td>1</td><td>2</td></tr></tbody></table>"
)


@pytest.mark.parametrize("indent", ["  ", "   ", "    ", "\t", "\xa0\xa0"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "  \n", "\n\n"])
def test_lists_nest_by_any_indent(shared_press, indent, end):
    markup = shared_press.blocks(end.join(["- a", f"{indent}- b", f"{indent * 2}- c", "- d"]))
    assert re.sub("</?p>", "", markup) == NESTED
    assert ("<p>" in markup) == (end == "\n\n")


@pytest.mark.parametrize(
    ("typed", "markup"),
    [
        ("", ""),
        ("Bring:\n- rope", "<p>Bring:</p><ul><li>rope</li></ul>"),
        ("Steps\n1) up\n2) down", "<p>Steps</p><ol><li>up</li><li>down</li></ol>"),
        ("1. a\n1. b\n1. c", "<ol><li>a</li><li>b</li><li>c</li></ol>"),
        ("1. a\n4. b", '<ol><li>a</li></ol><ol start="4"><li>b</li></ol>'),
        ("It was\n1938. Rain fell.", "<p>It was 1938. Rain fell.</p>"),
        ("•\xa0one\n•two", "<ul><li>one</li><li>two</li></ul>"),
        ("a\xa0b\xa0c\xa0d\xa0e\n\xa0\n50\xa0m\u200b", "<p>a b c d e</p><p>50\xa0m</p>"),
        ("Text\n| a | b |\n|---|---|\n| 1 | 2 |\nMore", f"<p>Text</p>{TABLE}<p>More</p>"),
        ("a | b\n--- | ---\n1 | 2", TABLE),
        ("A\n---\n- b\n***\nc", "<h2>A</h2><ul><li>b</li></ul><hr/><p>c</p>"),
        ("[a]([b](https://x.org/(c))", '<p>[a](<a href="https://x.org/(c)">b</a></p>'),
        ("- a\n---\n- b\n# C", "<ul><li>a</li></ul><hr/><ul><li>b</li></ul><h2>C</h2>"),
        ("#1 fan", "<p>#1 fan</p>"),
        ("<1% for $5", "<p>&lt;1% for $5</p>"),
        ("R&D <Boss> {{x}} {% if 'a' %} {#", "<p>R&amp;D &lt;Boss&gt; {{x}} {% if 'a' %} {#</p>"),
        ("&copy; &nosuch; &#1;", "<p>© &amp;nosuch; &amp;#1;</p>"),
        ("2*3*4", "<p>2*3*4</p>"),
        ("\tIndented *words*.", "<p>Indented <em>words</em>.</p>"),
        ("\"*Don't*,\" in the '30s -- or --- no...", "<p>“<em>Don’t</em>,” in the ’30s – or — no…</p>"),
        ("\"'Hi,' I said.\" 6'2\" --seed", "<p>“‘Hi,’ I said.” 6'2\" --seed</p>"),
        ("Wozniak z\u0301", "<p>Wozniak ź</p>"),
        ("One  \nTwo\\\nthree  \nand on", "<p>One<br/>Two<br/>three<br/>and on</p>"),
        ("# A\n#### B\n### C\n# C#", "<h2>A</h2><h3>B</h3><h3>C</h3><h2>C#</h2>"),
        ("[Announcer]: Hello.", "<p>[Announcer]: Hello.</p>"),
        ("[a][b]\n\n[b]: https://x.org", '<p><a href="https://x.org">a</a></p>'),
        ('[a](https://x.org "Title")', '<p><a href="https://x.org">a</a></p>'),
        ("[a](javascript:go) [b](#c)", "<p>a (javascript:go) b</p>"),
        ("<me@x.org>", '<p><a href="mailto:me@x.org">me@x.org</a></p>'),
        ("A[^n].\n\n[^n]: Why.\n[^m]: Spare.", "<p>A (Why.).</p><p>[^m]: Spare.</p>"),
        ("A\n: b\nC\n: d", "<dl><dt>A</dt><dd>b</dd><dt>C</dt><dd>d</dd></dl>"),
        ("```\n::: table x\n  :rule[y] <a>\n```", "<pre>::: table x\n  :rule[y] &lt;a&gt;</pre>"),
        ("`:rule[x] &amp;` \\:rule[x]", "<p><code>:rule[x] &amp;amp;</code> :rule[x]</p>"),
        ("::: ACT ONE :::\nat 3:10[sic]", "<p>::: ACT ONE ::: at 3:10[sic]</p>"),
    ],
)
def test_what_people_type(shared_press, typed, markup):
    assert shared_press.blocks(typed) == markup


def test_a_long_row_widens_its_table(shared_press):
    shared_press.blocks("| a |\n|--:|\n| b | c |")
    cells = [(cell.text, cell.get("align")) for cell in shared_press.tree.iter("td")]
    assert cells == [("b", "right"), ("c", None)]


def test_line_ends_can_be_kept(shared_press):
    assert shared_press.blocks("a\nb", breaks=True) == "<p>a<br/>b</p>"
    assert shared_press.blocks("*a*\nb", breaks=True) == "<p><em>a</em><br/>b</p>"


def test_inline_makes_lines_of_blocks(shared_press):
    lines = shared_press.inline("# T\n*a* & b\n\n3. c\n   - d\n   - [x] g\n\n| e | f |\n|-|-|").split("<br/>")
    assert lines == ["<strong>T</strong>", "<em>a</em> &amp; b", "3. c", "• d", "☑ g", "e · f"]


@pytest.mark.parametrize("paragraph", ["word " * PARAGRAPH_LENGTH, "[a](\n" * PARAGRAPH_LENGTH])
def test_an_endless_paragraph_is_refused(press, paragraph):
    press.blocks(f"Fine.\n\n{paragraph}")
    assert [problem[:45] for problem in press.problems] == ["content/x.md:3: this paragraph has more than "]


def test_a_long_list_is_not_a_long_paragraph(press):
    assert press.read("- a few more words\n" * 1000).count("words") == 1000


@pytest.mark.parametrize("marker", [">", "- ", "1. ", "<ul><li>"])
def test_endless_nesting_is_refused(press, marker):
    press.blocks(f"Fine.\n\n{marker * 1000}deep")
    assert press.problems[0].startswith("content/x.md:3: lists, quotations or boxes")


def test_plain_text_does_not_load_the_engine():
    script = (
        "import sys; from generator.compose.markdown.setter import ProseSetter;"
        "from types import SimpleNamespace; setter = ProseSetter(SimpleNamespace(chapters={}), None);"
        "print(setter.blocks('Run: now, R&D (2) - go!'), 'markdown' in sys.modules)"
    )
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert printed.stdout.strip() == "<p>Run: now, R&amp;D (2) - go!</p> False"


MARKS = [
    *"\n\n\n    \"'-.:<>&#=+()1é\t\xa0•{}!~;@/",
    "\n\n",
    "--",
    "...",
    "___",
    "www.",
    "^",
    "<b>",
    "1.",
    "\r\n",
    "\x02",
]
SYNTAX = [
    *(
        "*",
        "**",
        "_",
        "`",
        "\\",
        "[",
        "]",
        "](",
        "](#",
        "[^a]",
        "\n[^a]: ",
        "|",
        "\n|-|-|\n",
        "\n- ",
        "\n  - ",
    ),
    *(
        "\n> ",
        "\n# ",
        "\n: ",
        "\n```\n",
        "\n:::\n",
        "\n::: sidebar ",
        "&amp;",
        "<http://a.b",
        ":term[",
        "\n---\n",
    ),
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from([*MARKS, *["word", "Two"] * 8]), max_size=14).map("".join), st.booleans())
def test_skipping_the_engine_changes_nothing(shared_press, text, breaks):
    setter = shared_press.setter
    assert shared_press.blocks(text, breaks=breaks) == setter.write_blocks(setter.parse(text), breaks=breaks)
    assert shared_press.inline(text) == setter.write_line(setter.parse(text))


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*MARKS, *SYNTAX * 2, *[None] * 25]), max_size=30))
def test_no_word_is_lost(shared_press, pieces):
    text = "".join(piece or f" w{n}w " for n, piece in enumerate(pieces))
    # A picture's path, a cross-reference and an index entry are not for printing.
    text = re.sub(r"[!=]|(?<=\]\()[\s<\x02]*#|(?<=:::)[ \t]*w", "?", text)
    for set_in in (shared_press.blocks, shared_press.inline):
        assert set(re.findall(r"w\d+w", set_in(text))) >= set(re.findall(r"w\d+w", text))


TAGS = "b a span code ul ol li table caption tr td details summary h2 p dl dt dd blockquote pre".split()
PIECES = ["<hr>", "<br>", "\n", "\n\n", "\n- ", "\n> ", "\n# ", "*", "|", "\n|-|\n", "\n--- ---\n", "\n```\n"]


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from([*(f"<{end}{tag}>" for tag in TAGS for end in ("", "/")), *PIECES, *[None] * 25])
    )
)
def test_tags_in_any_order_make_a_sound_page_with_every_word_in_its_place(shared_press, pieces):
    text = "".join(piece or f" w{n}w " for n, piece in enumerate(pieces[:20]))
    assert re.findall(r"w\d+w", shared_press.blocks(text)) == re.findall(r"w\d+w", text)
