"""The odds of an attack, and the words for one that was rolled."""

from fractions import Fraction

from rules.core import Chance, Mean, Text, Values, Working
from rules.shadowrun import attack_odds, hazards, pools, t
from rules.shadowrun.attack_odds import Attack
from rules.shadowrun.attacks import Outcome
from rules.shadowrun.damage import Armour
from rules.shadowrun.reference import soaking
from rules.shadowrun.reference.rolling import against, describe, headed, in_turn


def tell(work: Working, armour: int | Armour, played: Outcome, burst_ruling: str | None = None) -> Values:
    """The odds, then what the dice did."""
    made = played.setup.attack
    odds = attack_odds.odds(made)
    if made.touch_only:
        text = t("The attack needs more hits than the defence. A mere touch deals no damage.")
        work.say(text, "melee#modifiers")
        work.conclude(text)
    else:
        soaking.note_armour_type(work, armour, played.setup.armour_type)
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
    return values | _tell_dice(work, played)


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
    if not played.setup.attack.pool.dice:
        work.rolled(headed(soaking.MISS, t("no dice to roll")))
        return {"net_hits": 0, "boxes": 0, "knocked_down": False}
    if played.awaited == "defence":
        work.rolled(headed(t("Before the defence"), describe(played.attack)))
        return {}
    rolls: Text = against(played.attack, played.defence) if played.defence else describe(played.attack)
    values: Values = {"net_hits": played.net_hits}
    if played.kind is None:
        work.rolled(headed(t("Touched") if played.net_hits else soaking.MISS, rolls))
        unhurt: Values = {"damage_value": 0, "kind": None} if played.net_hits else {}
        return values | unhurt | {"boxes": 0, "knocked_down": False}
    values |= {"damage_value": played.damage_value, "kind": soaking.named_kind(played.kind)}
    if played.awaited == "soak":
        ending = t("Now soak with {n:die|dice}.", n=played.setup.attack.soak.pool.dice)
    else:
        ending = soaking.soak_line(played.soak_hits, played.boxes, played.knocked_down)
        values |= {"boxes": played.boxes, "knocked_down": played.knocked_down}
    if played.setup.shock and played.awaited != "soak":
        ending = in_turn(ending, _shock_line(played, played.setup.shock.dice))
        values |= {"shock_resisted": played.shock_resisted} if played.shock else {}
    heading = t("Struck, DV {code}", code=soaking.damage_code(played.damage_value, played.kind))
    work.rolled(in_turn(headed(heading, rolls), ending))
    return values


def _shock_line(played: Outcome, dice: int) -> Text:
    if not played.shock:
        return t("Now roll {n:die|dice} against the shock.", n=dice)
    return headed(t("Shock resisted") if played.shock_resisted else t("Felled by the shock"), describe(played.shock))
