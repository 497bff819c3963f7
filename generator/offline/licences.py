"""The licences of the software that the site includes, which travel with every copy of it."""

from importlib.metadata import distribution
from pathlib import Path

from generator.runtime.libraries import library_licences
from generator.support.paths import SITE_SRC, write

_ICON_LICENCES = {"material": "LICENSE", "octicons": "LICENSE", "fontawesome": "LICENSE.txt"}


def write_licences(folder: Path) -> None:
    """Most come from the installed releases. site_src/licences has those that no installed package holds."""
    theme = distribution("mkdocs-material")
    texts = {path.name: path.read_text("utf-8") for path in (SITE_SRC / "licences").glob("*.txt")}
    texts["material.txt"] = next(
        file for file in theme.files or () if file.parts[-2:] == ("licenses", "LICENSE")
    ).read_text("utf-8")
    for icons, name in _ICON_LICENCES.items():
        texts[f"icons-{icons}.txt"] = theme.locate_file(f"material/templates/.icons/{icons}/{name}").read_text("utf-8")
    texts |= {f"{name}.txt": text for name, text in library_licences().items()}
    for name, text in texts.items():
        # The byte order mark names the encoding where a host does not.
        write(folder / name, text.encode("utf-8-sig"))
