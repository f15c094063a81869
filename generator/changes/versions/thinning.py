"""Which old versions are let go, so that the history's folder cannot grow without end."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from generator.changes.versions.version import Version

SNAPSHOT_INTERVAL = timedelta(minutes=5)
ALWAYS_KEPT = 20  # the newest versions of a file, however old they are
FULL_DETAIL = timedelta(days=7)  # after this, one routine version a day is kept
LONGEST = timedelta(days=90)
MOST_VERSIONS = 500  # of one file
MOST_BYTES = 20_000_000  # of one file's versions


def surplus(versions: Sequence[Version], now: datetime) -> list[Version]:
    """Return those of a file's versions that are no longer worth keeping. They are given newest first."""
    thinnable = [version for version in versions if not version.cause.is_permanent][ALWAYS_KEPT:]
    kept, dropped = [], []
    periods_covered = set()
    for version in thinnable:
        age = now - version.when
        spacing = SNAPSHOT_INTERVAL if age <= FULL_DETAIL else timedelta(days=1)
        period = spacing, version.when.timestamp() // spacing.total_seconds()
        if age > LONGEST or (version.cause.is_routine and period in periods_covered):
            dropped.append(version)
            continue
        kept.append(version)
        if version.cause.is_routine:
            periods_covered.add(period)
    return dropped + _beyond_limits(kept)


def _beyond_limits(versions: Sequence[Version]) -> list[Version]:
    """Return the versions for which there is no room. Routine ones give way first, and the oldest first."""
    by_worth = sorted(versions, key=lambda version: version.cause.is_routine)
    size = 0
    for count, version in enumerate(by_worth):
        size += version.path.stat().st_size
        if ALWAYS_KEPT + count >= MOST_VERSIONS or size > MOST_BYTES:
            return by_worth[count:]
    return []
