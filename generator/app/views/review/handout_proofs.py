"""The handouts of a document under review, exactly as they would print, and the problems that it would have."""

from base64 import b64encode
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from generator.build.pack.handout_pictures import handout_pictures
from generator.build.workers import InProcess
from generator.compose.composer import Composer
from generator.importing.documents.reviewed_file import ReviewedFile
from generator.importing.documents.sitting import Sitting
from generator.model.session import Handout
from generator.problems import Problem, Refusal
from generator.sources.loader import load_with_faults


class HandoutProof(NamedTuple):
    """One handout, as the review shows it."""

    line: int  # of its block in the document under review
    name: str  # the GM's
    pages: list[str]  # pictures, as data: addresses


class Proofs:
    """Sets the handouts of one sitting. One that has not changed is not set again."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self._pages = sitting, dict[str, list[str]]()

    def forget(self) -> None:
        """Forget the pages that have been set, since a picture on one of them may have changed."""
        self._pages.clear()

    def of(self, reviewed: ReviewedFile) -> tuple[list[HandoutProof], list[Problem]]:
        """Return the file's handouts and its problems. Lines are those of the document under review."""
        outcome = reviewed.review.outcome
        with self.sitting.trial() as (campaign, all_problems):
            problems = [problem for problem in all_problems if problem.file == reviewed.file]
            handouts = [each for each in campaign.handouts.values() if each.place.file == reviewed.file]
            if fresh := [each for each in handouts if _look(each) not in self._pages]:
                # Neither ReportLab nor PDFium can serve two threads, so this needs a process of its own.
                with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                    made = pool.submit(_pictures, campaign.root, [each.id for each in fresh]).result()
                for handout, (pages, faults) in zip(fresh, made, strict=True):
                    problems += faults
                    if not faults:
                        self._pages[_look(handout)] = [
                            f"data:image/png;base64,{b64encode(it).decode()}" for it in pages
                        ]
        proofs = [
            HandoutProof(outcome.source_line(each.place.line), each.gm_name, self._pages.get(_look(each), []))
            for each in handouts
        ]
        return proofs, [problem._replace(line=outcome.source_line(problem.line)) for problem in problems]


def _look(handout: Handout) -> str:
    """Return a text that differs whenever the handout would print differently."""
    return repr(handout.model_dump(exclude={"place", "heading", "secret"}, warnings=False))


def _pictures(root: Path, ids: list[str]) -> list[tuple[list[bytes], list[Problem]]]:
    """Return the pictures of each handout's pages, or else the problems that keep it from being set."""
    campaign, _ = load_with_faults(root)
    made: list[tuple[list[bytes], list[Problem]]] = []
    for id in ids:
        try:
            made.append((handout_pictures(Composer(campaign), [campaign.handouts[id]], InProcess())[0], []))
        except Refusal as refusal:
            made.append(([], refusal.problems))
    return made
