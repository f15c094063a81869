"""However a GM renames, copies and deletes sessions, each story is paid once, to those who were there.

Seeded random steps are done to a campaign and to a plain model. When the program asks whether a session was
paid already, the model answers truthfully. Awards are also cut off, undone, spent and imported over.
"""

import re
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random

import pytest

from generator.ledger import unfinished
from generator.ledger.awards import SessionInDoubt, award
from generator.ledger.heroes import open_heroes
from generator.ledger.purchases import advance
from generator.ledger.undo import undo

FILES = ["one", "two", "three", "four"]


@dataclass(eq=False)
class Story:
    path: Path
    title: str
    paid_as: str = ""  # its title when it was first paid
    present: tuple = ()
    absent: str = ""


@dataclass
class Hero:
    total: int = 20
    dots: int = 1
    row: tuple = (20, 1)  # what their spreadsheet last said
    # For each entry, this holds its story if it is a cover, and the state before it.
    past: list = field(default_factory=list)

    def note(self, story=None):
        self.past.append((story, (self.total, self.dots, self.row)))

    def has_cover(self, story):
        return any(paid is story for paid, _ in self.past)


class Killed(BaseException):
    pass


class Machine:
    def __init__(self, folder, seed):
        self.folder, self.root, self.random = folder, folder.root, Random(seed)
        self.heroes, self.stories, self.numbers, self.questions = {}, [], count(), 0
        for _ in range(2):
            self.add_hero()
            self.add_story()

    def import_row(self, id, total, dots, *options):
        table = self.root.parent / "party.csv"
        table.write_text(f"Name,XP,Skills\n{id},{total},Climb {dots}\n")
        self.folder.run("import", table, "--yes", *options)

    def add_hero(self):
        if len(self.heroes) < 4:
            self.heroes[id := ("ann", "bob", "cyd", "zoe")[len(self.heroes)]] = Hero()
            self.import_row(id, 20, 1)

    def free_path(self):
        free = [name for name in FILES if name not in [story.path.stem for story in self.stories]]
        return free and self.root / f"content/sessions/{self.random.choice(free)}.md"

    def add_story(self):
        if path := self.free_path():
            story = Story(path, f"Part {next(self.numbers)}", absent=self.random.choice(["", "", "ann"]))
            absence = f"\n## After the game\nAbsent: {story.absent}\n" if story.absent else ""
            self.folder.write(f"sessions/{path.name}", f"# {story.title}\n{absence}")
            self.stories.append(story)

    def retitle(self, story=None):
        story = story or self.random.choice(self.stories)
        story.title = f"Part {next(self.numbers)}"
        story.path.write_text(re.sub("^# .*", f"# {story.title}", story.path.read_text()))

    def rename_file(self):
        story = self.random.choice(self.stories)
        if path := self.free_path():
            story.path = story.path.rename(path)

    def copy_story(self):
        old = self.random.choice(self.stories)
        if path := self.free_path():
            path.write_text(old.path.read_text())
            self.stories.append(copy := Story(path, old.title, "", old.present, old.absent))
            self.retitle(copy)

    def delete_story(self):
        if len(self.stories) > 1:
            self.stories.pop(self.random.randrange(len(self.stories))).path.unlink()

    def pay(self, story, ids):
        """Award a story, and answer as a GM who knows whether it was paid would."""
        was_paid = any(hero.has_cover(story) for hero in self.heroes.values())
        try:
            paid = award(self.root, ids, session=story.path.stem)
        except SessionInDoubt as doubt:
            self.questions += 1
            assert not was_paid or story.paid_as in doubt.titles
            award(
                self.root,
                ids,
                session=story.path.stem,
                adventure=story.paid_as if was_paid else "",
                new=not was_paid,
            )
        else:
            # A copy that has taken over its original's file and stamp looks like a retitling, and the receipt says so.
            if not was_paid and paid.awards[0].adventure != story.title:
                assert not any(each.given for each in paid.awards)
                award(self.root, ids, session=story.path.stem, new=True)
        story.paid_as = story.paid_as if was_paid else story.title

    def award_story(self):
        story = self.random.choice(self.stories)
        there = story.present or tuple(id for id in self.heroes if id != story.absent)
        ids = self.random.choice([(), (), (self.random.choice(there),)])
        self.pay(story, ids)
        story.present = there
        for hero in (self.heroes[id] for id in ids or there):
            if not hero.has_cover(story):
                hero.note(story)
                hero.total += 10

    def cut_off_an_award(self):
        """Stop after one hero's file is replaced, as a kill would, with no chance to tidy up. Nobody is paid."""
        replace, written = Path.replace, count()

        def dying(draft, target):
            if Path(target).parent.name == "characters" and next(written):
                raise Killed
            return replace(draft, target)

        with pytest.MonkeyPatch.context() as patch, pytest.raises(Killed):
            patch.setattr(Path, "replace", dying)
            patch.setattr(unfinished, "take_back_unfinished_award", lambda root: None)
            award(self.root, list(self.heroes), extra=5)
        assert self.totals() != {id: hero.total for id, hero in self.heroes.items()}
        self.folder.run("advance", "ann")  # any command at all

    def buy_a_dot(self):
        id, hero = self.random.choice(list(self.heroes.items()))
        if hero.total >= 10 * hero.dots:
            advance(self.root, id, "Climb")
            hero.note()
            hero.total, hero.dots = hero.total - 10 * hero.dots, hero.dots + 1

    def import_the_old_row(self):
        id, hero = self.random.choice(list(self.heroes.items()))
        self.import_row(id, *hero.row)

    def import_spending(self):
        id, hero = self.random.choice(list(self.heroes.items()))
        if min(hero.total, hero.row[0]) >= 3:
            hero.note()
            hero.total, hero.row = hero.total - 3, (hero.row[0] - 3, hero.row[1])
            self.import_row(id, *hero.row, "--keep", "both")

    def undo(self):
        id, hero = self.random.choice(list(self.heroes.items()))
        if hero.past:
            undo(self.root, id)
            _, (hero.total, hero.dots, hero.row) = hero.past.pop()

    def totals(self):
        return {id: hero.experience for id, hero in open_heroes(self.root).characters.items()}

    def check(self):
        found = open_heroes(self.root).characters
        assert {
            id: (hero.experience, hero.skills["Climb"].dots, len(hero.history)) for id, hero in found.items()
        } == {id: (hero.total, hero.dots, len(hero.past) + 1) for id, hero in self.heroes.items()}


WEIGHTS = {
    Machine.award_story: 10,
    Machine.add_story: 2,
    Machine.retitle: 3,
    Machine.rename_file: 3,
    Machine.copy_story: 3,
    Machine.delete_story: 3,
    Machine.add_hero: 1,
    Machine.cut_off_an_award: 1,
    Machine.buy_a_dot: 2,
    Machine.import_the_old_row: 1,
    Machine.import_spending: 2,
    Machine.undo: 3,
}


@pytest.mark.parametrize("seed", range(8))
def test_each_story_is_paid_once_to_those_who_were_there(folder, seed):
    machine = Machine(folder, seed)
    for step in machine.random.choices(list(WEIGHTS), WEIGHTS.values(), k=50):
        # This is shown if the test fails.
        print(step.__name__, [(story.path.stem, story.title) for story in machine.stories])
        step(machine)
        machine.check()
