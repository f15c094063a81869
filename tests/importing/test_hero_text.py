"""A hero from an email or a chat."""

import pytest

EMAIL = """\
Evening! Here she is.

Name: Nell Tarrant
Speciality: Mystic
Str 2, Will 4
Skills: Seance 3, Hide 2
Gear: candles, planchette
Background: Raised in a lighthouse. Rule one: keep it lit.
Resistance: 9

Sent from my phone
"""
SAME_HERO = {
    "email": EMAIL,
    "windows": "\ufeff" + EMAIL.replace("\n", "\r\n"),
    "pasted": EMAIL.replace(" ", "\xa0").replace("Seance\xa03", "3 dots in Seance"),
    "forwarded": "From: Pat\nSubject: hero\n" + "".join(f"> {line}\n" for line in EMAIL.splitlines()),
    "chat": "**Nell Tarrant**\n**Class:** Mystic\nSTR 2 / WILL 4\n\n**Skills**\n- Seance ●●●○\n- Hide (2)\n\n"
    "**Gear**\n• candles\n• planchette\n\n**Backstory**\nRaised in a lighthouse. Rule one: keep it lit.\nCheers,\nPat",
    "columns": "NAME = Nell Tarrant, Speciality: Mystic\n2 Strength, 4 Willpower\nSkills:\nSeance: 3\nHide +2\n"
    "Equipment:\ncandles\nplanchette\nStory - Raised in a lighthouse. Rule one: keep it lit.\n\nIs that all right?",
}


@pytest.mark.parametrize("form", SAME_HERO)
def test_a_hero_reads_the_same_however_it_was_typed(gm, form):
    gm.take("nell.txt", SAME_HERO[form])
    hero = gm.hero("nell-tarrant")
    assert (hero.name, hero.speciality, hero.strength, hero.willpower) == ("Nell Tarrant", "Mystic", 2, 4)
    assert (gm.dots(hero.id), hero.equipment) == ({"Seance": 3, "Hide": 2}, ("candles", "planchette"))
    assert hero.background == "Raised in a lighthouse. Rule one: keep it lit."


def test_it_names_the_unused_lines_and_counts_the_dots(gm):
    said = gm.take("nell.txt", EMAIL)
    assert [line.partition(": ")[2] for line in said.splitlines() if "not used" in line] == [
        "Line 1 is not used: “Evening! Here she is.”",
        "Line 9 is not used: “Resistance: 9”",
        "Line 11 is not used: “Sent from my phone”",
    ]
    assert "5 dots spent of 11 starting points: 6 left." in said
    assert "12 dots spent of 11 starting points: 1 over." in gm.take(
        "nell.txt", EMAIL.replace("Hide 2", "Hide 9")
    )


def test_lines_that_the_mail_program_broke_are_joined(gm):
    gm.take(
        "al.txt",
        "Name: Al\nSkills: Bluff 1, Climb 1, Disguise 1, Fence 1, Sail 1, Swim 1, Ride 1, Pick\nLock 2\n"
        "Background: He left home at nine, and he has not been back since, whatever the\npapers say: never.\n",
    )
    assert gm.dots("al")["Pick Lock"] == 2
    assert gm.hero("al").background.endswith("whatever the\npapers say: never.")


def test_what_follows_the_dots_is_kept_and_does_not_hide_them(gm):
    gm.take(
        "al.txt",
        "Name: Al\nSkills: Pistol 2 (ranged, 3 damage); Language (French) 2, Swim x3\n"
        "Gadgets:\n- Fog Horn 4: loud, and wet\n",
    )
    pistol, horn = gm.hero("al").skills["Pistol"], gm.hero("al").gadgets["Fog Horn"]
    assert gm.dots("al") == {"Pistol": 2, "Language (French)": 2, "Swim": 3}
    assert (pistol.reach, pistol.damage, horn.dots, horn.text) == ("ranged", "3", 4, "loud, and wet")


def test_each_name_starts_a_hero_and_powers_and_moves_are_read(gm):
    gm.take("two.txt", "Name: Al\nSkills: Fly 2\nMoves: Barrel Roll (Fly)\n\nName: Bo\nSpells: Mist 3\n")
    assert gm.hero("al").signature_moves["Barrel Roll"].skill == "Fly"
    assert gm.hero("bo").spells["Mist"].dots == 3


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Name: Al\n\nWounds: lots\n", "al.txt:3: “wounds” must be a number"),
        ("Name: Al\nSkills:\n- Sail 2\n- Swim 30\n", "al.txt:4: “Swim” has 30 dots"),
        ("Name: Al\nStr 2\nStrength: 3\n", "al.txt:3: “strength” is given as both “2” and “3”"),
        ("Name: Al\nSkills: Sail 2 badly\n", "al.txt:2: “skills” has words after the dots"),
        ("here you go\nStr 2\n", "al.txt:2: this character has no “name”"),
        ("See you on Friday.\n", "al.txt: has no hero that can be read"),
    ],
)
def test_what_cannot_be_read_gets_its_line(gm, text, problem):
    assert problem in gm.refused("al.txt", text)


@pytest.mark.parametrize(
    "earlier",
    [
        "On Monday, Sam <sam@example.org>\nwrote:\n\n> Like this:\n>\n> Name: Example\n> Str 9",
        "-----Original Message-----\nFrom: Sam\n\nName: Nell Tarrant\nStr 9",
    ],
)
@pytest.mark.parametrize("quoting", ["", "> "])
def test_the_message_that_a_hero_answers_is_not_read(gm, earlier, quoting):
    said = gm.take("nell.txt", "".join(quoting + line for line in (EMAIL + earlier).splitlines(True)))
    assert [(hero.name, hero.strength) for hero in gm.campaign.characters.values()] == [("Nell Tarrant", 2)]
    assert "is not used: “Str 9”" in said


def test_a_hero_in_the_quoted_message_or_below_it_is_read(gm):
    gm.take("two.txt", "Pat wrote:\n> Name: Al\n> Sam wrote:\n>> Name: Example\n\nName: Bo")
    assert list(gm.campaign.characters) == ["al", "bo"]


@pytest.mark.parametrize(
    ("dots", "balance"),
    [
        (2, "7 dots spent of 9 starting points: 2 left. By the other attribute, there are 11."),
        (6, "11 dots spent of 11 starting points: none left.\n"),
        (7, "12 dots spent of 11 starting points: 1 over.\n"),
    ],
)
def test_an_academic_may_count_from_either_attribute(gm, dots, balance):
    assert balance in gm.take(
        "al.txt", f"Name: Al\nClass: Academic\nStr 2, Will 4\nSkills: Law 5, Art {dots}"
    )
