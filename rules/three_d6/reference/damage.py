"""The damage of a roll already made, and damage that comes back every turn."""

from dataclasses import replace

from rules.core import OURS, Flag, Output, Values, Whole, Working, calculator, grid, in_records, seconds
from rules.three_d6 import checks, combat, damage, injury, t, terms
from rules.three_d6.reference import blows, equipment
from rules.three_d6.reference.shared import (
    CRITICAL,
    CURRENT_EP,
    EP_LEFT,
    EP_LOST,
    HIGHEST_EP,
    ROBOT,
    STATE,
    SUCCESSES,
    named_state,
    stated_result,
)

_TABLED_EP = range(1, 11)
_LISTED_TURNS = 12
_HITS = (*(checks.Result(n) for n in range(1, 5)), *(checks.Result(n, critical_success=True) for n in (3, 4)))

hit_damage = grid(
    "hit_damage",
    t("Damage of a hit"),
    down=(terms.SUCCESSES, _HITS),
    across=(terms.BASE_DAMAGE, tuple(damage.WEAPON_CLASSES)),
    cell=lambda result, base: damage.Attack(base).damage(result),
    row_label=lambda result: (
        t("{n}, critical", n=result.successes) if result.critical_success else t("{n}", n=result.successes)
    ),
    notes=[
        t(
            "Take off 1 for each of the target's Defend actions, provided that the attack still hits. Then take "
            "off the target's protection."
        )
    ],
    rulings=["extra-successes", "critical-damage"],
)

turns_to_drop = grid(
    "turns_to_drop",
    t("Turns until 0 EP"),
    down=(CURRENT_EP, _TABLED_EP),
    across=(terms.DAMAGE_PER_TURN, tuple(damage.HAZARD_CLASSES)),
    cell=lambda ep, per_turn: damage.turns_until(ep, 0, per_turn),
    rulings=["protection"],
)


@calculator(
    "damage",
    t("Damage"),
    rule="damage#hit",
    inputs=[
        SUCCESSES,
        blows.DEFENCE,
        equipment.WEAPON,
        equipment.ARMOUR,
        equipment.BASE,
        equipment.PROTECTION,
        replace(blows.TARGET_EP, rare=False),
        CRITICAL,
        equipment.SHIELD,
        blows.POWER_FACTOR,
        blows.PROTECTION_FACTOR,
        blows.TARGET_ROBOT,
        Flag("automatic", terms.AUTOMATIC, rare=True),
        Flag("supernatural", equipment.SUPERNATURAL, rare=True, when=("automatic", (True,))),
    ],
    outputs=[
        Output("damage", EP_LOST, main=True),
        Output("hit", t.context("the outcome", "Hit"), main=True),
        Output("ep_left", EP_LEFT),
        Output("state", STATE),
    ],
    example={"successes": 3, "weapon": "crossbow", "armour": "plate_armour", "ep": 5},
)
@in_records(figures=blows.Figures)
def deal_damage(
    work: Working, figures: blows.Figures, successes: int, critical: bool, automatic: bool, supernatural: bool
) -> Values:
    if automatic:
        return _deal_automatic(work, blows.unshielded(figures, supernatural))
    result = stated_result(work, successes, critical)
    blow = blows.blow(work.switches, figures, result)
    blows.highlight(work, figures)
    strike = blow.resolve(result)
    blows.explain_needed(work, blow.attack)
    if strike.hit:
        blows.explain_hit(work, "damage", blow, result)
        blows.draw(work, blow, result)
    else:
        work.say(t("With {n:success|successes}, the attack misses.", n=successes))
    if strike.hit and result in _HITS and blow.readings.extra_successes == blow.readings.critical_damage == OURS:
        work.highlight("hit_damage", _HITS.index(result))
    return {"damage": strike.damage, "hit": strike.hit} | blows.aftermath(work, blow.target, strike.damage)


def _deal_automatic(work: Working, unshielded: blows.Figures) -> Values:
    work.say(t("Automatic damage takes no roll and ignores physical protection."), "damage#automatic", "automatic")
    blow = blows.blow(work.switches, unshielded, None)
    blows.highlight(work, unshielded)
    lost = blows.explain_hit(work, "damage", blow, None)
    blows.draw(work, blow, None)
    return {"damage": lost, "hit": True} | blows.aftermath(work, blow.target, lost)


@calculator(
    "ongoing",
    t("Fire, poison, drowning"),
    rule="damage#per-turn",
    inputs=[
        equipment.HAZARD,
        Whole("per_turn", terms.DAMAGE_PER_TURN, 1, max(damage.HAZARD_CLASSES), default=1),
        Whole("ep", CURRENT_EP, -HIGHEST_EP, HIGHEST_EP, default=1),
        ROBOT,
    ],
    outputs=[
        Output("turns_to_drop", t("Turns until 0 EP"), main=True),
        Output("time_s", t("That is about"), main=True),
        Output("turns_to_critical", t("Turns until critical condition")),
    ],
    example={"hazard": "campfire", "ep": 6},
)
def ongoing(work: Working, hazard: str | None, per_turn: int, ep: int, robot: bool) -> Values:
    per_turn = equipment.per_turn(hazard, per_turn)
    down, critical = damage.turns_until(ep, 0, per_turn), damage.turns_until(ep, -1, per_turn)
    work.highlight("hazards", per_turn)
    work.draw("health", ep=ep, robot=robot, lost=per_turn, first_turn=True)
    if ep in _TABLED_EP:
        work.highlight("turns_to_drop", ep)
    work.say(
        t("The victim loses {n} EP a turn, whatever their protection.", n=per_turn), ruling=("per-turn", "protection")
    )
    if down:
        line = t("{ep} EP ÷ {n}, rounded up: without care, the victim is at 0 EP or less after {down:turn|turns}.")
        work.say(line.filled(ep=ep, n=per_turn, down=down))
    else:
        work.conclude(t("The victim is already at 0 EP or less."))
    # A long decline shows only the turns that change the victim's state.
    changes = {1, damage.turns_until(ep, injury.WEAKENED_AT, per_turn), down, critical}
    turns = [turn for turn in range(1, critical + 1) if critical <= _LISTED_TURNS or turn in changes]
    if rows := [(turn, ep - turn * per_turn, named_state(ep - turn * per_turn, robot)) for turn in turns]:
        work.listing(t("Without care"), (t("Turn"), EP_LEFT, STATE), rows)
    return {"turns_to_drop": down, "time_s": seconds(down * combat.ROUND_SECONDS), "turns_to_critical": critical}
