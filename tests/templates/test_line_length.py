"""Users copy the bundled templates to change them, so they must be easy to read."""

from generator.bundled import BUNDLED


def test_no_line_is_wider_than_the_code():
    templates = list(BUNDLED.glob("templates/**/*.j2"))
    wide = [line for path in templates for line in path.read_text("utf-8").splitlines() if len(line) > 110]
    assert templates and not wide
