"""What ranged and melee attacks share, once both pools are built: the odds, and three rolls through to boxes."""

from typing import NamedTuple

from rules.core import Chance, Mean, Output, Roll, Text, Values, Whole, Working
from rules.shadowrun import attack, pools, t, terms
from rules.shadowrun.attack import Attack
from rules.shadowrun.damage import Kind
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
from rules.shadowrun.rulesets import Ruleset

MISS = t("Miss")
TARGET_BODY = rating_input("body", t("Target's Body"), 1)
ATTACKER_SKILL = cap_input(label=t("Attacker's skill"))
RARE_INPUTS = (
    edge_input(rare=True),
    EARLIER_DEFENCES,
    Whole(
        "defender_wound_penalty",
        t("Defender's wound penalty"),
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
    Output("hit", t("Chance to hit"), main=True),
    soaking.main(soaking.MEAN_BOXES),
    Output("knockdown", terms.KNOCKDOWN, main=True),
    Output("attack_dice", ATTACK_DICE),
    Output("defence_dice", DEFENCE_DICE),
    soaking.SOAK_POOL,
    Output("hurt", t("At least one box")),
    Output("physical", t("Hits for Physical damage")),
    Output("glitch", t("Attacker glitches")),
    Output("net_hits", terms.NET_HITS),
    soaking.DAMAGE_VALUE,
    soaking.KIND_DEALT,
    soaking.BOXES,
    soaking.KNOCKED_DOWN,
)


class Attacker(NamedTuple):
    attack_pool: int
    edge: int
    skill: int | None
    base: int
    ap: int
    kind: Kind

    def pool(self, work: Working, modified: int, ruleset: Ruleset) -> Pool:
        return finish_pool(work, "attack_dice", modified, self.edge, self.skill, ruleset)


class Defender(NamedTuple):
    defence_pool: int
    defender_skill: int | None
    defender_situations: tuple[str, ...]
    earlier_defences: int
    defender_wound_penalty: int
    body: int
    armour: int

    def pool(self, work: Working, attacked: Guard, ruleset: Ruleset) -> Pool:
        """`attacked` holds what the attack itself does to the defence."""
        guard = attacked._replace(
            situations=self.defender_situations,
            earlier_defences=self.earlier_defences,
            wound_penalty=self.defender_wound_penalty,
        )
        work.add("defence_dice", self.defence_pool, DEFENCE_POOL.label, "defence#pool")
        modified = explain_guard(work, self.defence_pool, guard)
        return finish_pool(work, "defence_dice", modified, 0, self.defender_skill, ruleset)


class Rolls(NamedTuple):
    attack_roll: Roll
    defence_roll: Roll
    soak_roll: Roll


def resolve(work: Working, made: Attack, rolls: Rolls, burst_ruling: str | None = None) -> Values:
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
    if exchange := read_exchange(work, made.pool, made.defence, rolls.attack_roll, rolls.defence_roll):
        values |= _read_damage(work, made, *exchange, rolls.soak_roll)
    return values


def _explain(work: Working, made: Attack, burst_ruling: str | None) -> None:
    weapon, armour = made.weapon, made.soak.armour
    if not made.pool.dice:
        work.conclude(t("No dice are left: only Edge allows this attack."))
    work.say(
        t("The attack needs more hits than the defence. DV = {base} + the net hits.", base=weapon.base), "damage#soak"
    )
    if weapon.kind == "physical" and armour > weapon.base:
        text = t(
            "Against armour {armour}, Physical damage takes {n} net hits.", armour=armour, n=armour - weapon.base + 1
        )
        work.say(text, "damage#soak")
    if weapon.burst_bonus:
        work.say(t("The narrow burst then adds {n} to the DV.", n=weapon.burst_bonus), "ranged#bursts", burst_ruling)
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
        work.rolled(headed(t("Before the defence"), describe(first)))
        return None
    return max(0, first.hits - second.hits), against(first, second)


def _read_damage(work: Working, made: Attack, net_hits: int, rolls: Text, soak_roll: Roll) -> Values:
    if not net_hits:
        work.rolled(headed(MISS, rolls))
        return {"net_hits": 0, "boxes": 0, "knocked_down": False}
    damage_value, kind = made.weapon.damage_value(net_hits), made.weapon.kind_dealt(net_hits, made.armour)
    values: Values = {"net_hits": net_hits, "damage_value": damage_value, "kind": soaking.named_kind(kind)}
    line = headed(t("Hit, DV {code}", code=soaking.damage_code(damage_value, kind)), rolls)
    if (soaked := soaking.read_soak(soak_roll, made.soak)) is None:
        ending = t("Now soak with {n:die|dice}.", n=made.soak.pool.dice)
    else:
        outcome, ending = soaking.after_soak(damage_value, soaked, made.soak)
        values |= outcome
    work.rolled(in_turn(line, ending))
    return values
