"""Attacks within a line: a name, then figures that a label or their shape identifies.

Boathook 45% (22/9), damage 1D6+1; Sling 30% 1D8
Harker Model 9 [Heavy Pistol, DV 5P, AP -1, SA, 12(c)]
"""

import re
from collections.abc import Iterator

from rules.core.importing.drafts import Entry, Span
from rules.core.importing.labels import key, keys
from rules.core.importing.layouts.phrases import Brackets, last_phrase, phrases
from rules.core.importing.marks import find_marks
from rules.core.importing.page import CLAIMED, Find, Mark, Page, Stretch

_FILLERS = keys("for, at, doing, does, deals, hit, to, and, damage, dmg, inflige, à, de, et, dégâts")
_OTHER_FIGURE = re.compile(r"[^\W\d][\w' /.-]{0,20}?[ :]++[\d½].{0,20}")
_LAST_NUMBER = re.compile(r" \(?(\d{1,3})\)?$")
_PROSE = re.compile(r" ([a-zà-ÿ]++ [^\W\d]++)")
_MOST_WORDS = 7


def attack_lines(page: Page) -> None:
    for stretch in page.stretches:
        if stretch.under != "prose" and re.search(r"\d", page.plain[stretch.start : stretch.end]):
            for cluster in _clusters(page, stretch):
                cluster.close()


def _clusters(page: Page, stretch: Stretch) -> Iterator["_Cluster"]:
    marks = find_marks(page, stretch.start, stretch.end)
    marks = [_as_attribute(page, marks, place, stretch) for place in range(len(marks))]
    brackets = Brackets(page, stretch, [mark.start for mark in marks if mark.field in page.lexicon.vocabulary.main])
    cluster, free = None, stretch.start
    for mark in marks:
        if cluster and cluster.takes(mark):
            continue
        free = cluster.end if cluster else free
        following = _Cluster(page, stretch, brackets, mark, free) if mark.of_attack else None
        if cluster:
            yield cluster.up_to(following.name[0] if following else mark.start)
        cluster, free = following, mark.end
    if cluster:
        yield cluster.up_to(stretch.end)


def _as_attribute(page: Page, marks: list[Mark], place: int, stretch: Stretch) -> Mark:
    """In "Flare: Accuracy 7, damage 6", the character's figure says what the attack is made with."""
    mark, following = marks[place], marks[place + 1 : place + 2]
    if mark.of_attack or mark.label not in page.lexicon.words or not following or not following[0].of_attack:
        return mark
    before = page.plain[marks[place - 1].end if place else stretch.start : mark.start]
    if re.search(r"\w", page.plain[mark.end : following[0].start]) or not re.search(r"[^\W\d]", before):
        return mark
    field, option = page.lexicon.words[mark.label]
    return Mark(mark.start, mark.start + len(mark.label), True, field, option, mark.label)


class _Cluster:
    """A name and the figures after it, which may turn out to be an attack."""

    def __init__(self, page: Page, stretch: Stretch, brackets: Brackets, first: Mark, free: int) -> None:
        self.page, self.lexicon, self.stretch, self.brackets = page, page.lexicon, stretch, brackets
        self.marks = [first]
        self.own = brackets.around(first.start)
        """The brackets that hold its figures, if any."""
        before = page.plain[max(free, self.own[0]) : first.start] if self.own else ""
        if self.own and self.own[0] >= free and not before.rstrip().endswith(":"):
            self.name = self._name_within(free, self.own[0])
        else:
            self.name = self._name_within(max(free, self.own[0] + 1) if self.own else free, first.start)
        self.end = self.own[1] if self.own else first.end

    def _name_within(self, start: int, end: int) -> Span:
        """The last phrase that is not a number or a known word. "Sword, Broad" or "Grenade: Gas" may open a line."""
        name = last_phrase(self.page, start, end)
        while self._is_known(name) or self.page.plain[slice(*name)].isdigit():
            earlier = last_phrase(self.page, start, name[0])
            if earlier[0] == earlier[1] or self.lexicon.field_of(self.page.plain[slice(*earlier)]) == "name":
                break
            name = earlier
        before = self.page.text[start : name[0]]
        is_prefix = re.fullmatch(r"[^\W\d]+, ", before) or (
            re.fullmatch(r"\w+: ", before) and self.lexicon.clues.in_name(before)
        )
        if start == self.stretch.start and self.stretch.under != "gear" and is_prefix:
            return start, name[1]
        link = r"(?:[a-z]+ )+(?=[A-Z])|" * (start > self.stretch.start) + "(?:or|ou|and|et) "
        after_another = re.match(link, self.page.text[slice(*name)])
        return (name[0] + after_another.end(), name[1]) if after_another else name

    def _has(self, field: str) -> bool:
        return any(mark.field == field for mark in self.marks)

    def takes(self, mark: Mark) -> bool:
        """Whether it is within this attack's text. It is one of its figures only if the attack lacks that figure."""
        lexicon, around = self.lexicon, self.brackets.around(mark.start)
        if not mark.of_attack and mark.label in lexicon.attack_figures:
            mark = mark._replace(of_attack=True, field=lexicon.attack_figures[mark.label])
        is_new, has_damage = mark.of_attack and not self._has(mark.field), self._has(lexicon.damage)
        if mark.start < self.end:
            if mark.of_attack and not is_new and around == self.own and self._names(self.marks[-1].end, mark):
                self.end = self.marks[-1].end
                return False
            self.marks += [mark] * (is_new and (around == self.own or self._is_all_figures(around, mark)))
            return True
        if around and around[0] >= self.end:
            if re.search(r"\w", self._outside_brackets(self.end, around[0])):
                return False
            self.own = around if mark.field == lexicon.damage and is_new else self.own
            self.marks += [mark] * (is_new and (around == self.own or self._is_all_figures(around, mark)))
            self.end = around[1]
            return True
        gap = self._outside_brackets(self.end, mark.start)
        if not mark.of_attack or self._names(self.end, mark) or (has_damage and re.search(r";|\. ", gap)):
            return False
        if not is_new and re.search(r"\w", gap):
            return False
        # A second chance straight after the first may be the parry's, so it is asked about.
        self.marks += [mark] * (is_new or not has_damage)
        self.end = mark.end
        return True

    def _outside_brackets(self, start: int, end: int) -> str:
        return re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", self.page.plain[start:end])

    def _names(self, start: int, mark: Mark) -> bool:
        """Whether the words before this figure start something else."""
        page = self.page
        for phrase in phrases(page, start, mark.start, skip_brackets=True):
            touches = not re.search("[,;]", page.plain[phrase[1] : mark.start])
            if self._is_known(phrase) or page.plain[slice(*phrase)].isdigit():
                continue
            if _OTHER_FIGURE.fullmatch(page.plain, *phrase) and not (self._has(mark.field) or self._opens(mark)):
                continue
            capital = not page.text[phrase[0]].islower()
            if (touches and (capital or not mark.label)) or (capital and self._has(self.lexicon.damage)):
                return True
        return False

    def _opens(self, mark: Mark) -> bool:
        return mark.field in self.lexicon.vocabulary.needs and self._has(self.lexicon.damage)

    def _is_all_figures(self, around: Span | None, mark: Mark) -> bool:
        """As in "Axe 50% (1D8+2)", and not in "Bite 1D6 (30% chance of rabies)"."""
        return around is not None and all(
            self._is_known(phrase) or re.match(r"[+-]?\d|d\d", self.page.plain[slice(*phrase)]) is not None
            for part in ((around[0] + 1, mark.start), (mark.end, around[1] - 1))
            for phrase in phrases(self.page, *part)
        )

    def _is_known(self, phrase: Span) -> bool:
        said = key(self.page.plain[slice(*phrase)])
        words = self.lexicon.words
        return bool(said) and (said in words or all(word in words or word in _FILLERS for word in said.split()))

    def up_to(self, limit: int) -> "_Cluster":
        """What follows its last figure describes it, as far as the next capital or the end of the sentence."""
        page = self.page
        for start, end in phrases(page, self.end, limit) if not self.own else ():
            between = page.plain[self.end : start]
            in_brackets = self.brackets.around(start)
            describes = page.text[start].islower() or self._is_known((start, end)) or page.text[start:end].isupper()
            if re.search(rf";|\. |{CLAIMED}", between) or not (in_brackets or describes):
                break
            self.end = min(limit, in_brackets[1]) if in_brackets else max(self.end, end)
        return self

    def close(self) -> None:
        page, vocabulary = self.page, self.lexicon.vocabulary
        name, bare = self.name, self._bare_number()
        said = page.words(*name)
        fields = {mark.field for mark in self.marks} | ({vocabulary.bare} if bare else set())
        if self.lexicon.damage not in fields or not self._is_an_attack(said, fields >= {*vocabulary.needs}):
            return
        start = name[0] if said else self.marks[0].start
        attack = page.entry(start, self.end)
        if bare and not vocabulary.asks_bare:
            name = page.trimmed(name[0], min(name[1], bare[0]))
        page.put(attack, "name", re.sub(r"(?<=\w-) ", "", page.words(*name)), *name)
        if bare:
            page.put(attack, "bare" if vocabulary.asks_bare else vocabulary.bare, page.words(*bare), *bare)
        for mark in self.marks:
            page.put(attack, mark.field, mark.value, mark.start, mark.end)
        self._describe(attack, name[1])
        page.found(Find(start, self.end, "attack", attack))

    def _is_an_attack(self, name: str, is_complete: bool) -> bool:
        """Dice alone make one only in a list of attacks, or after a weapon's name: not "costs 1D6 to see"."""
        first, words, is_listed = self.marks[0], name.split(), self.stretch.under == "attacks"
        if len(words) > _MOST_WORDS or sum(word.islower() and len(word) > 2 for word in words) > 3:
            return False
        if len(self.marks) == 1 and not first.label and self.own and not self._is_all_figures(self.own, first):
            return False
        # Among skills, the dice of "First Aid 60% (1D3)" are no damage.
        is_outside = self.own is not None and first.start < self.own[0]
        is_an_effect = self.stretch.under == "skills" and first.value.endswith("%") and is_outside
        if is_complete and not is_an_effect and not self._is_a_likelihood():
            return is_listed or bool(re.search(r"[^\W\d]", name))
        is_named = len(words) < 3 or not any(word.islower() for word in (words[0], words[-1]))
        return (is_listed and is_named) or bool(
            self.lexicon.clues.in_name(name if first.label else " ".join(words[-1:]))
        )

    def _is_a_likelihood(self) -> bool:
        """Its chance is that of something else, as in "20% in lair"."""
        chances = (mark for mark in self.marks if mark.value.endswith("%") and not mark.label)
        following = (_PROSE.match(self.page.text, mark.end, self.end) for mark in chances)
        return any(found and not self._is_known(found.span(1)) for found in following)

    def _bare_number(self) -> Span | None:
        """A number with no label, just before the damage."""
        vocabulary, first = self.lexicon.vocabulary, self.marks[0]
        if self._has(vocabulary.bare) or first.field != self.lexicon.damage:
            return None
        page, (start, end) = self.page, self.name
        is_bracketed = self.own is not None and self.own[0] >= end
        lone = phrases(page, self.own[0] + 1 if self.own and is_bracketed else end, first.start, skip_brackets=True)
        if numbers := [phrase for phrase in lone if re.fullmatch(r"\d{1,3}", page.plain[slice(*phrase)])]:
            return numbers[-1]
        found = None if is_bracketed and vocabulary.asks_bare else _LAST_NUMBER.search(page.plain, start, end)
        return found.span(1) if found else None

    def _describe(self, attack: Entry, start: int) -> None:
        """Words such as "slashing", between and after its figures."""
        page, words = self.page, self.lexicon.words
        ends = [start, *(mark.end for mark in self.marks)]
        for gap in zip(ends, [*(mark.start for mark in self.marks), self.end], strict=True):
            for phrase in filter(self._is_known, phrases(page, *gap)):
                said = key(page.plain[slice(*phrase)])
                for word in [said] if said in words else said.split():
                    page.put(attack, *words.get(word, ("heading", None)), *phrase)
