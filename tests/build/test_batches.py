"""However a document's markup arrives, its batches and the rest hold every part once, in order."""

from xml.etree.ElementTree import fromstring

from hypothesis import given
from hypothesis import strategies as st

from generator.build.rendering.batches import CARDS, Batcher

DECOYS = [
    "",
    "<!-- </section></card><deck> -->",
    "<p><![CDATA[</card></section><contents/>]]></p>",
    "<p>é</p>",
]


@given(
    part=st.sampled_from(["section", "card"]),
    count=st.integers(CARDS + 1, 3 * CARDS),
    decoy=st.sampled_from(DECOYS),
    after=st.sampled_from(["", "<deck><card/></deck>"]),
    step=st.integers(7, 50_000),
)
def test_nothing_is_lost_or_repeated(part, count, decoy, after, step):
    parts = "".join(f'<{part} id="{n}">{decoy}{" " * 700}</{part} >' for n in range(count))
    body = parts if part == "section" else f"<deck><back/>{parts}</deck>"
    markup = f'\n<document title="a > b">{body}{after}</document>'.encode()
    sent = []
    batcher = Batcher(sent.append)
    for start in range(0, len(markup), step):
        batcher.feed(markup[start : start + step])
    batcher.feed(b"", last=True)
    assert len(sent) > 1
    assert [it.get("id") for batch in sent for it in fromstring(batch).iter(part)] == list(
        map(str, range(count))
    )
    assert [it.get("id") for it in fromstring(batcher.rest).iter("card")] == ([None] if after else [])
