"""Commands that write take turns."""

import json
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from generator.files import locked
from tests.build.processes import start
from tests.conftest import Folder
from tests.folders import files_in


def enter(*folders):
    with locked(*folders):
        return True


def test_a_lock_holds_others_off_by_any_name_for_the_folder_and_can_be_entered_again(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "link").symlink_to("a")
    with ThreadPoolExecutor() as others:
        with locked(tmp_path / "a"):
            assert enter(tmp_path / "a", tmp_path / "link")
            waiting = others.submit(enter, tmp_path / "link")
            assert others.submit(enter, tmp_path / "b").result(10)
            assert not wait([waiting], 0.2).done
        assert waiting.result(10)
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a", "link"]


@pytest.mark.parametrize(
    "command", ["build sheets", "pack one", "publish epub", "new foe Bo", "new guide", "generate heroes"]
)
def test_a_command_that_writes_waits_its_turn(folder, command):
    folder.write("sessions/one.yaml", "title: One\n")
    before = files_in(folder.root)
    with ThreadPoolExecutor() as others:
        with locked(folder.root):
            running = others.submit(folder.run, *command.split())
            assert not wait([running], 0.3).done
            assert files_in(folder.root) == before
        running.result(60)


def test_commands_at_once_into_one_folder_lose_no_record(folder, tmp_path):
    folder.write("characters/a.yaml", "name: Ada\n")
    folder.write("sessions/one.md", "# One\n## Scene 1: The Docks\n")
    other, out = Folder(tmp_path / "other"), tmp_path / "shared"
    commands = [(folder, "build", "sheets"), (folder, "pack", "one"), (other, "build", "blank-sheet")]
    for process in [start(*command, "--out", out) for command in commands]:
        assert process.communicate(timeout=60)[1] == ""
    record = json.loads((out / ".hyootrd.json").read_text())
    assert {entry["group"] for entry in record.values()} == {"sheets pdf", "pack/one", "blank-sheet pdf"}
    assert [path.name for path in other.root.iterdir()] == ["content"]
