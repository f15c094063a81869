"""This module tells one installation of the program from another, so that an older one's files are remade."""
# ruff: noqa: PTH118, PTH120, PTH123 - For hundreds of files, pathlib is slower than reading them.

import os
from functools import cache
from hashlib import sha256
from importlib.util import find_spec

# For each library, a file that changes with its version.
_LIBRARIES = {
    "reportlab": "__init__.py",
    "PIL": "_version.py",
    "pyphen": "__init__.py",
    "uharfbuzz": "_version.py",
    "pypdfium2_raw": "version.json",
}
_PACKAGES = ("build", "compose", "document", "sources", "text", "writers")
_MODULES = ("form_record.py", "pictures.py")
_CODE = (".py", ".j2", ".css", ".js")


@cache
def fingerprint() -> str:
    """Return a digest of the code that shapes pages, and of the versions of the libraries that it uses.

    It reads the code itself, since an install from git can change without a new version number.
    """
    paths = [
        os.path.join(folder, name)
        for package in _PACKAGES
        for folder, _, names in sorted(os.walk(os.path.join(os.path.dirname(__file__), package)))
        for name in sorted(names)
        if name.endswith(_CODE)
    ]
    paths += [os.path.join(os.path.dirname(__file__), name) for name in _MODULES]
    for name, file in _LIBRARIES.items():
        if (spec := find_spec(name)) and spec.origin:
            paths.append(os.path.join(os.path.dirname(spec.origin), file))
    digest = sha256()
    for path in paths:
        with open(path, "rb", buffering=0) as stream:
            digest.update(stream.read())
    return digest.hexdigest()
