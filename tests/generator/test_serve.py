import mimetypes
import threading
from urllib.request import urlopen

import pytest

from generator.commands.serve import MEDIA_TYPES, open_server


@pytest.mark.parametrize(
    ("name", "media_type"),
    [
        ("index.html", "text/html"),
        ("site.css", "text/css"),
        ("sw.js", "text/javascript"),
        ("pyodide.asm.wasm", "application/wasm"),
        ("manifest.webmanifest", "application/manifest+json"),
        ("icon.svg", "image/svg+xml"),
        ("table.csv", "text/csv"),
        ("notes.unknown", "application/octet-stream"),
    ],
)
def test_a_type_does_not_depend_on_the_machine(name, media_type, tmp_path, monkeypatch):
    # On Windows, Python fills this table from the registry, which any installed program may have changed.
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, (tmp_path / name).suffix, "text/plain")
    (tmp_path / name).touch()
    with open_server(tmp_path, 0) as server:
        threading.Thread(target=server.handle_request).start()
        with urlopen(f"http://127.0.0.1:{server.server_port}/{name}") as response:
            assert response.headers.get_content_type() == media_type


def test_every_kind_of_file_in_the_site_has_a_type(site):
    assert {path.suffix for path in site.rglob("*") if path.is_file()} - {""} <= MEDIA_TYPES.keys()
