"""This module keeps compiled templates in a temporary folder that only the user can open.

Compiling a template takes longer than setting its page.
"""

import marshal
from contextlib import suppress
from hashlib import sha256
from importlib.util import MAGIC_NUMBER
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket, BytecodeCache, FileSystemBytecodeCache

from generator.program import fingerprint

_DIGEST_BYTES = sha256().digest_size


class _Cache(FileSystemBytecodeCache):
    """A cache in which a file counts only if its digest fits.

    Jinja's own unpickles a file before checking it.
    """

    def load_bytecode(self, bucket: Bucket) -> None:
        path = Path(self._get_cache_filename(bucket))
        with suppress(OSError):
            data = path.read_bytes() if path.is_file() else b""
            if data[:_DIGEST_BYTES] == _digest(bucket, code := data[_DIGEST_BYTES:]):
                bucket.code = marshal.loads(code)

    def dump_bytecode(self, bucket: Bucket) -> None:
        """Save a compiled template. A link in the file's place is removed, and never followed."""
        path, code = Path(self._get_cache_filename(bucket)), marshal.dumps(bucket.code)
        with suppress(OSError):
            path.unlink(missing_ok=True)
            with path.open("xb") as stream:
                stream.write(_digest(bucket, code) + code)


def _digest(bucket: Bucket, code: bytes) -> bytes:
    return sha256(MAGIC_NUMBER + f"{fingerprint()}{bucket.key}{bucket.checksum}".encode() + code).digest()


def bytecode_cache() -> BytecodeCache | None:
    """Return the cache of compiled templates, or None if there is no safe folder for it.

    Its files are named for Jinja's version and our own code, because Jinja checks only each template's
    source.
    """
    try:
        return _Cache(pattern=f"hyootrd-{jinja2.__version__}-{fingerprint()[:8]}-%s.cache")
    except (OSError, RuntimeError):
        return None
