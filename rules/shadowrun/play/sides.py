"""What the two sides of an attack give its calculator."""

from rules.core import Flag, InputError
from rules.core.fights.actions import Given
from rules.shadowrun import melee, phase, recoil, t
from rules.shadowrun.attacks import Attacker
from rules.shadowrun.play import volleys
from rules.shadowrun.play.dice import edge_dice
from rules.shadowrun.play.fighter import Called, Fighter
from rules.shadowrun.play.kinds import Act
from rules.shadowrun.play.records import GEAR, Attack, as_attacker, as_target
from rules.shadowrun.play.states import LIGHT
from rules.shadowrun.reference import late_edge
from rules.shadowrun.reference.defence import EARLIER_DEFENCES
from rules.shadowrun.reference.exchange import is_ranged
from rules.shadowrun.reference.notation import Code
from rules.shadowrun.reference.ranged import AIM
from rules.shadowrun.reference.sight import CONDITIONS

Inputs = dict[str, object]
_UNCALLED = Called(0, 0)
COVERS = ("good_cover", "partial_cover")
RECEIVES_CHARGE = Flag(
    "receives_charge", t("The target receives the charge ({n:+})", n=melee.RECEIVING_CHARGE), default=True
)
_SHOT_OR_SHOOTING = ("running", "in_melee", "moving_vehicle")


def among(one: Fighter, *states: str) -> list[str]:
    return [state for state in states if state in one.states]


def shooting(one: Fighter) -> list[str]:
    """Their situations as a shooter."""
    gear = [name for name in GEAR if getattr(one.weapon, name)]
    return gear + among(one, *_SHOT_OR_SHOOTING) + ["from_cover"] * bool(among(one, *COVERS))


def exposed(one: Fighter, ranged: bool) -> list[str]:
    """Their situations as a target, but for cover. Somebody who is out of the fight does not defend."""
    unaware = one.out or "unaware" in one.states
    states = among(one, "prone", *(_SHOT_OR_SHOOTING if ranged else ["moving_vehicle"]))
    # Whoever is knocked down has run this turn, but is no longer a moving target.
    return ["unaware"] * unaware + [state for state in states if state != "running" or "prone" not in states]


def _check(belongs: bool) -> None:
    if not belongs:
        raise InputError("not_allowed", t("This attack has another calculator: ranged, melee or grenade."), "attack")


def damage(one: Fighter, act: Act) -> Inputs:
    weapon, base = one.weapon, one.weapon.base + (one.called or _UNCALLED).damage
    kind = act.form["kind"] if "kind" in act.form.given and not act.on_page else weapon.kind
    return {"base": Code(base, kind, True).written if weapon.electric else base, "ap": weapon.ap, "kind": kind}


def _rolling(one: Fighter, act: Act, weapon: Attack) -> Inputs:
    form, light = act.form, act.fight.scene.get(LIGHT.name)
    own = as_attacker(one.sheet, weapon, one.sheet.slowed(act.switches))
    # A pool that is typed has nothing to do with the sheet, so neither have its bonus and its hit cap.
    made = Attacker(0, 0) if "attack_pool" in form.given else own
    return {
        "attack_pool": own.pool,
        "skill": made.skill,
        "attribute": made.attribute,
        "bonus": 0 if form.values.get("no_bonus") else made.bonus,
        "wound_penalty": one.penalty,
        "jolted": one.jolted_turns > 0,
        "modifier": -(one.called or _UNCALLED).dice_lost,
        "vision": one.sheet.vision,
        **({"visibility": light} if light in CONDITIONS else {}),
        **edge_dice(one, act, late_edge.ATTACK, "attack"),
    }


def _from_afar(one: Fighter, act: Act) -> Inputs:
    weapon = one.weapon
    return {
        **_rolling(one, act, weapon),
        **damage(one, act),
        "against": weapon.against,
        "situations": shooting(one),
        "aim": min(one.aim, AIM.maximum),
        "gyro": weapon.gyro,
    }


def shooter(one: Fighter, act: Act) -> Given:
    weapon, form, order = one.weapon, act.form, act.fight.order
    _check(not weapon.melee and (form["alone"] or not weapon.explodes))
    done, burst = order.done_by(one), form["burst"]
    # A page's burst may be the last character's.
    if "burst" not in form.given or (act.on_page and burst not in recoil.MODES[weapon.mode]):
        burst = volleys.usual_burst(act, done)
    spent = volleys.recoil_inputs(done, burst, form["ruleset"])
    return {
        **_from_afar(one, act),
        **spent,
        **({"earlier_bullets": 0} if "recoil" in form.given else {}),
        "burst": burst,
        "compensation": weapon.compensation,
        "heavy": weapon.heavy,
        "extra_targets": int(phase.shot_at_another(order.deeds, one.id, act.target.id)),
        "defender_situations": [weapon.choke] if weapon.choke else [],
    }


def thrower(one: Fighter, act: Act) -> Given:
    _check(one.weapon.explodes)
    return _from_afar(one, act) | {"falloff": one.weapon.falloff}


def friends_against(act: Act) -> int:
    """The attacker's allies who are in melee with the target."""
    others = (act.fight.fighters[who] for who in act.fight.order.opponents(act.target) - {act.who.id})
    return sum(other.player == act.who.player for other in others)


def charges(act: Act) -> bool:
    return "running" in act.who.states and act.target.id not in act.fight.order.opponents(act.who)


def up_close(one: Fighter, act: Act, weapon: Attack, *more: str) -> Inputs:
    ticks = among(one, "better_position") + ["charging"] * charges(act) + ["off_hand"] * weapon.off_hand
    return _rolling(one, act, weapon) | {
        "reach": weapon.reach,
        "friends": min(friends_against(act), 20) if act.target is not one else 0,
        "situations": [*ticks, *more],
    }


def striker(one: Fighter, act: Act) -> Given:
    _check(one.weapon.melee)
    return up_close(one, act, one.weapon) | damage(one, act) | {"against": one.weapon.against, "targets": act.count}


def guard(one: Fighter, act: Act) -> Inputs:
    """All that bears on their defence roll."""
    form, ranged = act.form, is_ranged(act.form.values)
    chosen = [form[name] for name in ("on_full_defence", "full_defence") if name in form.given]
    full = chosen[0] if chosen else act.fight.order.on_full_defence(one)
    parry = act.switches.reading("full-parry", full and not ranged)
    target, typed = (
        as_target(one.sheet, ranged, one.sheet.slowed(act.switches), full, parry),
        "defence_pool" in form.given,
    )
    cover = next(iter(among(one, *COVERS)), form["cover"]) if ranged else None
    braced = not ranged and charges(act) and form.values.get(RECEIVES_CHARGE.name, True)
    return {
        "defence_pool": target.pool,
        "defender_skill": None if typed else target.skill,
        "defender_attribute": None if typed else target.attribute,
        "body": target.body,
        "defender_situations": exposed(one, ranged) + ["receiving_charge"] * braced,
        "earlier_defences": min(one.defences, EARLIER_DEFENCES.maximum),
        "defender_wound_penalty": one.penalty,
        "defender_jolted": one.jolted_turns > 0,
        "on_full_defence": full,
        **edge_dice(one, act, late_edge.DEFENCE, "defence"),
        **(
            {"full_defence": full, "cover": cover}
            if ranged
            else {"defender_reach": 0 if "reach" in form.given else one.sheet.reach}
        ),
    }


def worn(one: Fighter) -> Inputs:
    sheet = one.sheet
    return {"body": sheet.body, "armour": f"{sheet.ballistic}/{sheet.impact}", "soak_bonus": sheet.soak_bonus}


def defender(one: Fighter, act: Act) -> Inputs:
    soaking = worn(one) | edge_dice(one, act, late_edge.SOAK, "soak")
    return guard(one, act) | soaking | {"willpower": one.sheet.willpower}


def shot_at(one: Fighter, act: Act) -> Given:
    return defender(one, act) | {"situations": ["blind_fire"] * ("unseen" in one.states)}
