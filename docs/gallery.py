"""Make the pictures of printed pages for the README and the manual, from the sample. `make gallery` runs this."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from PIL import Image

HERE = Path(__file__).resolve().parent
WIDTH, GAP, DESK = 1800, 24, "#d9d3c5"

PACK, BOOK = "sessions/episode-1/gm", "publish/episode-1/screen"

# Each picture is a row of pages: a file in the output folder, and words on the page if it is not the first.
PICTURES = {
    "kit": ["sheets/vera-kestrel", "cheat-sheet", "cards"],
    "guide": ["guide", "guide:Here is the heart of the game", "guide:Each bar shows"],
    "adventure": [BOOK, f"{BOOK}:clue map", f"{BOOK}:Begin in June"],
    "figures": ["guide:Start at the top", "guide:Not to scale", "guide:How to read a character sheet"],
    "game-night": [PACK, f"{PACK}:Begin in June", f"{PACK}:Rain drips through"],
    "cast-and-fights": [
        f"{PACK}:The stage of the Bijou",
        f"{PACK}:Appears in",
        f"{PACK}:A foe’s tests",
    ],
    "handouts": [f"extras/handouts/{id}" for id in ("first-telegram", "beacon-clipping", "crake-dossier")],
    "new-heroes": ["extras/new-hero", "extras/line-up", "extras/quick-reference"],
    "table": ["extras/covers/episode-1", "extras/power-cards", "extras/spinners"],
}


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def page_picture(output: Path, name: str, width: int) -> Image.Image:
    file, _, words = name.partition(":")
    with pdfium.PdfDocument(output / f"{file}.pdf") as pdf:
        for page in pdf:
            if letters(words) in letters(page.get_textpage().get_text_range()):
                return page.render(scale=2 * width / page.get_width()).to_pil().reduce(2)
    sys.exit(f"No page of {file}.pdf says “{words}”.")


def row(output: Path, names: list[str]) -> Image.Image:
    pitch = (WIDTH - GAP) // len(names)
    pages = [page_picture(output, name, pitch - GAP) for name in names]
    desk = Image.new("RGB", (WIDTH, max(page.height for page in pages) + 2 * GAP), DESK)
    for place, page in enumerate(pages):
        desk.paste(page, (GAP + place * pitch, GAP))
    return desk


with TemporaryDirectory() as scratch:
    for command in (["build"], ["pack", "episode-1"], ["publish", "screen", "--session", "episode-1"]):
        subprocess.run(
            [sys.executable, "-m", "generator", "-C", HERE.parent, *command, "--out", scratch], check=True
        )
    (HERE / "gallery").mkdir(exist_ok=True)
    for picture, names in PICTURES.items():
        row(Path(scratch), names).quantize(64).save(HERE / f"gallery/{picture}.png", optimize=True)
