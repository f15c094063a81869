"""Heroes who are retired or dead."""

import pytest

from tests.pdfs import squeezed, text_of

PARTY_AIDS = ("cheat-sheet", "line-up", "name-tents", "round-tracker", "tokens", "power-cards", "covers")


@pytest.fixture(params=["retired", "Dead"])
def status(folder, request):
    rest = "hero_points: 3\nspells: {Hex: {dots: 1, sustained: true}}\n"
    folder.write("characters/ann.yaml", f"name: Ann Here\n{rest}")
    folder.write("characters/bob.yaml", f"name: Bob Gone\nstatus: {request.param}\n{rest}")
    folder.write("sessions/one.yaml", "title: One")
    return request.param


def test_they_leave_the_partys_papers_and_keep_their_own(folder, status):
    folder.run("build", *PARTY_AIDS, "sheets", "service-record")
    folder.run("pack", "one", "--send")
    paths = folder.output.rglob("*.pdf")
    texts = {path.relative_to(folder.output).as_posix(): squeezed(text_of(path)) for path in paths}
    own = {"sheets/bob.pdf", "extras/service-record/bob.pdf"}
    assert {name for name, text in texts.items() if "BOB" in text} == own
    assert {name for name, text in texts.items() if "ANN" not in text} == own
    assert status.upper() in texts["extras/service-record/bob.pdf"]
    assert status.lower() in folder.run("show", "bob").output


def test_they_are_paid_only_by_a_session_that_names_them(folder, status):
    said = folder.run("award", "--session", "one").output
    assert "Ann Here earns" in said
    assert "Bob" not in said
    folder.write("sessions/two.yaml", "title: A Flashback\ncharacters: [bob]")
    assert "Bob Gone earns" in folder.run("award", "--session", "two").output
