"""The design of an adventure's cover, which follows from its title."""

from zlib import crc32

# The theme has a class for each, from `.cover-picture-1` and `.cover-tone-1` upwards.
_PICTURES, _TONES = 3, 5


def cover_design(title: str) -> dict[str, int]:
    """Choose the drawn picture and the colour of a cover. The same title always gets the same ones."""
    picture, tone = divmod(crc32(title.casefold().encode()) % (_PICTURES * _TONES), _TONES)
    return {"picture": picture + 1, "tone": tone + 1}
