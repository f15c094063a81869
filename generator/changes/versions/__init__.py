"""The history of versions, from which any earlier text of a campaign's files can be had back.

Whatever changes a file in content/ writes it with `write_files`, which first keeps what was there.
"""

from generator.changes.versions.keeping import keep_version, write_files
from generator.changes.versions.version import Cause, Version

__all__ = ["Cause", "Version", "keep_version", "write_files"]
