"""An attack on one target or on an area, with the defence and all that follows."""

from collections.abc import Hashable
from dataclasses import replace

from rules.core import Choice, Flag, record
from rules.core.fights.actions import TARGET, Given
from rules.core.fights.effects import Offer, SetState, Spend
from rules.vitality import attacks, combat, damage, t
from rules.vitality.play import harm, lines, parts
from rules.vitality.play.actions.turns import objections, spend_disadvantage
from rules.vitality.play.effects import FreeAttack, SwapInitiative
from rules.vitality.play.fighter import Fighter
from rules.vitality.play.kinds import Act, Action, Effects, Part
from rules.vitality.play.order import FREE, MAIN
from rules.vitality.reference.attack import make_attack, set_up
from rules.vitality.reference.shared import LOCATION

_REWARD = Choice(
    "reward",
    t("For the critical dodge"),
    {"hamper": t("Attacker at a disadvantage"), "swap": t("Swap initiative")},
    default="hamper",
)
_LINE_OF_FIRE = Flag("line_of_fire", t("The shooter has a clear line of fire"))
_TRAPPED = Flag("trapped", t("Cannot get away"))


def _attacker(one: Fighter, act: Act) -> Given:
    weapon = one.weapon
    # Cover that the game master gives for this very attack makes it a shot.
    shot = weapon.is_shot or ("cover" in act.form.given and not act.on_page)
    return {
        **parts.die(act, "skill", "defence_skill"),
        **parts.threat(one),
        **parts.roller(one, act, attacking=True),
        "skill": weapon.skill,
        "damage": str(weapon.damage),
        "not_a_shot": not shot,
        "free": one.strikes_back == act.target.id,
    }


def _target(one: Fighter, act: Act) -> Given:
    form, sheet = act.form, one.sheet
    limits = {"equipped": sheet.equipped, "undodgeable": form["undodgeable"] or form.values.get(_TRAPPED.name, False)}
    defence = form["defence"] if "defence" in form.given else _usual_defence(one, act, limits)
    cover = next((kind for kind in ("solid", "partial") if f"{kind}_cover" in one.states), None)
    return {
        **parts.die(act),
        "defence": defence,
        "defence_skill": sheet.score(defence) if defence != "none" else 0,
        "defence_modifier": one.modifier,
        "critical": sheet.critical,
        "cover": None if form[_LINE_OF_FIRE.name] else cover,
        "zones": list(one.zones),
        **limits,
        **parts.armour(one, act),
        **parts.vitality(one),
    }


def _usual_defence(one: Fighter, act: Act, limits: Given) -> str:
    """The best that does not cost an attack. Once their turn has gone by, an unspent main action is free too."""
    form, sheet = act.form, one.sheet
    if one.status != "standing":
        return "none"
    inputs = form.values | {name: limit for name, limit in limits.items() if name not in form.given}
    threat = attacks.threat(damage.TYPES[form["type"]], record(attacks.Circumstances, inputs))
    spare = combat.Actions(one.actions.movement, one.actions.main and act.fight.order.has_played(one))
    dodge = (sheet.score("dodge") or 0) if combat.max_dodges(spare, threat) else 0
    block = (sheet.score("block") or 0) if combat.can_block(spare, threat) else 0
    return "block" if block > dodge else "dodge" if dodge else "none"


def _stances(act: Act) -> Hashable:
    """It leaves out the target's vitality, which only bears on a wound: see `harm.wound_zone`."""
    who, target = act.who, act.target
    movement, main = target.actions
    unusual = who.strikes_back or who.states or who.modifier or target.states or target.modifier or act.fight.scene
    light = unusual and act.fight.scene.get("light")
    marks = unusual and (who.strikes_back == target.id, who.states, who.modifier, target.states, target.modifier, light)
    spare = main and act.fight.order.has_played(target)
    return (
        marks or None,
        not who.wounds,
        movement,
        spare,
        target.vitality > 0,
        target.half_levels,
        target.points_per_level,
    )


def _rolled(act: Act, setup: attacks.Setup) -> tuple[int, int | None, int | None, attacks.Outcome]:
    """The attack, the defence and the damage, as far as they are rolled, and what came of them."""
    dice = act.dice
    face, guard, dealt = dice.face("attack_die", setup.sides), None, None
    if (outcome := setup.resolve(face)).awaits == "defence":
        outcome = setup.resolve(face, guard := dice.face("defence_die", setup.sides))
    if outcome.awaits == "damage":
        outcome = setup.resolve(face, guard, dealt := dice.total("damage_dice", setup.attacker.dice))
    return face, guard, dealt, outcome


_ATTACKER: Part = Part("attacker", parts.ATTACKER, _attacker, armed=True)
_TARGET: Part = Part("target", TARGET, _target, usual=lambda fight, one: one.strikes_back)


@Action(
    "resolve",
    t("Attack"),
    "attacks",
    t("{who} attacks {target} ({attack})."),
    calculator=make_attack,
    tells=lambda act: lines.of_attack(act, act.read(set_up), *_rolled(act, act.read(set_up))),
    parts=[_ATTACKER, _TARGET],
    cost=lambda act: FREE if act.form["free"] else MAIN,
    options=[_REWARD, _LINE_OF_FIRE],
    takes=lambda one: not damage.TYPES[one.weapon.type].area,
    leads=lambda fight, one: one.strikes_back,
    quick=["defence", "modifier"],
    offers=[_REWARD.name, _LINE_OF_FIRE.name, LOCATION.name],
    key=_stances,
)
def strike(act: Act) -> Effects:
    setup, who, target = act.read(set_up), act.who, act.target
    if target.states or "defence" in act.form.given:
        yield from _cautions(act, setup.defence)
    outcome = _rolled(act, setup)[3]
    if who.states and act.first:
        yield from spend_disadvantage(who)
    if outcome.defence:
        yield Spend(target.id, outcome.defence, who.id)
    if outcome.critical_defence and outcome.defence == "block":
        yield FreeAttack(target.id, who.id)
    elif outcome.critical_defence:
        yield Offer(_REWARD.name)
        swaps = act.form[_REWARD.name] == "swap"
        yield SwapInitiative(target.id, who.id) if swaps else SetState(who.id, "disadvantage")
    if outcome.taken is not None:
        yield from harm.loss(act, outcome.taken)
        yield from harm.marks(target, setup.attacker.kind)


def _cautions(act: Act, defence: combat.Defence | None) -> Effects:
    if act.form["cover"] and not act.form["not_a_shot"] and "cover" not in act.form.given:
        yield Offer(_LINE_OF_FIRE.name)
    if defence:
        yield from objections(act.target, defence)
        yield from parts.reminders(act.target)


explode = replace(
    strike,
    says=t("{who} aims an explosion at {target} ({attack})."),
    parts=[_ATTACKER, _TARGET._replace(many=True, asks=[_TRAPPED.name])],
    options=[*strike.options, _TRAPPED],
    shared=["attack_die", "damage_dice"],
    takes=lambda one: damage.TYPES[one.weapon.type].area,
    quick=["modifier"],
    rule="damage#types",
)
