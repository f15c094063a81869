"""The hero builder in a real browser: an edit changes only what was touched, and typing is never disturbed."""

from dataclasses import dataclass, field
from itertools import count
from random import Random

import pytest

from generator.sources.loader import load
from tests.app.browsing import eventually, saved, visit

JUNE = """\
# Our engineer
name: June Nakamura
hero_points: 8
experience: 0
skills:
  Radio: 3  # her best
  Mechanics: 2
  Search: 1
gadgets:
  Grappling Umbrella:
    dots: 1
    reach: ranged
    text: Fires its own handle.
signature_moves:
  Dead Air: {skill: Radio, dots: 1}
equipment: [Tool roll, Spare valves]
"""
FAMILIES = ("skills", "gadgets", "weird_science", "spells", "signature_moves")
EVERYONES = ("Hide", "Search", "Ride", "Jump")
# On the way to some of these, a row passes through the name of another row, or of a skill that everyone has.
NAMES = (
    "Swimming",
    "Radio Repair",
    "Hideout Lore",
    "Searchlight",
    "Fly Kite",
    "Ray",
    "Raygun",
    "Łódź: 2 Step",
)
PROSE = ("Goes off. ", "Tall, and late", "Odd %% ask Bob %% hat", "100% wool: yes", "<!-- cut? -->Calm")
_ROW_NAMED = """([family, name]) => [...document.querySelectorAll(`.ability[data-family=${family}]`)].findLast((row) => {
    const box = row.querySelector('.name')
    return (box.value ?? box.textContent) === name
})?.id"""
_FOCUS = (
    "() => [document.activeElement.id, document.activeElement.value, document.activeElement.selectionStart]"
)
_numbers = count()


class Builder:
    """One hero, open in the builder."""

    def __init__(self, page, preview, text=JUNE, suffix="yaml"):
        self.page, self.folder, self.id = page, preview.folder, f"hero-{next(_numbers)}"
        self.file = self.folder.write(f"characters/{self.id}.{suffix}", text)
        visit(page, preview, f"edit?file=content/characters/{self.id}.{suffix}")

    def row(self, name, family="skills"):
        return self.page.locator(
            f"#{eventually(self.page, lambda: self.page.evaluate(_ROW_NAMED, [family, name]))}"
        )

    def type(self, box, text, pauses=lambda: 0):
        """Replace a box's text key by key. After each key, the box must still have the focus, the text and the caret."""
        box.click()
        id = box.get_attribute("id")
        if box.input_value():
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.press("Backspace")
            self.page.wait_for_timeout(pauses())
        for length, letter in enumerate(text, 1):
            self.page.keyboard.type(letter)
            self.page.wait_for_timeout(pauses())
            assert self.page.evaluate(_FOCUS) == [id, text[:length], length]

    def name(self, old, new, family="skills", pauses=lambda: 0):
        row = self.row(old, family)
        self.type(row.locator("input.name"), new, pauses)
        return row

    def dots(self, row, number):
        row.locator(f'.dots input[value="{number}"]').click()

    @property
    def hero(self):
        if self.page.locator("#saved[data-state]").count():
            saved(self.page)
        return load(self.folder.root, ["characters"]).characters[self.id]


def slowly():
    return 250


def test_a_skill_typed_at_four_letters_a_second_touches_nothing_else(page, preview):
    june = Builder(page, preview)
    june.name("", "Swimming", pauses=slowly)
    saved(page)
    assert june.file.read_text() == JUNE.replace("  Search: 1\n", "  Search: 1\n  Swimming: 1\n")


def test_dots_in_an_untrained_skill_outlast_a_new_gadget_and_a_new_skill(page, preview):
    ann = Builder(page, preview, "name: Ann\n")
    ann.dots(ann.row("Ride"), 2)
    ann.dots(ann.name("", "Ray", "gadgets"), 3)
    ann.name("", "Sing")
    saved(page)
    assert ann.file.read_text() == "name: Ann\nskills:\n  Ride: 2\n  Sing: 1\ngadgets:\n  Ray: 3\n"


def test_a_signature_move_waits_for_its_master_skill_and_then_follows_it(page, preview):
    june = Builder(page, preview)
    move = june.name("", "Hot Wire", "signature_moves")
    assert "Hot Wire" not in june.hero.signature_moves
    assert "Choose its master skill" in move.inner_text()
    move.locator(".master select").select_option(label="Mechanics")
    assert june.hero.signature_moves["Hot Wire"].skill == "Mechanics"
    june.name("Mechanics", "Hideout Lore", pauses=slowly)
    moves = june.hero.signature_moves
    assert {name: each.skill for name, each in moves.items()} == {
        "Dead Air": "Radio",
        "Hot Wire": "Hideout Lore",
    }
    assert "Hide" not in june.hero.skills


def test_a_master_skill_cannot_be_cleared_away_from_its_move(page, preview):
    june = Builder(page, preview)
    row = june.name("Radio", "")
    saved(page)
    assert "“Dead Air” hangs from this" in row.inner_text()
    assert june.file.read_text() == JUNE


def test_a_bought_skill_can_be_renamed_and_then_undone(page, preview):
    june = Builder(page, preview, JUNE.replace("experience: 0", "experience: 20"))
    june.row("Mechanics").locator(".buy button").click()
    page.wait_for_selector("#undo")
    june.name("Mechanics", "Tinker", pauses=slowly)
    assert june.hero.history[0].skill == "Tinker"
    page.click("#undo")
    page.wait_for_selector("#undo", state="detached")
    assert (june.hero.experience, june.hero.skills["Tinker"].dots) == (20, 2)


def test_a_skill_that_everyone_has_is_listed_once_when_it_is_added(page, preview):
    june = Builder(page, preview)
    june.dots(june.name("", "Perception"), 2)
    assert june.hero.skills["Perception"].dots == 2
    assert page.locator(".ability", has=page.locator('[name$=".name"][value="Perception"]')).count() == 1
    twin = june.name("", "search")
    assert june.hero.skills["Search"].dots == 1
    assert "“Search” already has a row." in twin.inner_text()


def test_learning_a_known_skill_charges_nothing_but_the_price_shown(page, preview):
    june = Builder(page, preview, JUNE.replace("experience: 0", "experience: 50"))
    page.fill("#learn", "radio")
    page.press("#learn", "Enter")
    page.wait_for_selector("#notice:has-text('its next dot costs 3 covers, not 1')")
    assert june.hero.experience == 50


def test_an_outside_change_arrives_without_disturbing_a_half_typed_name(page, preview):
    june = Builder(page, preview)
    row = june.name("", "Fly ")
    saved(page)
    before = page.evaluate(_FOCUS)
    june.file.write_text(june.file.read_text().replace("skills:\n", "skills:\n  Cook: 4\n"))
    june.row("Cook")
    assert page.evaluate(_FOCUS) == before
    page.keyboard.type("Kite")
    june.dots(row, 2)
    dots = {name: skill.dots for name, skill in june.hero.skills.items()}
    assert dots == {"Cook": 4, "Radio": 3, "Mechanics": 2, "Search": 1, "Fly Kite": 2}


def test_a_story_below_a_heading_keeps_its_comments(page, preview):
    ann = Builder(page, preview, "---\nwounds: 7\n---\n# Ann\n\nA sailor. %% or not %%\n", "md")
    assert page.input_value("#box-background") == "A sailor. %% or not %%"
    ann.type(page.locator("#box-background"), "Cook <!-- spy -->", lambda: 80)
    assert ann.hero.background == "Cook"
    assert ann.file.read_text() == "---\nwounds: 7\n---\n# Ann\n\nCook <!-- spy -->\n"


@dataclass
class Entry:
    dots: int
    text: str = ""
    master: object = None  # the master skill's entry, or the name of a skill that everyone has


@dataclass
class Model:
    """The hero as the person at the keyboard believes them to be."""

    tables: dict
    boxes: dict = field(default_factory=lambda: {"player": "", "notes": "", "background": ""})

    def name_of(self, master):
        names = (name for table in self.tables.values() for name, entry in table.items() if entry is master)
        return next(names, master)

    def own(self):
        return [
            (family, name) for family in FAMILIES for name in self.tables[family] if name not in EVERYONES
        ]


def printed(typed):
    return typed.replace(" %% ask Bob %%", "").replace("<!-- cut? -->", "").strip()


class Person:
    """Does random things in the builder, and the same to the model."""

    def __init__(self, builder, seed):
        self.builder, self.page, self.random = builder, builder.page, Random(seed)
        radio = Entry(3)
        tables = {family: {} for family in FAMILIES}
        tables["skills"] = {"Radio": radio, "Mechanics": Entry(2), "Search": Entry(1)}
        tables["gadgets"] = {"Grappling Umbrella": Entry(1, "Fires its own handle.")}
        tables["signature_moves"] = {"Dead Air": Entry(1, master=radio)}
        self.model = Model(tables)

    def pause(self):
        """Return a gap between keys: too short for a save, just long enough to start one, or long enough for it."""
        return self.random.choice([0, 0, 45, 60, 200])

    def new_name(self):
        return self.random.choice(
            [name for name in NAMES if name not in dict(map(reversed, self.model.own()))]
        )

    def add(self):
        family, name = self.random.choice([*FAMILIES, "skills", "skills"]), self.new_name()
        row = self.builder.name("", name, family, self.pause)
        self.model.tables[family][name] = entry = Entry(1)
        if family == "signature_moves":
            own = [(each, name) for each, name in self.model.own() if each != family]
            master_family, master = self.random.choice([*own, ("", "Hide")])
            row.locator(".master select").select_option(label=master)
            entry.master = self.model.tables[master_family][master] if master_family else master

    def rename(self):
        (family, old), new = self.random.choice(self.model.own()), self.new_name()
        self.builder.name(old, new, family, self.pause)
        table = self.model.tables[family]
        table[new] = table.pop(old)

    def remove(self):
        family, name = self.random.choice(self.model.own())
        table = self.model.tables[family]
        is_a_master = any(
            move.master is table[name] for move in self.model.tables["signature_moves"].values()
        )
        if not is_a_master and len(self.model.own()) > 2:
            self.builder.name(name, "", family)
            del table[name]

    def click_dots(self):
        family, name = self.random.choice([*self.model.own(), *(("skills", name) for name in EVERYONES)])
        dots = self.random.randrange(5) if name in EVERYONES else self.random.randrange(1, 6)
        if name in EVERYONES:
            self.page.locator(
                f"#everyones-skills .ability:has-text('{name}') [value='{dots}'][type=radio]"
            ).click()
        else:
            self.builder.dots(self.builder.row(name, family), dots)
        self.model.tables[family].setdefault(name, Entry(0)).dots = dots
        if not dots:
            del self.model.tables[family][name]

    def describe(self):
        (family, name), text = self.random.choice(self.model.own()), self.random.choice(PROSE)
        row = self.builder.row(name, family)
        if not row.locator("details[open]").count():
            row.locator("summary").click()
        self.builder.type(row.locator('[name$=".text"]'), text, self.pause)
        self.model.tables[family][name].text = text

    def fill_a_box(self):
        name, text = self.random.choice(list(self.model.boxes)), self.random.choice(PROSE)
        self.builder.type(self.page.locator(f"#box-{name}"), text, self.pause)
        self.model.boxes[name] = text

    def edit_outside(self):
        """Add a skill in another editor, and go straight on, so that the news arrives in the middle of typing."""
        self.check()
        name, file = f"Outside {next(_numbers)}", self.builder.file
        file.write_text(file.read_text("utf-8").replace("\nskills:\n", f"\nskills:\n  {name}: 4\n"), "utf-8")
        self.model.tables["skills"][name] = Entry(4)
        self.random.choice([self.fill_a_box, self.rename, self.rename])()

    def reload(self):
        self.check()
        self.page.reload()
        self.page.wait_for_selector("#status[data-state]")

    def check(self):
        hero, text = self.builder.hero, self.builder.file.read_text("utf-8")
        for family, table in self.model.tables.items():
            found = {n: (e.dots, e.text, getattr(e, "skill", None)) for n, e in getattr(hero, family).items()}
            assert found == {
                n: (e.dots, printed(e.text), self.model.name_of(e.master)) for n, e in table.items()
            }
            assert all(entry.text.strip() in text for entry in table.values())
        for name, typed in self.model.boxes.items():
            assert getattr(hero, name) == printed(typed)
            assert typed.strip() in text
        assert text.startswith("# Our engineer\nname: June Nakamura\nhero_points: 8\nexperience: 0\n")
        assert "# her best" in text
        assert "equipment: [Tool roll, Spare valves]\n" in text


STEPS = {
    Person.add: 4,
    Person.rename: 3,
    Person.remove: 1,
    Person.click_dots: 6,
    Person.describe: 2,
    Person.fill_a_box: 1,
    Person.reload: 1,
    Person.edit_outside: 2,
    Person.check: 2,
}


@pytest.mark.parametrize("seed", range(4))
def test_random_clicks_and_typing_leave_the_hero_that_was_meant(page, preview, seed):
    person = Person(Builder(page, preview), seed)
    for step in person.random.choices(list(STEPS), STEPS.values(), k=12):
        step(person)
        print(step.__name__, person.model)  # shown if it fails
    person.check()
