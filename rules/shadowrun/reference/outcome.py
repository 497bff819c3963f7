"""The odds of an attack, and the words for one that was rolled."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from rules.core import Chance, Mean, Text, Values, Working, joined
from rules.shadowrun import attack_odds, hazards, pools, t
from rules.shadowrun.attack_odds import Attack
from rules.shadowrun.attacks import Outcome, Setup
from rules.shadowrun.damage import Injury, Weapon
from rules.shadowrun.reference import exchange, late_edge, soaking
from rules.shadowrun.reference.rolling import TO_ATTACK, against, before_defence, describe, typed_dice

MISSES = t("The attack misses: {rolls}.")
NO_DICE = t("The attack misses, with no dice to roll.")


def tell(work: Working, inputs: Mapping[str, Any], setup: Setup, burst_ruling: str | None = None) -> Values:
    """After the attacker's pool: the defender's, the odds, then what the dice did."""
    if inputs.get(exchange.ALONE.name):
        return _alone(work, inputs, setup)
    played, made = exchange.play(work, inputs, setup), setup.attack
    if setup.beyond_blast:
        return _beyond_blast(work, played)
    exchange.explain_defender(work, inputs, setup)
    odds = attack_odds.odds(made)
    if made.touch_only:
        text = t("The attack needs more hits than the defence. A mere touch deals no damage.")
        work.say(text, "melee#modifiers")
        work.conclude(text)
    else:
        soaking.note_armour_type(work, inputs["armour"], played.setup.armour_type)
        _explain_damage(work, made, burst_ruling)
        soaking.chart_boxes(work, odds.boxes, pools.is_unbounded(made.pool))
    if shock := played.setup.shock:
        text = t(
            "If struck, the target rolls {dice:die|dice} against the shock, and needs {n:hit|hits}.",
            dice=shock.dice,
            n=hazards.SHOCK_THRESHOLD,
        )
        work.say(text, "hazards#shock", "shock-time")
    values: Values = {
        "hit": Chance(odds.hit),
        "mean_boxes": Mean(odds.mean_boxes),
        "knockdown": Chance(odds.knockdown),
        "attack_dice": made.pool.dice,
        "defence_dice": made.defence.dice,
        "soak_dice": 0 if made.touch_only else made.soak.pool.dice,
        "hurt": Chance(Fraction(odds.boxes.total - odds.boxes.weights.get(0, 0), odds.boxes.total)),
        "physical": Chance(odds.physical),
        "glitch": Chance(pools.glitch(made.pool.dice)),
    }
    if played.kind:
        hits = None if played.awaited == "soak" else played.soak_hits
        soaking.draw(work, Injury(played.damage_value, played.kind, setup.soak), hits, inputs.get("willpower"))
    return values | _tell_dice(work, played)


def _alone(work: Working, inputs: Mapping[str, Any], setup: Setup) -> Values:
    pool, weapon, roll = setup.attack.pool, setup.attack.weapon, setup.attack_roll
    values: Values = {"attack_dice": pool.dice, "mean_hits": Mean(pools.mean_hits(pool))}
    if result := roll.play(typed_dice(inputs)):
        late_edge.note_kept(work, roll.late and roll.late[0], result.late_edge)
        dealt = joined(*_terms_of_damage(weapon, setup))
        scored = t("The attack scores {hits}.", hits=describe(result))
        work.rolled(joined(scored, dealt if result.hits and not setup.attack.touch_only else None))
        values["hits"] = result.hits
    return values | {"glitch": Chance(pools.glitch(pool.dice))}


def _terms_of_damage(weapon: Weapon, setup: Setup) -> Iterator[Text]:
    """For the game master to finish. A narrow burst has no part in the comparison with armour."""
    yield t(
        "If it beats the defence, its DV is {code} + the net hits.", code=soaking.damage_code(weapon.base, weapon.kind)
    )
    if weapon.burst_bonus:
        yield t("Compare that with the armour, then add {n} for the burst.", n=weapon.burst_bonus)
    for key, dice, _ in setup.defence_modifiers:
        if key.startswith("wide_") and key != "wide_spread":
            yield t("The wide burst takes {n} dice from the defence.", n=-dice)


def _beyond_blast(work: Working, played: Outcome) -> Values:
    work.conclude(t("At that distance, the blast does no harm."))
    values: Values = {"hit": Chance(0), "mean_boxes": Mean(0), "knockdown": Chance(0)}
    if played.attack:
        work.rolled(t("The blast does not reach this far ({hits}).", hits=describe(played.attack, TO_ATTACK)))
        values |= {"boxes": 0, "knocked_down": False}
    return values | {"attack_dice": played.setup.attack.pool.dice}


def _explain_damage(work: Working, made: Attack, burst_ruling: str | None) -> None:
    weapon, soak = made.weapon, made.soak
    work.say(
        t("The attack needs more hits than the defence. DV = {base} + the net hits.", base=weapon.base), "damage#soak"
    )
    if weapon.kind == "stun":
        work.say(t("The weapon deals Stun damage."), "damage#soak")
    elif soak.armour > weapon.base:
        needed = weapon.net_hits_to_pierce(made.armour)
        text = t(
            "Against armour {armour}, the damage is Physical with at least {n} net hits, and Stun with fewer.",
            armour=soak.armour,
            n=needed,
        )
        work.say(text, "damage#soak")
    if weapon.burst_bonus:
        work.say(t("The narrow burst then adds {n} to the DV.", n=weapon.burst_bonus), "ranged#bursts", burst_ruling)
    soaking.explain_armour(work, made.body, made.armour, weapon)
    soaking.explain_edge(work, soak)
    soaking.explain_knockdown(work, soak)


def _tell_dice(work: Working, played: Outcome) -> Values:
    if played.attack is None:
        return {}
    if not played.setup.attack.pool.dice and not played.attack.late_edge:
        work.rolled(NO_DICE)
        return {"net_hits": 0, "boxes": 0, "knocked_down": False}
    if played.awaited == "defence":
        work.rolled(before_defence(played.attack))
        return {}
    rolls, setup = against(played.attack, played.defence), played.setup
    values: Values = {"net_hits": played.net_hits}
    if played.kind is None:
        work.rolled((t("The attack touches: {rolls}.") if played.net_hits else MISSES).filled(rolls=rolls))
        unhurt: Values = {"damage_value": 0, "kind": None} if played.net_hits else {}
        return values | unhurt | {"boxes": 0, "knocked_down": False}
    values |= {"damage_value": played.damage_value, "kind": soaking.named_kind(played.kind)}
    if played.awaited == "soak":
        ending = t("Now soak with {n:die|dice}.", n=setup.soak.pool.dice)
    else:
        ending = soaking.soak_line(work, played.damage_value, setup.soak, played.soak_hits, played.soak_late_edge)
        values |= {"boxes": played.boxes, "knocked_down": played.knocked_down}
    if setup.shock and played.awaited != "soak":
        to_roll = t("Now roll {n:die|dice} against the shock.", n=setup.shock.dice)
        ending = joined(ending, shock_line(played.shock, played.attack) if played.shock else to_roll)
        values |= {"shock_resisted": played.shock_resisted} if played.shock else {}
    code = soaking.damage_code(played.damage_value, played.kind)
    work.rolled(joined(t("The attack lands, with a DV of {code}: {rolls}.", code=code, rolls=rolls), ending))
    return values


def shock_line(result: pools.Result, after: pools.Result | None = None) -> Text:
    resisted = result.hits >= hazards.SHOCK_THRESHOLD
    line = (
        t("The test against the shock succeeds, with {hits}.")
        if resisted
        else t("The test against the shock fails, with {hits}.")
    )
    return line.filled(hits=describe(result, after=after))
