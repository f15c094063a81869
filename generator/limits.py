"""How much a campaign may hold. Each limit is far above real use, and is listed in docs/files.md."""

FILE_BYTES = 16_000_000
FILES = 50_000  # in one folder of content/
NESTING = 20  # lists and tables inside each other
VALUES = 1_000_000  # keys and values in one file
ALIAS_VALUES = 200_000  # those that a file's aliases stand for
ALIAS_LETTERS = 16_000_000
PARAGRAPH_LENGTH = 10_000  # characters
LINE_LENGTH = 1_000  # characters in a name or other plain text
ENTRIES = 1_000  # in one list or table of an item, such as its skills
PICTURE_BYTES = 100_000_000
PICTURE_PIXELS = 120_000_000
