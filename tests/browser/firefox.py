"""The system's Firefox, driven over WebDriver BiDi. Playwright drives only a Firefox of its own making."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

import pytest
from websockets.sync.client import connect

_WAIT = """(async () => {
    while (!document.querySelector(%s)) await new Promise((done) => setTimeout(done, 20));
})()"""
_CENTRE = """(() => {
    const element = document.querySelectorAll(%s)[%d];
    element.scrollIntoView({block: "nearest"});
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
})()"""


class Firefox:
    """One tab. `problems` are the errors and warnings of its console."""

    def __init__(self, socket):
        self._socket, self._ids, self.problems = socket, count(), []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self.tab = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(timeout=60)))["type"] == "event":
            if message["params"]["level"] in ("error", "warn"):
                self.problems.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def resize(self, width, height):
        self.call(
            "browsingContext.setViewport", context=self.tab, viewport={"width": width, "height": height}
        )

    def goto(self, url):
        self.call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        as_json = f"(async () => JSON.stringify((await ({expression})) ?? null))()"
        done = self.call(
            "script.evaluate", expression=as_json, target={"context": self.tab}, awaitPromise=True
        )
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def wait_for(self, selector):
        self.evaluate(_WAIT % json.dumps(selector))

    def count(self, selector):
        return self.evaluate(f"document.querySelectorAll({json.dumps(selector)}).length")

    def click(self, selector, index=0):
        """With a real pointer, which proves that nothing is in the way."""
        x, y = self.evaluate(_CENTRE % (json.dumps(selector), index))
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.call("input.performActions", context=self.tab, actions=[mouse])


@contextmanager
def firefox(profile):
    """A headless Firefox whose profile is in this empty folder."""
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if path is None:
        pytest.skip("Firefox is not installed.")
    arguments = [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            lines = (re.search(r"BiDi listening on (ws://\S+)", line) for line in process.stdout)
            listening = next(filter(None, lines), None)
            assert listening, "Firefox ended before it could be driven."
            with connect(f"{listening[1]}/session", proxy=None, max_size=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
