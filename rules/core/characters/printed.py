"""A layout as worded data, blank for Typst or filled in for the browser."""

from collections.abc import Iterable, Iterator
from typing import Any

from rules.core.characters.layout import Attacks, Box, Boxes, Column, Layout, Lines, Notes, Panel, Skills, Ticks, Track
from rules.core.characters.reading import NAME, Read, attacks_of
from rules.core.characters.reply import as_given, attack_name
from rules.core.declaring.switches import Switches
from rules.core.inputs.fields import Choice, Choices, Field, Flag, Number
from rules.core.wording.folding import folded
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, Shown, Text, Value, joined, show, t
from rules.core.wording.values import Percent

_NAME_WIDTH, _REST_WIDTH = 3.5, 3
_TICKED = Flag | Choice | Choices


def blank_sheet(layout: Layout, locale: Locale) -> Json:
    return _Page(layout, None, locale, Switches()).worded()


def filled_sheet(layout: Layout, read: Read, locale: Locale, switches: Switches) -> Json:
    return _Page(layout, read, locale, switches).worded()


def placed_fields(layout: Layout) -> set[str]:
    """The fields of a character that have a place of their own."""
    panels = (panel for row in layout.rows for stack in row for panel in stack.panels)
    items = [item for panel in panels if isinstance(panel, Boxes | Ticks) for item in panel.items]
    return {name for item in items for name in _shown_by(item)}


def _shown_by(item: str | Box | Column | Text) -> list[str]:
    return [item] if isinstance(item, str) else [] if isinstance(item, Text) else list(item.shows)


class _Page:
    def __init__(self, layout: Layout, read: Read | None, locale: Locale, switches: Switches) -> None:
        self.layout, self.sheet, self.locale, self.switches = layout, layout.sheet, locale, switches
        self.plain: Json = read.plain if read else {}
        self.one: Any = read.record if read else None
        self.fields = {field.name: field for field in self.sheet.fields}

    def worded(self) -> Json:
        placed = placed_fields(self.layout)
        given = [field for name, field in self.fields.items() if name in self.plain]
        return {
            "heading": [self.say(label) for label in (NAME.label, *self.layout.heading)],
            "rows": [
                [{"width": width, "panels": list(map(self.panel, panels))} for width, panels in row]
                for row in self.layout.rows
            ],
            "rest": self.labelled(field for field in given if field.name not in placed),
            "ticked": self.labelled(field for field in given if field.name in placed and isinstance(field, _TICKED)),
        }

    def labelled(self, fields: Iterable[Field]) -> str:
        return self.say(joined(*(_labelled(field, self.plain[field.name]) for field in fields), separator=" · "))

    def say(self, value: Value) -> str:
        return "" if value is None else show(value, self.locale)

    def panel(self, panel: Panel) -> Json:
        match panel:
            case Boxes():
                items = list(map(self.box, panel.items))
                body = {"is": "boxes", "items": items, "across": panel.across, "large": panel.large}
                body |= {"on_card": panel.on_card}
            case Ticks():
                body = {"is": "ticks", "groups": list(self.ticks(panel))}
            case Attacks():
                body = self.attacks(panel)
            case Skills():
                body = self.skills(panel)
            case Track():
                cells = [
                    [self.say(text), shade] for text, shade in (panel.cells(self.one) if self.one else panel.blank)
                ]
                hint = self.say(joined(None if self.one else panel.blank_hint, panel.hint))
                body = {"is": "track", "cells": cells, "across": panel.across, "hint": hint, "on_card": panel.on_card}
            case Lines():
                body = {"is": "lines", "lines": panel.lines}
            case Notes():
                body = {"is": "notes"}
        return {"title": self.say(panel.title), **body}

    def box(self, item: str | Box) -> Json:
        if isinstance(item, Box):
            text = self.say(item.value(self.one, self.switches)) if self.one else ""
            hint = item.hint(self.switches) if callable(item.hint) else item.hint
            return {"label": self.say(item.label), "text": text, "hint": self.say(hint)}
        field = self.fields[item]
        known = self.one and (item in self.plain or not field.rare)
        return {
            "label": self.say(field.label),
            "text": self.say(_figure(field, getattr(self.one, item))) if known else "",
            "hint": "",
        }

    def ticks(self, panel: Ticks) -> Iterator[Json]:
        """Each choice is a group. Everything else makes one more."""
        loose = []
        for item in panel.items:
            field = self.fields[item] if isinstance(item, str) else None
            value = getattr(self.one, field.name) if field and self.one else None
            if isinstance(field, Choice | Choices):
                chosen = value if isinstance(value, tuple) else (value,)
                options = [[self.say(label), key in chosen] for key, label in field.options.items()]
                yield {"label": self.say(field.label) if field.label.en != panel.title.en else "", "options": options}
            else:
                label = self.say(field.label if field else item)
                loose.append([label[:1].upper() + label[1:], bool(value)])
        if loose:
            yield {"label": "", "options": loose}

    def attacks(self, panel: Attacks) -> Json:
        fields = {field.name: field for field in self.sheet.attack_fields}
        columns = [_column(fields[item]) if isinstance(item, str) else item for item in panel.columns]
        shown = {name for column in columns for name in column.shows}
        listed = (
            [*zip(attacks_of(self.sheet, self.one), self.plain["attacks"] or [{}], strict=True)] if self.one else []
        )
        rows = []
        for attack, plain in listed:
            if panel.holds(attack):
                unusual = [field for name, field in fields.items() if name not in shown and _is_unusual(field, plain)]
                rest = joined(*(_labelled(field, plain[field.name]) for field in unusual), separator=", ")
                cells = [column.value(self.one, attack, self.switches) for column in columns]
                rows.append(list(map(self.say, (attack_name(self.one, attack), *cells, rest))))
        headings = [(NAME.label, _NAME_WIDTH), *(column[:2] for column in columns), (t("Notes"), _REST_WIDTH)]
        return self.listing(headings, rows, panel.lines, 1)

    def skills(self, panel: Skills) -> Json:
        score = self.sheet.score
        if score is None:
            raise ValueError("a sheet with no `score` has no skills")
        rows = [[name, self.say(_figure(score, figure))] for name, figure in self.one.skills] if self.one else []
        usual = [] if self.one else [[name, ""] for name in sorted(map(self.say, panel.usual), key=folded)]
        return self.listing([(NAME.label, 5), (score.label, 2)], rows + usual, panel.lines, panel.across)

    def listing(self, headings: list[tuple[Text, float]], rows: list[list[str]], lines: int, across: int) -> Json:
        columns = [{"label": self.say(label), "width": width} for label, width in headings]
        return {"is": "list", "columns": columns, "rows": rows, "lines": lines, "across": across}


def _column(field: Field) -> Column:
    width = 2 if isinstance(field, Choice) else 1.5
    return Column(field.label, width, lambda one, attack, _: _figure(field, getattr(attack, field.name)), [field.name])


def _figure(field: Field, value: Any) -> Value:
    if value is None or isinstance(value, bool | Shown):
        return value
    if isinstance(field, Choice):
        return field.options[value]
    if isinstance(field, Number):
        return Percent(value) if field.percent else value
    return joined(*value, separator=", ") if type(value) is tuple else str(value)


def _is_unusual(field: Field, plain: Json) -> bool:
    return plain.get(field.name) not in (None, field.default, False)


def _labelled(field: Field, plain: Json) -> Value:
    if isinstance(field, Flag):
        return field.label
    return t("{label}: {read}", label=field.label, read=as_given(field, plain))
