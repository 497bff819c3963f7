"""What ranged and melee attacks share, once both pools are built: the odds, and three rolls through to boxes."""

from typing import Any

from rules.core import Chance, Mean, Output, Roll, Text, Values, Whole, Working
from rules.shadowrun import attack, pools, terms
from rules.shadowrun.attack import Attack
from rules.shadowrun.defence import Guard
from rules.shadowrun.pools import Pool
from rules.shadowrun.reference import soaking
from rules.shadowrun.reference.defence import EARLIER_DEFENCES, explain_guard
from rules.shadowrun.reference.opposed import DEFENDER_SKILL
from rules.shadowrun.reference.rolling import against, describe, finish_pool, headed, in_turn, read_reply, read_roll
from rules.shadowrun.reference.shared import (
    ATTACK_DICE,
    ATTACK_ROLL,
    DEFENCE_DICE,
    DEFENCE_POOL,
    DEFENCE_ROLL,
    SOAK_ROLL,
    cap_input,
    edge_input,
    rating_input,
)

MISS = Text("Miss", "Raté")
TARGET_BODY = rating_input("body", Text("Target's Body", "Constitution adverse"), 1)
ATTACKER_SKILL = cap_input(label=Text("Attacker's skill", "Compétence d'attaque"))
RARE_INPUTS = (
    edge_input(rare=True),
    EARLIER_DEFENCES,
    Whole(
        "defender_wound_penalty",
        Text("Defender's wound penalty", "Malus de blessures adverse"),
        0,
        20,
        default=0,
        rare=True,
    ),
    ATTACKER_SKILL,
    DEFENDER_SKILL,
    soaking.KIND,
)
ROLLS = (ATTACK_ROLL, DEFENCE_ROLL, SOAK_ROLL)
OUTPUTS = (
    Output("hit", Text("Chance to hit", "Chances de toucher"), main=True),
    soaking.main(soaking.MEAN_BOXES),
    Output("knockdown", terms.KNOCKDOWN, main=True),
    Output("attack_dice", ATTACK_DICE),
    Output("defence_dice", DEFENCE_DICE),
    soaking.SOAK_POOL,
    Output("hurt", Text("At least one box", "Au moins une case")),
    Output("physical", Text("Hits for Physical damage", "Touche en dommages physiques")),
    Output("glitch", Text("Attacker glitches", "Complication à l'attaque")),
    Output("net_hits", terms.NET_HITS),
    soaking.DAMAGE_VALUE,
    soaking.KIND_DEALT,
    soaking.BOXES,
    soaking.KNOCKED_DOWN,
)


def defender_pool(work: Working, dice: int, inputs: dict[str, Any], attacked: Guard) -> Pool:
    """`attacked` holds what the attack itself does to the defence. The defender's own state is in `inputs`."""
    guard = attacked._replace(
        situations=inputs["defender_situations"],
        earlier_defences=inputs["earlier_defences"],
        wound_penalty=inputs["defender_wound_penalty"],
    )
    work.add("defence_dice", dice, DEFENCE_POOL.label, "defence#pool")
    return finish_pool(
        work, "defence_dice", explain_guard(work, dice, guard), 0, inputs["defender_skill"], inputs["ruleset"]
    )


def resolve(work: Working, made: Attack, inputs: dict[str, Any], burst_ruling: str | None = None) -> Values:
    odds = attack.odds(made)
    _explain(work, made, burst_ruling)
    soaking.chart_boxes(work, odds.boxes, pools.is_unbounded(made.pool))
    values: Values = {
        "hit": Chance(odds.hit),
        "mean_boxes": Mean(odds.mean_boxes),
        "knockdown": Chance(odds.knockdown),
        "attack_dice": made.pool.dice,
        "defence_dice": made.defence.dice,
        "soak_dice": made.soak.pool.dice,
        "hurt": Chance(odds.boxes.at_least(1)),
        "physical": Chance(odds.physical),
        "glitch": Chance(pools.glitch(made.pool.dice)),
    }
    if exchange := read_exchange(work, made.pool, made.defence, inputs["attack_roll"], inputs["defence_roll"]):
        values |= _read_damage(work, made, *exchange, inputs["soak_roll"])
    return values


def _explain(work: Working, made: Attack, burst_ruling: str | None) -> None:
    weapon, armour = made.weapon, made.soak.armour
    if not made.pool.dice:
        work.conclude(
            Text(
                "No dice are left: only Edge allows this attack.",
                "Il ne reste aucun dé : seule la Chance permet d'attaquer.",
            )
        )
    work.say(
        Text(
            "The attack needs more hits than the defence. DV = {base} + the net hits.",
            "L'attaque doit faire plus de succès que la défense. VD = {base} + les succès excédentaires.",
            base=weapon.base,
        ),
        "damage#soak",
    )
    if weapon.kind == "physical" and armour > weapon.base:
        text = Text(
            "Against armour {armour}, Physical damage takes {n} net hits.",
            "Contre une armure de {armour}, il faut {n} succès excédentaires pour des dommages physiques.",
            armour=armour,
            n=armour - weapon.base + 1,
        )
        work.say(text, "damage#soak")
    if weapon.burst_bonus:
        work.say(
            Text(
                "The narrow burst then adds {n} to the DV.",
                "La rafale concentrée ajoute ensuite {n} à la VD.",
                n=weapon.burst_bonus,
            ),
            "ranged#bursts",
            burst_ruling,
        )
    soaking.explain_armour(work, made.body, made.armour, weapon)
    soaking.explain_knockdown(work, made.soak)


def read_exchange(
    work: Working, pool: Pool, defence: Pool, attack_roll: Roll, defence_roll: Roll
) -> tuple[int, Text] | None:
    """The net hits and the words for both rolls. None until enough has been rolled to know."""
    if not (first := read_roll(attack_roll, pool)):
        return None
    if not first.hits:
        return 0, describe(first)
    if not (second := read_reply(defence_roll, defence)):
        work.rolled(headed(Text("Before the defence", "Avant la défense"), describe(first)))
        return None
    return max(0, first.hits - second.hits), against(first, second)


def _read_damage(work: Working, made: Attack, net_hits: int, rolls: Text, soak_roll: Roll) -> Values:
    if not net_hits:
        work.rolled(headed(MISS, rolls))
        return {"net_hits": 0, "boxes": 0, "knocked_down": False}
    damage_value, kind = made.weapon.damage_value(net_hits), made.weapon.kind_dealt(net_hits, made.armour)
    values: Values = {"net_hits": net_hits, "damage_value": damage_value, "kind": soaking.named_kind(kind)}
    line = headed(Text("Hit, DV {code}", "Touché, VD {code}", code=soaking.damage_code(damage_value, kind)), rolls)
    if (soaked := soaking.read_soak(soak_roll, made.soak)) is None:
        ending = Text("Now soak with {n:die|dice}.", "Reste à encaisser avec {n:dé|dés}.", n=made.soak.pool.dice)
    else:
        outcome, ending = soaking.after_soak(damage_value, soaked, made.soak)
        values |= outcome
    work.rolled(in_turn(line, ending))
    return values
