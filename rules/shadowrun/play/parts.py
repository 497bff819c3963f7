"""What a fighter gives each calculator, on its page and in a fight alike."""

from collections.abc import Callable

from rules.core import InputError, Text
from rules.core.fights.actions import TARGET, WHO, Given
from rules.shadowrun import phase, pools, recoil, t
from rules.shadowrun.attacks import Attacker
from rules.shadowrun.play import volleys
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.kinds import Act, Part
from rules.shadowrun.play.records import as_attacker, as_target
from rules.shadowrun.reference.notation import Code

ATTACKER = t("Attacker")
MOST_DEFENCES = 99
"""No pool outlasts this many."""


def lends(*names: str, role: str = "character", label: Text = WHO) -> Part:
    """For inputs that have the sheet's own names."""
    return Part(role, label, lambda one, act: {name: getattr(one.sheet, name) for name in names})


def armed(gives: Callable[[Fighter, Act], Given]) -> Part:
    return Part("attacker", ATTACKER, gives, armed=True)


def edge_dice(one: Fighter, act: Act, *rolls: str) -> list[int]:
    """For each of these rolls, their Edge if it is ticked."""
    ticked = [roll in act.form["spend_edge"] for roll in rolls]
    if sum(ticked) > one.edge_left and not act.on_page:
        message = t(
            "{name} has {n:point|points} of Edge left, which is too few for that.", name=one.name, n=one.edge_left
        )
        raise InputError("not_allowed", message, "spend_edge")
    return [one.sheet.edge * spent for spent in ticked]


def _made(one: Fighter) -> Attacker:
    return as_attacker(one.sheet, one.weapon)


def _damage(one: Fighter, act: Act) -> dict[str, object]:
    weapon = one.weapon
    kind = act.form["kind"] if "kind" in act.form.given and not act.on_page else weapon.kind
    return {
        "base": Code(weapon.base, kind, True).written if weapon.electric else weapon.base,
        "ap": weapon.ap,
        "kind": kind,
    }


def _attacking(one: Fighter, act: Act, melee: bool) -> dict[str, object]:
    if one.weapon.melee != melee:
        raise InputError("not_allowed", t("This attack has another calculator: ranged or melee."), "attack")
    # A pool that is typed has nothing to do with the sheet, so neither have its bonus and its hit cap.
    made = Attacker(0, 0) if "attack_pool" in act.form.given else _made(one)
    return _damage(one, act) | {
        "attack_pool": _made(one).pool,
        "skill": made.skill,
        "attribute": made.attribute,
        "bonus": 0 if act.form["no_bonus"] else made.bonus,
        "edge": edge_dice(one, act, "attack")[0],
        "wound_penalty": one.penalty,
        "jolted": one.jolted_turns > 0,
    }


def _gun(one: Fighter) -> dict[str, object]:
    return {"compensation": one.weapon.compensation, "heavy": one.weapon.heavy}


def shooter(one: Fighter, act: Act) -> Given:
    given, order = _attacking(one, act, melee=False), act.fight.order
    done = order.done_by(one)
    burst = act.form["burst"]
    # A page's burst may be the last character's.
    if "burst" not in act.form.given or (act.on_page and burst not in recoil.MODES[one.weapon.mode]):
        burst = volleys.usual_burst(act, done)
    same_phase = phase.fits(done, phase.FIRING[burst])
    return (
        given
        | _gun(one)
        | {
            "burst": burst,
            "recoil": volleys.AFTER[phase.last_burst(done) if same_phase else None],
            "extra_targets": int(same_phase and phase.shot_at_another(order.deeds, one.id, act.target.id)),
        }
    )


def striker(one: Fighter, act: Act) -> Given:
    return _attacking(one, act, melee=True) | {"reach": one.weapon.reach}


def _worn(one: Fighter) -> dict[str, object]:
    return {"body": one.sheet.body, "armour": f"{one.sheet.ballistic}/{one.sheet.impact}"}


def defender(one: Fighter, act: Act) -> Given:
    """Somebody who is out of the fight does not defend."""
    form, ranged = act.form, "burst" in act.form.values
    chosen = [form[name] for name in ("on_full_defence", "full_defence") if name in form.given]
    full = chosen[0] if chosen else act.fight.order.on_full_defence(one)
    target = as_target(one.sheet, ranged, full, act.switches.reading("full-parry", full and not ranged))
    typed = "defence_pool" in form.given
    return _worn(one) | {
        "defence_pool": target.pool,
        "defender_skill": None if typed else target.skill,
        "defender_attribute": None if typed else target.attribute,
        "willpower": target.willpower,
        "defender_situations": ["unaware"] * one.out + ["prone"] * ("prone" in one.states),
        "earlier_defences": min(one.defences, MOST_DEFENCES),
        "defender_wound_penalty": one.penalty,
        "defender_jolted": one.jolted_turns > 0,
        "on_full_defence": full,
        **dict(zip(("defender_edge", "soak_edge"), edge_dice(one, act, "defence", "soak"), strict=True)),
        **({"full_defence": full} if ranged else {"defender_reach": 0 if "reach" in form.given else one.sheet.reach}),
    }


def _pool_builder(one: Fighter, act: Act) -> Given:
    """A skill that the sheet does not give is what the pool holds besides Agility."""
    made, agility = _made(one), one.sheet.agility
    skill = max(0, made.pool - agility) if made.skill is None else made.skill
    rest = made.pool + made.bonus - agility - (skill or pools.DEFAULTING)
    return {"agility": agility, "skill": skill, "modifier": rest} | _gun(one)


def _roller(one: Fighter, pool: str) -> dict[str, object]:
    made = _made(one)
    return {pool: made.pool + made.bonus, "skill": made.skill, "attribute": made.attribute}


def _resisting(one: Fighter, act: Act) -> Given:
    target = as_target(one.sheet, ranged=False)
    rated = {"defender_skill": target.skill, "defender_attribute": target.attribute}
    return {"defence_pool": target.pool, "body": target.body} | rated


_TESTED = [armed(lambda one, act: _roller(one, "pool")), lends("edge", role="spender", label=t("Who spends Edge"))]

PARTS: dict[str, list[Part]] = {
    "test": _TESTED,
    "opposed": _TESTED,
    "takedown": [
        armed(lambda one, act: _roller(one, "attack_pool") | {"strength": one.sheet.strength}),
        Part("target", TARGET, _resisting),
    ],
    "hold": [lends("strength", role="attacker", label=ATTACKER), lends("body", "impact", role="target", label=TARGET)],
    "ranged_pool": [armed(_pool_builder)],
    "recoil": [armed(lambda one, act: _gun(one))],
    "defence": [
        Part("target", TARGET, lambda one, act: one.sheet.ratings._asdict()),
        armed(lambda one, act: {"attack_pool": _made(one).pool + one.weapon.bonus}),
    ],
    "damage": [armed(_damage), Part("target", TARGET, lambda one, act: _worn(one))],
    "encumbrance": [lends("ballistic", "impact", "body")],
    "initiative": [lends("reaction", "intuition")],
    "edge": [lends("edge")],
    "wounds": [lends("body", "willpower")],
    **{name: [lends("body", "impact")] for name in ("fall", "special_damage")},
    **{name: [lends("body", "willpower", "impact")] for name in ("shock", "compare")},
}
