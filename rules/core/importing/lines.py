"""One line of a stat block: its figures, its attacks, and what is neither."""

import re
from dataclasses import dataclass, field

from rules.core.importing.drafts import Cells, quoted
from rules.core.importing.folding import key
from rules.core.importing.marks import Mark, find_marks
from rules.core.importing.vocabulary import Lexicon
from rules.core.wording.text import Json, Text, t

_PHRASE = re.compile(r"(?:(?! [-–—/] )[^,;:|·•()\[\]])+")
_EDGES = " ,;:|·•/=.-–—*"


@dataclass(eq=False, repr=False)
class Line:
    lead: str = ""
    """What comes before its first figure, which may be a name."""
    figures: list[tuple[str, Json]] = field(default_factory=list)
    attacks: list[Cells] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    remarks: list[Text] = field(default_factory=list)

    or_name: str = ""
    """Its text, if it is one attack that could as well be the next name: "Guard 2"."""

    def leave(self, text: str) -> None:
        if re.search(r"\w", text):
            self.left_out.append(trimmed(text))


def trimmed(text: str) -> str:
    """Without the punctuation that set it apart, but with its own brackets.

    >>> trimmed("], Sword (long) [")
    'Sword (long)'
    """
    text = text.lstrip(_EDGES + ")]").rstrip(_EDGES + "([")
    if text.startswith(("(", "[")) and not re.search(r"[)\]].", text):
        text = text[1:]
    return text if re.search(r"[(\[]", text) else text.rstrip(")]")


def read_line(text: str, lexicon: Lexicon, among_attacks: bool = False) -> Line:
    """Under a heading such as "Attacks", an attack needs no damage."""
    marks, line = find_marks(text, lexicon), Line()
    damage = lexicon.vocabulary.damage
    last_blow = max((mark.start for mark in marks if mark.of_attack and mark.field == damage), default=-1)
    if last_blow < 0 and not among_attacks:
        marks = [mark for mark in marks if not mark.of_attack]
    if among_attacks and not marks:
        _read_bare_attacks(text, lexicon, line)
        line.or_name = text if len(line.attacks) == 1 and not line.left_out else ""
        return line
    attack, position = None, 0
    for mark in marks:
        gap = text[position : mark.start]
        # "Blast: Accuracy 7, damage 6" names the attack's attribute.
        word = lexicon.words.get(key(mark.label)) if last_blow >= 0 and (attack or trimmed(gap)) else None
        if mark.of_attack or (word and (attack or position == 0)):
            if attack and mark.of_attack and mark.field in attack.cells and not re.search(r"\w", gap):
                line.leave(text[mark.start : mark.end])
            else:
                attack = _attack_for(mark, gap, attack, line, lexicon, more_to_come=mark.start <= last_blow)
                attack.take(mark, word, text[mark.start : mark.end])
        else:
            if attack:
                attack.describe(gap)
                attack.close(among_attacks)
                attack = None
            elif position == 0 and mark.field:
                line.lead = gap
            else:
                _read_ticks(gap, lexicon, line)
            if mark.field:
                line.figures.append((mark.field, mark.value))
            else:
                line.leave(text[mark.start : mark.end])
        position = mark.end
    if attack:
        attack.describe(text[position:])
        attack.close(among_attacks)
    elif marks:
        _read_ticks(text[position:], lexicon, line)
    return line


class _Attack:
    """An attack that is still being read."""

    def __init__(self, opening: str, line: Line, lexicon: Lexicon) -> None:
        self.line, self.lexicon = line, lexicon
        self.cells: Cells = {}
        self.said: list[str] = []
        self.numbers: list[str] = []
        phrases = [found for found in _PHRASE.finditer(opening) if trimmed(found[0])]
        end = len(opening)
        while len(phrases) > 1 and self._understands(phrases[-1][0]):
            end = phrases.pop().start()
        # In "Colt [light pistol, 7 dice]", the name ends at the bracket.
        name, self.aside = [*re.split(r"(?<=\S) ?[(\[](?=[^()\[\]]*$)", opening[:end], maxsplit=1), ""][:2]
        self.name = trimmed(name)

    def take(self, mark: Mark, word: tuple[str, Json] | None, said: str) -> None:
        if mark.of_attack and mark.field in self.cells:
            self.line.leave(said)
            return
        self.said.append(said)
        if mark.of_attack:
            self.cells[mark.field] = mark.value
        elif word:
            self.cells[word[0]] = word[1]
            self.line.figures.append((mark.field, mark.value))

    def describe(self, text: str) -> None:
        for phrase in _PHRASE.findall(text):
            if not self._understands(phrase):
                self.line.leave(phrase)

    def close(self, among_attacks: bool) -> None:
        vocabulary = self.lexicon.vocabulary
        self.describe(self.aside)
        if vocabulary.damage not in self.cells and not among_attacks:
            self.line.leave(" ".join([self.name, *self.said]))
            return
        if vocabulary.bare not in self.cells:
            if not self.numbers and (numbered := re.fullmatch(r"(.*\S) (\d{1,2})", self.name)):
                self.name, self.numbers = trimmed(numbered[1]), [numbered[2]]
            if self.numbers:
                self.cells[vocabulary.bare] = number = self.numbers.pop(0)
                label = self.lexicon.attack_fields[vocabulary.bare].label
                remark = t("In {attack}, {n} was read as “{label}”.", attack=quoted(self.name), n=number, label=label)
                self.line.remarks.append(remark)
        self.line.left_out += self.numbers
        self.line.attacks.append({"name": self.name} | self.cells)

    def _understands(self, phrase: str) -> bool:
        """Takes it in if it is a lone number, or made only of words such as "slashing"."""
        if re.fullmatch(r"[+−–-]?\d{1,3}", phrase.strip()):
            self.numbers.append(phrase.strip())
            return True
        words, said = self.lexicon.words, key(phrase)
        parts = [said] if said in words else said.split()
        if not all(part in words for part in parts):
            return False
        for part in parts:
            self.cells.setdefault(*words[part])
        return True


def _attack_for(
    mark: Mark, gap: str, attack: _Attack | None, line: Line, lexicon: Lexicon, more_to_come: bool
) -> _Attack:
    """The attack that this figure belongs to: the one being read, or the next on the line."""
    if attack is None:
        return _Attack(gap, line, lexicon)
    complete = lexicon.vocabulary.damage in attack.cells
    if not (mark.field in attack.cells or (complete and more_to_come)):
        attack.describe(gap)
        return attack
    # The next name follows the last semicolon, or else the last comma that has a name after it.
    cuts = [found.end() for found in re.finditer(r";|\. " if re.search(r";|\. ", gap) else r"[,|\]]", gap)]
    for cut in [*reversed(cuts[-8:]), 0]:
        following = _Attack(gap[cut:], line, lexicon)
        if re.search(r"[^\W\d]", following.name) and key(following.name) not in lexicon.words:
            attack.describe(gap[:cut])
            attack.close(among_attacks=False)
            return following
    attack.describe(gap)
    return attack


def _read_bare_attacks(text: str, lexicon: Lexicon, line: Line) -> None:
    """Such as "Sword 3, Bow (2)"."""
    for piece in re.split(r"[;,](?![^()]{0,80}\))", text):
        attack = _Attack(piece, line, lexicon)
        if attack.name and (attack.numbers or re.search(r" \d{1,2}$", attack.name)):
            attack.close(among_attacks=True)
        else:
            line.leave(piece)


def _read_ticks(text: str, lexicon: Lexicon, line: Line) -> None:
    for phrase in re.split(r"[,;|]", text):
        if tick := lexicon.ticks.get(key(phrase)):
            line.figures.append((tick, True))
        else:
            line.leave(phrase)
