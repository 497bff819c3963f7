"""The Jinja2 environment of one language."""

from fractions import Fraction
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from generator.support.paths import SITE_SRC
from generator.translating.site import other_lang, t
from rules.core import (
    LENGTH,
    Chance,
    Faces,
    Field,
    Mean,
    Number,
    Percent,
    Signed,
    Stride,
    Value,
    kilograms,
    km_per_hour,
    metres,
    seconds,
)
from rules.core.wording.folding import folded
from rules.core.wording.locale import Lang, Locale
from rules.core.wording.text import Shown, show


def in_both_units(value: Value, lang: Lang) -> Markup:
    """A value as HTML. Where the units matter it is there twice, and CSS shows the reader's."""
    metric, imperial = show(value, Locale(lang)), show(value, Locale(lang, "imperial"))
    if metric == imperial:
        return Markup.escape(metric)
    return Markup('<span class="metric">{}</span><span class="imperial">{}</span>').format(metric, imperial)


def keypad(field: Field) -> str:
    """An iPhone's number pads have no minus sign and no letters."""
    if isinstance(field, Number) and field.widget == "number" and field.minimum >= 0 and not field.lettered:
        return "numeric" if field.step == 1 else "decimal"
    # A phone's decimal keypad has no space, but its comma or point separates dice just as well.
    return "decimal" if isinstance(field, Faces) else "text"


@cache
def environment(lang: Lang) -> Environment:
    def finalize(value: Any) -> Any:
        return in_both_units(value, lang) if isinstance(value, Shown | Fraction | int | tuple | None) else value

    jinja = Environment(
        loader=FileSystemLoader([SITE_SRC, SITE_SRC / "templates"]),
        undefined=StrictUndefined,
        autoescape=lambda name: bool(name and name.endswith(".html")),
        finalize=finalize,
        # "{#" opens a heading's id in Markdown.
        comment_start_string="{##",
        comment_end_string="##}",
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    jinja.globals.update(lang=lang, other_lang=other_lang(lang), t=t, keypad=keypad)
    jinja.filters.update(
        chance=Chance,
        mean=Mean,
        percent=Percent,
        signed=Signed,
        kilograms=kilograms,
        metres=metres,
        stride=lambda length: Stride(length, LENGTH),
        rolled=lambda faces: Markup('<span class="rolled">{}</span>').format(show(tuple(faces), Locale(lang))),
        km_per_hour=km_per_hour,
        seconds=seconds,
        plain=lambda value: show(value, Locale(lang)),
        worded=lambda values: {key: show(value, Locale(lang)) for key, value in values.items()},
        in_language=lambda value, other: show(value, Locale(other)),
        alphabetical=lambda values: sorted(values, key=lambda value: folded(show(value, Locale(lang)))),
    )
    return jinja


def render_template(name: str, lang: Lang, /, **context: Any) -> str:
    return environment(lang).get_template(name).render(context)


def render_block(name: str, lang: Lang, /, **context: Any) -> str:
    """HTML on one line, which Markdown passes through untouched."""
    return " ".join(line.strip() for line in render_template(name, lang, **context).split("\n") if line.strip())
