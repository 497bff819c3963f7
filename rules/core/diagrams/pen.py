"""Shapes and words as SVG. A `style` names classes of site_src/css/5-diagrams.css, which holds every colour."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.answers.markup import escape
from rules.core.diagrams import lettering
from rules.core.wording.locale import Locale
from rules.core.wording.text import Text, Value, show

SIZE = 12
"""Of all text, in the drawing's own units. One is a pixel on the narrowest phone."""
LINE = 15
_BASELINE = 11.7
_HATCHING = 5


class Link(NamedTuple):
    """A rectangle that leads to a rule."""

    x: float
    y: float
    width: float
    height: float
    rule: str
    label: str


class Label(NamedTuple):
    """What is said of the point `x`, in lines of (words, style)."""

    x: float
    lines: Sequence[tuple[Value, str]]


class Pen:
    """It draws across `width`, from the top down. `face` is the font's width against that of `lettering`."""

    def __init__(self, locale: Locale, width: float, face: float = 1) -> None:
        self.locale, self.width, self.em = locale, width, SIZE * face
        self.y: float = 0
        """The foot of what is drawn so far. Whoever draws moves it down."""
        self.title: Text | None = None
        """In place of the diagram's own."""
        self.links: list[Link] = []
        self.shapes: list[str] = []
        self.words: list[str] = []

    def box(self, x: float, y: float, width: float, height: float, style: str, corner: float = 0) -> None:
        rounded = f' rx="{corner:g}"' if corner else ""
        self.shapes.append(
            f'<rect class="{style}" x="{x:.4g}" y="{y:.4g}" width="{width:.4g}" height="{height:.4g}"{rounded}/>'
        )

    def circle(self, x: float, y: float, radius: float, style: str) -> None:
        self.shapes.append(f'<circle class="{style}" cx="{x:.4g}" cy="{y:.4g}" r="{radius:.4g}"/>')

    def path(self, style: str, *moves: str | float) -> None:
        """SVG's commands and their numbers, in order."""
        if moves:
            course = " ".join([move if isinstance(move, str) else f"{move:.4g}" for move in moves])
            self.shapes.append(f'<path class="{style}" d="{course}"/>')

    def stamp(self, outline: str, x: float, y: float, scale: float, style: str) -> None:
        """A ready-made path, with its origin at (x, y). Its lines keep their weight at any scale."""
        place = f'transform="translate({x:.4g} {y:.4g})scale({scale:.4g})" stroke-width="{1 / scale:.2g}"'
        self.shapes.append(f'<path class="{style}" {place} d="{outline}"/>')

    def hatched(self, x: float, y: float, width: float, height: float) -> None:
        """What is stopped or taken off. A pattern would need an id, which two drawings on a page would share."""
        self.box(x, y, width, height, "blank")
        moves: list[str | float] = []
        for reach in range(_HATCHING, int(width + height), _HATCHING):
            low, high = max(0, reach - height), min(reach, width)
            moves += ("M", x + low, y + reach - low, "l", high - low, low - high)
        self.path("hatch", *moves)

    def arrow(self, x: float, y: float, across: float = 0, down: float = 0) -> None:
        """To the right, or else down."""
        if across:
            self.path("wire", "M", x, y, "h", across - 4)
            self.path("ink", "M", x + across, y, "l-6 3.5v-7z")
        else:
            self.path("wire", "M", x, y, "v", down - 4)
            self.path("ink", "M", x, y + down, "l-3.5-6h7z")

    def say(self, value: Value) -> str:
        return show(value, self.locale)

    def measure(self, value: Value, style: str = "") -> float:
        return lettering.ems(self.say(value)) * self._em(style)

    def wrap(self, value: Value, room: float, style: str = "") -> list[str]:
        return lettering.wrapped(self.say(value), room / self._em(style))

    def shorten(self, value: Value, room: float, style: str = "") -> str:
        return lettering.shortened(self.say(value), room / self._em(style))

    def text(self, x: float, y: float, value: Value, style: str = "") -> None:
        """One line, whose top is at `y`. It starts at `x`, unless its style has `mid` or `end`."""
        classes = f' class="{style}"' if style else ""
        self.words.append(f'<text{classes} x="{x:.4g}" y="{y + _BASELINE:.4g}">{escape(self.say(value))}</text>')

    def centred(self, x: float, y: float, value: Value, style: str = "") -> None:
        self.text(x, y - LINE / 2, value, f"mid {style}".strip())

    def paragraph(self, x: float, y: float, room: float, value: Value, style: str = "") -> float:
        """Returns its foot."""
        for line in self.wrap(value, room, style):
            self.text(x, y, line, style)
            y += LINE
        return y

    def note(self, value: Value, style: str = "") -> None:
        """A paragraph under what is drawn."""
        self.y = self.paragraph(0, self.y, self.width, value, style)

    def spread(self, labels: Sequence[Label], y: float, gap: float = 10) -> list[float]:
        """Write labels side by side, each as near its point as the others allow.

        Returns where a leader should leave each: right over its point, if it reaches that far.
        """
        widths = [max(self.measure(*line) for line in label.lines) for label in labels]
        lefts: list[float] = []
        edge: float = 0
        for label, width in zip(labels, widths, strict=True):
            lefts.append(max(edge, label.x - width / 2))
            edge = lefts[-1] + width + gap
        edge = self.width
        for place in reversed(range(len(labels))):
            lefts[place] = min(lefts[place], edge - widths[place])
            edge = lefts[place] - gap
        middles = [left + width / 2 for left, width in zip(lefts, widths, strict=True)]
        for label, middle in zip(labels, middles, strict=True):
            for row, (words, style) in enumerate(label.lines):
                self.text(middle, y + row * LINE, words, f"mid {style}".strip())
        return [min(max(one.x, left), left + width) for one, left, width in zip(labels, lefts, widths, strict=True)]

    def key(self, entries: Sequence[tuple[str, Value, str]]) -> None:
        """A legend under what is drawn. Each entry has its swatch's style, its words and their style."""
        x: float = 0
        for swatch, words, style in entries:
            width = 15 + self.measure(words, style)
            if x and x + width > self.width:
                x, self.y = 0, self.y + LINE + 1
            self.box(x + 0.5, self.y + 2.5, 10, 10, swatch)
            self.y = self.paragraph(x + 15, self.y, self.width - 15, words, style) - LINE
            x += width + 12
        self.y += LINE if entries else 0

    def _em(self, style: str) -> float:
        return self.em * lettering.BOLDER if "bold" in style else self.em
