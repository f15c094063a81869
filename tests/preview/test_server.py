import os
import signal
import socket
import sys
from io import BytesIO

import pytest
from PIL import Image

from tests.pdfs import text_of
from tests.preview.serving import PATIENCE, SHEET, serving, until


@pytest.mark.parametrize("path", ["/", "/news", "/files/cards.pdf", "/static/look.css"])
@pytest.mark.parametrize("host", ["elsewhere.example", "localhost.example", "127.0.0.1.example"])
def test_another_host_name_is_refused(preview, path, host):
    assert preview.ask(path, Host=f"{host}:{preview.port}").status == 400


def test_both_names_of_loopback_are_served(preview):
    assert preview.address == f"http://127.0.0.1:{preview.port}/"
    reply = preview.ask("/files/cards.pdf", Host=f"localhost:{preview.port}")
    assert "The butler did it" in text_of(reply.body)
    assert reply.headers["cross-origin-resource-policy"] == "same-origin"


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.example", "http://127.0.0.1:1"])
@pytest.mark.parametrize(("path", "body"), [("/choices", '{"paper": "letter"}'), ("/in-view", "[]")])
def test_only_its_own_page_may_change_anything(preview, path, body, origin):
    assert preview.ask(path, "POST", body, **({"Origin": origin} if origin else {})).status == 403
    assert preview.settled()["controls"]["switches"]["paper"]["value"] == "a4"


@pytest.mark.parametrize("choices", [{"paper": "a5"}, {"theme": "../x"}, {"seed": "1"}, {"paper": 4}])
def test_a_choice_that_is_not_offered_is_refused(preview, choices):
    assert preview.choose(**choices).status == 400


@pytest.mark.parametrize(
    "path",
    [
        "/content/encounters/alley.yaml",
        "/files/../content/encounters/alley.yaml",
        "/files/%2e%2e%2fcontent/encounters/alley.yaml",
        "/files/{root}/content/encounters/alley.yaml",
        "/files/diary.pdf",
        "/static/../site.py",
        "/pictures/../content/encounters/alley.yaml",
    ],
)
def test_nothing_but_the_aids_is_served(preview, path):
    preview.folder.write("../output/diary.pdf", "Dear diary")
    root = "".join(f"%{byte:02x}" for byte in bytes(preview.folder.root))
    assert preview.ask(path.format(root=root))[::2] == (404, b"Not Found")


def test_pictures_are_of_the_pages_that_there_are(preview):
    rev = preview.settled()[f"proof:{SHEET}"]["rev"]

    def ask(rev=rev, page=1, width=420):
        return preview.ask(f"/pictures/{SHEET}?rev={rev}&page={page}&width={width}")

    picture = Image.open(BytesIO(ask().body))
    assert picture.size == pytest.approx((420, 594), abs=1)
    assert picture.convert("L").getextrema() == pytest.approx((0, 255), abs=20)
    wrong = ask(rev="old"), ask(page=2), ask(page=0), ask(width=99999)
    assert [reply.status for reply in wrong] == [404, 404, 400, 400]


def test_a_taken_port_gets_a_remedy(small):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = small.run("serve", "--no-browser", "--port", port, status=1).output
    assert f"port {port} cannot be used" in said
    assert "leave out --port" in said


def test_an_unknown_theme_is_refused_at_once(small):
    assert "did you mean “ink-saver”?" in small.run("serve", "--theme", "inksavr", status=1).output


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_while_it_works_and_a_page_listens(small, stop, capfd):
    with serving(small) as preview, preview.opened("/news") as news:
        until(lambda: preview.board().get("aids"))
        preview.process.send_signal(stop)
        assert news.read().endswith(b"\n\n")
        assert preview.process.wait(PATIENCE) == 0
    assert capfd.readouterr().err == ""
    assert sorted(path.name for path in small.root.iterdir()) == ["content"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")
def test_it_opens_a_browser_with_the_options_given(small, tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "$1" > "$0.part" && mv "$0.part" "$0.opened"\n')
    browser.chmod(0o755)
    options = "--paper", "letter", "--theme", "Ink Saver"
    with serving(small, *options, env=os.environ | {"BROWSER": str(browser)}) as preview:
        until(browser.with_suffix(".opened").exists)
        assert browser.with_suffix(".opened").read_text().strip() == preview.address
        small.run("build", "sheets", *options)
        assert until(lambda: preview.pdf(SHEET)) == (small.output / SHEET).read_bytes()
