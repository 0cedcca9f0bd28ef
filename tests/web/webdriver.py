"""Firefox and WebKit, through as much of the WebDriver protocol as the tests need."""

import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import psutil
import requests

from tests.support.programs import program

_PATIENCE = 180  # seconds; Python starts slowly on a busy machine
_CONTROL = "\ue009"


def _firefox(port):
    never_direct = {
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.dns.forceResolve": "127.0.0.1",
        "network.trr.mode": 5,
    }
    options = {"binary": program("firefox-esr"), "args": ["-headless"], "prefs": never_direct}
    command = [program("geckodriver"), f"--port={port}", "--websocket-port=0"]
    return command, {"moz:firefoxOptions": options}


def _webkit(port):
    return [program("xvfb-run"), "-a", program("WebKitWebDriver"), f"--port={port}"], {}


BROWSERS = {"firefox": _firefox, "webkit": _webkit}


@contextmanager
def session(name):
    """WebKit's driver now and then hangs before it has a browser, so that gets a second try."""
    with ExitStack() as stack:
        try:
            browser = stack.enter_context(_started(name))
        except requests.Timeout:
            browser = stack.enter_context(_started(name))
        yield browser


@contextmanager
def _started(name):
    """A browser whose requests beyond 127.0.0.1 go to a proxy that refuses them."""
    with socket.socket() as dead_proxy, socket.socket() as spare:
        for one in (dead_proxy, spare):
            one.bind(("127.0.0.1", 0))
        nowhere, port = f"127.0.0.1:{dead_proxy.getsockname()[1]}", spare.getsockname()[1]
        spare.close()
        command, wanted = BROWSERS[name](port)
        proxies = {"httpProxy": nowhere, "sslProxy": nowhere, "noProxy": ["127.0.0.1"]}
        wanted["proxy"] = {"proxyType": "manual", **proxies}
        driver = psutil.Popen(command, stdin=subprocess.DEVNULL)
        try:
            browser = Browser(f"http://127.0.0.1:{port}", wanted)
            yield browser
            browser.quit()
        finally:
            for process in (*driver.children(recursive=True), driver):
                with suppress(psutil.NoSuchProcess):
                    process.terminate()
            driver.wait()


def _wait_for(condition, what):
    deadline = time.monotonic() + _PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)
    return result


class Browser:
    def __init__(self, driver, capabilities):
        self._address = driver
        _wait_for(self._is_listening, "the driver")
        opened = self._post("session", capabilities={"alwaysMatch": capabilities})
        self._address += f"/session/{opened['sessionId']}"

    def _is_listening(self):
        with suppress(requests.ConnectionError):
            return requests.get(f"{self._address}/status", timeout=_PATIENCE).ok

    def _post(self, command, **body):
        reply = requests.post(f"{self._address}/{command}", json=body, timeout=_PATIENCE)
        assert reply.ok, reply.text
        return reply.json()["value"]

    def quit(self):
        requests.delete(self._address, timeout=_PATIENCE)

    def open(self, address):
        self._post("url", url=address)

    def run(self, script, *arguments):
        return self._post("execute/sync", script=script, args=arguments)

    def find(self, selector):
        """Waits for the element."""
        script = "return document.querySelector(arguments[0])"
        return _wait_for(lambda: self.run(script, selector), selector)

    def read(self, selector, attribute="textContent"):
        return self.run("return arguments[0][arguments[1]]", self.find(selector), attribute)

    def click(self, selector):
        element = self.find(f"{selector}:not(:disabled)")
        self.run("arguments[0].scrollIntoView({block: 'center'})", element)
        self._post(f"element/{next(iter(element.values()))}/click")

    def press_control(self, *letters):
        strokes = [(way, letter) for letter in letters for way in ("keyDown", "keyUp")]
        strokes = [("keyDown", _CONTROL), *strokes, ("keyUp", _CONTROL)]
        keys = [{"type": way, "value": key} for way, key in strokes]
        self._post("actions", actions=[{"type": "key", "id": "keys", "actions": keys}])
