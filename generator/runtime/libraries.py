"""The two libraries that open imported files, each with the standard modules that only it needs.

The page fetches one when a file calls for it. The browser tests open such files in the shipped bundle.
"""

from importlib.metadata import distribution
from typing import NamedTuple

from generator.runtime.standard_library import modules_of

LIBRARY_FOLDER = "libraries"


class Library(NamedTuple):
    packages: tuple[str, ...]
    standard_modules: str


LIBRARIES = {
    "charset_normalizer": Library(
        ("charset_normalizer",),
        "encodings/cp1252 encodings/utf_16 encodings/utf_16_be encodings/utf_16_le logging/__init__ string threading",
    ),
    "openpyxl": Library(
        ("openpyxl", "et_xmlfile"),
        """_compression datetime fnmatch glob hashlib ipaddress mimetypes pathlib shutil string tempfile threading
        urllib/__init__ urllib/parse xml/__init__ xml/etree zipfile""",
    ),
}


def library_files(library: Library, whole: bytes) -> dict[str, bytes]:
    """From the installed releases, without their compiled extensions, and from Pyodide's `whole` standard library."""
    files = modules_of(whole, library.standard_modules)
    for package in library.packages:
        installed = (file for file in distribution(package).files or () if file.parts[0] == package)
        files |= {file.as_posix(): file.read_binary() for file in installed if file.suffix == ".py"}
    return files


def library_licences() -> dict[str, str]:
    """By library: the licences of its packages, one after the other."""
    return {
        name: "\n\n".join(
            f"{package}\n\n{file.read_text('utf-8')}"
            for package in library.packages
            for file in sorted(distribution(package).files or ())
            if file.name.startswith("LICEN")
        )
        for name, library in LIBRARIES.items()
    }
