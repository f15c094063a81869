"""This module sets the pages that are shown after each change, and then looks through the rest for mistakes."""

import gc
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic

from generator.app.loaded_campaign import CampaignReader, LoadedCampaign
from generator.app.previews.events import Events
from generator.app.previews.excerpts import FEWEST_PAGES, Excerpt, excerpt_of
from generator.app.previews.pack_parts import completed, order_at
from generator.app.previews.proofs import Pages, Proof
from generator.app.previews.rebuild_requests import RebuildRequests
from generator.app.problem_list import gathered
from generator.build.digests import Keys
from generator.build.extra_checks import extra_problems
from generator.build.faults import unprintable
from generator.build.orders import Order
from generator.build.pack.pack_files import pack_file
from generator.build.pipeline import build
from generator.build.workers import InProcess
from generator.compose.composer import Composer
from generator.document.interruption import Interrupted, interrupted_when
from generator.problems import Problem, Refusal

# These stand among the paths for what belongs to no one file: the reading of the campaign, the warnings about
# its prose, and the further problems that are looked for when it has a mistake.
_CAMPAIGN, _PROSE, _FURTHER = "/campaign", "/prose", "/further"
_PAUSE = 1.0  # After so many seconds without a change, work begins on what nobody is looking at.
_MOST_PROOFS = 60


class Rebuilder:
    """The worker that keeps the app's pages and problems up to date, one small task at a time."""

    def __init__(self, requests: RebuildRequests, reader: CampaignReader, events: Events) -> None:
        self.requests, self.reader, self.events = requests, reader, events
        # The last good proof of each file. The most recently made comes last.
        self.proofs: dict[str, Proof] = {}
        self._problems: dict[str, list[Problem]] = {}  # Each stands until its file has been tried again.
        # At which request each file was tried, and whether it was made.
        self._tried: dict[str, tuple[int, bool]] = {}
        self._excerpts: dict[str, Excerpt] = {}  # These are newer than their proofs.
        # For each file, the pages of which an excerpt was tried since the last change, and whether it was made.
        self._excerpted: dict[str, tuple[range, bool]] = {}
        self._reading: LoadedCampaign | None = None
        self._composer: Composer | None = None
        self._unchecked: list[Order] = []
        self._quiet_at = 0.0

    @property
    def problems(self) -> list[Problem]:
        """Every problem that is known, with the faults before the warnings."""
        found = {problem for some in self._problems.copy().values() for problem in some}
        return sorted(found, key=lambda problem: (problem.warning, problem))

    @property
    def names(self) -> dict[str, str]:
        """The name to show for each of the campaign's files, as of the last reading."""
        return self._reading.names if self._reading else {}

    def state(self, path: str) -> str:
        """Return whether a file is `setting`, `current` or `failed`. Only a current one may be handed out."""
        number, made = self._tried.get(path, (0, False))
        return "setting" if number != self.requests.latest else "current" if made else "failed"

    def pages(self, path: str) -> Pages | None:
        """Return the newest pages of a file, which may be an excerpt, or None if it has not been made."""
        return self._excerpts.get(path) or self.proofs.get(path)

    def fresh(self, path: str) -> range:
        """Return which pages of a file are up to date already, while the rest of it is still being set."""
        _, was_made = self._excerpted.get(path, (None, False))
        excerpt = self._excerpts.get(path) if was_made and self.state(_CAMPAIGN) != "setting" else None
        return excerpt.fresh if excerpt else range(0)

    def is_busy(self, paths: Sequence[str]) -> bool:
        """Return whether the campaign or any of these files has yet to catch up with the last change."""
        return any(self.state(path) == "setting" for path in (_CAMPAIGN, *paths))

    def files_used(self) -> set[str]:
        """Return the paths of the fonts and pictures that the proofs were made with."""
        fonts = self._reading.campaign.settings.fonts if self._reading else ()
        return {*fonts, *(src for proof in self.proofs.copy().values() for src in proof.inputs.pictures)}

    def run(self) -> None:
        """Do each task as it arises, and post news of it, until the requests are closed."""
        while not self.requests.closed:
            with self.requests.asked:
                if not (task := self.next_task()):
                    self.requests.asked.wait(_PAUSE / 4 if self._unchecked else None)
                    continue
            with suppress(Interrupted):
                task()
            self.events.post()

    def next_task(self) -> Callable[[], None] | None:
        """Return the most urgent task, or None if there is none yet.

        Reading the campaign comes first, then the wanted files, and then those that had problems. The rest
        are checked only after a pause.
        """
        if self.state(_CAMPAIGN) == "setting":
            return self._begin
        mending = [path for path in self._problems if path not in (_CAMPAIGN, _PROSE, _FURTHER)]
        is_quiet = monotonic() > self._quiet_at
        for path in (*self.requests.wanted, *mending):
            if self.state(path) == "setting" and (work := self._work_on(path, is_quiet)):
                return partial(self._try, path, work)
        return self._check_next if self._unchecked and is_quiet else None

    def _work_on(self, path: str, is_quiet: bool) -> Callable[[Composer, Order], None] | None:
        """Return the next piece of work on a file that is out of date, or None if it should wait for a pause."""
        in_view, is_new = self.requests.pages_in_view(path), path not in self.proofs
        if is_quiet or self.requests.is_wanted_whole(path) or is_new or self._is_short(path):
            return self._make
        tried, was_made = self._excerpted.get(path, (None, False))
        if tried != in_view:
            self._excerpted[path] = in_view, False
            return self._make_excerpt
        return None if was_made else self._make

    def _is_short(self, path: str) -> bool:
        """Return whether a file had so few pages when it was last made that an excerpt would save no time."""
        return path in self.proofs and len(self.proofs[path].sizes) < FEWEST_PAGES

    def _begin(self) -> None:
        """Read the campaign after a change, and list all its files as unchecked."""
        self.events.post()
        self._reading = reading = self.reader.current()
        self._composer, self._unchecked, self._excerpted, problems = None, [], {}, list(reading.problems)
        with gathered(problems):
            if reading.composer:
                reading.composer.theme  # noqa: B018 - This refuses a faulty theme once, and not for every file.
                self._composer, self._unchecked = reading.composer, list(reading.buildable.values())[::-1]
            elif reading.faulty_files:
                problems += extra_problems(reading.campaign)
        if self._is_out_of_date():  # The mistakes of a half-saved file are not worth showing.
            return
        self._problems = (self._problems if self._composer else {}) | {_CAMPAIGN: problems}
        if not reading.faulty_files:
            self._problems.pop(_FURTHER, None)
        self._tried, self._quiet_at = {_CAMPAIGN: (reading.number, True)}, monotonic() + _PAUSE

    def _is_out_of_date(self) -> bool:
        """Return whether something has changed since the campaign was read."""
        return not self._reading or self._reading.number != self.requests.latest

    def _check_next(self) -> None:
        """Check one more file. After the last, gather the problems that belong to no file."""
        if self.state(path := self._unchecked.pop().path) == "setting":
            self._try(path, self._check)
        if self._composer and self._reading and not self._unchecked:
            further: list[Problem] = []
            if self._reading.faulty_files:
                with gathered(further):
                    further += extra_problems(self._reading.campaign)
            self._problems = self._problems | {_PROSE: self._composer.setter.warnings, _FURTHER: further}
            gc.collect()  # Collecting is put off while pages are set, so it is done now.

    def _try(self, path: str, work: Callable[[Composer, Order], None]) -> None:
        """Do one piece of work on a file, and record its problems unless something has changed meanwhile.

        A change interrupts long work. Brief work is finished, so that the pages move even under fast typing.
        """
        assert self._reading
        problems: list[Problem] = []
        was_done = False
        if self._composer and (order := order_at(self._reading.buildable, path)):
            if self._composer.problems:  # This composer would refuse every later file for them.
                self._composer = Composer(self._composer.campaign)
            is_brief = work == self._make_excerpt or (work == self._make and self._is_short(path))
            is_outdated = partial(self.requests.is_outdated, self._reading.number)
            with gathered(problems), interrupted_when(lambda: not is_brief and is_outdated()):
                work(self._composer, completed(self._composer, order))
                was_done = True
            if self._is_out_of_date():
                return
            self._problems[_PROSE] = [*{*self._problems.get(_PROSE, ()), *self._composer.setter.warnings}]
        self._problems = {key: some for key, some in (self._problems | {path: problems}).items() if some}
        if problems or work == self._make:
            self._tried[path] = self._reading.number, was_done

    def _make(self, composer: Composer, order: Order) -> None:
        """Set a whole file, unless its proof is still up to date, and keep it as the newest proof."""
        proof, settings = self.proofs.get(order.path), composer.campaign.settings
        on_hand = {order.path: proof.inputs} if proof else {}
        for made in build(composer, [order], InProcess(), on_hand).values():
            inputs = Keys(composer.campaign.root).of([made.job_digest], made.pictures)
            # A picture may have been replaced since it was read, so the next change must make the file again.
            if made.pictures and self._is_out_of_date():
                inputs = inputs._replace(key="")
            printing = pack_file(order.aid, made, settings)
            proof = Proof(made, order.look(composer), inputs, printing, settings.paper)
        assert proof
        older = [(path, it) for path, it in self.proofs.items() if path != order.path]
        self.proofs = dict([*older[-max(_MOST_PROOFS, len(self.requests.wanted)) :], (order.path, proof)])
        self._excerpts.pop(order.path, None)

    def _make_excerpt(self, composer: Composer, order: Order) -> None:
        """Set only the pages that are in view. The whole file then waits for a pause in the typing."""
        in_view, _ = self._excerpted[order.path]
        if excerpt := excerpt_of(self.proofs[order.path], composer, order, in_view):
            self._excerpts[order.path], self._excerpted[order.path] = excerpt, (in_view, True)
            self._quiet_at = monotonic() + _PAUSE

    def _check(self, composer: Composer, order: Order) -> None:
        """Compose a file without setting it, which finds most mistakes, and refuse if it has any."""
        markup = "".join(composer.compose(order.aid, order.context))
        letters = unprintable(composer.campaign, composer.theme_for(order.aid), markup)
        if problems := composer.problems + letters:
            raise Refusal(*problems)
