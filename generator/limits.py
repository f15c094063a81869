"""How much a campaign may hold. Each limit is far above real use, and is listed in docs/files.md."""

FILE_BYTES = 16_000_000
ITEMS = 20_000  # of one kind, such as encounters
NESTING = 20  # lists and tables inside each other
ITEM_VALUES = 20_000  # keys and values in one item
ALIAS_LENGTH = 2_000_000  # characters that a file's aliases stand for, all told
PARAGRAPH_LENGTH = 10_000  # characters
NAME_LENGTH = 2_000  # characters in a name or other plain text
ENTRIES = 1_000  # in one list or table of an item, such as its skills
PICTURE_BYTES = 100_000_000
PICTURE_PIXELS = 80_000_000
IMPORT_BYTES = 100_000_000  # a file that is imported, packed or unpacked
IMPORT_ROWS = 2_000  # filled rows in one file, or lines of a hero in plain text
IMPORT_CELLS = 1_000_000  # up to the last that is filled
CAMPAIGN_ZIP_BYTES = 500_000_000  # a campaign's zip that is opened in the app, packed or unpacked
CAMPAIGN_ZIP_FILES = 50_000
ARCHIVE_PARTS = 5_000  # in a .docx, .xlsx or .ods
ARCHIVE_XML_BYTES = 10_000_000  # their text, unpacked
PROBLEMS = 200  # reading stops after this many
