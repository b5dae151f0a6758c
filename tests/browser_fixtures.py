"""A real Chromium, and a web server on loopback."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_SUB_PATH = "/some/sub-path/"


@pytest.fixture(scope="module")
def browser():
    """For one module at a time: Playwright's event loop gets in the way of other asyncio code."""
    with sync_playwright() as playwright:
        names = ("chromium", "chromium-browser", "google-chrome")
        path = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
        if not Path(path).exists():
            advice = "No Chromium. Install one, or run `.venv/bin/playwright install chromium`."
            pytest.fail(advice) if os.environ.get("CI") else pytest.skip(advice)
        with playwright.chromium.launch(executable_path=path, args=_QUIET) as chromium:
            yield chromium


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.removeprefix(_SUB_PATH) if path.startswith(_SUB_PATH) else "outside"
        return super().translate_path(inside)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def serve():
    """`serve(folder)` gives its address, which is under a sub-path and ends with a slash."""
    servers = []

    def start(folder):
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}{_SUB_PATH}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
