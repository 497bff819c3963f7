"""A static host on the loopback address, which a test can slow, break, update and stop."""

import json
import threading
from functools import partial
from http.server import ThreadingHTTPServer

from generator.commands.serve import Handler
from rules import answer

# It speaks as runtime/worker.js does, and has this process answer.
_RELAY = b"""postMessage({ rules: new Uint8Array(1), restored: true });
let last = Promise.resolve();
onmessage = ({ data: { id, request } }) => {
  last = last.then(async () => {
    const response = await fetch("answer", { method: "POST", body: request });
    postMessage({ id, reply: await response.text() });
  }).catch(() => {}); // The page is being left.
};"""
_ONE_AT_A_TIME = threading.Lock()


class _Handler(Handler):
    # One request a connection, so that stopping the host leaves none open.
    protocol_version = "HTTP/1.0"

    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=str(host.folder))

    def translate_path(self, path):
        return super().translate_path(
            "/" + path.removeprefix(self.host.prefix) if path.startswith(self.host.prefix) else "/outside"
        )

    def do_GET(self):
        path = self.path.partition("?")[0].removeprefix(self.host.prefix)
        self.host.asked.append(path)
        # Copies made by tests can be newer or older than the original within one second.
        del self.headers["If-Modified-Since"]
        instead = _RELAY if self.host.relayed and path == "runtime/worker.js" else self.host.interfere(path)
        if instead is None:
            super().do_GET()
        elif isinstance(instead, int):
            self.send_error(instead)
        else:
            self.send_bytes(instead, self.guess_type(path))

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with _ONE_AT_A_TIME:
            reply = json.dumps(answer(request))
        self.send_bytes(reply.encode(), "application/json")

    def send_bytes(self, content, kind):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(content)


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class Host:
    def __init__(self, folder, prefix="/", relayed=False):
        self.folder, self.prefix = folder, prefix
        self.relayed = relayed
        """CPython answers in place of Pyodide, whose start would take most of a test's time."""
        self.asked = []
        self.interfere = lambda path: None
        """Gives an error status or other bytes for a path, or None to serve it."""
        self.server = _Server(("127.0.0.1", 0), partial(_Handler, self))
        self.url = f"http://127.0.0.1:{self.server.server_port}{prefix}"
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()
