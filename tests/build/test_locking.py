"""Commands that write take turns."""

from concurrent.futures import ThreadPoolExecutor, wait

from generator.files import locked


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
