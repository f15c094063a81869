"""An awkward book, and reading the editions back."""

from html.parser import HTMLParser
from xml.etree.ElementTree import TreeBuilder, fromstring
from zipfile import ZipFile

from generator.document.vocabulary import INLINE
from tests.manuscripts import picture, write_manuscript

TYPED = "R&D <Boss> {{x}} </script>"

SETTINGS = f"""
language: en_GB
book:
  title: "{TYPED} Guide"
  author: "Наташа {TYPED}"
  publisher: Valve & Sons
  isbn: "ISBN-13: 978-0-306-40615-7"
  blurb: "A {TYPED} blurb."
  cover: guide/plate.png
"""

ODDITIES = f"""# {TYPED}

Woźniak says `{TYPED}` and :term[{TYPED}], or :term[topic1]. {"W" * 300}

#### Skipped levels[^head]

[A link with a note[^link] in it](#twin), [an odd address](https://example.org/ż/[1]?a=5%&b#c#d),
[post](mailto:gm@example.org), [no link](javascript:alert(1)) and a note twice[^head].

[^head]: See [](#map), or :term[in a note].
[^link]: Within a [link](#twin).

## Twin

![](glass.png){{#map}}

| | {" | ".join(f"Column{count}" for count in range(12))} |
|---|{"--:|" * 12}
| Row | {" | ".join(f"Value{count}" for count in range(12))} |

## Twin

{"".join(f"{'  ' * depth}- Depth{depth}{chr(10)}" for depth in range(12))}
7. Seventh

> > > > > > Quoted

```
{"long " * 40}
```

::: sidebar {TYPED}
::: example Within
| Only | a head |
|---|---|
:::
:::

Mob
: A crowd.
"""

EVERY_TAG = """<document title="Tags" lang="en">
<section id="one"><header><p>Running</p></header><footer><p><folio/></p></footer><footer><p>foot</p></footer>
  <h1 id="index" label="1">h1</h1><h2 id="a b">h2</h2><h3>h3</h3><h4>h4</h4><h5>h5</h5><h6>h6</h6>
  <p><em>em</em> <strong>strong</strong> <del>del</del> <u>u</u> <mark>mark</mark> <sup>sup</sup> <sub>sub</sub>
    <br/><code>code</code> <span id="one">span</span> <a href="#a b">a</a>
    <a href="#nowhere">lost</a> <term>term</term><footnote>footnote</footnote> <dots count="7" free="1" filled="2"/></p>
  <p class="aside"><pageref to="a b"/></p>
  <pre>pre</pre><blockquote>blockquote</blockquote><hr/><ul><li>ul</li></ul><ol start="3"><li>ol</li></ol>
  <dl><dt>dt</dt><dd>dd</dd></dl>
  <table><thead><tr><th colspan="2">th</th></tr></thead><tbody><tr><th>tbody</th><td align="right">td</td></tr></tbody>
    <fill least="4"><tr><td id="spare">fill</td><td/></tr></fill></table>
  <figure><img src="content/plate.png" alt="img"/><figcaption>figcaption</figcaption></figure>
  <box>box</box><columns><column>column</column></columns><flow><p>flow</p></flow><turn><p>turn</p></turn>
  <spacer/><pagebreak/><blank>blank</blank><strip><cell>strip</cell></strip>
  <svg width="9" height="9" alt="svg"><path d="M0 0L9 9"/><text>text</text></svg>
  <spinner><cell>spinner</cell><cell>cell</cell></spinner><ruler/><target/><contents depth="3"/><index/>
</section>
<deck><card><p>card</p></card><back><p>back</p></back></deck>
</document>"""


SPREAD_OUT = f"""# Spread Out

{"Nothing much happens here, and it takes a while. " * 12}

{f"{'Still nothing happens. ' * 20}{chr(10) * 2}" * 12}{"It is a long paragraph. " * 120}At last the zeppelin lands.

{f"{'Nothing happens again. ' * 20}{chr(10) * 2}" * 8}
## Harbour

A reef lies off the Straße. One mob may re-roll, at :term[long chances = Odds].

## Bonus

Take +2 on 2d10.

## Penalty

Take −2, or -2.

## Range

It takes 1-2 days, or 2 weeks, to reach :term[Ærø], :term[Zealand], :term[Þórshöfn], :term[Ebeltoft] or :term[Ħamrun].

| Weapon | Range | Blast | Damage | Cost | Remarks |
|---|---|---|---|---|---|
| Harpoon | 100 m | anything up to 250 m away | 2d10 + 3 | 12 gp | It is slow to load and it jams in the cold, so most crews keep a second one at hand. |

```
+------------------------------------------------------------+
| deck plan                                                  |
+------------------------------------------------------------+
```
"""


def write_awkward_book(folder):
    """Write a guide of over 200 printed pages, full of odd names and markup."""
    write_manuscript(folder, 40)
    folder.write("campaign.yaml", SETTINGS)
    folder.write("guide/glass.png", picture(300, 2000, "LA"))
    folder.write("guide/41-odd.md", ODDITIES)
    folder.write("guide/42-Глава.md", "No heading, in a file with no Latin name.")
    folder.write("guide/index.md", "# Index\n\nNot that one.")


def write_every_tag(folder):
    folder.write("plate.png", picture(40, 30))
    folder.write("../templates/aids/guide.xml.j2", EVERY_TAG)


class _Html(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag, attrs):
        self.tree.start(tag, dict(attrs))
        if tag in ("meta", "link", "input", "br", "hr", "img"):
            self.tree.end(tag)

    def handle_endtag(self, tag):
        assert self.tree.end(tag).tag == tag

    def handle_data(self, data):
        self.tree.data(data)


def web_pages(folder):
    """Return each web page's tree by its file, in the order that the Next links give."""
    pages, file = {}, "index.html"
    while file:
        parser = _Html()
        parser.feed((folder.output / "publish/web" / file).read_text("utf-8"))
        pages[file] = page = parser.tree.close()
        file = next((link.get("href") for link in page.iterfind(".//a[@rel='next']")), None)
    return pages


def epub_file(folder, name):
    """Parse one file of the e-book, and return its tree without namespaces in the tags."""
    with ZipFile(folder.output / "publish/guide.epub") as archive:
        root = fromstring(archive.read(f"book/{name}"))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def epub_pages(folder):
    package = epub_file(folder, "package.opf")
    files = {item.get("id"): item.get("href") for item in package.iter("item")}
    return {
        file: epub_file(folder, file) for file in (files[ref.get("idref")] for ref in package.iter("itemref"))
    }


def words(element):
    def run(each):
        gap = "" if each.tag in INLINE - {"br"} else " "
        return gap + (each.text or "") + "".join(run(child) + (child.tail or "") for child in each) + gap

    return " ".join(run(element).split())
