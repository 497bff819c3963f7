"""`paravent serve`: the built site on the loopback address."""

import errno
import os
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from generator.commands.build import build
from generator.support.errors import BuildError
from generator.support.processes import run_apart
from generator.support.scratch import scratch_folder

MEDIA_TYPES = {
    ".css": "text/css",
    ".csv": "text/csv",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".pack": "application/octet-stream",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
    ".zip": "application/zip",
}
"""Python's own table comes from the machine. On Windows that is the registry, where .js can be plain text."""


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        # Browsers drop connections whenever the reader moves on.
        with suppress(ConnectionError):
            super().handle()

    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return MEDIA_TYPES.get(Path(path).suffix, "application/octet-stream")

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def open_server(folder: Path, port: int, handler: type[Handler] = Handler) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(folder)))
    except OSError as error:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else f"cannot be opened ({error.strerror})"
        raise BuildError(f"port {port} {cause}; choose another with --port") from error


def serve(port: int) -> None:
    # The port is taken first, so that a clash is reported before the build and not after it.
    with scratch_folder(Path(gettempdir()), "paravent-serving-") as folder, open_server(folder, port) as server:
        run_apart(partial(build, folder))
        print(f"Paravent is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()
