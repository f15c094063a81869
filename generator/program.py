"""What tells this build of the program from another."""

import os
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

_LIBRARIES = {
    "reportlab": "__init__.py",
    "PIL": "_version.py",
    "pyphen": "__init__.py",
    "pypdfium2_raw": "version.json",
}
_PACKAGES = ("build", "compose", "document", "sources", "writers")
_CODE = (".py", ".j2", ".css", ".js")


@cache
def fingerprint() -> str:
    """Of the code itself, since an install from git can change without a new version number."""
    paths = [
        Path(folder, name)
        for package in _PACKAGES
        for folder, _, names in sorted(os.walk(Path(__file__).with_name(package)))
        for name in sorted(names)
        if name.endswith(_CODE)
    ]
    for name, file in _LIBRARIES.items():
        if (spec := find_spec(name)) and spec.origin:
            paths.append(Path(spec.origin).with_name(file))
    return sha256(b"".join(map(Path.read_bytes, paths))).hexdigest()
