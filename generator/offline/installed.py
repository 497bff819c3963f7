"""The web app manifest and the service worker."""

import base64
import hashlib
import json
from pathlib import Path

from generator.offline.downloads import DISK_EDITION
from generator.pages.stage import DESCRIPTION
from generator.printing.typesetting import typeset
from generator.support.paths import SITE_SRC, write
from rules.core.wording.locale import LANGS, Locale

_INK = "#24201c"
_ICON_SIZES = (192, 512)
_ON_DEMAND = ("*.pdf", DISK_EDITION, "sitemap.xml*", ".*")


def write_app_manifests(site: Path) -> None:
    icons = {size: _icon(size) for size in _ICON_SIZES}
    # The root page has its own, which opens on the choice of a language.
    for folder in (*LANGS, ""):
        lang = next((lang for lang in LANGS if lang == folder), LANGS[0])
        assets = "assets" if folder else f"{lang}/assets"
        manifest = {
            "name": "Paravent",
            "description": DESCRIPTION.show(Locale(lang)),
            "lang": lang,
            "start_url": "./",
            "scope": "../" if folder else "./",
            "display": "standalone",
            "background_color": _INK,
            "theme_color": _INK,
            "icons": [
                {"src": f"{assets}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
                for size in icons
                for purpose in ("any", "maskable")
            ],
        }
        write(site / folder / "manifest.webmanifest", json.dumps(manifest))
        for size, image in icons.items():
            write(site / lang / "assets" / f"icon-{size}.png", image)


def write_service_worker(site: Path) -> None:
    """Last of all, as it lists every other file."""
    files = {
        path.relative_to(site).as_posix().removesuffix("index.html"): _fingerprint(path.read_bytes())
        for path in sorted(site.rglob("*"))
        if path.is_file() and not any(map(path.match, _ON_DEMAND))
    }
    script = (SITE_SRC / "offline" / "sw.js").read_text("utf-8")
    write(site / "sw.js", f"const FILES = {json.dumps(files)};\n{script}")


def _fingerprint(content: bytes) -> tuple[str, int]:
    return base64.b64encode(hashlib.sha256(content).digest()).decode(), len(content)


def _icon(size: int) -> bytes:
    page = f'#set page(width: {size}pt, height: {size}pt, margin: 0pt, fill: rgb("{_INK}"))'
    drawing = (SITE_SRC / "images" / "icon.svg").read_text("utf-8")
    return typeset("the icon", {"main.typ": page + '\n#image("icon.svg", width: 100%)', "icon.svg": drawing}, "png")
