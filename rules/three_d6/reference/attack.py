"""The odds of one attack, from the dice to Energy Points lost."""

from rules.core import Chance, Mean, Output, Roll, Row, Table, Text, Values, Working, calculator, grid, histogram
from rules.three_d6 import checks, damage, terms
from rules.three_d6.reference import blows, equipment
from rules.three_d6.reference.shared import (
    ADVANTAGE,
    DICE,
    DISADVANTAGE,
    EP_LEFT,
    EP_LOST,
    STATE,
    describe,
    explain_dice,
    stat_input,
)

_STANCES = range(damage.FULL_DEFENCE + 1)
_PLANNED = checks.dice_count(advantage=True)

hit_odds = Table(
    "hit_odds",
    Text("Chance to hit", "Chances de toucher"),
    (terms.PHYSICAL, *_STANCES),
    lambda: (
        Row(
            f"{physical}_{count}",
            (
                Text("{n}, planned", "{n}, préparé", n=physical)
                if count == _PLANNED
                else Text("{n}", "{n}", n=physical),
                *(Chance(checks.odds(physical, damage.TO_HIT + stance, count).success) for stance in _STANCES),
            ),
        )
        for physical in checks.STATS
        for count in (checks.USUAL_DICE, _PLANNED)
    ),
    rulings=["triples"],
    across=blows.DEFENCE.label,
)

mean_damage = grid(
    "mean_damage",
    Text("Average damage of an attack", "Dégâts moyens d'une attaque"),
    down=(terms.PHYSICAL, checks.STATS),
    across=(terms.BASE_DAMAGE, tuple(damage.WEAPON_CLASSES)),
    cell=lambda physical, base: Mean(damage.Attack(base).distribution(physical).mean()),
    notes=[
        Text(
            "Three dice, no defence and no protection. A miss counts as 0.",
            "Trois dés, sans défense ni protection. Un coup raté compte pour 0.",
        )
    ],
    rulings=["extra-successes", "critical-damage"],
)


@calculator(
    "attack",
    Text("Attack", "Attaque"),
    rule="combat#attack",
    inputs=[
        stat_input("physical", Text("Attacker's Physical", "Physique de l'attaquant")),
        blows.DEFENCE,
        equipment.WEAPON,
        equipment.ARMOUR,
        equipment.BASE,
        equipment.PROTECTION,
        ADVANTAGE,
        DISADVANTAGE,
        blows.TARGET_EP,
        equipment.SHIELD,
        blows.POWER_FACTOR,
        blows.PROTECTION_FACTOR,
        blows.READING,
        blows.TARGET_ROBOT,
        DICE,
    ],
    outputs=[
        Output("hit", Text("Chance to hit", "Chances de toucher"), main=True),
        Output("mean_damage", Text("Average damage", "Dégâts moyens"), main=True),
        Output("critical_success", terms.CRITICAL_SUCCESS),
        Output("critical_failure", Text("Weapon out of use", "Arme hors d'usage")),
        Output("least_damage", Text("Damage of a bare hit", "Dégâts d'un coup de justesse")),
        Output("down", Text("Target down in one blow", "Cible abattue d'un coup")),
        Output("damage", EP_LOST),
        Output("ep_left", EP_LEFT),
        Output("state", STATE),
    ],
    example={"physical": 3, "weapon": "sword", "armour": "chainmail", "advantage": True},
)
def make_attack(
    work: Working,
    physical: int,
    defence: int,
    weapon: str | None,
    base: int,
    armour: str | None,
    protection: int,
    advantage: bool,
    disadvantage: bool,
    ep: int | None,
    shield: str | None,
    power_factor: int,
    protection_factor: int,
    reading: damage.Reading,
    robot: bool,
    dice: Roll,
) -> Values:
    layers = equipment.layers(work, armour, protection, shield, protection_factor)
    blow = blows.blow(equipment.base_damage(work, weapon, base), layers, defence, power_factor, reading)
    count = explain_dice(work, physical, advantage, disadvantage)
    blows.explain_needed(work, blow.attack)
    values = _explain_odds(work, blow, physical, count, ep)
    if faces := dice.take(count):
        values |= _explain_rolled(work, blow, checks.read(faces, physical), ep, robot)
    return values


def _explain_odds(work: Working, blow: blows.Blow, physical: int, count: int, ep: int | None) -> Values:
    attack = blow.attack
    odds, spread = checks.odds(physical, attack.needed, count), attack.distribution(physical, count)
    least = blows.explain_hit(work, "least_damage", blow, checks.Result(attack.needed))
    work.say(
        Text(
            "Each further success adds 1 before protection. A critical also doubles the base damage.",
            "Chaque succès de plus ajoute 1 avant la protection. Un critique double en outre les dégâts de base.",
        ),
        "damage#hit",
        "critical-damage",
    )
    if count >= checks.USUAL_DICE:
        work.highlight("hit_odds", f"{physical}_{count}")
    if not odds.success:
        work.conclude(
            Text("Two dice cannot beat a full defence.", "Deux dés ne peuvent rien contre une défense totale.")
        )
    elif not spread.mean():
        work.conclude(Text("No roll gets through this protection.", "Aucun jet ne perce cette protection."))
    title = Text("EP lost by the target, misses included", "PE perdus par la cible, coups ratés compris")
    work.chart(histogram(title, spread, lambda lost: "bad" if not lost else "best" if ep and lost >= ep else "good"))
    values: Values = {
        "hit": Chance(odds.success),
        "mean_damage": Mean(spread.mean()),
        "critical_success": Chance(odds.critical_success),
        "critical_failure": Chance(odds.critical_failure),
        "least_damage": least,
    }
    return values | ({"down": Chance(spread.at_least(ep))} if ep else {})


def _explain_rolled(work: Working, blow: blows.Blow, result: checks.Result, ep: int | None, robot: bool) -> Values:
    if not result.passes(blow.attack.needed):
        if result.critical_failure:
            work.rolled(
                Text("Critical failure: the weapon is out of use.", "Échec critique : l'arme est hors d'usage.")
            )
        else:
            work.rolled(Text("{dice}: a miss.", "{dice} : raté.", dice=describe(result)))
        return {"damage": 0}
    work.say(Text("{dice}: the attack hits.", "{dice} : le coup porte.", dice=describe(result)))
    lost = blows.explain_hit(work, "damage", blow, result)
    after = blows.aftermath(work, ep, lost, robot)
    line = Text("{dice}: a hit, for {n} EP.", "{dice} : touché, pour {n} PE.", dice=describe(result), n=lost)
    if after:
        line = Text("{line} {state}, at {ep_left} EP.", "{line} {state}, à {ep_left} PE.", line=line, **after)
    work.rolled(line)
    return {"damage": lost} | after
