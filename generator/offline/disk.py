"""The zip whose pages open by double-click."""

import base64
import json
import re
from pathlib import Path

from lxml import html
from lxml.html import builder

from generator.offline.downloads import DISK_EDITION, DISK_FOLDER
from generator.pages.documents import read_page
from generator.runtime.libraries import LIBRARY_FOLDER
from generator.scripts.bundle import bundled
from generator.support.paths import write
from generator.support.zipping import zipped

_MEDIA_TYPES = {".js": "text/javascript", ".wasm": "application/wasm"}
# Firefox gives each file its own storage. A page hands over what it holds when framed by `store/gathering.js`.
_HAND_OVER = 'if (name === "hand-over") { parent.postMessage({ ...localStorage }, "*"); stop(); }'
_FOLDER_LINK = re.compile(r"([^:?#]*/|\.\.?|[^:?#]*/\.\.)([?#].*)?")


def write_disk_edition(site: Path) -> None:
    files: dict[str, bytes] = {}
    runtime: dict[str, str] = {}
    for path in sorted(path for path in site.rglob("*") if path.is_file()):
        name = path.relative_to(site).as_posix()
        if name.startswith(f"runtime/{LIBRARY_FOLDER}/"):
            script = f"(window.paraventLibraries ??= {{}}).{path.stem} = {json.dumps(_data_address(path))};\n"
            files[name.removesuffix(path.suffix) + ".js"] = script.encode()
        elif name.startswith("runtime/") and path.suffix != ".txt":
            runtime[path.name] = _data_address(path)
        else:
            files[name] = _page(path) if path.suffix == ".html" else path.read_bytes()
    files["runtime/embedded.js"] = f"window.paraventRuntime = {json.dumps(runtime)};\n".encode()
    files["store.html"] = f'<!doctype html><meta charset="utf-8"><script>{bundled("store/frame.js")}</script>'.encode()
    write(site / DISK_EDITION, zipped({f"{DISK_FOLDER}/{name}": content for name, content in files.items()}))


def _data_address(path: Path) -> str:
    media_type = _MEDIA_TYPES.get(path.suffix, "application/octet-stream")
    return f"data:{media_type};base64,{base64.b64encode(path.read_bytes()).decode()}"


def _page(path: Path) -> bytes:
    """With no server to find a folder's index page, each link names it."""
    page = read_page(path)
    for online in page.xpath("//*[@data-online-only]"):
        online.drop_tree()
    page.xpath("//meta[@charset]")[0].addnext(builder.SCRIPT(_HAND_OVER))
    # From disk, Material's instant navigation would keep its own menus from starting.
    settings = page.get_element_by_id("__config", None)
    if settings is not None and settings.text:
        settings.text = settings.text.replace('"navigation.instant", ', "")
    for link in page.xpath("//a[@href]"):
        if folder := _FOLDER_LINK.fullmatch(link.get("href")):
            link.set("href", f"{folder[1].rstrip('/')}/index.html{folder[2] or ''}")
    return html.tostring(page, doctype="<!doctype html>", encoding="utf-8")
