"""Giving a picture a home in content/pictures/."""

from base64 import b64encode
from itertools import count
from pathlib import Path

from generator.changes.named_files import NamedFile
from generator.files import locked, replace_files
from generator.pictures import SUFFIXES, check_picture
from generator.problems import Place
from generator.text.slugs import file_name, slug


def store_picture(root: Path, picture: NamedFile) -> str:
    """Its path from content/. No other picture is overwritten, and the same one is stored only once."""
    check_picture(root, f"data:;base64,{b64encode(picture.data).decode()}", Place(picture.name))
    stem, suffix = (
        file_name(slug(picture.path.stem)),
        picture.suffix if picture.suffix in SUFFIXES else ".png",
    )
    with locked(root):
        paths = (root / "content/pictures" / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
        path = next(path for path in paths if not path.exists() or path.read_bytes() == picture.data)
        replace_files({path: picture.data}, within=root / "content")
    return f"pictures/{path.name}"
