"""Bad input gets one message, with its line and its cause."""

import pytest

from generator import limits


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("name: Agent #9", 1, "would lose “#9”"),
        ("name: #1 fan", 1, "would lose “#1 fan”"),
        ("name: A\nnotes: Her\n  #1 fan", 2, "would lose “#1 fan”"),
        ("name: A\nequipment:\n  - #9 key", 3, "would lose “#9 key”"),
        ("name: A\nnotes: Episode 2: Doom", 2, "colon"),
        ("name: A\nequipment:\n  - Rope: long", 3, "colon"),
        ("name: A\nskills:\n\tClimb: 2", 3, "tab"),
        ("name: A\n\twounds: 2", 2, "tab"),
        ("name:A\nwounds: 2", 1, "space after"),
        ("name: A\nwounds:2\nstrength: 1", 2, "space after"),
        ("name: A\n  wounds: 2", 2, "indented"),
        ("name: A\nnotes: 'Tis so\nwounds: 2\n", 2, "never closed"),
        ('name: "Ace" Malone', 1, "quotes"),
        ("name: A\nnotes: *gasp* No", 2, "quotes"),
        ("name: A\nnotes: **Bold** move", 2, "quotes"),
        ("name: !Kung hunter", 1, "quotes"),
        ("name: &Co Holdings", 1, "quotes"),
        ("name: [Redacted]", 1, "quotes"),
        ("name: {{x}}", 1, "quotes"),
        ("name: A\nequipment: [Rope\nwounds: 2", 2, "close the bracket"),
        ("name: A\nspells:\n  Fog: {text: Cold, wet.}", 3, "comma"),
        ("```yaml\nname: A\n```", 1, "backticks"),
        ("wounds: 1\nname: Zoë".encode("cp1252"), 2, "not UTF-8"),
        ("name: A".encode("utf-16"), 1, "not UTF-8"),
        ("name: A\nnotes: a\x1bb", 2, "U+001B"),
        ('name: "a\\x01"', 1, "control character"),
        ("name: A\nName: B", 2, "twice, here and on line 1"),
        ("name: A\nskills:\n  Pick Lock: 1\n  pick_lock: 2", 4, "twice, here and on line 3"),
        ("nmae: A", 1, "did you mean “name”?"),
        ("name: A\nplace: here", 2, "no key “place”"),
        ("wounds: 3", 1, "no “name”"),
        ("Just words", 1, "key: value"),
        ("name: A\nwounds: lots", 2, "must be a number"),
        ("name: A\nwounds: 2.5", 2, "whole number"),
        ("name: A\nexperience: 1.000", 2, "must be a number"),
        ("name: A\nskills:\n  Climb: 11", 3, "the most is 10"),
        ("name: A\nskills:\n  hide: 10", 3, "the most is 9"),
        ("name: A\nskills:\n  Climb: −2", 3, "use 0 or more"),
        ("name: A\nskills: Climb 3 Bluff 2", 2, "more than one number"),
        ("name: A\nskills: Climb 3, climb 2", 2, "twice"),
        ("name: A\nskills: Climb 2.5", 2, "whole number"),
        ("name: Agent # 9", 1, "would lose “# 9”"),
        ("name: A\r\nnotes: Flat # B\r\n", 2, "would lose “# B”"),
        ("name: A\nbackground: She lives at # 12 Baker Street.", 2, "would lose “# 12 Baker Street.”"),
        ("name: A\nnotes: She lives at # 12\n  Baker Street.", 2, "the # here starts a comment"),
        ("name: A\nnotes: She is at no. # 12", 2, "would lose “# 12”"),
        ("name: A\nequipment: [“Rope, 50 ft”, Torch]", 2, "curly quotes"),
        ("name: A\nties:\n- “Bo: a friend”", 3, "curly quotes"),
        ("name: A\nnotes: Press the # key.", 2, "would lose “# key.”"),
        ("name: A\nequipment:\n  - Key to room # B12", 3, "would lose “# B12”"),
        ("name: A\nskills:\n  - Formula # 9", 3, "would lose “# 9”"),
        ("name: “Part 2: Doom”", 1, "curly quotes"),
        ("name: A\nnotes: ‘Part 2: Doom’", 2, "curly quotes"),
        ('name: "Part 2: Doom”\nwounds: 2', 1, "closes with a curly one"),
        ('name: "Part 2: Doom”\nnotes: "Two"', 1, "closes with a curly one"),
        ("{\\rtf1\\ansi\n{\\fonttbl}\nname: A\\\n}", 1, "rich text"),
        (b"PK\3\4\xff", 1, "document, not plain text"),
        ("name: A\nStr: 3", 2, "did you mean “strength”?"),
        ("name: A\nwill: 3", 2, "did you mean “willpower”?"),
        ("name: A\nskills:\n  Gun: {reach: rnaged}", 3, "did you mean “ranged”?"),
        ("name: A\nsignature_moves:\n  Roll: 1", 3, "no master skill"),
        ("name: A\nskills: [Fly]\nsignature_moves:\n  Roll:\n    skill: Flyy", 5, "did you mean “Fly”?"),
        ("name: A\nportrait: me.png", 2, "no file “me.png”"),
    ],
)
def test_a_slip_is_named_once(refused, text, line, words):
    (problem,) = refused({"characters/a.yaml": text})
    assert problem.startswith(f"characters/a.yaml:{line}: ")
    assert words in problem


@pytest.mark.parametrize(
    ("file", "text", "start"),
    [
        ("charcters/a.yaml", "name: A", "charcters: is not a name"),
        ("guide/a.md", "{\\rtf1\\ansi Words}", "guide/a.md:1: this file is rich text"),
        (
            "encounters/a.yaml",
            "title: A\ntime: dusk",
            "encounters/a.yaml:2: there is no key “time” here; use one",
        ),
        *(
            ("handouts/a.yaml", f"title: A\nto: {nobody}", "handouts/a.yaml:2: “to” is an empty list")
            for nobody in ("[]", "[ ~ ]", '[""]', "\n  -", '","')
        ),
        (
            "campaign.yaml",
            "cards: {size: 2x3cm}",
            "campaign.yaml:1: “size” cannot be “2x3cm”; a card can be from",
        ),
        (
            "campaign.yaml",
            "cards: {size: tarrot}",
            "campaign.yaml:1: “size” cannot be “tarrot”; did you mean",
        ),
        (
            "campaign.yaml",
            "cards: {offset: {down: 1in}}",
            "campaign.yaml:1: “down” cannot be 1in; the limit is 10 mm",
        ),
        ("campaign.yaml", "cards: {offset: {down: 3px}}", "campaign.yaml:1: “down” must be a length"),
        ("handouts/a.yaml", "title: A\nto: #vera", "handouts/a.yaml:2: “to” would lose “#vera”"),
        ("handouts/a.yaml", "title: A\nto: {}", "handouts/a.yaml:2: this entry must be text"),
        ("campain.yaml", "title: A", "campain.yaml: is not a name"),
        ("characters/a.yaml.txt", "name: A", "characters/a.yaml.txt: is not read"),
        ("guide/a.md", "title: A\nsecret: B\n---\nText", "guide/a.md:1: “title:” stands outside"),
        ("guide/a.md", "---\ntitle: A\nsecret: B\n\nText", "guide/a.md:1: the front matter is never closed"),
        ("handouts/a.md", "---\ntitle: A\ntext: B\n---\nC", "handouts/a.md:3: “text” is written both"),
        ("handouts/a.yaml", "title: A\nfacts: {Born: Tulsa, Okla}", "handouts/a.yaml:2: “Okla” has no colon"),
        ("encounters/a.yaml", "title: A\nchallenge: hard", "encounters/a.yaml:2: there is no challenge"),
        ("encounters/a.yaml", "title: A\nfoes:\n- count: 2", "encounters/a.yaml:3: this entry has no “name”"),
        (
            "house-rules.md",
            "---\n- No whistling.\n---\n",
            "house-rules.md:2: this text reads as front matter",
        ),
        ("campaign.yaml", "colour: red\nformat: 3", "campaign.yaml:2: this campaign is in format 3"),
        ("campaign.yaml", "language: English", "campaign.yaml:1: “English” is not a language code"),
        (
            "campaign.yaml",
            "fonts: campaign.yaml",
            "campaign.yaml:1: “campaign.yaml” cannot be read as a TrueType",
        ),
        ("rules.yaml", "test:\n  dice: 2x10", "rules.yaml:2: “2x10” is not a roll"),
        ("rules.yaml", "\nconsequence: {dice: 1d4}", "rules.yaml:2: trouble_from does not divide"),
        (
            "rules.yaml",
            "challenges:\n  Por: remove",
            "rules.yaml:2: there is no “Por” to remove; did you mean",
        ),
        ("rules.yaml", "dot_table:\n  6: {sight: a, range: b}", "rules.yaml:2: this entry has no “area”"),
    ],
)
def test_slips_in_other_files(refused, file, text, start):
    (problem,) = refused({file: text})
    assert problem.startswith(start)


@pytest.mark.parametrize(
    ("file", "text", "line"),
    [
        ("handouts/h.md", "---\ntitle: H\n---\nBody\n\nsecret: Hush", 6),
        ("handouts/h.md", "# H\n\n---\nto: [a]\nSecret: Hush\n---\nBody", 5),
        ("handouts/h.yaml", "title: H\nfacts:\n  Height: Short\n  secret: Hush", 4),
        ("characters/a.yaml", "name: A\nbackground: |\n  Story.\n  secret: Hush", 4),
        ("characters/a.yaml", "name: A\nspells:\n  Fog:\n    text: |\n      Grey.\n      secret: Hush", 6),
    ],
)
def test_a_stray_secret_is_never_printed(refused, file, text, line):
    [problem] = refused({file: text})
    assert problem.lower().startswith(f"{file}:{line}: “secret” marks this")


def test_every_problem_comes_at_once(refused):
    problems = refused(
        {
            "campaign.yaml": "paper: a3",
            "characters/a.yaml": "name: A\nwonds: 1\nstrength: x\nskills: {Climb: 11}",
            "characters/b.yaml": "id: A\nname: B",
            "encounters/e.yaml": "title: One: two\ntext: fine\nsecret: Three: four",
            "sessions/s.yaml": "title: S\ncharacters: [a]\nencounters:\n- e\n- zz",
        }
    )
    assert [problem.split(": ")[0] for problem in problems] == [
        "campaign.yaml:1",
        *(f"characters/a.yaml:{line}" for line in (2, 3, 4)),
        "characters/b.yaml:1",
        "encounters/e.yaml:1",
        "encounters/e.yaml:3",
        "sessions/s.yaml:5",
    ]


LAUGHS = "x-0: &a0 [ha, ha]\n" + "".join(f"x-{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    "make",
    [
        lambda: "#" * (limits.FILE_BYTES + 1),
        lambda: "name: " + "[" * 100_000,
        lambda: LAUGHS,
        lambda: "name: " + "a" * (limits.NAME_LENGTH + 1),
        lambda: "name: A\nequipment: [" + "a," * (limits.ENTRIES + 1) + "]",
        lambda: "name: A\nx-spare: [" + "a," * limits.ITEM_VALUES + "]",
        lambda: "[" + "a," * (limits.ITEMS + 1) + "]",
        lambda: "name: A\nwounds: 99999",
    ],
)
def test_limits(refused, make):
    assert any("limit" in problem for problem in refused({"characters/a.yaml": make()}))


def test_reading_stops_after_many_problems(refused):
    problems = refused({"characters/a.yaml": "- wounds: 1\n" * 1000})
    assert len(problems) == limits.PROBLEMS + 1
    assert "reading stopped" in problems[0]


def test_an_alias_cannot_hold_itself(refused):
    assert "alias" in refused({"characters/a.yaml": "&a {name: A, <<: *a}"})[0]
