"""A sitting is the review of one or more session files, which are written together once all are accepted."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from generator.changes.edits.whole_text import encoded, open_text
from generator.changes.format_number import with_current_format
from generator.changes.ordering import keep_last
from generator.changes.versions import Cause, write_files
from generator.files import locked
from generator.importing.documents.reviewed_file import ReviewedFile, cast_names
from generator.importing.trial import copy_of, read_with
from generator.model.campaign import Campaign
from generator.problems import Place, Problem, Refusal
from generator.review.document_review import Review
from generator.sources.adventure.format_gate import needs_review, old_documents
from generator.sources.source import MARKDOWN


class Trial(NamedTuple):
    """The campaign as a sitting would leave it, and the problems of the reviewed files in it."""

    campaign: Campaign
    problems: list[Problem]


@dataclass
class Sitting:
    """Files under review, and the pictures that are to be written with them."""

    campaign: Campaign  # as it was when the sitting began
    cause: Cause
    files: list[ReviewedFile]
    pictures: dict[str, bytes] = field(default_factory=dict)  # by their paths in the campaign

    @classmethod
    def of_import(cls, campaign: Campaign, adventures: Sequence[ReviewedFile]) -> "Sitting":
        """Begin the review of adventures that are being imported."""
        pictures = {path: data for each in adventures for path, data in each.pictures.items()}
        return cls(campaign, Cause.IMPORT, list(adventures), pictures)

    @classmethod
    def of_files(cls, campaign: Campaign, files: Sequence[str]) -> "Sitting":
        """Begin the review of these session files.

        A campaign in format 1 has all its adventures reviewed instead, since it has only one format.
        """
        root, cast = campaign.root, cast_names(campaign)
        if old := old_documents(root):
            from generator.review.format_1.upgrade import upgrade  # it holds a whole second reader

            texts = upgrade(root)
            reviewed = [
                ReviewedFile(
                    file,
                    Review(texts[file], campaign.rules, cast, suggests=False),
                    *open_text(root, file),
                )
                for file in old
            ]
            return cls(campaign, Cause.UPGRADE, reviewed)
        reviewed = []
        for file in files:
            text, revision = open_text(root, file)
            if not (revision and file.lower().endswith(MARKDOWN)):
                raise Place(file).refusal(
                    "is not an adventure document", "choose a session that is a .md file"
                )
            reviewed.append(ReviewedFile(file, Review(text, campaign.rules, cast), text, revision))
        return cls(campaign, Cause.REVIEW, reviewed)

    @property
    def root(self) -> Path:
        return self.campaign.root

    def writes(self) -> dict[str, bytes]:
        """Return the files that accepting would write, by their paths in the campaign.

        A campaign in an older format is brought up to date with them, even if no document changes.
        """
        changed = [each for each in self.files if each.review.outcome.text != each.old]
        texts = with_current_format(self.root) | {each.file: each.review.outcome.text for each in changed}
        return self.pictures | {file: encoded(text, self.root / file) for file, text in texts.items()}

    @contextmanager
    def trial(self) -> Iterator[Trial]:
        """Read a copy of the campaign as accepting would leave it. Its pictures last only as long as the block."""
        files = {each.file for each in self.files}
        with copy_of(self.campaign) as copy:
            campaign, faults, extra = read_with(copy, self.campaign, self.writes(), checked=files)
            problems = {each for each in (*faults, *campaign.warnings, *extra) if each.file in files}
            yield Trial(campaign, sorted(problems))

    def accept(self) -> list[str]:
        """Write the marks, keep a version of each file that they replace, and return the files that were written.

        Refuse if one has changed since the review began, if an adventure would be left behind in format 1, or if
        an imported document has a mistake.
        """
        with locked(self.root):
            for each in self.files:
                if open_text(self.root, each.file).revision != each.revision:
                    message = "has changed since this review began, so nothing was written"
                    raise Place(each.file).refusal(message, "start the review again")
            if unseen := set(old_documents(self.root)) - {each.file for each in self.files}:
                raise Refusal(*(needs_review(Place(file)) for file in unseen))
            if self.cause is Cause.IMPORT:
                with self.trial() as trial:
                    if faults := [problem for problem in trial.problems if not problem.warning]:
                        raise Refusal(*faults)
            writes = self.writes()
            write_files(self.root, writes, self.cause)
            if new := [each.file for each in self.files if not each.revision]:
                keep_last(self.root, "sessions", new)
        return list(writes)
