"""A defence pool, built from the ratings, and the stances side by side."""

from dataclasses import replace
from typing import NamedTuple

from rules.core import OURS, Chance, Choice, InputError, Output, Roll, Values, Working, calculator, in_records
from rules.shadowrun import defence, opposed, pools, t
from rules.shadowrun.defence import Guard, Ratings
from rules.shadowrun.pools import Modifier, Pool
from rules.shadowrun.reference import caps
from rules.shadowrun.reference.caps import Rated
from rules.shadowrun.reference.defence import (
    AGAINST,
    DEFENCE,
    EARLIER_DEFENCES,
    MODIFIERS,
    RATINGS,
    STANCE_RULINGS,
    STANCES,
    note_unaware,
    situations_input,
)
from rules.shadowrun.reference.recoil import BURST, burst_reading
from rules.shadowrun.reference.rolling import describe, finish_pool, headed, read_roll
from rules.shadowrun.reference.shared import (
    ATTACK_POOL,
    DEFENCE_DICE,
    DEFENCE_ROLL,
    DICE_NAME,
    HITS_ROLLED,
    RARE_RULESET,
    SLOWED_REACTION,
    WOUND_PENALTY,
    edge_input,
    skill_of,
)
from rules.shadowrun.rulesets import Ruleset

_AVOIDED = t("Attack avoided")


class _Stance(NamedTuple):
    ratings: list[Modifier]
    modifiers: list[Modifier]
    rated: Rated

    @property
    def dice(self) -> int:
        return pools.total(self.ratings) + pools.total(self.modifiers)


@calculator(
    "defence",
    t("Build a defence pool"),
    rule="defence#pool",
    inputs=[
        Choice("against", t("Against"), AGAINST, default="ranged"),
        Choice("stance", DEFENCE, STANCES, default="normal"),
        SLOWED_REACTION,
        skill_of("dodge", RATINGS["dodge"]),
        replace(skill_of("melee", RATINGS["melee"]), when=("against", ("melee",))),
        skill_of("gymnastics", RATINGS["gymnastics"]),
        ATTACK_POOL,
        edge_input(rare=True),
        EARLIER_DEFENCES,
        WOUND_PENALTY,
        Choice("burst", t("Wide burst"), BURST.options, default="none", rare=True, when=("against", ("ranged",))),
        RARE_RULESET,
        caps.skill_input(),
        situations_input("situations", *defence.RANGED_ONLY, *defence.MELEE_ONLY),
        DEFENCE_ROLL,
    ],
    outputs=[Output("defence_dice", DEFENCE_DICE, main=True), Output("avoided", _AVOIDED, main=True), HITS_ROLLED],
    example={"stance": "full_dodge", "reaction": 5, "dodge": 3, "melee": 4, "gymnastics": 2, "attack_pool": 10},
)
@in_records(ratings=Ratings, ticked=Guard)
def defence_pool(
    work: Working,
    against: str,
    stance: str,
    ratings: Ratings,
    attack_pool: int,
    edge: int,
    ticked: Guard,
    burst: str,
    ruleset: Ruleset,
    skill: int | None,
    defence_roll: Roll,
) -> Values:
    guard = ticked._replace(ranged=against == "ranged", wide_burst=burst)
    stances, edge_dice = _stances(work, ratings, guard, skill), defence.edge_allowed(edge, guard.situations)
    if not (chosen := stances.get(stance)):
        raise InputError("not_allowed", t("A ranged attack cannot be parried."), "stance")
    _explain_ratings(work, chosen.ratings, stance)
    work.highlight("defence_pools", stance)
    MODIFIERS.explain(work, "defence_dice", chosen.modifiers)
    pool = finish_pool(work, "defence_dice", chosen.dice, edge_dice, chosen.rated, ruleset)
    note_unaware(work, edge, guard.situations)
    rolled = {name: caps.capped_pool(work, each.dice, edge_dice, each.rated, ruleset) for name, each in stances.items()}
    rows = [(STANCES[name], each.dice, _avoided(attack_pool, each)) for name, each in rolled.items()]
    work.listing(t("Is full defence worth it?"), (DEFENCE, DICE_NAME, _AVOIDED), rows)
    values: Values = {"defence_dice": pool.dice, "avoided": _avoided(attack_pool, pool)}
    if result := read_roll(defence_roll, pool):
        needed = t("{result}; the attack needs at least {n}", result=describe(result), n=result.hits + 1)
        work.rolled(headed(DEFENCE, needed))
        values["hits"] = result.hits
    return values


def _stances(work: Working, ratings: Ratings, guard: Guard, skill: int | None) -> dict[str, _Stance]:
    """Those that this attack allows."""
    parry = OURS if guard.ranged else work.reading("full-parry")
    burst = burst_reading(work, guard.wide_burst) if guard.ranged else OURS
    found = {}
    for stance in STANCES:
        if rolled := defence.ratings_rolled(ratings, stance, guard.ranged, parry):
            modifiers = defence.modifiers(pools.total(rolled), guard, burst)
            found[stance] = _Stance(rolled, modifiers, _rated(rolled, ratings.reaction, skill))
    return found


def _rated(rolled: list[Modifier], reaction: int, skill: int | None) -> Rated:
    """Giving a skill asks for the hit cap, but Reaction sets it if no skill's dice are rolled."""
    if skill is None:
        return caps.UNRATED
    skills = [rating.dice for rating in rolled if rating.key != "reaction"]
    return Rated((skill if any(skills) else 0) if skills else None, reaction)


def _explain_ratings(work: Working, ratings: list[Modifier], stance: str) -> None:
    rule = "defence#pool" if stance == "normal" else "defence#full"
    for position, rating in enumerate(ratings, 1):
        rulings = () if rating.dice else ("untrained-defence",)
        last = (STANCE_RULINGS[stance],) if stance in STANCE_RULINGS and position == len(ratings) else ()
        work.add("defence_dice", rating.dice, RATINGS[rating.key], rule, rulings + last)


def _avoided(attack_pool: int, pool: Pool) -> Chance | None:
    return Chance(opposed.net_hits(Pool(attack_pool), pool).at_most(0)) if attack_pool else None
