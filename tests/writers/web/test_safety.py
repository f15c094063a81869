"""Users' text stays text: it brings no script, style or unsafe address into the site or the e-book."""

import re

import pytest

from tests.conftest import Folder
from tests.writers.web.books import epub_pages, web_pages, words

ADDRESSES = [
    "javascript:alert(1)",
    "JaVaScRiPt:alert(1)",
    "java&#9;script:alert(1)",
    "&#106;avascript:alert(1)",
    "vbscript:alert(1)",
    "data:text/html,alert(1)",
    "file:///alert(1)",
]
MANUSCRIPT = f"""# One </title><script>alert(1)</script>

Begin <script>alert(1)</script> <style>p {{color: red}}</style> <b onclick="alert(1)" style="color: red">bold</b>
<span style="color: red" onmouseover="alert(1)">span</span> <svg onload="alert(1)"></svg>

<iframe src="javascript:alert(1)"></iframe>

<form action="javascript:alert(1)"><button>go</button></form>

<meta http-equiv="refresh" content="0; url=javascript:alert(1)">

{" ".join(f'[link]({address}) <a href="{address}">tag</a>' for address in ADDRESSES)}

[quoted](https://example.org"onclick="alert) :term[</script><script>alert(1)</script>] End
"""
LINKS = "".join(f'<a href="{address}">link</a>' for address in [*ADDRESSES, " javascript:alert(1)"])
TEMPLATE = f"""<document lang='en" onload="alert(1)' title="&lt;script&gt;"><section><h1>One</h1>
<p id='x" onclick="alert(1)' class='x" style="color: red'>Begin {LINKS} End</p></section></document>"""
OWN_ATTRIBUTES = re.compile(
    r"class|id|href|src|alt|width|height|role|aria-label|scope|colspan|start|\{.*\}type"
)
OWN_TAGS = re.compile(
    "section|div|aside|nav|span|p|h[1-6]|a|em|strong|del|u|mark|sup|sub|code|pre|br|hr|img|figure|figcaption"
    "|blockquote|[uod]l|li|d[td]|table|thead|tbody|t[rhd]"
)


@pytest.fixture(
    scope="module",
    params=[("guide/1.md", MANUSCRIPT), ("../templates/aids/guide.xml.j2", TEMPLATE)],
    ids=["manuscript", "template"],
)
def published(request, tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("unsafe"))
    folder.write(*request.param)
    folder.run("publish", "web", "epub")
    return folder


@pytest.mark.parametrize("pages_of", [web_pages, epub_pages])
def test_no_script_style_or_unsafe_address_gets_through(published, pages_of):
    pages = pages_of(published).values()
    assert any(re.search("Begin .*link.* End", words(page)) for page in pages)
    for page in pages:
        assert "onload" not in page.attrib
        assert {script.get("src") for script in page.iter("script")} <= {"site.js"}
        for element in page.iterfind(".//section//*"):
            assert OWN_TAGS.fullmatch(element.tag)
            assert all(map(OWN_ATTRIBUTES.fullmatch, element.attrib))
            for address in filter(None, [element.get("href"), element.get("src")]):
                assert re.fullmatch(r"https://example\.org.*|[\w#./-]+", address)


def test_the_scripts_hold_the_books_words_with_no_markup(published):
    for script in ("search.js", "site.js"):
        assert "<script" not in (published.output / "publish/web" / script).read_text("utf-8")
