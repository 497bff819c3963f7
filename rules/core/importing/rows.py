"""One row of a spreadsheet, under known headings."""

import re

from rules.core.importing.accounts import unused_lines
from rules.core.importing.apostrophes import unguarded
from rules.core.importing.blocks import give, read_page, whole_draft
from rules.core.importing.columns import GAME, SKILLS, Column
from rules.core.importing.documents import check_game
from rules.core.importing.drafts import Draft, Entry, Findings, entry_of, quoted
from rules.core.importing.labels import key, keys
from rules.core.importing.vocabulary import Lexicon
from rules.core.wording.text import t

_SUMS = keys("total, totals, totaux, sum, somme, average, moyenne")
_LONGEST_LIST = 2_000


class RowReader:
    def __init__(self, game_id: str, lexicon: Lexicon, findings: Findings) -> None:
        self.game_id, self.lexicon, self.findings = game_id, lexicon, findings
        self.draft: Draft | None = None
        self.figures: dict[str, str] = {}
        """As its first row gave them."""

    def read(self, columns: list[Column], row: list[str]) -> None:
        text = " ".join(filter(None, row))
        if any(row[len(columns) :]):
            remark = t("{row} was left out: it has more cells than there are headings.", row=quoted(text))
            self.findings.remarks.append(remark)
            return
        cells = [(column, unguarded(cell)) for column, cell in zip(columns, row, strict=False) if cell]
        own = {column.field: cell for column, cell in cells if column.field and column.attack is None}
        name, is_export = own.pop("name", ""), GAME in own
        has_figures = bool(own) or any(column.attack for column, _ in cells)
        if not (name or re.search(r"\d", text)) or not (is_export or (has_figures and key(name) not in _SUMS)):
            self.findings.left_out += [text] if text else []
            return
        if is_export:
            check_game(own[GAME], self.game_id)
        # A row goes on from the one above if it adds nothing but an attack.
        is_repeated = own == self.figures and not is_export and self._is_new_attack(cells)
        if self.draft is None or (own and not is_repeated) or name not in ("", self.draft.cells.get("name")):
            self.draft, self.figures = self.findings.add(Draft(exact=is_export)), own
            # The first export had no column for skills.
            self.draft.version = 1 if is_export and all(column.field != SKILLS for column in columns) else None
        self._fill(self.draft, cells)

    def _is_new_attack(self, cells: list[tuple[Column, str]]) -> bool:
        named = [cell for column, cell in cells if column.attack and column.field == "name"]
        return bool(self.draft and named and all(attack.name not in named for attack in self.draft.attacks))

    def _fill(self, draft: Draft, cells: list[tuple[Column, str]]) -> None:
        attacks: dict[int, Entry] = {}
        for (heading, field, number), cell in cells:
            words = f"{heading}: {cell}" if heading else cell
            if number is not None:
                attack = attacks.setdefault(number, Entry())
                attack.put(field, cell, words)
                attack.words = f"{attack.words}, {cell}".removeprefix(", ")
            elif field == SKILLS and draft.exact:
                skills = (line.rpartition(": ") for line in cell.splitlines())
                draft.skills += [entry_of({"name": name, "score": score}) for name, _, score in skills]
            elif field == SKILLS:
                self._read_list(draft, "Skills", cell, words)
            elif not field and not draft.exact and (cell.endswith("%") or key(heading) in self.lexicon.skills):
                self._read_list(draft, "", f"{heading} {cell}", words)
            elif field != GAME and not (field in draft.cells and field in ("name", "notes")):
                draft.put(field, cell, words)
            elif field != GAME and cell != draft.cells[field]:
                draft.leave(words)
        for _, attack in sorted(attacks.items()):
            if draft.exact or attack.cells.keys() != {"name"}:
                draft.arm(attack)
            else:
                self._read_list(draft, "Attacks", attack.cells["name"], attack.quotes[0].words)

    def _read_list(self, draft: Draft, heading: str, cell: str, words: str) -> None:
        """A cell that holds what a stat block's line would."""
        if len(cell) > _LONGEST_LIST:
            draft.leave(words)
            return
        page = read_page(f"{heading}:\n{cell}" if heading else cell, self.lexicon)
        if unused_lines(whole_draft(page)):
            draft.leave(words)
        for find in page.finds:
            give(draft, find)
