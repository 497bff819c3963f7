"""Attacks on one target, and blasts."""

from collections.abc import Hashable

from rules.bulletproof import attacks, damage, t, tasks, terms
from rules.bulletproof.play import parts
from rules.bulletproof.play.effects import Guard, PlotPoint, Reorder, Stagger
from rules.bulletproof.play.fighter import STUNNING, Fighter
from rules.bulletproof.play.kinds import Act, Action, Effects, Part
from rules.bulletproof.play.order import TASK
from rules.bulletproof.reference.attack import attack, set_up
from rules.bulletproof.reference.attack_dice import DICE_FIELDS, EFFECTS
from rules.bulletproof.reference.explosion import explosion
from rules.bulletproof.reference.rolling import PAIR
from rules.core import Choice, InputError
from rules.core.fights.actions import TARGET, Given
from rules.core.fights.effects import Hurt, Offer, SetState

_EFFECT = Choice("effect", terms.EXTREME_SUCCESS, EFFECTS, default="overwhelming")
_ZONE = Choice("zone", t("Distance from the centre"), {"near": t("Near"), "far": t("Far")}, default="near")


def _attacker(one: Fighter, act: Act) -> Given:
    made, form = parts.blow(one)._asdict(), act.form
    _afford(one, len(set(form["plot_points"]) - {"defence"}), act)
    effect = form["extreme_effect" if "extreme_effect" in form.given else _EFFECT.name]
    given = {name: made[name] for name in ("attribute", "rating", "rank", "expertise", "penetrating", "stunning")}
    return given | {"ranged": one.weapon.ranged, "extreme_effect": effect, _EFFECT.name: effect}


def _target(one: Fighter, act: Act) -> Given:
    form, standing = act.form, one.status == "standing"
    _afford(one, "defence" in form["plot_points"], act)
    reaction = form["reaction"] if "reaction" in form.given else (standing and one.guard) or "none"
    attribute, expertise = one.sheet.defence(reaction)
    lying = ["prone_ranged" if form["ranged"] else "prone_adjacent"] if "prone" in one.states else []
    return {
        **parts.opposing(one, act),
        **parts.figures(one, "endurance", "brawn", "willpower"),
        "reaction": reaction,
        "reaction_attribute": attribute,
        "reaction_expertise": expertise,
        "active_powers": bool(one.sheet.force_field) and "powers_off" not in one.states,
        "circumstances": lying if standing else [*lying, "helpless"],
    }


def _afford(one: Fighter, cost: int, act: Act) -> None:
    if cost > one.plot_points and not act.on_page:
        message = t("{name} has {n:plot point|plot points}, which is too few for that.")
        raise InputError("not_allowed", message.filled(name=one.name, n=one.plot_points), "plot_points")


def _stances(act: Act) -> Hashable:
    return act.who.states, act.target.states, act.target.guard, act.target.health.left > 0


@Action(
    "resolve",
    t("Attack"),
    "attacks",
    t("{who} attacks {target} ({attack})."),
    calculator=attack,
    parts=[parts.armed(_attacker), Part("target", TARGET, _target)],
    cost=TASK,
    options=[_EFFECT],
    takes=lambda one: not one.weapon.radius,
    quick=["reaction", "common", "plot_points"],
    offers=[_EFFECT.name],
    key=_stances,
)
def strike(act: Act) -> Effects:
    setup, who, target = act.read(set_up), act.who.id, act.target.id
    rolls = attacks.Rolls(act.dice.total("dice", PAIR))
    while (outcome := setup.resolve(rolls)).awaits:
        if outcome.effect:
            yield Offer(_EFFECT.name)
        rolls = rolls._replace(**{outcome.awaits: act.dice.total(DICE_FIELDS[outcome.awaits], PAIR)})
    for use in setup.situation.plot_points:
        if use != "defence" or outcome.reaction:
            yield PlotPoint(target if use == "defence" else who)
    if outcome.reaction and (reaction := setup.target.reaction):
        if act.target.guard != reaction and act.target.status == "standing":
            yield Guard(target, reaction)
        if outcome.reaction.degree == "extreme":
            yield Reorder(target, who)
    if outcome.effect:
        yield Offer(_EFFECT.name)
    if outcome.damage:
        yield Hurt(target, outcome.damage, STUNNING if outcome.stunning else "")
    if outcome.knockback:
        yield SetState(target, "prone")
    if outcome.staggered:
        yield Stagger(target)
    if outcome.powers and outcome.powers.failed:
        yield SetState(target, "powers_off")


def _thrower(one: Fighter, act: Act) -> Given:
    made, radius = parts.blow(one), one.weapon.radius
    given = {"attribute": made.attribute, "rating": made.rating, "penetrating": made.penetrating}
    return given | {"bonus": tasks.with_expertise(0, made.expertise)} | ({"radius": float(radius)} if radius else {})


def _victim(one: Fighter, act: Act) -> Given:
    """Near and far are the two rings of a blast, for a table that does not measure."""
    place = {} if act.on_page else {"distance": float(act.form["radius"]) if act.form[_ZONE.name] == "far" else 0}
    return {"protection": one.layers, **place}


@Action(
    "resolve",
    t("Attack"),
    "attacks",
    t("{who} catches {target} in a blast ({attack})."),
    calculator=explosion,
    parts=[parts.armed(_thrower), Part("target", TARGET, _victim, many=True, asks=[_ZONE.name, "distance"])],
    cost=TASK,
    options=[_ZONE],
    shared=["dice"],
    takes=lambda one: bool(one.weapon.radius),
    quick=[],
    key=_stances,
)
def explode(act: Act) -> Effects:
    form = act.form
    difficulty = damage.EXPLOSION_DIFFICULTY + form["modifier"]
    if tasks.degree(form["attribute"] + form["bonus"] + act.dice.total("dice", PAIR), difficulty) != "failure":
        yield Hurt(act.target.id, blast_damage(act), STUNNING if act.who.weapon.stunning else "")


def blast_damage(act: Act) -> int:
    form = act.form
    felt = damage.explosion_rating(form["rating"], form["radius"], form["distance"])
    return damage.dealt("success", felt, damage.protection_value(form["protection"], form["penetrating"]))
