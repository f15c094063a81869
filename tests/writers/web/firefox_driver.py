"""A real Firefox, driven over WebDriver BiDi. Playwright drives only its own build of it."""

import json
import shutil
import subprocess
import time
from contextlib import contextmanager
from itertools import count

import pytest

PATIENCE = 60  # seconds


class Tab:
    def __init__(self, socket):
        self._socket, self._ids = socket, count(1)
        self._send("session.new", capabilities={})
        self._context = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        id = next(self._ids)
        self._socket.send(json.dumps({"id": id, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(PATIENCE))).get("id") != id:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def command(self, name, **params):
        return self._send(f"browsingContext.{name}", context=self._context, **params)

    def goto(self, url):
        self.command("navigate", url=url, wait="complete")

    def evaluate(self, script):
        expression = f"Promise.resolve({script}).then((value) => JSON.stringify(value ?? null))"
        target = {"context": self._context}
        reply = self._send("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def wait_for(self, script):
        """Ask the page again and again until the answer is true, since it may still be loading at first."""
        deadline, last = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            try:
                if self.evaluate(f"document.readyState === 'complete' && ({script})"):
                    return
            except AssertionError as error:
                last = error
            time.sleep(0.05)
        raise AssertionError(f"never true: {script}") from last

    def click(self, selector):
        self.evaluate(f"document.querySelector({json.dumps(selector)}).click()")

    def press(self, key):
        actions = [{"type": stroke, "value": key} for stroke in ("keyDown", "keyUp")]
        keyboard = {"type": "key", "id": "keyboard", "actions": actions}
        self._send("input.performActions", context=self._context, actions=[keyboard])


@contextmanager
def firefox(profile):
    client = pytest.importorskip("websockets.sync.client", reason="needs `pip install .[editions]`")
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("needs Firefox")
    # Remote control would let files share one origin, which a reader's Firefox does not.
    (profile / "user.js").write_text('user_pref("security.fileuri.strict_origin_policy", true);')
    command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(line.split()[-1] for line in process.stderr if "BiDi listening" in line)
            with client.connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()
