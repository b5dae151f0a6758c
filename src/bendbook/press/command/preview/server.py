"""Serve the last good preview on loopback, under the problems of the latest build."""

import html
import secrets
import threading
from collections.abc import Sequence
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

_WAIT = "/_next-build/"
_LONGEST_WAIT_SECONDS = 30
_BLANK = '<!doctype html><html lang="en"><title>bendbook</title><body>{}</body></html>'
_RELOAD = """<script>(async function wait() {
  const latest = await fetch("%(wait)s%(build)s").then((reply) => reply.text(), () => null);
  if (latest && latest !== "%(build)s") location.reload();
  else setTimeout(wait, latest ? 0 : 1000);
})()</script>"""
_PANEL = (
    '<pre id="bendbook-problems" role="alert" lang="en" style="position:fixed;inset:0 0 auto;'
    "z-index:9999;max-height:60vh;overflow:auto;margin:0;padding:1em;white-space:pre-wrap;"
    'font-size:15px;color:#fff;background:#8c1c30;border:0;border-radius:0">{}</pre>'
)


class PreviewServer(ThreadingHTTPServer):
    def __init__(self, site: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.site = site
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.news = threading.Condition()
        self.build = "first"
        self.problems: Sequence[str] = ()

    def announce(self, problems: Sequence[str]) -> None:
        with self.news:
            self.build, self.problems = secrets.token_hex(4), problems
            self.news.notify_all()

    def handle_error(self, *_: Any) -> None:
        """A page that reloads drops its open requests; that is no news."""


class _Handler(SimpleHTTPRequestHandler):
    server: PreviewServer

    def __init__(self, request: Any, address: Any, server: PreviewServer) -> None:
        super().__init__(request, address, server, directory=str(server.site))

    def do_GET(self) -> None:
        route = urlsplit(self.path).path
        # Another site can point its own name at loopback; it must not read the draft.
        if self.headers.get("Host", "").partition(":")[0] not in ("127.0.0.1", "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, f"Open {self.server.url} instead")
        elif route.startswith(_WAIT):
            with self.server.news:
                seen = route.removeprefix(_WAIT)
                self.server.news.wait_for(lambda: self.server.build != seen, _LONGEST_WAIT_SECONDS)
            self._send(HTTPStatus.OK, "text/plain", self.server.build)
        elif route.endswith(("/", ".html")):
            self._send_page(route + "index.html" if route.endswith("/") else route)
        else:
            super().do_GET()

    def _send_page(self, route: str) -> None:
        with self.server.news:
            build, problems = self.server.build, self.server.problems
        path = Path(self.translate_path(route))
        # Until the first build ends, what is on disk is from an earlier preview.
        if build == "first":
            status, page = HTTPStatus.SERVICE_UNAVAILABLE, _BLANK.format("Building the book…")
        elif path.is_file():
            status, page = HTTPStatus.OK, path.read_text("utf-8")
        else:
            status, page = HTTPStatus.NOT_FOUND, _BLANK.format("There is no such page yet.")
        extra = _PANEL.format(html.escape("\n\n".join(problems))) if problems else ""
        extra += _RELOAD % {"wait": _WAIT, "build": build}
        before, end, after = page.rpartition("</body>")
        self._send(status, "text/html", before + extra + end + after if end else page + extra)

    def _send(self, status: HTTPStatus, kind: str, text: str) -> None:
        body = text.encode()
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_: Any) -> None:
        """The terminal is kept for the build's messages."""
