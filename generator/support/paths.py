"""Where the sources are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# An installed wheel carries the site's sources inside the package.
PROJECT = PACKAGE / "project" if (PACKAGE / "project").is_dir() else PACKAGE.parent
SITE_SRC = PROJECT / "site_src"
MKDOCS_CONFIG = PROJECT / "mkdocs.yml"


def write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
