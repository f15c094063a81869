"""The app's server, and what it refuses to answer."""

import re
import signal
import socket
import sys
from io import BytesIO
from urllib.parse import quote

import pytest
from PIL import Image

from tests.app.serving import PATIENCE, SHEET, serving, until
from tests.pdfs import text_of

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


@pytest.mark.parametrize("path", ["", "news", "files/cards.pdf", "static/styles/look.css"])
@pytest.mark.parametrize("host", ["elsewhere.example", "localhost.example", "127.0.0.1.example"])
def test_another_host_name_is_refused(preview, path, host):
    assert preview.ask(path, Host=f"{host}:{preview.port}").status == 400


def test_both_names_of_loopback_are_served(preview):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{24}/", preview.address)
    reply = preview.ask("files/cards.pdf", Host=f"localhost:{preview.port}")
    assert "The butler did it" in text_of(reply.body)
    assert reply.headers["cross-origin-resource-policy"] == "same-origin"


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.example", "http://127.0.0.1:1"])
def test_only_the_app_itself_may_change_anything(preview, origin):
    headers = FORM | ({"Origin": origin} if origin else {})
    assert preview.ask("new", "POST", "noun=foe&name=Intruder", **headers).status == 403
    assert not (preview.folder.root / "content/foes").exists()


@pytest.mark.parametrize("key", ["/", "/" + "a" * 24 + "/", "/%C3%A9/", "//"])
def test_nothing_is_read_or_changed_without_the_key(preview, key):
    for path in ("", "edit?file=content/encounters/alley.yaml", "files/cards.pdf", "news"):
        reply = preview.ask(key + path)
        assert (reply.status, b"butler" in reply.body, preview.key.encode() in reply.body) == (
            403,
            False,
            False,
        )
    assert (
        preview.ask(f"{key}new", "POST", "noun=foe&name=Intruder", Origin=preview.origin, **FORM).status
        == 403
    )
    assert not (preview.folder.root / "content/foes").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_its_user_can_read_the_key(preview):
    [kept] = (preview.folder.root.parent / "config").rglob("*.json")
    assert preview.key.strip("/") in kept.read_text()
    assert kept.stat().st_mode & 0o077 == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
@pytest.mark.parametrize(
    "file",
    [
        "diary.md",
        "content/../diary.md",
        "{root}/diary.md",
        "content/_link.md",
        "content/_out/diary.md",
        "content/..%5Cdiary.md",
    ],
)
def test_no_request_reaches_outside_content(preview, file):
    root, diary = preview.folder.root, preview.folder.write("../diary.md", "Dear diary")
    for name, target in {"_link.md": diary, "_out": root}.items():
        if not (root / "content" / name).is_symlink():
            (root / "content" / name).symlink_to(target)
    query = f"?file={file.format(root=quote(str(root)))}&view=text"
    assert b"Dear diary" not in preview.ask(f"edit{query}").body
    replies = [
        preview.type(f"edit{query}", {"_whole": "Gone"}, revision="", keep="mine"),
        preview.post(f"delete{query}"),
        preview.post(f"rename{query}", name="Gone"),
    ]
    assert all("cannot be opened here" in reply["problems"][0]["message"] for reply in replies)
    assert preview.post("bring-back", kept=file)["problems"]
    assert diary.read_text() == "Dear diary"


def test_too_much_is_refused_before_it_is_read(preview):
    reply = preview.ask("plan-import", "POST", Origin=preview.origin, **{"Content-Length": "900000000"})
    assert (reply.status, b"limit of 100 MB" in reply.body) == (413, True)


@pytest.mark.parametrize("choices", [{"paper": "a5"}, {"theme": "../x"}])
def test_a_choice_that_is_not_offered_is_refused(preview, choices):
    assert "there is no" in preview.post("choose", **choices)["problems"][0]["message"]


@pytest.mark.parametrize(
    "path",
    [
        "content/encounters/alley.yaml",
        "files/../content/encounters/alley.yaml",
        "files/%2e%2e%2fcontent/encounters/alley.yaml",
        "files/{root}/content/encounters/alley.yaml",
        "files/diary.pdf",
        "static/../site.py",
        "pictures/../content/encounters/alley.yaml",
    ],
)
def test_nothing_but_the_aids_is_served(preview, path):
    preview.folder.write("../output/diary.pdf", "Dear diary")
    root = "".join(f"%{byte:02x}" for byte in bytes(preview.folder.root))
    assert preview.ask(path.format(root=root))[::2] == (404, b"Not Found")


def test_pictures_are_of_the_pages_that_there_are(preview):
    rev = preview.settled(SHEET)["files"][SHEET]["rev"]

    def ask(rev=rev, page=1, width=420):
        return preview.ask(f"pictures/{SHEET}?rev={rev}&page={page}&width={width}")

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
    with serving(small) as preview, preview.opened("news?show=guide.pdf") as news:
        news.readline()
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
    with serving(small, *options, env={"BROWSER": str(browser)}) as preview:
        until(browser.with_suffix(".opened").exists)
        assert browser.with_suffix(".opened").read_text().strip() == preview.address
        small.run("build", "sheets", *options)
        assert until(lambda: preview.pdf(SHEET)) == (small.output / SHEET).read_bytes()
