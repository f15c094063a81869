"""The pool of workers is wholly closed before a command ends."""

import time
from multiprocessing import active_children

import pytest

from generator.build.workers import workers


def test_no_worker_is_still_closing_after_a_mistake(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    before = set(active_children())

    def stop_midway():
        with workers() as pool:
            pool.submit(time.sleep, 0.2)
            raise LookupError

    with pytest.raises(LookupError):
        stop_midway()
    assert set(active_children()) <= before
