"""Storing a picture in content/pictures/."""

from base64 import b64encode
from itertools import count
from pathlib import Path

from generator.changes.named_files import NamedFile
from generator.files import locked, replace_files
from generator.pictures import SUFFIXES, check_picture
from generator.problems import Place
from generator.text.slugs import file_name, slug


def store_picture(root: Path, picture: NamedFile) -> str:
    """Store a picture, and return its path from content/.

    No other picture is overwritten, and the same picture is stored only once.
    """
    check_picture(root, f"data:;base64,{b64encode(picture.data).decode()}", Place(picture.name))
    stem = file_name(slug(picture.path.stem))
    suffix = picture.suffix if picture.suffix in SUFFIXES else ".png"
    with locked(root):
        stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        paths = (root / "content/pictures" / f"{each}{suffix}" for each in stems)
        path = next(path for path in paths if not path.exists() or path.read_bytes() == picture.data)
        replace_files({path: picture.data}, within=root / "content")
    return f"pictures/{path.name}"
