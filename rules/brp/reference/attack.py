"""One attack, from its circumstances to the hit points lost."""

from dataclasses import replace
from fractions import Fraction

from rules.brp import attack_odds, injury, t
from rules.brp.attacks import Attack, Attacker, Target
from rules.brp.reference import blows, knockout
from rules.brp.reference.circumstances import DEFENDING, MODIFIER, SKILL, circumstances_input, pow_input
from rules.brp.reference.defence import DEFENCE_DICE, defence_inputs, explain_defence
from rules.brp.reference.rolls import FUMBLE_ON, SPECIAL_ON, explain_degrees
from rules.brp.reference.shared import (
    ARMOUR,
    CHANCE,
    D100,
    DAMAGE_DEALT,
    DEGREES,
    HIGHEST_HIT_POINTS,
    THIS_ROLL,
    left_with,
)
from rules.brp.reference.weapons import BONUS, DAMAGE, DAMAGE_BONUS, DAMAGE_DICE, explain_hits, weapon_input
from rules.core import Chance, InputError, Mean, Named, Output, Values, Whole, Working, calculator, in_records, joined


@calculator(
    "attack",
    t("Attack"),
    rule="combat#attack",
    inputs=[
        SKILL,
        DAMAGE,
        DAMAGE_BONUS,
        weapon_input(),
        BONUS,
        ARMOUR,
        Whole("hit_points_left", t("Target's hit points left"), 1, HIGHEST_HIT_POINTS),
        *defence_inputs(),
        pow_input(),
        circumstances_input(without=DEFENDING),
        MODIFIER,
        blows.NIGHT_VISION,
        replace(blows.COVER_POINTS, rare=True),
        Whole(
            "hit_points", knockout.FULL_HIT_POINTS, 1, HIGHEST_HIT_POINTS, hint=t("Type them for a knockout"), rare=True
        ),
        D100,
        DEFENCE_DICE,
        DAMAGE_DICE,
    ],
    outputs=[
        Output("chance", CHANCE, main=True),
        Output("special", SPECIAL_ON, main=True),
        Output("hit", t("Odds of a hit"), main=True),
        Output("mean_on_hit", blows.ON_A_HIT),
        Output("fumble", FUMBLE_ON),
        Output("special_hit", t("Odds of a special hit")),
        Output("mean_damage", blows.PER_ATTACK),
        Output("fells", t("Odds that the target falls")),
        *(output._replace(main=output.name != "knockout" and output.main) for output in knockout.OUTPUTS),
        Output("degree", THIS_ROLL),
        Output("result", THIS_ROLL),
        *blows.DEFENCE_OUTPUTS,
        Output("damage_dealt", DAMAGE_DEALT),
    ],
    example={
        "skill": 70,
        "damage": "1D8+1",
        "damage_bonus": "+1D4",
        "armour": 2,
        "hit_points_left": 12,
        "defence": "parry",
        "defence_skill": 50,
        "circumstances": ["near_darkness"],
    },
)
@in_records(attacker=Attacker, target=Target, throws=blows.Throws)
def attack(
    work: Working,
    attacker: Attacker,
    target: Target,
    throws: blows.Throws,
    circumstances: tuple[str, ...],
    hit_points_left: int | None,
) -> Values:
    if "knockout" in circumstances:
        if target.hit_points is None:
            raise InputError("missing", t("A knockout needs the target's full hit points."), "hit_points")
        return knockout.explain_attempt(work, attacker, target, target.hit_points, circumstances, throws)[0]
    blow, values = blows.explain_chances(work, attacker, target, circumstances)
    odds = attack_odds.odds(blow)
    values |= explain_degrees(work, blow.chance()) | explain_defence(work, blow, odds)
    means = explain_hits(work, blow)
    values |= {
        "hit": Chance(odds.hit),
        "special_hit": Chance(odds.special),
        "mean_on_hit": Mean(attack_odds.mean_on_hit(odds, means)),
        "mean_damage": Mean(attack_odds.mean_damage(odds, means)),
    }
    work.say(t("Odds of a hit: {hit}. Special hits included, a hit deals {mean_on_hit} on average.", **values))
    if hit_points_left:
        values["fells"] = _explain_felling(work, blow, hit_points_left)
    blows.chart_endings(work, blow, odds)
    if read := blows.read_attack(work, blow, throws):
        outcome, line, defended = read
        damage, dealt = blows.read_damage(outcome)
        work.rolled(joined(line, damage))
        if damage and hit_points_left:
            work.conclude(left_with(hit_points_left - outcome.dealt))
        values |= {"degree": Named(outcome.degree, DEGREES[outcome.degree])} | defended | dealt
    blows.draw_blow(work, blow, read[0] if read else None, hit_points_left)
    return values


def _explain_felling(work: Working, blow: Attack, hit_points: int) -> Chance:
    needed = injury.damage_to_fell(hit_points)
    if not needed:
        work.say(t("At {n:hit point|hit points}, the target is already unconscious.", n=hit_points), "injury#states")
        return Chance(Fraction(1))
    odds = Chance(attack_odds.deals_at_least(blow, needed))
    text = t(
        "The target falls unconscious at {limit} hit points, which takes {n} damage. Odds of that: {odds}.",
        limit=injury.UNCONSCIOUS_AT,
        n=needed,
        odds=odds,
    )
    work.say(text, "injury#states")
    return odds
