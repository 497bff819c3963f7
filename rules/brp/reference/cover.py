"""A shot at a target in cover."""

from fractions import Fraction

from rules.brp import attack_odds, rolls, situations, t
from rules.brp.attacks import Attacker, Target
from rules.brp.reference import blows
from rules.brp.reference.circumstances import DEFENDING, MODIFIER, SKILL, circumstances_input, pow_input
from rules.brp.reference.defence import DEFENCE_DICE, defence_inputs, explain_defence
from rules.brp.reference.rolls import SPECIAL_ON, explain_degrees
from rules.brp.reference.shared import ARMOUR, CHANCE, D100, DAMAGE_DEALT, THIS_ROLL
from rules.brp.reference.weapons import BONUS, DAMAGE, DAMAGE_BONUS, DAMAGE_DICE, explain_hits, weapon_input
from rules.core import Chance, Mean, Named, Output, Text, Values, Working, calculator, in_records, joined

_LANDINGS: dict[situations.Landing, Text] = {
    "target": t("Hits the target"),
    "cover": blows.HITS_COVER,
    "miss": blows.MISS,
}


@calculator(
    "cover",
    t("Shot at a target in cover"),
    rule="combat#cover",
    inputs=[
        SKILL,
        DAMAGE,
        blows.COVER_POINTS,
        ARMOUR,
        DAMAGE_BONUS,
        weapon_input("bow", without=("melee",)),
        BONUS,
        *defence_inputs(rare=True),
        circumstances_input(without=("cover", *DEFENDING, "knockout"), rare=True),
        MODIFIER,
        pow_input(rare=True),
        blows.NIGHT_VISION,
        D100,
        DEFENCE_DICE,
        DAMAGE_DICE,
    ],
    outputs=[
        Output("hit", _LANDINGS["target"], main=True),
        Output("hit_cover", _LANDINGS["cover"], main=True),
        Output("mean_damage", blows.PER_ATTACK, main=True),
        Output("chance", CHANCE),
        Output("special", SPECIAL_ON),
        Output("mean_on_hit", blows.ON_A_HIT),
        Output("mean_through", t("Average damage through cover")),
        Output("landing", THIS_ROLL),
        *blows.DEFENCE_OUTPUTS,
        Output("damage_dealt", DAMAGE_DEALT),
    ],
    example={"skill": 70, "damage": "1D10+2", "cover_points": situations.THIN_WOOD},
)
@in_records(attacker=Attacker, target=Target, throws=blows.Throws)
def cover(
    work: Working, attacker: Attacker, target: Target, throws: blows.Throws, circumstances: tuple[str, ...]
) -> Values:
    shot, values = blows.explain_chances(work, attacker, target, ("cover", *circumstances))
    odds = attack_odds.odds(shot)
    values["special"] = explain_degrees(work, shot.chance())["special"]
    values |= explain_defence(work, shot, odds)
    means = explain_hits(work, shot)
    if target.cover_points is None:
        work.say(blows.STOPS_ALL)
    else:
        text = t(
            "The cover takes another {n} off the damage: a shot through it deals {mean} on average.",
            n=target.cover_points,
            mean=Mean(means.through_cover),
        )
        work.say(text, ruling="through-cover")
    blows.chart_endings(work, shot, odds)
    mean = attack_odds.mean_damage(odds, means)
    values |= {
        "hit": Chance(odds.hit),
        "hit_cover": Chance(Fraction(attack_odds.cover_faces(shot), rolls.SIDES)),
        "mean_on_hit": Mean(attack_odds.mean_on_hit(odds, means)),
        "mean_through": Mean(means.through_cover),
        "mean_damage": Mean(mean),
    }
    if read := blows.read_attack(work, shot, throws):
        outcome, line, defended = read
        damage, dealt = blows.read_damage(outcome)
        work.rolled(joined(line, damage))
        values |= {"landing": Named(outcome.landing, _LANDINGS[outcome.landing])} | defended | dealt
    blows.draw_blow(work, shot, read[0] if read else None)
    return values
