"""No link in the built site may be dead, nor any resource come from elsewhere."""

import posixpath
from pathlib import Path
from urllib.parse import unquote, urlsplit

from generator.pages.documents import read_page
from generator.support.errors import BuildError


def check_links(site: Path) -> None:
    files = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    pages = {name: read_page(site / name) for name in sorted(files) if name.endswith(".html")}
    anchors = {name: set(page.xpath("//@id")) for name, page in pages.items()}
    for name, page in pages.items():
        resources = set(page.xpath("//@src | //link[@rel!='canonical']/@href"))
        for link in resources | set(page.xpath("//a/@href")):
            url = urlsplit(link)
            if url.netloc and link in resources:
                raise BuildError(f"{name} loads {link} from another site")
            if url.scheme:
                continue
            target = (
                posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(url.path))) if url.path else name
            )
            if target not in files:
                target = posixpath.normpath(f"{target}/index.html")
            if target not in files or (url.fragment and url.fragment not in anchors.get(target, ())):
                raise BuildError(f"{name} has a dead link: {link}")
