"""Compiled templates, kept in the user's temporary folder. Compiling takes longer than setting a page."""

from contextlib import suppress

import jinja2
from jinja2.bccache import Bucket, BytecodeCache, FileSystemBytecodeCache

from generator.program import fingerprint


class _Cache(FileSystemBytecodeCache):
    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def bytecode_cache() -> BytecodeCache | None:
    """Jinja checks each template's source, but not its own version or our settings."""
    try:
        return _Cache(pattern=f"hyootrd-{jinja2.__version__}-{fingerprint()[:8]}-%s.cache")
    except (OSError, RuntimeError):
        return None
