"""The hero builder's saves, without a browser, over every way in which a hero's file may be written."""

from random import Random

import pytest

from generator.app.views.hero_form import HeroForm
from generator.bundled import BUNDLED
from generator.changes.edits.keys import ItemKeys
from generator.changes.forms.hero import HeroText
from generator.model.heroes.families import FAMILIES
from generator.problems import Refusal
from generator.sources.loader import load

STARTER = (BUNDLED / "templates/starters/character.yaml").read_text("utf-8").replace("$name", "name: Ann")
FILES = {
    "starter.yaml": STARTER,
    "listed.yaml": "name: Ann\nskills:\n  - Bluff 3  # good\n  - Climb: 2\n  - {name: Sing, dots: 1}\n  - Swim\n",
    "brackets.yaml": "{name: Ann, skills: {Bluff: 3, Climb: {dots: 2, text: Up}}, equipment: [Rope]}\n",
    "one-line.yaml": "Name: Ann\nSkills: Bluff 3, Climb 2\nEquipment: Rope, Hat\nXP: 0\n",
    "shared.yaml": "- name: Ann\n  notes: &n Hi\n  skills: &s {Bluff: 3}\n- name: Bo\n  notes: *n\n  skills: *s\n",
    "heading.md": "# Ann\n\nA sailor.\n",
    "underlined.md": "---\nskills:\n    Bluff: 3\n---\n<!-- draft -->\nAnn\n===\n",
}
NAMES = ["Bluffing", "Hideout", "No", "1984", "A: b #c", "50%% off", "Élan"]
TEXTS = ["Tall", "Tall %% or not %%", "%% only this %%", "Two\n\nparts", "- a: b", "'Tis 12", "", "7"]


class Tab:
    """A browser's tab. It is shown the server's form again only now and then, as when typing is quick."""

    def __init__(self, folder, name):
        folder.write(f"characters/{name}", FILES[name])
        self.campaign, self.file, self.text = load(folder.root), f"content/characters/{name}", FILES[name]
        self.fields, self.changed = {}, set()
        self.show()

    @property
    def hero_text(self):
        return HeroText(self.campaign, ItemKeys(self.file, self.text))

    def show(self):
        form = HeroForm(self.hero_text, self.fields)
        self.rows = [line.row for line in (*form.own_lines(*FAMILIES), *form.everyones_lines())]
        before, self.fields = self.fields, dict(form.values)
        for row in self.rows:
            hidden = {
                part: getattr(row, part) for part in ("family", "name", "saved_as", "settled_name", "note")
            }
            parts = hidden | row.details | {"offered": "yes" if row.offered else ""}
            self.fields |= {f"{row.key}.{part}": value for part, value in parts.items()}
        assert all(self.fields[name] == before[name] for name in self.changed)
        self.changed = set()

    def type(self, field, text):
        self.fields[field] = text
        self.changed.add(field)
        if field.endswith(".name"):
            names = field.replace(".name", ".typed_names")
            self.fields[names] = f"{self.fields.get(names, '')}\n{text or ' '}"
        self.text = self.hero_text.with_form(self.fields, self.changed)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", FILES)
def test_after_any_typing_a_fresh_form_shows_what_was_typed(folder, name, seed):
    tab, random, names = Tab(folder, name), Random(seed), iter(NAMES)
    others = tab.hero_text.heroes[1:]
    for _ in range(12):
        own = [row for row in tab.rows if not row.offered and row.family != "signature_moves"]
        row, step = random.choice(own), random.choice(["name", "dots", "detail", "box"])
        if step == "name" and (new := next(names, None)):
            for length in range(len(new) + 1):
                tab.type(f"{row.key}.name", new[:length])
                if random.random() < 0.3:
                    tab.show()
        elif step == "box":
            tab.type(random.choice(["notes", "background", "secret"]), random.choice(TEXTS))
            tab.type("equipment", random.choice(["Rope", "Rope\nHat %% red %%", "Cane\nRope", ""]))
        elif step == "dots":
            tab.type(f"{row.key}.dots", str(random.randrange(1, 6)))
        elif row.saved_as:
            tab.type(f"{row.key}.text", random.choice(TEXTS))
        if random.random() < 0.5:
            tab.show()
    tab.show()

    def named_rows(rows):
        return sorted((r.family, r.name, r.details["dots"], r.details["text"]) for r in rows if r.name)

    fresh = HeroForm(tab.hero_text, {})
    assert named_rows(line.row for line in fresh.own_lines(*FAMILIES)) == named_rows(
        r for r in tab.rows if not r.offered
    )
    assert fresh.values == {name: tab.fields[name] for name in fresh.values}
    assert [(it.notes, it.skills) for it in tab.hero_text.heroes[1:]] == [
        (it.notes, it.skills) for it in others
    ]
    assert all(
        comment in tab.text for comment in ("# good", "<!-- draft -->", "# A hero.") if comment in FILES[name]
    )


@pytest.mark.parametrize(
    ("field", "typed", "said"),
    [("strength", "-4", "strength"), ("name", "", "name"), ("notes", "GM: a spy", "private")],
)
def test_a_value_that_would_make_the_hero_faulty_is_refused(folder, field, typed, said):
    with pytest.raises(Refusal, match=said):
        Tab(folder, "starter.yaml").type(field, typed)
