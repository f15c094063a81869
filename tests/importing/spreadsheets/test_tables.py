"""Heroes, foes and encounters from spreadsheets."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from openpyxl import Workbook, load_workbook
from openpyxl.comments import Comment

from tests.importing.spreadsheets.workbooks import ods, xlsx

HEADINGS = ["Name", "Str", "Will", "Class", "Skills", "Gear"]
ROW = ["Zoë Marsh", 3, 2, "adventurer", "Sail 3, Brawl 2", "rope, brass lamp"]
PARTY = 'Name,Str,Will,Class,Skills,Gear\nZoë Marsh,3,2,adventurer,"Sail 3, Brawl 2","rope, brass lamp"\n'


def separated(mark):
    return "".join(mark.join(map(str, row)) + "\r\n" for row in (HEADINGS, ROW))


SAME_PARTY = {
    "plain.csv": PARTY,
    "semicolons.csv": "\ufeff" + separated(";"),
    "bars.csv": separated("|"),
    "titled.csv": f"Our party, 1938\n\n{separated(';')};;;\n\nTotal;3;2\n",
    "pasted.csv": "```\n" + PARTY.replace(" ", "\xa0") + "```\n",
    "chat.txt": "| {} |\n|:--|--|--|--|--|--|\n| {} |\n".format(
        " | ".join(HEADINGS), " | ".join(map(str, ROW))
    ),
    "excel.csv": PARTY.encode("cp1252"),
    "unicode.txt": separated("\t").encode("utf-16"),
    "shouted.CSV": PARTY.replace("Name,Str,Will", " HERO NAME , Strenght ,will-power"),
    "book.xlsx": xlsx(One=[["Heroes"], [], [None, *HEADINGS], [], [None, *ROW]], Hidden=[HEADINGS, ["Spy"]]),
    "book.ods": ods(HEADINGS, ROW),
    "columns.csv": "Name,Str,Will,Class,Skill 1,Dots 1,Brawl,Hide,Item 1,Item 2\n"
    "Zoë Marsh,3,2,adventurer,Sail,3,2,0,rope,brass lamp\n",
}


@pytest.mark.parametrize("name", SAME_PARTY)
def test_a_party_reads_the_same_however_it_was_saved(gm, name):
    gm.take(name, SAME_PARTY[name])
    (hero,) = gm.campaign.characters.values()
    assert (hero.id, hero.name, hero.strength, hero.willpower) == ("zoe-marsh", "Zoë Marsh", 3, 2)
    assert (hero.speciality.lower(), hero.equipment) == ("adventurer", ("rope", "brass lamp"))
    assert gm.dots("zoe-marsh") == {"Sail": 3, "Brawl": 2}
    before = gm.contents()
    assert "no changes to Zoë Marsh" in gm.take(name, SAME_PARTY[name])
    assert gm.contents() == before


SPIED_ON = [["Name", "Notes", "Str"], ["Spy", "", 1], ["Zoë", "a spy", 3]]


def hiding_xlsx():
    book = load_workbook(BytesIO(xlsx(Hidden=[["Name"], ["Spy"]], Heroes=SPIED_ON)))
    sheet = book["Heroes"]
    sheet.row_dimensions[2].hidden = sheet.column_dimensions["B"].hidden = True
    sheet["A3"].comment = Comment("a spy", "GM")
    book.save(saved := BytesIO())
    return saved.getvalue()


def hiding_ods():
    plain, hide = ZipFile(BytesIO(ods(*SPIED_ON))), ' table:visibility="collapse"'
    first, spy, rest = plain.read("content.xml").decode().split("<table:table-row")[1:]
    style = (
        '<office:automatic-styles xmlns:style="s"><style:style style:name="h" style:family="table">'
        '<style:table-properties table:display="false"/></style:style></office:automatic-styles>'
    )
    head = plain.read("content.xml").decode().partition("<office:body>")[0]
    comment = "<office:annotation><text:p>a spy</text:p></office:annotation><text:p>Zoë"
    xml = (
        f'{head}{style}<office:body><office:spreadsheet><table:table table:name="Two" table:style-name="h">'
        f'<table:table-row{first}<table:table-row{spy}</table:table><table:table table:name="One">'
        f"<table:table-column/><table:table-column{hide}/><table:table-row{first}<table:table-row{hide}{spy}"
        f"<table:table-row{rest.replace('<text:p>Zoë', comment)}"
    )
    with ZipFile(saved := BytesIO(), "w") as archive:
        for name in plain.namelist():
            archive.writestr(name, xml if name == "content.xml" else plain.read(name))
    return saved.getvalue()


@pytest.mark.parametrize(("name", "content"), [("heroes.xlsx", hiding_xlsx), ("heroes.ods", hiding_ods)])
def test_hidden_sheets_rows_columns_and_comments_are_left_out(gm, name, content):
    said = gm.take(name, content())
    assert "The hidden sheet" in said
    assert "left out: 1 row and 1 column" in said
    assert [(hero.name, hero.strength, hero.notes) for hero in gm.campaign.characters.values()] == [
        ("Zoë", 3, "")
    ]


def test_the_campaigns_language_names_the_code_page(gm):
    gm.folder.write("campaign.yaml", "language: pl\n")
    assert "Windows-1250" in gm.take("party.csv", "Name;Str\nŁucja Żak;2\n".encode("cp1250"))
    assert gm.hero("lucja-zak").name == "Łucja Żak"


ZOE = """\
# Ask about the lamp.
name: Zoë Marsh
strength: 2   # rolled
wounds: 9
skills:
  Sail: {dots: 2, text: Any rig.}  # from her father
  Whistle: 1
secret: She is the heir.
"""


def test_importing_again_changes_only_what_the_row_says_and_can_be_undone(gm):
    gm.folder.write("characters/zoe.yaml", ZOE)
    said = gm.take("party.csv", PARTY)
    assert "strength: 2 -> 3" in said and "skills, Whistle: - 1" in said
    text, hero = gm.text("characters/zoe.yaml"), gm.hero("zoe")
    assert list(gm.campaign.characters) == ["zoe"]
    assert text.startswith("# Ask about the lamp.\nname: Zoë Marsh\nstrength: 3   # rolled\nwounds: 9\n")
    assert "  Sail: {dots: 3, text: Any rig.}  # from her father\n" in text
    assert (hero.secret, hero.history[-1].imported) == ("She is the heir.", "party.csv")
    gm.folder.run("undo", "zoe")
    assert (gm.hero("zoe").strength, gm.dots("zoe")) == (2, {"Sail": 2, "Whistle": 1})


def test_undo_takes_away_a_hero_whom_a_row_made(gm):
    gm.take("party.csv", PARTY)
    gm.folder.run("undo", "zoe-marsh")
    assert not gm.campaign.characters


def test_an_old_spreadsheet_does_not_take_back_what_was_earned(gm):
    party = "Name,XP,Skills,Player\nAl,40,Sail 1,{}\n"
    gm.take("party.csv", party.format("Bo"))
    gm.folder.run("advance", "al", "Sail")
    gm.folder.run("advance", "al", "Juggle", "--new")
    left = gm.hero("al").experience
    for player in ("Cy", "Di"):
        assert "--keep sheet" in gm.take("party.csv", party.format(player))
        assert (gm.hero("al").player, gm.hero("al").experience) == (player, left)
        assert gm.dots("al") == {"Sail": 2, "Juggle": 1}
    gm.take("party.csv", party.format("Di"), "--keep", "sheet")
    assert (gm.hero("al").experience, gm.dots("al")) == (40, {"Sail": 1})


def test_an_id_column_renames_and_parts_namesakes(gm):
    gm.take("party.csv", "Id,Name,Str\nelder,Al,1\nyounger,Al,2\n")
    gm.take("party.csv", "Id,Name,Str\nelder,Alfred,1\n")
    assert {id: hero.name for id, hero in gm.campaign.characters.items()} == {
        "elder": "Alfred",
        "younger": "Al",
    }


FOES = [["Foe", "Rating", "HP", "Skills", "GM notes"], ["Docker", "skilled", 5, "Hook +2", "Can be bought."]]
SCENES = [
    ["Scene", "Read aloud", "Difficulty", "Enemies", "Notice 1-2"],
    ["The Quay", "Fog.", "difficult", "3 Dockers; Captain Orr (elite, 12 wounds)", "A cough."],
    [None, None, None, "Rat x6, mob"],
]


def foes_of(encounter):
    return [(foe.id, foe.name, foe.count, foe.rating, foe.wounds, foe.mob) for foe in encounter.foes]


def test_one_workbook_holds_scenes_and_the_foes_that_they_name(gm):
    gm.take("night.xlsx", xlsx(Scenes=SCENES, Cast=FOES, Scratch=[["milk", "eggs"]]))
    docker, quay = gm.campaign.foes["docker"], gm.campaign.encounters["the-quay"]
    assert (docker.skills, docker.secret) == ({"Hook": 2}, "Can be bought.")
    assert (quay.text, quay.challenge, quay.perception.minimal) == ("Fog.", "Difficult", "A cough.")
    assert foes_of(quay) == [
        ("docker", "Docker", 3, "Skilled", 5, False),
        ("", "Captain Orr", 1, "Elite", 12, False),
        ("", "Rat", 6, 0, None, True),
    ]
    assert "Wrote" not in gm.take("night.xlsx", xlsx(Scenes=SCENES, Cast=FOES))
    tougher = [FOES[0], ["Docker", "skilled", 7]]
    said = gm.take("night.xlsx", xlsx(Scenes=SCENES, Cast=tougher))
    assert [line for line in said.splitlines() if "Wrote" in line] == ["Wrote content/foes/docker.yaml."]
    assert gm.campaign.encounters["the-quay"].foes[0].wounds == 7


def test_an_encounter_keeps_its_comments_its_other_keys_and_its_foes_details(gm):
    gm.folder.write("foes/docker.yaml", "name: Docker\nwounds: 5\n")
    gm.folder.write(
        "encounters/quay.md",
        "---\nchallenge: poor  # for now\nperception: {all: A knife.}\nfoes:\n  - docker\n"
        "  - {name: Captain Orr, special: Swims.}  # the boss\n---\n# The Quay\n\nRain. %% too wet? %%\n",
    )
    gm.take("night.xlsx", xlsx(One=SCENES[:2]))
    (quay,), text = gm.campaign.encounters.values(), gm.text("encounters/quay.md")
    assert (quay.text, quay.perception.minimal, quay.perception.all) == ("Fog.", "A cough.", "A knife.")
    assert (quay.foes[0].count, quay.foes[1].special, quay.foes[1].wounds) == (3, "Swims.", 12)
    assert all(
        words in text for words in ("# for now", "# the boss", "%% too wet? %%", "{id: docker, count: 3}")
    )


def test_a_foe_may_be_spread_over_an_encounters_columns(gm):
    gm.take("night.csv", "Title,Foe,Count,Rating,Wounds\nThe Yard,Guard,4,novice,3\n")
    assert foes_of(gm.campaign.encounters["the-yard"]) == [("", "Guard", 4, "Novice", 3, False)]


def test_columns_that_fit_several_kinds_are_settled_by_a_name_or_an_option(gm):
    table = "Name,Wounds\nOrr,4\n"
    assert "list.csv:1: these could be heroes" in gm.refused("list.csv", table)
    gm.take("my-villains.csv", table)
    gm.take("list.csv", table.replace("4", "6"))
    gm.take("list.csv", table.replace("Orr", "Al"), "--kind", "heroes")
    assert (gm.campaign.foes["orr"].wounds, list(gm.campaign.characters)) == (6, ["al"])


def test_columns_that_are_not_used_are_named(gm):
    assert "not used: “Age”" in gm.take("party.csv", "Name,Str,Age,Skill: Fence\nAl,2,41,3\n")
    assert gm.dots("al") == {"Fence": 3}


@pytest.mark.parametrize(
    ("table", "problem"),
    [
        ("Name,Str\nAl,2\n\nBo,high\n", "t.csv:4: “strength” must be a number, not “high”; write"),
        ("Name,Str\nAl,2\n,3\n", "t.csv:3: this row has no name; type one under “Name”"),
        ("Name,Str\nAl,2\nal,3\n", "t.csv:3: “al” is on line 2 as well"),
        ("Name,Str,Skills\nAl,2,Sail 2, Hide 1\n", "t.csv:2: this row has 4 cells, but there are 3"),
        ('Name,Str\nAl,2\n"Bo,3\nCy,4\n', "t.csv:3: a quote in this row is never closed"),
        ("Name,Str,Skills\nAl,2,Sail 40\n", "t.csv:2: “Sail” has 40 dots"),
        ("Name,Str,Story\nAl,2,Secret: a spy\n", "t.csv:2: “Secret” marks this text as private"),
        (
            'Title,Foes\nYard,"Guard, novise"\n',
            "t.csv:2: there is no rating “novise”; did you mean “Novice”?",
        ),
        ('Title,Foes\nYard,"Guard, very big"\n', "t.csv:2: “foes” has “very big”, which is not understood"),
        ("Al,2\nBo,3\n", "t.csv:1: there is no row of headings"),
        ("Name,Str\n", "t.csv: has no rows under its headings"),
        ("Name,Str\n" + "Al,1\n" * 2000, "t.csv: is past the limit of 2,000 rows"),
    ],
    ids=range(12),
)
def test_what_cannot_be_read_gets_its_row_and_nothing_is_written(gm, table, problem):
    assert problem in gm.refused("t.csv", table)


def test_a_workbooks_problem_names_its_sheet_and_row(gm):
    book = xlsx(Party=[HEADINGS, ROW], Cast=[[], FOES[0], ["Docker", "skilled", "#REF!"]])
    assert "b.xlsx [Cast]:3: “HP” shows #REF!" in gm.refused("b.xlsx", book)


def test_a_far_off_cell_is_refused_before_the_grid_is_made(gm):
    book = Workbook()
    book.active["A1"], book.active["XFD1048576"] = "Name", "x"
    book.save(saved := BytesIO())
    assert "1,000,000 cells" in gm.refused("far.xlsx", saved.getvalue())
    assert "1,000,000 cells" in gm.refused("far.ods", ods(HEADINGS, repeated=10**9))


TIERS = [
    ["The gang"],
    ["Name", "Player", "Attributes", "", "Skills", "Gear"],
    ["", "", "Str", "Will", "", ""],
    ["Rex", "Kim", "4", "2", "Drive 3", "wrench"],
    ["", "", "", "", "Brawl 2", "goggles"],
    ["", "", "", "", "Shoot 1", ""],
    ["Ada", "", "2", "4", "Tarot 3", ""],
    ["Bo", "", "3", "3", "", ""],
]


def merged_xlsx():
    book = load_workbook(BytesIO(xlsx(Gang=TIERS)))
    for cells in "A1:F1 A2:A3 B2:B3 C2:D2 E2:E3 A4:A6 B4:B7 C4:C6".split():
        book.active.merge_cells(cells)
    book.save(saved := BytesIO())
    return saved.getvalue()


def merged_ods():
    with ZipFile(BytesIO(ods(*TIERS))) as plain, ZipFile(saved := BytesIO(), "w") as archive:
        for name in plain.namelist():
            spanned = b' table:number-rows-spanned="4"><text:p>Kim'
            archive.writestr(name, plain.read(name).replace(b"><text:p>Kim", spanned))
    return saved.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "shared"),
    [
        ("gang.xlsx", merged_xlsx, "Kim"),
        ("gang.ods", merged_ods, "Kim"),
        ("gang.csv", lambda: "\n".join(map(",".join, TIERS)), ""),
    ],
)
def test_merged_cells_and_two_rows_of_headings(gm, name, content, shared):
    gm.take(name, content())
    heroes = [(it.name, it.player, it.strength, it.willpower) for it in gm.campaign.characters.values()]
    assert sorted(heroes) == [("Ada", shared, 2, 4), ("Bo", "", 3, 3), ("Rex", "Kim", 4, 2)]
    assert gm.dots("rex") == {"Drive": 3, "Brawl": 2, "Shoot": 1}
    assert gm.hero("rex").equipment == ("wrench", "goggles")


def test_short_headings_for_damage_and_minutes(gm):
    gm.take(
        "all.xlsx",
        xlsx(
            Foes=[["Name", "Rating", "Dmg"], ["Thug", "novice", 2]],
            Scenes=[["Scene", "Mins"], ["Dock", 15], ["Roof", "20 min"]],
        ),
    )
    assert gm.campaign.foes["thug"].damage == "2"
    assert [scene.minutes for scene in gm.campaign.encounters.values()] == [15, 20]


def test_an_adventures_cast_is_left_alone_however_its_folder_is_spelt(gm):
    file = gm.folder.write("Sessions/ep.md", text := "## Cast\n\n### Big Lou\nWounds: 4\n")
    gm.take("foes.csv", "Name,Wounds\nBig Lou,9\n")
    assert (file.read_text(), gm.campaign.foes["big-lou"].wounds) == (text, 9)
