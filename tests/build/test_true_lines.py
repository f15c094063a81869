"""Every error names the line that caused it, whatever else in the campaign looks the same."""

import re

import pytest

AID = "../templates/aids/mine.xml.j2"
SOUND = '<p class="panel">Loose words, <dots count="2"/> <pageref to="here"/></p>\n'


def places(folder, *command):
    said = folder.run(*command or ["check"], status=1).stderr
    return re.findall(r"^(\S+:\d+): (?!warning)", said, re.MULTILINE)


@pytest.mark.parametrize(
    "fault",
    [
        "<ul><p>Out of place</p></ul>",
        "Loose words",
        '<p count="2"/>',
        '<p class="pane">x</p>',
        '<p><dots count="lots"/></p>',
        '<p><pageref to="her"/></p>',
        "<p>Fish & chips</p>",
        "<p><em></p>",
        "<p>{{ 'Two' | prose }}</p>",
        "{{ settings.title }}",
        '<img src="here"/>',
        '<blank field="a"/>',
        "<p>&#x674E;</p>",
        "<table>{{ page.masthead('A', 'B') }}</table>",
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_template_s_fault_below_its_like(folder, fault, ending):
    head = '{% import "macros/page.xml.j2" as page %}\n<document>\n<section id="here">\n<blank field="a"/>\n'
    loop = "{% for n in range(3) %}\n  <p>é {{ n }}</p>\n{% endfor %}\n"
    template = f"{head}{SOUND * 10}{loop}  {fault}\n{SOUND}</section>\n</document>"
    folder.write(AID, template.replace("\n", ending))
    assert places(folder, "build", "mine") == ["templates/aids/mine.xml.j2:18"]


def test_a_fault_in_a_macro_is_the_macro_s(folder):
    folder.write("../templates/macros/own.xml.j2", "{% macro row() %}\n<p>a</p>\n<td>b</td>\n{% endmacro %}")
    aid = '{% import "macros/own.xml.j2" as own %}\n<document><section>\n<table><tr><td>a</td></tr></table>\n'
    folder.write(AID, aid + "{{ own.row() }}</section></document>")
    assert places(folder, "build", "mine") == ["templates/macros/own.xml.j2:3"]


def test_a_letter_is_not_blamed_on_what_never_prints(folder):
    folder.write("characters/abe.yaml", "# 李\nname: Abe\nx-note: 李\nbackground: A <!-- 李 --> cook")
    folder.write("characters/zed.yaml", "name: Zed\nskills:\n  Hide: 1\n  Find 李: 2\n")
    assert places(folder) == ["content/characters/zed.yaml:4"]


@pytest.mark.parametrize("typed", ["&#x674E;", "&#26446;", "李"])
def test_a_letter_in_a_chapter(folder, typed):
    folder.write("guide/a.md", f"# Names\n\n<!--\n李\n-->\n\nFish &amp; chips.\n\nMr {typed} calls.\n")
    assert places(folder) == ["content/guide/a.md:9"]


@pytest.mark.parametrize("fault", ["李", ":rule[no.such]", "![](absent.png)", "a[^note]"])
@pytest.mark.parametrize(
    "typed",
    [
        "text: >\n  One line,\n  and a second.\n\n  A new paragraph\n  holds {} here,\n  and ends.",
        "text: >-\n\n  One <!-- a\n  comment --> line,\n  and then\n  {} here.",
        "text:\n  One line,\n  and a second.\n\n  A new paragraph\n  holds {}\n  and ends.",
        'text: "One line,\n  and a second,\n  a third,\n  a fourth,\n  a fifth,\n  and {} here."',
        'kind: fight\n\n\n\n\ntext: "One\\n\\nTwo\\n\\n{}"',
        "text: |\n  One line,\n  and a second.\n\n  A new paragraph\n  holds {} here.",
    ],
)
def test_a_fault_in_folded_prose(folder, typed, fault):
    folder.write("encounters/a.yaml", f"title: Alley\n{typed.format(fault)}\n")
    assert places(folder) == ["content/encounters/a.yaml:7"]


def test_what_is_too_large_for_a_card_is_blamed_on_its_item(folder):
    folder.write("encounters/all.yaml", "# Very long " * 9 + "\n\n- title: " + "Very long " * 19)
    folder.write("../templates/themes/huge.yaml", "styles:\n  card: {zoom: 9, floor: 30}")
    assert places(folder, "build", "cards", "--theme", "huge") == ["content/encounters/all.yaml:3"]


def test_a_damaged_font_is_blamed_where_it_is_named(folder):
    folder.write("characters/li.yaml", "# fonts/extra.ttf\nname: 李\n")
    folder.write("fonts/extra.ttf", b"\0\1\0\0" + bytes(200))
    folder.write("campaign.yaml", "title: extra.ttf\nfonts:\n  - fonts/extra.ttf\n")
    assert places(folder) == ["content/campaign.yaml:3"]
