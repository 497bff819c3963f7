"""How many of each foe give the danger that a game master wants."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from rules.core.forecast import margins
from rules.core.wording.text import Text, t

Counts: TypeAlias = tuple[int, ...]
"""Of each kind of foe."""

_STAGES = (40, 120, 400)
"""A line-up is played more only while it could still be the one."""
_KINDS_VARIED = 3


class Danger(NamedTuple):
    """By the party's chance to win, in percent."""

    label: Text
    meaning: Text
    lowest: int
    aim: int
    highest: int


DANGERS = {
    "easy": Danger(t.context("fight", "Easy"), t("Easy: the party wins at least 9 fights in 10."), 90, 95, 100),
    "tense": Danger(t.context("fight", "Tense"), t("Tense: the party wins about 3 fights in 4."), 65, 75, 85),
    "deadly": Danger(t.context("fight", "Deadly"), t("Deadly: the party wins about 1 fight in 2."), 40, 50, 60),
}


class Trial(NamedTuple):
    counts: Counts
    fights: int = 0
    wins: int = 0
    deadly: int = 0
    """The fights in which one of the party died."""

    def gap(self, danger: Danger) -> float:
        """Above 0 if it is easier than the aim."""
        return 100 * self.wins / self.fights - danger.aim

    def fits(self, danger: Danger) -> bool:
        return danger.lowest * self.fights <= 100 * self.wins <= danger.highest * self.fights


class Search:
    """It halves ladders of line-ups, in which each rung has one more foe than the last."""

    def __init__(self, danger: Danger, most: int, play: Callable[[Counts, int, int], Sequence[int]]) -> None:
        """`play(counts, first, last)` gives the `wins` and the `deadly` of those fights. A side has room for `most`."""
        self._danger, self._most, self._play = danger, most, play
        self._trials: dict[Counts, Trial] = {}

    def found(self, given: Counts) -> Iterator[Trial]:
        """Those with every kind of foe come first. If none of them fits, the nearest come last."""
        kinds = sorted(range(len(given)), key=lambda kind: -given[kind])[:_KINDS_VARIED]
        alone = [tuple(int(kind == other) for other in range(len(given))) for kind in kinds]
        seen: dict[Counts, None] = {}
        near: list[Counts] = []
        for start, mix in [*(((1,) * len(given), mix) for mix in (given, *alone)), *zip(alone, alone, strict=True)]:
            if 0 in start and any(0 not in counts for counts in seen):
                return
            rungs = self._either_side(_ladder(start, mix, self._most))
            near += rungs if 0 not in start else ()
            fitting = [one for counts in rungs if (one := self._fitting(counts))]
            # At the easy end, several fit alike, and the largest is the most of a fight.
            best = min(reversed(fitting), key=lambda one: abs(one.gap(self._danger)), default=None)
            if best and best.counts not in seen:
                seen[best.counts] = None
                yield best
        if all(0 in counts for counts in seen):
            yield from self._nearest(near)

    def _either_side(self, ladder: Sequence[Counts]) -> list[Counts]:
        """The last rung that is easier than the aim, and the first that is not."""
        easier, harder = -1, len(ladder)
        while harder - easier > 1:
            middle = (easier + harder) // 2
            if self._played(ladder[middle], self._danger.aim, self._danger.aim).gap(self._danger) > 0:
                easier = middle
            else:
                harder = middle
        return [ladder[rung] for rung in (easier, harder) if 0 <= rung < len(ladder)]

    def _fitting(self, counts: Counts) -> Trial | None:
        trial = self._played(counts, self._danger.lowest, self._danger.highest)
        return trial if trial.fights == _STAGES[-1] and trial.fits(self._danger) else None

    def _nearest(self, rungs: Sequence[Counts]) -> Iterator[Trial]:
        gaps = {counts: self._trials[counts].gap(self._danger) for counts in rungs}
        easier, harder = ([counts for counts, gap in gaps.items() if (gap > 0) == side] for side in (True, False))
        if easier:
            yield self._played(min(easier, key=lambda counts: (gaps[counts], -sum(counts))), 0, 100)
        if harder:
            yield self._played(max(harder, key=lambda counts: (gaps[counts], -sum(counts))), 0, 100)

    def _played(self, counts: Counts, lowest: int, highest: int) -> Trial:
        """Until the party's chance is plainly outside these percentages."""
        trial = self._trials.get(counts, Trial(counts))
        for fights in _STAGES:
            if fights > trial.fights:
                low, high = margins.bounds(trial.wins, trial.fights) if trial.fights else (0, 1)
                if 100 * high < lowest or 100 * low > highest:
                    break
                wins, deadly = self._play(counts, trial.fights, fights)
                trial = self._trials[counts] = Trial(counts, fights, trial.wins + wins, trial.deadly + deadly)
        return trial


def _ladder(start: Counts, mix: Counts, most: int) -> list[Counts]:
    """From `start`, it adds whichever kind is furthest below its share of the `mix`.

    >>> _ladder((1, 1), (3, 1), 7)
    [(1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (5, 2)]
    """
    rungs = [start]
    while sum(last := rungs[-1]) < most:
        added = max(range(len(mix)), key=lambda kind: mix[kind] / (last[kind] + 0.5))
        rungs.append(tuple(count + (kind == added) for kind, count in enumerate(last)))
    return rungs
