"""An attack, with its defence and all that follows."""

from collections.abc import Hashable

from rules.core import Choice, record
from rules.core.fights.actions import TARGET, Given
from rules.core.fights.effects import Offer, SetState, Spend
from rules.vitality import attacks, combat, damage, t
from rules.vitality.play import harm, parts
from rules.vitality.play.effects import FreeAttack, SwapInitiative
from rules.vitality.play.fighter import Fighter
from rules.vitality.play.kinds import Act, Action, Effects, Part
from rules.vitality.play.order import FREE, MAIN
from rules.vitality.reference.attack import make_attack, set_up

_REWARD = Choice(
    "reward",
    t("For the critical dodge"),
    {"hamper": t("Attacker at a disadvantage"), "swap": t("Swap initiative")},
    default="hamper",
)


def _is_free(act: Act) -> bool:
    return act.who.strikes_back == act.target.id


def _attacker(one: Fighter, act: Act) -> Given:
    weapon = one.weapon
    return {"skill": weapon.skill, "damage": str(weapon.damage), "type": weapon.type, "undodgeable": _is_free(act)}


def _target(one: Fighter, act: Act) -> Given:
    form, sheet = act.form, one.sheet
    defence = form["defence"] if "defence" in form.given else _usual_defence(one, act)
    return {
        "defence": defence,
        "defence_skill": {"dodge": sheet.dodge, "block": sheet.block}.get(defence, 0),
        "critical": sheet.critical,
        "equipped": sheet.equipped,
        "zones": list(one.zones),
        **parts.armour(one, act),
        **parts.vitality(one),
    }


def _usual_defence(one: Fighter, act: Act) -> str:
    """The best that does not cost an attack. Once their turn has gone by, an unspent main action is free too."""
    form, sheet = act.form, one.sheet
    if one.status != "standing":
        return "none"
    gear = {} if "equipped" in form.given else {"equipped": sheet.equipped}
    threat = attacks.threat(damage.TYPES[form["type"]], record(attacks.Circumstances, form.values | gear))
    spare = combat.Actions(one.actions.movement, one.actions.main and act.fight.order.has_played(one))
    dodge = sheet.dodge if combat.max_dodges(spare, threat) else 0
    block = sheet.block if combat.can_block(spare, threat) else 0
    return "block" if block > dodge else "dodge" if dodge else "none"


def _stances(act: Act) -> Hashable:
    """It leaves out the target's vitality, which only bears on a wound: see `harm.wound_zone`."""
    target = act.target
    movement, main = target.actions
    spare = main and act.fight.order.has_played(target)
    return _is_free(act), movement, spare, target.half_levels, target.points_per_level, target.vitality > 0


@Action(
    "resolve",
    t("Attack"),
    "attacks",
    t("{who} attacks {target} ({attack})."),
    calculator=make_attack,
    parts=[Part("attacker", parts.ATTACKER, _attacker, armed=True), Part("target", TARGET, _target)],
    cost=lambda act: FREE if _is_free(act) else MAIN,
    options=[_REWARD],
    quick=["defence", "cover", "modifier"],
    offers=[_REWARD.name],
    lasting=["cover", "modifier"],
    key=_stances,
)
def strike(act: Act) -> Effects:
    setup, who, target, dice = act.read(set_up), act.who, act.target, act.dice
    face, guard = dice.face("attack_die", setup.sides), None
    if (outcome := setup.resolve(face)).awaits == "defence":
        outcome = setup.resolve(face, guard := dice.face("defence_die", setup.sides))
    if outcome.awaits == "damage":
        outcome = setup.resolve(face, guard, dice.total("damage_dice", setup.attacker.dice))
    if "disadvantage" in who.states:
        yield SetState(who.id, "disadvantage", on=False)
    if outcome.defence:
        yield Spend(target.id, outcome.defence, who.id)
    if outcome.critical_defence and outcome.defence == "block":
        yield FreeAttack(target.id, who.id)
    elif outcome.critical_defence:
        yield Offer(_REWARD.name)
        swaps = act.form[_REWARD.name] == "swap"
        yield SwapInitiative(target.id, who.id) if swaps else SetState(who.id, "disadvantage")
    if outcome.taken is not None:
        yield from harm.loss(act, outcome.taken, told=True)
        yield from harm.marks(target, setup.attacker.kind)
