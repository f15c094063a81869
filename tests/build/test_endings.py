"""A command that is stopped, starved or run in a bare locale ends tidily, and says why."""

import os
import signal
import sys
from pathlib import Path

import pytest

from generator.build.rendering import dispatch
from generator.cli import progress
from tests.app.serving import until
from tests.build.processes import start
from tests.pdfs import text_of

linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


def workers_of(process):
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
    return until(lambda: len(pids := children.read_text().split()) == 2 and list(map(int, pids)))


@linux
def test_a_killed_worker_is_named_as_the_cause(sample):
    with start(sample, "build") as build:
        os.kill(workers_of(build)[0], signal.SIGKILL)
        said = build.communicate(timeout=60)[1]
    assert build.returncode == 1 and said.count("\n") == 1
    assert "was stopped, perhaps for lack of memory" in said


@linux
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_the_workers_end_with_the_command(sample, name):
    with start(sample, "build") as build:
        workers_of(build)
        build.send_signal(signal.Signals[name])
        assert build.communicate(timeout=60) == ("", "")  # a living worker would hold the pipes open
    assert build.returncode == -signal.Signals[name]


@linux
def test_sigterm_while_writing_leaves_no_drafts(folder):
    stop = "import pathlib; pathlib.Path.replace = lambda *_: os.kill(os.getpid(), 15)"
    with start(folder, "build", "blank-sheet", before=stop) as build:
        assert build.wait(60) == -signal.SIGTERM
    assert list(folder.output.iterdir()) == []


def test_running_out_of_memory_is_named_as_the_cause(folder, monkeypatch):
    monkeypatch.setattr(dispatch, "render", lambda job: bytes(2**60))
    assert "not enough memory" in folder.run("build", "blank-sheet", status=1).stderr


def test_a_cyrillic_id_builds_in_an_ascii_locale(folder):
    folder.write("characters/all.yaml", "- {name: Наташа}\n")
    with start(folder, "build", "sheets", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0") as build:
        assert build.communicate(timeout=60)[1] == ""
    assert "Наташа" in text_of(folder.output / "sheets/наташа.pdf")


def test_slow_work_shows_progress_unless_told_not_to(folder, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    assert folder.run("build", "calibration").stderr == ""
    monkeypatch.delenv("HYOOTRD_NO_PROGRESS")
    assert folder.run("build", "blank-sheet").stderr.startswith("Working on blank-sheet.pdf")
