"""Each error that the writer raises names the element at fault, which here has the id `fault`."""

import pytest

from generator.document.stock import PAPERS
from generator.document.tree import RenderError, parse
from generator.writers.pdf.pages import write_pdf
from tests.writers.pdf.conftest import THEME

IN_A_SECTION = [
    '<box><p id="fault">李</p></box>',
    '<p>a <em>b <strong id="fault">李</strong></em></p>',
    '<p id="fault"><em>a</em> 李</p>',
    '<ul><li id="fault">שלום</li></ul>',
    '<p>a<footnote id="fault">李</footnote></p>',
    '<table><tr><td>a</td><td id="fault">李</td></tr></table>',
    '<table><tr id="fault" class="none-such"><td>a</td></tr></table>',
    '<table><tr><td id="fault" colspan="two">a</td></tr></table>',
    '<fill><p id="fault">李</p></fill>',
    '<footer id="fault">李</footer>',
    '<contents/><h1 id="fault">李</h1>',
    '<strip id="fault"><cell>李</cell></strip>',
    '<p>a <dots id="fault" count="lots"/></p>',
    '<p>see <pageref id="fault" to="nowhere"/></p>',
    '<blank field="a"/><blank id="fault" field="a"/>',
    '<p><dots field="a"/><dots id="fault" field="a"/></p>',
]
IN_A_DOCUMENT = [
    '<section id="fault" turned="maybe"/>',
    '<deck id="fault" backs="both"><card/></deck>',
    f'<deck backs="fold"><card/><back id="fault">{"<p>a</p>" * 99}</back></deck>',
    '<deck><card/><card><p id="fault">李</p></card></deck>',
    '<section turned="yes"><p>a</p><spinner id="fault"><cell>1</cell></spinner></section>',
]


@pytest.mark.parametrize("markup", [*map("<section>{}</section>".format, IN_A_SECTION), *IN_A_DOCUMENT])
def test_an_error_carries_its_element(markup):
    with pytest.raises(RenderError) as raised:
        write_pdf(parse(f"<document>{markup}</document>"), THEME, PAPERS["a5"], {})
    assert raised.value.element.get("id") == "fault"
