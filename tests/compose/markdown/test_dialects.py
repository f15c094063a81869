"""Markdown as GitHub, Obsidian, Google Docs, pandoc, Jekyll and the Homebrewery have it."""

import pytest

from tests.pdfs import squeezed, text_of

WEB = "https://x.org"
LINK = f'<a href="{WEB}">'
TABLE = (
    "<table><thead><tr><th>Roll</th><th>The weather</th></tr></thead>"
    "<tbody><tr><td>1</td><td>Thick fog</td></tr><tr><td>2</td><td>Rain</td></tr></tbody></table>"
)


def box(title, inside, kind="callout"):
    return f'<box class="{kind}"><p class="callout-title">{title}</p>{inside}</box>'


def quote(inside):
    return f"<blockquote>{inside}</blockquote>"


GITHUB = [
    ("~~gone~~ ==lit== ~5 m~ a == b", "<p><del>gone</del> <mark>lit</mark> ~5 m~ a == b</p>"),
    ("- [ ] rope\n- [x] *oil*", '<ul><li mark="☐">rope</li><li mark="☑"><em>oil</em></li></ul>'),
    (r"\$5 \% \@ C:\maps", r"<p>$5 % @ C:\maps</p>"),
    ("a\n\n___\n\n_  _  _\n\n*    *    *", "<p>a</p><hr/><hr/><hr/>"),
    (f"See {WEB}.", f"<p>See {LINK}{WEB}</a>.</p>"),
    ("(www.x.org/a_b_c)", '<p>(<a href="http://www.x.org/a_b_c">www.x.org/a_b_c</a>)</p>'),
    ("Ask me@x.org.", '<p>Ask <a href="mailto:me@x.org">me@x.org</a>.</p>'),
    ("a\n\n####\n\n## ##\nb", "<p>a</p><p>b</p>"),
    (f"a\n\n[b]: {WEB}\n[c]: <map.png> 'Map'\n[d]: /rules", "<p>a</p>"),
    (f'[a b]\n\n> [A  b]:\n  {WEB}\n  "Title"\n\n[a b]: {WEB}/2', f"<p>{LINK}a b</a></p>{quote('')}"),
    ("> Quote\n---\nOn", f"{quote('<p>Quote</p>')}<hr/><p>On</p>"),
    ("> a\n\n> b", quote("<p>a</p>") + quote("<p>b</p>")),
    ("> a\nb\n>\nc", f"{quote('<p>a b</p>')}<p>c</p>"),
    ("- a\n> b", f"<ul><li>a</li></ul>{quote('<p>b</p>')}"),
    (f"[a]({WEB} \"T\") [b]({WEB} 'T') [c]({WEB} (T))", f"<p>{LINK}a</a> {LINK}b</a> {LINK}c</a></p>"),
    ("[a](/rules/core/#ties) [b](../b.md) [c](c.pdf)", "<p>a b c (c.pdf)</p>"),
    ("[SFX](door slams)", "<p>[SFX](door slams)</p>"),
    ("Roses  \nand thorns  \n\n> one  \n> two", f"<p>Roses<br/>and thorns</p>{quote('<p>one<br/>two</p>')}"),
    ("Title\n===\n  ## B ##", "<h2>Title</h2><h3>B</h3>"),
    ("Two\nlines\n---", "<p>Two lines</p><hr/>"),
    ("- a\n+ b\n\n\n\n+ c", "<ul><li>a</li></ul><ul><li>b</li></ul><ul><li>c</li></ul>"),
    ("- a\n-\n- b", "<ul><li>a</li><li></li><li>b</li></ul>"),
    ("1. a\n  2. b", "<ol><li>a</li><li>b</li></ol>"),
    ("- a\n  - b\n\n  - c\n- d", "<ul><li>a<ul><li><p>b</p></li><li><p>c</p></li></ul></li><li>d</li></ul>"),
    ("1. ```\n   *a*\n   ```\n2. b", "<ol><li><pre>*a*</pre></li><li>b</li></ol>"),
    ("> ```stat block\n> > a\n> ````\nb", f"{quote('<pre>&gt; a</pre>')}<p>b</p>"),
    ("a\n\n~~~\n\nb", "<p>a</p><p>~~~</p><p>b</p>"),
    ("    N    E\n    S    W", "<pre>N    E\nS    W</pre>"),
    ("    A typist's\n    paragraph.", "<p>A typist’s paragraph.</p>"),
    ("| `a\\|b` |\n|-|", "<table><thead><tr><th><code>a|b</code></th></tr></thead></table>"),
    ("| | |\n|-|-|\n|**Roll**|**The weather**|\n|1|Thick fog|\n|2|Rain|", TABLE),
    ("A[^n] and B[^n].\n\n[^n]: Why.", "<p>A (Why.) and B.</p>"),
]
OBSIDIAN = [
    ("[[The Inn]], [[Places/The Inn#Cellar|below]]", "<p>The Inn, below</p>"),
    ("[[The Inn#Cellar]] ![[The Inn#^a1b2c3]] Run![[Docks]]", "<p>The Inn › Cellar The Inn Run!Docks</p>"),
    ("[[1/2]]", "<p>1/2</p>"),
    (r"\[[a]] `[[b]]`", "<p>[[a]] <code>[[b]]</code></p>"),
    ("| [[Inn\\|bar]] |\n|-|", "<table><thead><tr><th>bar</th></tr></thead></table>"),
    ("> [!warning] High *tide*\n> Run.", box("High <em>tide</em>", "<p>Run.</p>")),
    ("> [!NOTE]\n> - a", box("Note", "<ul><li>a</li></ul>")),
    ("> [!faq]- Why?\n> > [!tip]+\n> > So.", box("Why?", box("Tip", "<p>So.</p>"))),
    ("A clue.^[It *lies*.] ^a1b2c3", "<p>A clue. (It <em>lies</em>.)</p>"),
]
LAYOUT = [
    (
        "# A\n{: .no_toc }\n## B {: .x #y }\n## C {.unnumbered}\n## D {-}",
        "<h2>A</h2><h3>B</h3><h3>C</h3><h3>D</h3>",
    ),
    ("Words.\n{: .fs-6 .fw-300 }\n\n1. TOC\n{:toc}\n\n[TOC]", "<p>Words.</p>"),
    (f'[a]({WEB}){{: .btn }} [b]({WEB}){{target="_blank"}}', f"<p>{LINK}a</a> {LINK}b</a></p>"),
    ("Words.\n{:toc}", "<p>Words.</p>"),
    ("[a]{.underline} [b]{.smallcaps} {c} {d=1}", "<p><u>a</u> b {c} {d=1}</p>"),
    ("a\n\\page\nb\n\n\\column\n\n::\n\n{{pageNumber,auto}}", "<p>a</p><p>b</p>"),
    ("{{note\n##### Tides\nHigh.\n}}", '<box class="callout sidebar"><h2>Tides</h2><p>High.</p></box>'),
    (
        "{{wide,margin-top:9px\n{{descriptive\na\n}}\nb\n}}",
        '<box class="callout sidebar"><p>a</p></box><p>b</p>',
    ),
    ("{{note\nHigh {{tide}}.}}\nb", '<box class="callout sidebar"><p>High {{tide}}.</p></box><p>b</p>'),
    (":::tip\na\n:::\n:::warning[Tide]\nb\n:::", box("Tip", "<p>a</p>") + box("Tide", "<p>b</p>")),
    ("{{note\nis never closed", "<p>{{note is never closed</p>"),
]
PANDOC_TABLES = [
    "Roll  The weather\n----  -----------\n1     Thick fog\n2     Rain",
    "    Roll The weather\n  ------ -----------\n       1 Thick fog\n       2 Rain",
    "  Roll   The weather\n  ------ -----------\n  1      Thick fog\n  2      Rain\n  ------ -----------",
    "  ---------------\n  Roll   The\n         weather\n  ------ --------\n  1      Thick\n         fog\n\n"
    "  2      Rain\n  ---------------",
    "------ -----------------\n**Roll** **The weather**\n1      Thick fog\n2      Rain\n------ -----------------",
    "+------+---------+\n| Roll | The     |\n|      | weather |\n+======+=========+\n| 1    | Thick   |\n"
    "|      | fog     |\n+------+---------+\n| 2    | Rain    |\n+------+---------+",
]
HTML = [
    ("a<br>b <BR/>\nc<br />", "<p>a<br/>b<br/>c</p>"),
    ("<b>a <i>*b*</i></b> 1<sup>st</sup>", "<p><strong>a <em><em>b</em></em></strong> 1<sup>st</sup></p>"),
    ('<span style="color:red" onclick="x()">a</span> <a id="b"></a>', "<p>a</p>"),
    ("●●○ Bluff", "<p>●●○ Bluff</p>"),
    ("● ○ ○ Hide", "<p>● ○ ○ Hide</p>"),
    ("Press <b> or <A>.", "<p>Press &lt;b&gt; or &lt;A&gt;.</p>"),
    ("<b> a </b>", "<p><strong> a </strong></p>"),
    ("<b>open\n\nshut</i>", "<p><strong>open</strong></p><p>shut</p>"),
    ("a<hr>b\n<h2 align=center>C</h2>\nd", "<p>a</p><hr/><p>b</p><h2>C</h2><p>d</p>"),
    ("  ##>A</h2>\n\n##><br>\nB</h2>\nc", "<h2>A</h2><h2>B</h2><p>c</p>"),
    (
        '<ol start="3">\n<li>a\n<ul><li>b</ul>\n<li>c</ol>',
        '<ol start="3"><li>a<ul><li>b</li></ul></li><li>c</li></ol>',
    ),
    (
        "<ul>\n  - a\n  - b\n\nc\n\n<li>d\n\n# E",
        "<ul><li>a</li><li>b</li></ul><p>c</p><ul><li>d</li></ul><h2>E</h2>",
    ),
    (
        "<table><caption>Sky</caption>\n<tr><th>Roll<th>The weather\n\n"
        "<tr><td>\n1\n</td><td>Thick fog</td></tr><tr><td>2<td><p>Rain</p></table>",
        f"<p>Sky</p>{TABLE}",
    ),
    (
        "<table><tr><td rowspan=2>a<td>1<tr><td>2</table>",
        "<table><tbody><tr><td>a</td><td>1</td></tr><tr><td></td><td>2</td></tr></tbody></table>",
    ),
    ("| <ul><li>a</ul> |\n|-|", "<table><thead><tr><th><ul><li>a</li></ul></th></tr></thead></table>"),
    (
        "<details open>\n<summary>Why</summary>\n\n- a\n\n</details>\n\nb",
        box("Why", "<ul><li>a</li></ul>") + "<p>b</p>",
    ),
    ("<pre>\na  *b*\n</pre>", "<pre>a  *b*</pre>"),
    (f'<a href="{WEB}" onclick="x()">a</a>', f"<p>{LINK}a</a></p>"),
    ('<a href="javascript:x">a</a>', "<p>a (javascript:x)</p>"),
    ("<Boss> <Table> <a big dog>", "<p>&lt;Boss&gt; &lt;Table&gt; &lt;a big dog&gt;</p>"),
    ("<script>x</script><style>", "<p>&lt;script&gt;x&lt;/script&gt;&lt;style&gt;</p>"),
    (r"\<b> \<hr> `<hr>` &lt;i>", "<p>&lt;b&gt; &lt;hr&gt; <code>&lt;hr&gt;</code> &lt;i&gt;</p>"),
]


@pytest.mark.parametrize(("typed", "markup"), [*GITHUB, *OBSIDIAN, *LAYOUT, *HTML])
def test_it_prints_as_its_author_saw_it(shared_press, typed, markup):
    assert shared_press.blocks(typed) == markup


@pytest.mark.parametrize("table", PANDOC_TABLES)
def test_pandocs_tables(shared_press, table):
    assert shared_press.blocks(f"Before.\n\n{table}\n\nAfter.") == f"<p>Before.</p>{TABLE}<p>After.</p>"


def test_dashes_between_scenes_are_no_table(shared_press):
    assert shared_press.blocks("He left.\n--- ---\nDawn.") == "<p>He left.</p><hr/><p>Dawn.</p>"


def test_every_form_can_be_printed(folder):
    forms = [typed for typed, _ in [*GITHUB, *OBSIDIAN, *HTML] if "]:" not in typed]
    folder.write(
        "guide/a.md", "# A\n\n" + "\n\n# Next\n\n".join([*forms, "{{note\nTides\n}}", "The last word."])
    )
    folder.run("build", "guide")
    folder.run("publish", "web", "epub")
    printed = squeezed(text_of(folder.output / "guide.pdf"))
    assert all(squeezed(words) in printed for words in ("High tide Run.", "Thick fog", "The last word."))


def test_tasks_have_boxes_and_a_note_has_one_number_on_paper(folder):
    folder.write("guide/a.md", "# A\n\n- [ ] rope[^n]\n- [x] oil[^n]\n\n[^n]: From the chandler.")
    folder.run("build", "guide")
    printed = squeezed(text_of(folder.output / "guide.pdf"))
    assert "☐ROPE1☑OIL1" in printed
    assert printed.count("FROMTHECHANDLER") == 1


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Ask @UUID[Actor.x7Yz]{Foreman Brack} now.", "Ask Foreman Brack now."),
        ("Ask @Compendium[world.people.a1]{the clerk}.", "Ask the clerk."),
        ("Ask [the clerk](foundry://Actor.a1).", "Ask the clerk."),
        ("Roll [[/r 1d6]] or [[/gmroll 2d6*10 # Gold]].", "Roll 1d6 or 2d6*10 (Gold)."),
        ("Take [[/r 1d6[fire]]]{a scorching}.", "Take a scorching."),
        ("Above.\n\n{{footnote PART 1 | THE DOCKS}}\n\nBelow.", "Above.Below."),
        ("Above.\n\n{{footnote\nPART 1\n}}\n\nBelow.", "Above.Below."),
    ],
)
def test_foundrys_links_and_homebrewerys_running_foot_print_only_what_a_reader_needs(press, typed, printed):
    assert press.read(typed) == printed


def test_obsidians_admonition_fence_is_a_box_of_markdown(press):
    markup = press.blocks(
        "````ad-warning\ntitle: Thin ice\ncollapse: open\nIt *cracks*.\n\n```\ncode\n```\n````\nAfter."
    )
    title, text = '<p class="callout-title">Thin ice</p>', "<p>It <em>cracks</em>.</p><pre>code</pre>"
    assert markup == f'<box class="callout">{title}{text}</box><p>After.</p>'
    assert press.read("> ```ad-tip\n> Duck.\n> ```") == "TipDuck."


@pytest.mark.parametrize("address", ["https://example.org/Jack's_(band)", "https://example.org/a'b"])
def test_a_link_ends_at_its_own_bracket_whatever_follows_it(press, address):
    assert (
        press.read(f"[J]({address}) is loud.^[a (b)] It's (very) loud.")
        == "J is loud. (a (b)) It’s (very) loud."
    )
    assert press.tree.find(".//a").get("href") == address


def test_a_fence_that_is_never_closed_swallows_nothing(press):
    press.blocks("```\n\n## Next\n\nWords.")
    assert [block.tag for block in press.tree[0]] == ["p", "h2", "p"]
