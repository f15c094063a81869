"""`make gallery`: the pictures in the README and the manual, from a fresh build of the sample campaign."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from PIL import Image

HERE = Path(__file__).resolve().parent
WIDTH, GAP, DESK = 1800, 24, "#d9d3c5"

# Each picture is a row of pages: a file in the output folder, and a page of it if not the first.
PICTURES = {
    "kit": ["sheets/vera-kestrel", "cheat-sheet", "cards"],
    "guide": ["guide", "guide:13", "guide:22"],
    "game-night": ["sessions/episode-1/gm", "sessions/episode-1/gm:2", "sessions/episode-1/gm:7"],
    "handouts": [f"extras/handouts/{id}" for id in ("first-telegram", "beacon-clipping", "crake-dossier")],
    "table": ["extras/covers/episode-1", "extras/power-cards", "extras/spinners"],
}


def page_picture(output: Path, name: str, width: int) -> Image.Image:
    file, _, number = name.partition(":")
    with pdfium.PdfDocument(output / f"{file}.pdf") as pdf:
        page = pdf[int(number or 1) - 1]
        return page.render(scale=2 * width / page.get_width()).to_pil().reduce(2)


def row(output: Path, names: list[str]) -> Image.Image:
    pitch = (WIDTH - GAP) // len(names)
    pages = [page_picture(output, name, pitch - GAP) for name in names]
    desk = Image.new("RGB", (WIDTH, max(page.height for page in pages) + 2 * GAP), DESK)
    for place, page in enumerate(pages):
        desk.paste(page, (GAP + place * pitch, GAP))
    return desk


with TemporaryDirectory() as scratch:
    for command in (["build"], ["pack", "episode-1"]):
        subprocess.run(
            [sys.executable, "-m", "generator", "-C", HERE.parent, *command, "--out", scratch], check=True
        )
    (HERE / "gallery").mkdir(exist_ok=True)
    for picture, names in PICTURES.items():
        row(Path(scratch), names).quantize(64).save(HERE / f"gallery/{picture}.png", optimize=True)
