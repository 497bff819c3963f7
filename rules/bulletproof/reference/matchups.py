"""The heroes × villains grid."""

from collections.abc import Sequence

from rules.bulletproof import matchups, t, tasks, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.matchups import Matchup, Profile
from rules.bulletproof.reference.names import NAME, Cells, named
from rules.bulletproof.reference.shared import HIGHEST_ENDURANCE, HIGHEST_RATING, rank_input, reading_if
from rules.core import (
    OURS,
    Chance,
    Flag,
    Mean,
    Named,
    Output,
    Rows,
    Text,
    Value,
    Values,
    Whole,
    Working,
    calculator,
)

_MOST = 20
_COLUMNS = (
    NAME,
    Whole("attack", t("Attack"), 1, TOP_RANK + tasks.EXPERTISE, default=1),
    rank_input("defence", t("Defence")),
    Whole("rating", t("Damage"), 0, HIGHEST_RATING, default=0),
    Whole("protection", t("Protect."), 0, HIGHEST_RATING, default=0),
    Whole("endurance", t("Endur."), 1, HIGHEST_ENDURANCE, default=1),
    Flag("ranged", t("Shoots"), rare=True),
    Whole("ranged_defence", t("Defence, if shot at"), 1, TOP_RANK, rare=True),
    Flag("penetrating", terms.PENETRATING, rare=True),
    Whole("agility", terms.AGILITY, 1, TOP_RANK, rare=True),
    Flag("mental", t("Attacks with Willpower"), rare=True),
    Whole("willpower", terms.WILLPOWER, 1, TOP_RANK, rare=True),
)
_NOBODY = t("nobody")


@calculator(
    "matchups",
    t("Heroes × villains"),
    rule="damage#matchups",
    inputs=[
        Rows("heroes", t("Heroes"), _COLUMNS, default=[["A"]], most=_MOST),
        Rows("villains", t("Villains"), _COLUMNS, default=[["B"]], most=_MOST),
    ],
    outputs=[
        Output("unhurt_villains", t("Villains no hero can hurt"), main=True),
        Output("unhurt_heroes", t("Heroes no villain can hurt"), main=True),
    ],
    example={
        "heroes": [["Nova", 6, 5, 7, 3, 7], ["Titan", 4, 3, 8, 7, 10]],
        "villains": [["Cobra", 7, 6, 5, 2, 6], ["Golem", 3, 2, 9, 9, 12]],
    },
)
def heroes_and_villains(work: Working, heroes: Sequence[Cells], villains: Sequence[Cells]) -> Values:
    good, bad = _team(heroes, "heroes", "H"), _team(villains, "villains", "V")
    work.say(
        t(
            "Each pair: 2d6 + attack against {base} + defence, then damage rating − protection.",
            base=tasks.OPPOSED_BASE,
        ),
        "damage#attack",
    )
    work.say(
        t(
            "Rounds are an average at one attack a round, each extreme success being overwhelming, with no block or "
            "dodge."
        )
    )
    reading = _explain_shots(work, good, bad)
    return {
        "unhurt_villains": _side(work, t("The heroes attack"), good, bad, reading),
        "unhurt_heroes": _side(work, t("The villains attack"), bad, good, reading),
    }


def _team(rows: Sequence[Cells], field: str, initial: str) -> list[Profile]:
    return [Profile(**row) for row in named(rows, field, initial)]


def _side(work: Working, title: Text, attackers: list[Profile], targets: list[Profile], reading: str) -> Named:
    grid = [[matchups.matchup(attacker, target, reading) for target in targets] for attacker in attackers]
    rows = ((attacker.name, *map(_cell, row)) for attacker, row in zip(attackers, grid, strict=True))
    against = (t("against {name}", name=target.name) for target in targets)
    work.listing(title, (t("Attacker"), *against), rows)
    safe = tuple(target.name for at, target in enumerate(targets) if all(row[at].rounds is None for row in grid))
    return Named(safe, safe or _NOBODY)


def _explain_shots(work: Working, good: list[Profile], bad: list[Profile]) -> str:
    """The table's reading of ranged-defence, if anybody shoots."""
    sides = ((good, bad), (bad, good))
    shot_at = [target for attackers, targets in sides if any(one.ranged for one in attackers) for target in targets]
    reading = reading_if(work, "ranged-defence", shot_at)
    if shot_at:
        text = t("The target's Agility does not count against a shot.")
        work.say(
            text if reading == OURS else t("The target's Agility opposes a shot."), "attacks#roll", "ranged-defence"
        )
    if reading != OURS and (lacking := tuple(target.name for target in shot_at if target.agility is None)):
        work.conclude(t("No Agility is given for {names}: their defence stands in for it.", names=lacking))
    return reading


def _cell(pair: Matchup) -> Value:
    hit = Chance(pair.hit)
    if pair.rounds is None:
        return t("{hit} to hit\n× cannot hurt", hit=hit)
    rounds = Mean(round(pair.rounds, 1))
    if not pair.damage:
        return t("{hit} to hit\nextreme only\n{rounds:round|rounds}", hit=hit, rounds=rounds)
    return t("{hit} to hit\n{damage} damage\n{rounds:round|rounds}", hit=hit, damage=pair.damage, rounds=rounds)
