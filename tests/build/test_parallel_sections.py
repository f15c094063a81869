"""A long document's sections are set side by side, and come out as they would together."""

import pytest

from generator.build.jobs import render
from generator.build.orders import orders_for
from generator.build.pipeline import build
from generator.build.rendering import batches
from generator.build.workers import InProcess
from generator.compose.composer import Composer
from generator.sources.loader import load
from tests.build.processes import start
from tests.pictures import png

WORDS = "The fine ship’s café was quiet, and Наташа waited. " * 20
FILLER = "{{ ' ' * 9000 }}"


class Counting(InProcess):
    def __init__(self):
        self.markups = []

    def submit(self, fn, job, *args):
        self.markups += [] if args or fn is render else [job.markup.decode()]
        return super().submit(fn, job, *args)


def guide(folder):
    """Build the guide, and return its bytes and the numbers of the chapters that were set by themselves."""
    composer, pool = Composer(load(folder.root)), Counting()
    (made,) = build(composer, list(orders_for(composer, [composer.aids["guide"]], "pdf")), pool).values()
    return made.files["guide.pdf"], [n for n in range(1, 5) if f"Mark {n}." in "".join(pool.markups)]


@pytest.fixture
def book(folder):
    folder.write("map.png", png("red"))
    for n in range(1, 5):
        picture = "![A map](../map.png)" if n == 3 else ""
        text = f"See [](#part-{5 - n}), and the other pages too. Mark {n}.[^a]\n\n[^a]: A note.\n\n## Part {n}\n\n{picture}\n\n"
        folder.write(f"guide/{n}.md", f"# Chapter {n}\n\n{text}" + f"{WORDS}\n\n" * (5 + n))
    return folder


@pytest.mark.parametrize(
    "machine",
    [
        "os.cpu_count = lambda: 1",
        "os.cpu_count = lambda: 4",
        "import threading; threading.active_count = lambda: 2",
    ],
    ids=["one core", "four cores", "spawn"],
)
def test_the_bytes_are_the_same_on_any_machine(book, monkeypatch, machine):
    with start(book, "build", "guide", before=machine) as command:
        command.communicate(timeout=120)
    monkeypatch.setattr(batches, "SHORTEST", 10**9)
    assert guide(book) == ((book.output / "guide.pdf").read_bytes(), [])


@pytest.mark.parametrize(
    "odd",
    [
        f"<section><p>One</p>{FILLER}<!-- </section> --></section>",
        f"<!-- <deck> <contents/> --><section><p><![CDATA[</section>]]></p>{FILLER}</section ><section/>",
        "<deck><card><p>Card <folio/></p></card></deck>",
        '<section start="recto"><contents/><index/></section>',
        '<section><header><p><pageref to="h0"/></p></header><box field="f">Typed <folio/></box></section>',
    ],
)
def test_any_template_s_sections_give_the_same_bytes(folder, monkeypatch, odd):
    section = f'<section><h1 id="h{{{{ n }}}}">é <term>{{{{ n }}}}</term></h1>{FILLER}</section>'
    parts = f"{{% for n in range(8) %}}{section}{{% if n == 5 %}}{odd}{{% endif %}}{{% endfor %}}"
    folder.write("../templates/aids/mine.xml.j2", f'\n<document title="a > b">{parts}</document>')
    folder.run("build", "mine", "--out", folder.root / "shared")
    monkeypatch.setattr(batches, "SHORTEST", 10**9)
    folder.run("build", "mine")
    assert (folder.output / "mine.pdf").read_bytes() == (folder.root / "shared/mine.pdf").read_bytes()


@pytest.mark.parametrize(
    "fault",
    ["<p>a & b</p>", "<td/>", '<p class="none-such"/>', '<p><pageref to="no"/></p>', '<img src="no.png"/>'],
)
def test_a_fault_in_a_late_section_has_its_line(folder, fault):
    section = f"<section><p>Words</p>{FILLER}\n{{% if n == 5 %}}{fault}{{% endif %}}</section>"
    folder.write(
        "../templates/aids/mine.xml.j2",
        f"<document>{{% for n in range(8) %}}\n{section}{{% endfor %}}</document>",
    )
    assert folder.run("build", "mine", status=1).stderr.startswith("templates/aids/mine.xml.j2:3: ")
