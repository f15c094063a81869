"""The headings that part an adventure."""

import re

_SECTION = re.compile(
    r"(scene|handout)\b\s*(?:\w{1,4}\s*)?(?:[:.–—-]|$)|(cast|previously)\W*$", re.IGNORECASE
)


def section_of(heading: str) -> str:
    found = _SECTION.match(heading)
    return (found[1] or found[2]).lower() if found else ""
