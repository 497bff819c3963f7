"""English in the code, and every other language in a gettext catalogue."""

import io
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rules.core.wording.locale import Lang

if TYPE_CHECKING:
    from gettext import NullTranslations

FOLDER = "translations"


class Catalogue:
    """One part of the project's translations. `read` gives the bytes of a file such as translations/fr.mo."""

    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._read = read
        self._loaded: dict[Lang, NullTranslations] = {}

    def translate(self, english: str, lang: Lang, context: str | None = None) -> str:
        # gettext keeps its own header under the empty string.
        if lang == "en" or not english:
            return english
        if lang not in self._loaded:
            # Imported here, so that an English page never waits for it.
            from gettext import GNUTranslations, NullTranslations

            try:
                self._loaded[lang] = GNUTranslations(io.BytesIO(self._read(f"{FOLDER}/{lang}.mo")))
            except FileNotFoundError:
                # A new game answers in English until it is compiled. The build refuses it, and says what to run.
                self._loaded[lang] = NullTranslations()
        return self._loaded[lang].pgettext(context, english) if context else self._loaded[lang].gettext(english)


def files_of(package: str) -> Callable[[str], bytes]:
    """Reads from a folder or from the browser's wheel alike, without the weight of importlib.resources."""
    module: Any = sys.modules[package]
    return lambda name: module.__spec__.loader.get_data(f"{module.__path__[0]}/{name}")
