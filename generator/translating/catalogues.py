"""Keep each catalogue in step with the sources that use it."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po

from generator.support.errors import BuildError
from generator.support.paths import PACKAGE, SITE_SRC, write
from generator.translating.extraction import extract
from rules.catalogue import SECTION_IDS
from rules.core.wording.catalogue import FOLDER
from rules.core.wording.locale import LANGS, Lang

TRANSLATED = tuple(lang for lang in LANGS if lang != "en")
_RULES = PACKAGE.parent / "rules"
_WORDED_BY_CORE = ("*.py", "requests/*.py", "migrations/**/*.py")


class Domain(NamedTuple):
    """The sources that share a catalogue."""

    home: Path
    also: tuple[Path, ...] = ()

    def sources(self) -> list[Path]:
        return [*self.home.rglob("*"), *self.also]

    def file(self, lang: Lang, extension: str) -> Path:
        return self.home / FOLDER / f"{lang}.{extension}"

    def read(self, lang: Lang) -> Catalog:
        path = self.file(lang, "po")
        if not path.exists():
            return Catalog(lang, project="Paravent", header_comment="# Paravent", fuzzy=False)
        return read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)


def domains() -> dict[str, Domain]:
    return {
        "core": Domain(_RULES / "core", tuple(path for found in _WORDED_BY_CORE for path in _RULES.glob(found))),
        **{name: Domain(_RULES / name) for name in SECTION_IDS},
        "site": Domain(SITE_SRC, tuple(PACKAGE.rglob("*.py"))),
    }


def check_compiled() -> None:
    for name, domain in domains().items():
        for lang in TRANSLATED:
            if not domain.file(lang, "mo").is_file():
                raise BuildError(f"{name} has no {lang}.mo yet: run `./run python -m generator.translating {name}`")


def update(domain: Domain, lang: Lang) -> None:
    """Add new English, drop what is gone, and compile. Reworded English keeps its translation, marked fuzzy."""
    catalogue = domain.read(lang)
    catalogue.update(extract(domain.sources()), update_creation_date=False)
    save(domain, lang, catalogue)


def save(domain: Domain, lang: Lang, catalogue: Catalog) -> None:
    for message in catalogue:
        # Babel takes our braces and percent signs for Python's formats, which Poedit would then enforce.
        message.flags &= {"fuzzy"}
    text, compiled = io.BytesIO(), io.BytesIO()
    write_po(text, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
    write_mo(compiled, catalogue)
    write(domain.file(lang, "po"), text.getvalue())
    write(domain.file(lang, "mo"), compiled.getvalue())


def faults(domain: Domain, lang: Lang) -> Iterator[str]:
    catalogue = domain.read(lang)
    wanted, written = _entries(extract(domain.sources())), _entries(catalogue)
    yield from (f"missing: {key}" for key in wanted if not written.get(key))
    yield from (f"stale: {key}" for key in written if key not in wanted)
    yield from (f"fuzzy: {message.id}" for message in catalogue if message.id and message.fuzzy)
    for key, translation in written.items():
        if translation and _placeholders(key[1]) != _placeholders(translation):
            yield f"placeholders differ: {key}"
    compiled = _entries(read_mo(io.BytesIO(domain.file(lang, "mo").read_bytes())))
    yield from (f"not compiled: {key}" for key, text in written.items() if text and compiled.get(key) != text)


def _entries(catalogue: Catalog) -> dict[tuple[str, str], str]:
    """Translations by context and English. Babel reads a compiled context as bytes."""
    return {
        (context.decode() if isinstance(context := entry.context or "", bytes) else context, str(entry.id)): str(
            entry.string or ""
        )
        for entry in catalogue
        if entry.id
    }


def _placeholders(text: str) -> set[str]:
    """Each language chooses its own plural forms, but not what is filled in or signed. A broken brace shows too."""
    return {
        found[0] if found[1] is None else found[1] + (found[2] or "")
        for found in re.finditer(r"\{(\w+)(?:(:\+)|:[^{}|]+\|[^{}|]+)?\}|[{}]", text)
    }
