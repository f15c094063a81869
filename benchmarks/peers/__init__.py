"""This package makes our pages with Typst and Chromium. Both are handed every derived number ready-made."""

import json
import os
import shutil
import sys
from pathlib import Path

from jinja2 import Template

from benchmarks.inputs import Writer, manuscript, write
from generator.bundled import BUNDLED
from generator.model.heroes.hero import Hero
from generator.model.scene import scene
from generator.sources.loader import load

HERE = Path(__file__).parent
FONTS = BUNDLED / "templates/fonts"
_COMPILE = "import sys, typst; typst.compile(sys.argv[1], sys.argv[2], font_paths=[sys.argv[3]], ignore_system_fonts=True)"


def _typst(source: Path):
    return [sys.executable, "-c", _COMPILE, source, source.with_suffix(".pdf"), FONTS]


def typst_cards(root: Path):
    """Write a campaign's cards as data for Typst, and return the command that sets them."""
    campaign = load(root)
    cards = []
    (root / "peer").mkdir()
    for encounter in campaign.encounters.values():
        rolled = scene(campaign.rules, campaign.settings.seed, encounter)
        text, _, picture = encounter.text.removesuffix(")").partition("\n\n![](")
        if picture and not (root / "peer" / picture).exists():
            shutil.copy(root / "content" / picture, root / "peer")
        cards.append(
            encounter.model_dump(include={"id", "title", "kind", "perception", "consequence", "secret"})
            | {
                "text": text,
                "picture": picture,
                "challenge": "{} {:+d}".format(*rolled.challenge),
                "contest": [roll[1:] for roll in rolled.contest],
                "consequences": [roll[1:] for roll in rolled.consequences],
                "foes": [
                    foe.model_dump(include={"name", "count", "wounds"})
                    | {"rating": "{} {:+d}".format(*rating).lower(), "tests": [roll[1:] for roll in tests]}
                    for foe, rating, tests in rolled.opponents
                ],
            }
        )
    write(root / "peer/cards.json", json.dumps(cards))
    return _typst(Path(shutil.copy(HERE / "cards.typ", root / "peer")))


def typst_guide(root: Path, pages: int, writer=Writer):
    """Write the benchmark's guide as Typst source, and return the command that sets it."""

    def table(rows):
        header, *body = (", ".join(f"[{cell}]" for cell in row) for row in rows)
        return f"#table(columns: (1fr, 1fr, 1fr), table.header({header}), {', '.join(body)})"

    forms = {
        "heading": "== {}".format,
        "paragraph": lambda pieces: "{} _{}_ and *{}*. {}".format(*pieces),
        "list": lambda items: "\n".join(f"- {item}" for item in items),
        "table": table,
        "sidebar": lambda pieces: "#sidebar[{}][{}]".format(*pieces),
    }
    text = [(HERE / "guide.typ").read_text("utf-8")]
    for title, parts in manuscript(pages, writer):
        text += [f"#chapter[{title}][", *(forms[kind](content) for kind, content in parts), "]"]
    write(root / "peer/guide.typ", "\n\n".join(text))
    return _typst(root / "peer/guide.typ")


def chromium_sheet(root: Path):
    """Write a campaign's first hero as a web page, and return the command that prints it with Chromium."""
    campaign = load(root)
    hero = Hero(campaign.rules, next(iter(campaign.characters.values())))
    template = Template((HERE / "sheet.html.j2").read_text("utf-8"), autoescape=True)
    page = root / "peer/sheet.html"
    write(page, template.render(hero=hero, campaign=campaign, fonts=FONTS.as_uri()))
    return chromium_command(page)


def chromium_command(page: Path):
    """Return the command that prints a web page with Chromium, to a PDF of the same name."""
    browser = shutil.which("chromium") or sys.exit("The benchmark needs chromium on the PATH.")
    quiet = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync no-pdf-header-footer"
    flags = quiet.split()
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # Chromium's sandbox refuses to run as root.
        flags.append("no-sandbox")
    flags += [f"user-data-dir={page.with_name('profile')}", f"print-to-pdf={page.with_suffix('.pdf')}"]
    return [browser, *(f"--{flag}" for flag in flags), page.as_uri()]
