"""Stat blocks: where each starts, whose it is, and what its lines say."""

import re
from itertools import groupby, pairwise, takewhile

from rules.core.characters.reading import MAX_NOTES
from rules.core.importing.drafts import Draft, Findings
from rules.core.importing.layout import BLANK, understood_lines
from rules.core.importing.lines import Line, trimmed
from rules.core.importing.vocabulary import Lexicon
from rules.core.wording.text import t

_LONGEST_NAME = 80


def read_blocks(text: str, lexicon: Lexicon, findings: Findings) -> None:
    blocks = _Blocks(lexicon, findings)
    for understood, run in groupby(understood_lines(text, lexicon), lambda line: isinstance(line, Line)):
        lines = list(run)
        if understood:
            blocks.take([line for line in lines if isinstance(line, Line)])
        else:
            blocks.waiting += [line for line in lines if isinstance(line, str)]
    blocks.leave(blocks.waiting)


class _Blocks:
    def __init__(self, lexicon: Lexicon, findings: Findings) -> None:
        self.lexicon, self.findings = lexicon, findings
        self.draft: Draft | None = None
        self.waiting: list[str] = []
        """The lines of plain text since the last figure."""

    def leave(self, lines: list[str]) -> None:
        (self.draft or self.findings).left_out.extend(filter(None, lines))

    def take(self, run: list[Line]) -> None:
        """Lines with no plain text between them."""
        waiting, self.waiting = self.waiting, []
        first = next((line for line in run if line.figures or line.attacks or line.remarks), None)
        if first is None:
            self.waiting = waiting
        elif self._opens_block(waiting, first, run):
            self._open(waiting, first)
        else:
            self.leave(waiting)
        for line, following in pairwise([*run, Line()]):
            if line.or_name and self._opens_block_alone(following) and not _gives_name(following):
                self._open([line.or_name], following)
                continue
            if line is not first and self._opens_block_alone(line):
                self._open([], line)
            self._add(line)

    def _opens_block(self, waiting: list[str], first: Line, run: list[Line]) -> bool:
        if self.draft is None or self._opens_block_alone(first):
            return True
        place = _place_of_name(waiting)
        if place is None or not self._has_figures() or not (first.figures or first.remarks):
            return False
        if BLANK in waiting[:place] and not waiting[place].endswith(":"):
            return any(field != "notes" for field, _ in first.figures) or bool(first.remarks)
        theirs = takewhile(lambda line: line is first or not _gives_name(line), run)
        return any(field in self.draft.cells for line in theirs for field, _ in line.figures if field != "notes")

    def _opens_block_alone(self, line: Line) -> bool:
        """It gives a name, or starts again as the last block started."""
        fields = [field for field, _ in line.figures if field != "notes"]
        if self.draft is None or not fields or fields[0] == "name":
            return bool(fields)
        again = [field for field in fields if field in self.draft.cells]
        return bool(again) and (len(again) > 1 or bool(trimmed(line.lead)) or again[0] == next(iter(self.draft.cells)))

    def _has_figures(self) -> bool:
        return bool(self.draft and (self.draft.cells or self.draft.attacks or self.draft.remarks))

    def _open(self, waiting: list[str], first: Line) -> None:
        place, name = _place_of_name(waiting), ""
        if first.figures and first.figures[0][0] == "name":
            place = None
        elif trimmed(first.lead) and (place is None or first.lead.rstrip().endswith((":", "-", "–", "—"))):
            place, name, first.lead = None, trimmed(first.lead), ""
        elif place is not None:
            name = waiting[place].rstrip(" :;,|")
        self.leave(waiting[:place])
        self.draft = self.findings.add(Draft(name))
        self.leave([] if place is None else waiting[place + 1 :])

    def _add(self, line: Line) -> None:
        line.leave(line.lead)
        self.leave(line.left_out)
        if (draft := self.draft) is None:
            return
        draft.remarks += line.remarks
        for field, figure in line.figures:
            if field == "name":
                draft.name = figure
            elif field == "notes":
                # Past its limit a note is refused whatever follows, so it need not grow.
                so_far = draft.cells.get(field, "")
                draft.cells[field] = f"{so_far}\n{figure}" if len(so_far) <= MAX_NOTES + 1 else so_far
            elif draft.cells.setdefault(field, figure) != figure:
                label = self.lexicon.fields[field].label if field in self.lexicon.fields else field
                remark = t("“{label}” is given twice: {kept} was kept, and not {other}.")
                draft.remarks.append(remark.filled(label=label, kept=draft.cells[field], other=figure))
        for attack in line.attacks:
            draft.arm(attack)


def _gives_name(line: Line) -> bool:
    return bool(trimmed(line.lead)) or "name" in dict(line.figures)


def _place_of_name(lines: list[str]) -> int | None:
    """The last line that could be a name and starts a paragraph, or else the first that could be one."""
    places = [at for at, line in enumerate(lines) if _could_be_name(line)]
    opening = [at for at in places if at and lines[at - 1] == BLANK]
    return opening[-1] if opening else places[0] if places else None


def _could_be_name(line: str) -> bool:
    sentence = line.endswith((".", "!", "?")) and line.count(" ") > 2
    return 0 < len(line) <= _LONGEST_NAME and not sentence and not re.search(r"%|: ?\S|\d, ", line)
