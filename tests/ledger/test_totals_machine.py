"""Any order of awards, purchases, undoing and forms ends on the total of a plain model, or on a named conflict."""

import re
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count
from random import Random

import pytest

from generator.importing.filled_sheets import importer
from generator.ledger.awards import award
from generator.ledger.heroes import open_heroes, save
from generator.ledger.purchases import advance
from generator.ledger.undo import undo
from generator.problems import Refusal
from generator.sources.forms.returned_form import read_form

ROWS = {"Climb": "skill_1", "Swim": "skill_2", "Hide": "default_hide", "Ride": "untrained_ride"}
HERO = "name: Ann\nexperience: 40\nskills:\n  Climb: 1\n  Swim: 1\n"


def cost(skill, dots):
    """Return the points that it costs to raise a skill from `dots`. Hide and Ride have a free dot besides."""
    return 10 * (dots + 1 if skill in ("Hide", "Ride") else dots)


@dataclass
class Model:
    total: int = 40
    dots: dict = field(default_factory=lambda: {"Climb": 1, "Swim": 1, "Hide": 0, "Ride": 0})
    extras: dict = field(default_factory=dict)  # by the session that has been paid
    counted: dict = field(default_factory=dict)  # by form, the points spent on something other than dots


@dataclass
class Paper:
    """A form in a player's hands."""

    form: object
    made: Model
    now: Model
    other_spending: int = 0

    def returned(self):
        ticks = {
            f"{ROWS[skill]}_dots_{dot + 1}": True
            for skill, dots in self.now.dots.items()
            for dot in range(dots)
        }
        typed = {"experience": str(self.now.total)}
        return self.form._replace(now=self.form.made | ticks | typed)


class Machine:
    """A campaign and its model, which each step changes alike. `past` holds the model's earlier states."""

    def __init__(self, folder, seed):
        self.folder, self.root, self.random = folder, folder.root, Random(seed)
        self.model, self.past, self.papers, self.titles = Model(), [], [], count()
        self.file = folder.write("characters/ann.yaml", HERO)
        for session in "ab":
            folder.write(f"sessions/{session}.yaml", "title: The Moth")

    def remember(self):
        self.past.append(deepcopy(self.model))

    def award_session(self):
        session, extra = self.random.choice("ab"), self.random.choice([0, 0, 5, 10])
        award(self.root, session=session, extra=extra)
        had = self.model.extras.get(session)
        if had is None or extra > had:
            self.remember()
            self.model.total += 10 + extra if had is None else extra - had
            self.model.extras[session] = extra

    def retitle(self):
        title = self.random.choice(["The Moth", f"Part {next(self.titles)}"])
        path = self.root / f"content/sessions/{self.random.choice('ab')}.yaml"
        path.write_text(re.sub("^title: .*", f"title: {title}", path.read_text()))

    def award_points(self):
        award(self.root, ["ann"], extra=(points := self.random.choice([5, 10, 20])))
        self.remember()
        self.model.total += points

    def advance(self):
        skill = self.random.choice(list(ROWS))
        if (price := cost(skill, self.model.dots[skill])) > self.model.total:
            with pytest.raises(Refusal, match="to spend"):
                advance(self.root, "ann", skill)
            return
        advance(self.root, "ann", skill)
        self.remember()
        self.model.total -= price
        self.model.dots[skill] += 1

    def undo(self):
        if self.past:
            undo(self.root, "ann")
            self.model = self.past.pop()

    def make_form(self):
        self.folder.run("build", "fillable")
        form = read_form("ann.pdf", (self.folder.output / "fillable/ann.pdf").read_bytes())
        if form not in [paper.form for paper in self.papers]:
            self.papers.append(Paper(form, deepcopy(self.model), deepcopy(self.model)))

    def spend_on_a_dot(self):
        now, skill = self.random.choice(self.papers).now, self.random.choice(list(ROWS))
        if (price := cost(skill, now.dots[skill])) <= now.total:
            now.total -= price
            now.dots[skill] += 1

    def spend_otherwise(self):
        paper, points = self.random.choice(self.papers), self.random.choice([5, 10])
        if points <= paper.now.total:
            paper.now.total -= points
            paper.other_spending += points

    def import_form(self):
        number, keep = self.random.randrange(len(self.papers)), self.random.choice([None, "both", "both"])
        paper, after = self.papers[number], deepcopy(self.model)
        bought = [skill for skill in ROWS if paper.now.dots[skill] > paper.made.dots[skill]]
        for skill in bought:
            after.total -= sum(cost(skill, dots) for dots in range(after.dots[skill], paper.now.dots[skill]))
            after.dots[skill] = max(after.dots[skill], paper.now.dots[skill])
        after.total -= paper.other_spending - after.counted.get(number, 0)
        after.counted[number] = paper.other_spending
        text = self.file.read_bytes()
        try:
            forms = importer.FormImporter(campaign := open_heroes(self.root), keep)
            save(campaign, forms.take("ann.pdf", paper.returned()).character)
        except Refusal as refusal:
            assert self.file.read_bytes() == text
            assert self.model != paper.made
            for problem in refusal.problems:
                named = [
                    name
                    for name in ("experience", *bought)
                    if problem.message.startswith(f"conflict: {name}")
                ]
                assert named, problem
            on_dots = any("experience" not in problem.message for problem in refusal.problems)
            assert not keep or on_dots or after.total < 0
            return "conflict"
        if (after.total, after.dots) != (self.model.total, self.model.dots):
            self.remember()
            self.model = after
            return "imported"
        return None

    def check(self):
        ann = open_heroes(self.root).characters["ann"]
        dots = {skill: ann.skills[skill].dots if skill in ann.skills else 0 for skill in ROWS}
        assert (ann.experience, dots, len(ann.history)) == (self.model.total, self.model.dots, len(self.past))


WEIGHTS = {
    Machine.award_session: 2,
    Machine.retitle: 1,
    Machine.award_points: 2,
    Machine.advance: 3,
    Machine.undo: 5,
    Machine.make_form: 1,
    Machine.spend_on_a_dot: 4,
    Machine.spend_otherwise: 2,
    Machine.import_form: 7,
}


@pytest.mark.parametrize("seed", range(8))
def test_any_order_of_steps_ends_on_the_right_total(folder, monkeypatch, seed):
    # Filling a PDF in a viewer is slow, and test_history.py does it. Here a form stands for its bytes.
    monkeypatch.setattr(importer, "read_form", lambda name, form: form)
    machine = Machine(folder, seed)
    for step in [Machine.make_form, *machine.random.choices(list(WEIGHTS), WEIGHTS.values(), k=50)]:
        print(step.__name__, step(machine), machine.model)  # shown if it fails
        machine.check()
    while machine.past:
        machine.undo()
        machine.check()
    assert machine.file.read_text() == HERO
