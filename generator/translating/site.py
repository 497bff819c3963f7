"""The words of the site itself, which the generator, the templates, the scripts and the PDFs share."""

from generator.support.paths import SITE_SRC
from rules.core import Translator
from rules.core.wording.locale import LANGS, Lang


def site_translator() -> Translator:
    return Translator(lambda name: (SITE_SRC / name).read_bytes())


t = site_translator()


def other_lang(lang: Lang) -> Lang:
    """The one that the language switch leads to."""
    return next(other for other in LANGS if other != lang)
