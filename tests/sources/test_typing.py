"""Files as people really type them give the same result as clean ones."""

from unicodedata import normalize

import pytest

from generator.problems import Place

CLEAN = "name: Zoë\nspeciality: Mystic\nhero_points: 5\nskills:\n  Climb: 2\nbackground: |\n  One\n  two.\n"


def facts(item):
    return item.model_dump(exclude={"place"})


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("name", "Name").replace("hero_points", "Hero Points"),
        CLEAN.replace("hero_points", "hero-points").replace("speciality", "specialty"),
        CLEAN.replace("hero_points", "heroPoints").replace("Mystic", "Mystic."),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", " \n"),
        CLEAN.replace("  ", "\xa0\xa0").replace(": ", ":\xa0"),
        CLEAN.replace("Zoë", "Z\u200boë  # a comment").replace("5", "5 #tight"),
        normalize("NFD", CLEAN),
        CLEAN + "wounds:\nspells:\nequipment:\nportrait: ~\nsecret: null\ngadgets: none\nstrength: none\n",
        "---\n" + CLEAN + "---\n",
        *(CLEAN.replace("2", two) for two in ('"2"', "+2", "2.0", "02", '{dots: "2"}', "\n    Dots: 2")),
        *(
            CLEAN.replace("Climb: 2", entry)
            for entry in ("- Climb: 2", "- {name: Climb, dots: 2}", "- {skill: Climb, dots: 2}", "[Climb: 2]")
        ),
    ],
)
def test_a_file_reads_like_a_clean_one(hero, text):
    clean = hero(CLEAN)
    assert (clean.name, clean.hero_points, clean.skills["Climb"].dots) == ("Zoë", 5, 2)
    assert facts(hero(text)) == facts(clean)


@pytest.mark.parametrize(
    "name", ["No", "007", "3:10", "1938-10-30", "null", "1e3", "R&D <Boss> {{x}}", "C#9"]
)
def test_text_stays_as_typed(hero, name):
    assert hero(f"name: {name}\n").name == name


@pytest.mark.parametrize(
    "typed",
    ["[Rope, Flare pistol]", "Rope, Flare pistol", "\n  Rope\n  Flare pistol", "\n  -Rope\n  • Flare pistol"],
)
def test_a_list_needs_no_brackets(hero, typed):
    assert hero(f"name: A\nequipment: {typed}\n").equipment == ("Rope", "Flare pistol")


def test_commas_in_numbers_and_parentheses_part_nothing(hero):
    assert hero("name: A\nequipment: $1,000, Kit (saw, awl)").equipment == ("$1,000", "Kit (saw, awl)")


@pytest.mark.parametrize(
    ("typed", "rating"),
    [
        ("Very Difficult", "Very difficult"),
        ("very_difficult", "Very difficult"),
        ("+2", 2),
        ("−2", -2),
        ("difficult.", "Difficult"),
        ("ｐｏｏｒ", "Poor"),
    ],
)
def test_ratings(read, typed, rating):
    assert read({"encounters/a.yml": f"title: A\nchallenge: {typed}"}).encounters["a"].challenge == rating


def test_ids_come_from_the_key_the_file_or_the_name(read):
    campaign = read(
        {
            "Characters/10-late.MD": "---\nname: A\n---\n",
            "Characters/2-early.YML": "name: B",
            "Characters/3.yaml": "id: own\nname: C",
            "Characters/4/list.yaml": "- name: Łukasz Woźniak\n- name: Наташа",
            "Characters/5.yaml": "name: One\n---\nname: Two",
        }
    )
    assert list(campaign.characters) == [
        "2-early",
        "own",
        "lukasz-wozniak",
        "наташа",
        "one",
        "two",
        "10-late",
    ]
    assert campaign.characters["наташа"].place == Place("content/Characters/4/list.yaml", 2)


def test_anchors_and_merge_keys(read):
    text = "- &a {name: A, Hero Points: 3, wounds: 7}\n- <<: *a\n  name: B\n  hero_points: 4\n"
    second = read({"characters.yaml": text}).characters["b"]
    assert (second.hero_points, second.wounds) == (4, 7)


def test_prose_knows_its_first_line(read):
    text = (
        "---\r\ntitle: A\r\nsecret: |\r\n\r\n  Hush.\r\nconsequence: Bang.\r\n---\r\n\r\nBreak  \r\nhere.\r\n"
    )
    card = read({"encounters/a.md": text}).encounters["a"]
    found = [(prose, prose.place.line) for prose in (card.secret, card.consequence, card.text)]
    assert found == [("Hush.", 5), ("Bang.", 6), ("Break  \nhere.", 9)]


def test_droppings_are_ignored(read):
    junk = (
        ".DS_Store",
        "._a.yaml",
        "a.yaml~",
        "#a.yaml#",
        "~$a.yaml",
        "a.yaml.bak",
        "Thumbs.db",
        "README.md",
    )
    campaign = read({f"characters/{name}": b"\xff\0" for name in junk})
    assert (campaign.characters, campaign.warnings) == ({}, ())


@pytest.mark.parametrize(
    ("text", "id", "title", "line"),
    [
        ("---\ntitle: Front\n---\nText", "02-a-b", "Front", 4),
        ("---\ntitle: Same\n---\n# Same\nText", "02-a-b", "Same", 5),
        ("\n# The *Big* One {#big}\n\nText", "big", "The Big One", 4),
        ("Underlined\n===\nText", "02-a-b", "Underlined", 3),
        ("Text", "02-a-b", "A b", 1),
    ],
)
def test_chapter_titles(read, text, id, title, line):
    (chapter,) = read({"guide/02-a-b.md": text}).chapters.values()
    assert (chapter.id, chapter.title, chapter.text, chapter.text.place.line) == (id, title, "Text", line)


def test_a_hash_without_a_space_is_no_heading(read):
    assert read({"guide/a.md": "#1 fan"}).chapters["a"].text == "#1 fan"


@pytest.mark.parametrize(
    "typed",
    [
        '"Bluff: 3, Climb: 2"',
        '"Bluff 3, Climb 2"',
        "Bluff 3, Climb 2",
        "Bluff +3, Climb+2",
        "Bluff:3,Climb:2",
        "Bluff (3); Climb (2).",
        "Bluff 3 dots and Climb = 2",
        "Bluff - 3 / Climb – 2",
        "+3 Bluff, +2 Climb",
        "Bluff ●●●○○, Climb ••",
        "Bluff [3], Climb [2]",
        "[Bluff 3, Climb 2]",
        "{Bluff 3, Climb: 2}",
        '["Bluff: 3", "Climb +2"]',
        "\n  - Bluff 3\n  - Climb +2",
        "\n  - Bluff 3, Climb 2",
        "\n  Bluff 3\n  Climb 2",
        "|\n  Bluff: 3\n  Climb: 2",
    ],
)
def test_names_and_numbers_in_one_line(read, typed):
    files = {"characters/a.yaml": f"name: A\nskills: {typed}\nspells: {typed}"}
    campaign = read(files | {"foes/b.yaml": f"name: B\nskills: {typed}"})
    for table in (campaign.characters["a"].skills, campaign.characters["a"].spells):
        assert {name: skill.dots for name, skill in table.items()} == {"Bluff": 3, "Climb": 2}
    assert campaign.foes["b"].skills == {"Bluff": 3, "Climb": 2}


@pytest.mark.parametrize(
    ("typed", "dots"), [('["Colt 45"]', None), ("{Colt 45: 2}", 2), ("\n  Colt 45:", None)]
)
def test_a_name_may_end_in_a_number(hero, typed, dots):
    assert hero(f"name: A\ngadgets: {typed}").gadgets["Colt 45"].dots == dots


@pytest.mark.parametrize(
    "line",
    [
        "player: Ann # the newcomer",
        "player: Ann  # 3 sessions so far",
        "player: Ann # 2nd table",
        "player: Ann # A friend of Bo's",
        "notes: She left. # 2 versions",
        "wounds: 5 # 6 with armour",
        "speciality: Mystic # 1 of 3",
        "id: a # 2",
        "player: # 1 word",
    ],
)
def test_ordinary_comments_stay_comments(hero, line):
    assert facts(hero(f"name: A\n{line}")) == facts(hero(f"name: A\n{line.partition('#')[0]}"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Lockpicking", "Pick Lock"),
        ("Lock-picking", "Pick Lock"),
        ("Picking Locks", "Pick Lock"),
        ("Hiding", "Hide"),
        ("Ranged Weapons", "Ranged Weapon"),
        ("Pick Pocket", None),
        ("Research", None),
        ("Ride", None),
    ],
)
def test_a_skill_like_one_that_everyone_has_gets_a_warning(read, typed, meant):
    warnings = read({"characters/a.yaml": f"name: A\nskills:\n  {typed}: 2"}).warnings
    assert [warning.hint for warning in warnings] == ([f"did you mean “{meant}”?"] if meant else [])


@pytest.mark.parametrize(
    ("typed", "size", "like"),
    [
        ("63x88mm", "63x88mm", "poker"),
        ("88 mm × 63 mm", "63x88mm", "poker"),
        ("63x88", "63x88mm", "poker"),
        ("3.5x5in", "3.5x5in", "index"),
        ('3½" by 5"', "3.5x5in", "index"),
        ("7 X 12,5 cm", "7x12.5cm", "tarot"),
        ("2.5x3.5 inches", "poker", "poker"),
        ("3x5", "index", "index"),
        ("Tarot", "tarot", "tarot"),
    ],
)
def test_card_sizes(read, typed, size, like):
    cards = read({"campaign.yaml": f"cards:\n  size: {typed}"}).settings.cards
    assert (cards.size, cards.like) == (size, like)


@pytest.mark.parametrize(
    ("typed", "right"),
    [("3mm", 3), ("−1.5 MM", -1.5), ("0.2cm", 2), ('-1/4"', -6.35), ("0.250in", 6.35), ("2", 2)],
)
def test_offsets(read, typed, right):
    assert (
        read({"campaign.yaml": f"cards:\n  offset: {{right: {typed}}}"}).settings.cards.offset.right == right
    )


@pytest.mark.parametrize("typed", ["3 Bluff", "Bluff3", "Bluff x3", "Bluff: three", "Bluff: 3 (cards)"])
def test_a_skill_that_may_hold_its_dots_gets_a_warning(read, typed):
    (warning,) = read({"characters/a.yaml": f'name: A\nskills: "{typed}"'}).warnings
    assert warning.message == f"“{typed}” is read as one name"


def test_paper_and_trim_by_their_measurements(read):
    settings = read({"campaign.yaml": "paper: 8.5 x 11 in\nbook: {trim: 148×210mm}"}).settings
    assert (settings.paper, settings.book.trim) == ("letter", "a5")


def test_a_session_with_an_empty_list_of_heroes_gets_a_warning(read):
    (warning,) = read({"sessions/a.yaml": "title: A\ncharacters: []"}).warnings
    assert "empty list" in warning.message
