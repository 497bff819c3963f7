"""The lines of a text, each read in the light of those above it: headings, rows of labels, notes that run on."""

import re
from collections.abc import Iterator

from rules.core.importing.folding import key, unadorned
from rules.core.importing.label_rows import LabelRow, find_labels
from rules.core.importing.lines import Line, read_line, trimmed
from rules.core.importing.vocabulary import ATTACK_LABELS, Lexicon, keys
from rules.core.inputs.errors import InputError
from rules.core.wording.text import t

BLANK = ""
MAX_LINES = 50_000
_LONGEST_LINE = 2_500
_ATTACK_HEADINGS = keys(ATTACK_LABELS)
_HEADINGS = _ATTACK_HEADINGS | keys(
    "attributes, attributs, characteristics, caractéristiques, caracs, stats, statistics, statistiques, skills, "
    "active skills, compétences, powers, pouvoirs, gear, equipment, équipement, matériel, combat, defence, defences, "
    "defense, defenses, derived, derived characteristics, valeurs dérivées"
)


def understood_lines(text: str, lexicon: Lexicon) -> Iterator[Line | str]:
    """A line that holds no figure stays as text: it may turn out to be a name."""
    layout = _Layout(lexicon)
    for raw in _paired(text, lexicon):
        if len(raw) > _LONGEST_LINE:
            yield raw
        elif re.search(r"\w", raw):
            yield from layout.read(raw)
        # Neither a blank line nor a rule parts a row of labels from its numbers.
        elif not layout.unanswered:
            layout.under = None
            yield BLANK
    if layout.unanswered:
        yield layout.unanswered


def _paired(text: str, lexicon: Lexicon) -> Iterator[str]:
    """A label and its figure as two cells, or on two lines as a web page copies them, become one pair."""

    def is_label(words: str) -> bool:
        label = key(words) if len(words) < 40 else ""
        return label in lexicon.unused or lexicon.figures.get(label, "name") not in ("name", "notes")

    held, lines = None, text.splitlines()
    if len(lines) > MAX_LINES:
        raise InputError("too_large", t("Stat blocks may run to {n} lines at most.", n=MAX_LINES))
    for raw in lines:
        raw = unadorned(" ".join(raw.split()) if len(raw) > _LONGEST_LINE else raw)
        if held is not None and re.match(r"\s*[+-]?\d", raw) and is_label(held):
            held = f"{held.rstrip(' :')}: {raw}"
            continue
        if held is not None:
            yield held
        cells = re.fullmatch(r"([^\d,;]{1,40})[,;] ?(\d[^;]*);*", raw)
        held = f"{cells[1]}: {cells[2]}" if cells and is_label(cells[1]) else raw
    if held is not None:
        yield held


class _Layout:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.labels: LabelRow | None = None
        self.unanswered = ""
        """A row of labels that has no numbers yet."""
        self.under: str | None = None
        """The heading that still holds: "attacks" or "notes"."""

    def read(self, raw: str) -> Iterator[Line | str]:
        words = " ".join(raw.split())
        if row := self._row(raw, words):
            self.unanswered = ""
            yield row
            return
        if self.unanswered:
            yield Line(left_out=[self.unanswered])
        self.labels = find_labels(raw, self.lexicon)
        self.unanswered = words if self.labels else ""
        if not self.labels:
            yield from self._free(words)

    def _row(self, raw: str, words: str) -> Line | None:
        row = self.labels.read(raw) if self.labels else None
        if row is None or read_line(words, self.lexicon).attacks:
            return None
        if self.unanswered:
            return row
        return row if row.figures and not read_line(words, self.lexicon).figures else None

    def _free(self, words: str) -> list[Line | str]:
        heading, rest = [*re.split(r" ?[:=|] ?", words.strip("| "), maxsplit=1), ""][:2]
        title = key(heading)
        field, headed = self.lexicon.figures.get(title), title in _HEADINGS
        if field == "notes":
            self.under = "notes"
            return [Line(figures=[(field, rest)])]
        if field == "name" and rest:
            self.under = None
            return [*self._named(rest)]
        if self._heads_attacks(words):
            self.under = "attacks"
            return [Line()]
        if headed:
            self.under, words = "attacks" if title in _ATTACK_HEADINGS else None, rest
        line = read_line(words, self.lexicon, self.under == "attacks") if re.search(r"[\d:=½]", words) else Line()
        if self.under == "notes" and not (line.figures or line.attacks):
            return [Line(figures=[("notes", words)])]
        if headed or line.figures or not line.attacks or self.under == "notes":
            self.under = None
        if line.figures or line.attacks:
            return [line]
        return [Line(left_out=[rest]) if headed else words]

    def _heads_attacks(self, words: str) -> bool:
        """Such as "Weapons:" alone, or "Weapon  Skill  Damage"."""
        if re.search(r"\d", words):
            return False
        first, *others = key(words).split() or [""]
        return first in _ATTACK_HEADINGS and (not others or any(word in self.lexicon.attack_figures for word in others))

    def _named(self, rest: str) -> list[Line]:
        line = read_line(rest, self.lexicon)
        if line.figures and trimmed(line.lead):
            name, line.lead = trimmed(line.lead), ""
            return [Line(figures=[("name", name)]), line]
        return [Line(figures=[("name", rest)])]
