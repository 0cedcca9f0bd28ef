"""The site on a loopback server, and a player's visit to it in Chromium."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

STAY_ON_THIS_MACHINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
_PATIENCE = 180_000  # milliseconds; Python starts slowly on a busy machine


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")  # as Pyodide's own host does
        super().end_headers()

    def log_message(self, *arguments):
        pass


@contextmanager
def served(folder):
    """Gives the site's address, which is below the root, as on GitHub Pages."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder.parent))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
    finally:
        server.shutdown()
        server.server_close()


class Visit:
    """`faults` has each console error, and each request that is not for one of the site's files."""

    def __init__(self, browser, address, viewport=DESKTOP, locale="en-GB", path="", **options):
        permissions = ["clipboard-read", "clipboard-write"]
        self.context = browser.new_context(
            viewport=viewport, locale=locale, permissions=permissions, **options
        )
        self.context.set_default_timeout(_PATIENCE)
        self.faults, self._address = [], address
        self.context.on("console", lambda said: self.faults.append(said.text))
        self.context.on("weberror", lambda error: self.faults.append(error.error))
        self.context.on("request", self._note_request)
        self.page = self.context.new_page()
        self.page.goto(address + path)

    def _note_request(self, request):
        url = request.url
        if not url.startswith(self._address) or request.method != "GET" or "?" in url:
            self.faults.append(url)

    def paste(self, text):
        self.page.locator("#list").fill(text)
        return self.headline()

    def headline(self):
        """Waits for the verdict on what is in the box now."""
        self.page.locator("main[aria-busy=false] #status:not(.none)").wait_for()
        return self.page.locator("#headline").inner_text()

    def tap(self, name):
        """A button that changes the list."""
        before = self.text()
        self.page.get_by_role("button", name=name).click()
        self.wait_for_another_text(before)
        return self.headline()

    def open(self, *files):
        before = self.text()
        self.page.locator("#file").set_input_files(files)
        self.wait_for_another_text(before)
        return self.headline()

    def copy(self, label="Copy the clean list"):
        self.page.get_by_role("button", name=label).click()
        return self.page.evaluate("navigator.clipboard.readText()")

    def low_targets(self):
        """The things to tap that are too low for a finger."""
        return self.page.locator("a, button, select, summary").evaluate_all(
            """all => all.filter(one => one.checkVisibility() && one.offsetHeight < 44)
                .map(one => one.outerHTML)"""
        )

    def wait_for_another_text(self, before):
        from playwright.sync_api import expect

        expect(self.page.locator("#list")).not_to_have_value(before, timeout=_PATIENCE)

    def text(self):
        return self.page.locator("#list").input_value()

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def outcome(self):
        """The verdict, and each finding's rule and severity."""
        findings = self.page.locator("[data-rule]").evaluate_all(
            "items => items.map(item => [item.dataset.rule, item.className])"
        )
        return self.page.locator("#status").get_attribute("class"), findings
