"""Falls, burns and electric shocks."""

from rules.core import Flag, InputError, Whole
from rules.core.fights.actions import WHO, Given
from rules.core.fights.effects import Amend, Moment, Note, Offer, Ongoing
from rules.shadowrun import hazards, t, terms
from rules.shadowrun.play import parts
from rules.shadowrun.play.dice import EDGE_BEFORE, edge_dice, rolled, shocked, soaked
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.kinds import Act, Action, Effects, Part
from rules.shadowrun.reference import hazards as reference
from rules.shadowrun.reference import late_edge, shock
from rules.shadowrun.reference.notation import Code
from rules.shadowrun.reference.shared import RULESET

_VICTIM: Part = Part("character", WHO, parts.soaking)
_OFFERS = [late_edge.OWN.use.name]
_BURNS_ON = Flag("burns_on", t("It burns again next Combat Turn"))
_SUFFERS = {
    "fire": t("{who} is caught in flames."),
    "acid": t("{who} is splashed with acid."),
    "electricity": t("{who} takes an electric shock."),
    "laser": t("{who} is struck by a laser."),
}


@Action(
    "fall",
    t("Fall"),
    "hazards",
    t("{who} takes a fall of {height}."),
    calculator=reference.fall,
    parts=[_VICTIM],
    options=[EDGE_BEFORE],
    quick=["height"],
    offers=_OFFERS,
)
def fall(act: Act) -> Effects:
    if "height" not in act.form.given:
        raise InputError("missing", t("Type the height."), "height")
    if (injury := act.read(reference.set_up_fall)).value:
        yield from soaked(act, injury)


@Action(
    "special_damage",
    t("Fire, acid, electricity"),
    "hazards",
    lambda act: _SUFFERS[act.form["source"]],
    calculator=reference.special_damage,
    parts=[_VICTIM],
    options=[EDGE_BEFORE, _BURNS_ON],
    quick=["damage_value", "source"],
    offers=[*_OFFERS, _BURNS_ON.name],
)
def burn(act: Act) -> Effects:
    form, one, injury = act.form, act.who, act.read(reference.set_up_burn)
    if "damage_value" not in form.given:
        raise InputError("missing", t("Type the Damage Value."), "damage_value")
    yield from soaked(act, injury)
    if form["source"] == "electricity":
        yield shock_to_resist(act)
    elif form["source"] == "fire" and hazards.fire_ruins_armour(injury.value, form["impact"]):
        yield Offer(_BURNS_ON.name)
        if form["impact"] and any(one.sheet.armour):
            yield Amend(one.id, {"ballistic": 0, "impact": 0})
            yield Note(t("The fire ruins the armour of {name}.", name=one.name))
    if form[_BURNS_ON.name]:
        code = Code.of(form["damage_value"])
        again = {"source": form["source"], "damage_value": code.written if code.kind else str(code.value)}
        yield Ongoing(one.id, burn.name, act.fight.after(1), again)


def shock_to_resist(act: Act) -> Ongoing:
    return Ongoing(act.who.id, resist_shock.name, Moment(act.fight.order.round()))


def _jolted(one: Fighter, act: Act) -> Given:
    return parts.figures(one, "body", "willpower", "impact") | edge_dice(one, act, late_edge.OWN)


@Action(
    "resist_shock",
    t("Resist a shock"),
    "hazards",
    t("{who} rolls against an electric shock."),
    calculator=shock.shock,
    parts=[Part("character", WHO, _jolted)],
    options=[EDGE_BEFORE],
    quick=["net_hits", "spend_edge"],
    offers=_OFFERS,
)
def resist_shock(act: Act) -> Effects:
    result = yield from rolled(act, act.read(shock.set_up))
    yield from shocked(act, act.form["net_hits"], result.hits >= hazards.SHOCK_THRESHOLD)


@Action(
    "shock",
    t("Mark a shock"),
    None,
    _SUFFERS["electricity"],
    options=[Whole("number", terms.NET_HITS, 0, 99, default=0), Flag("resisted", t("Resisted the shock")), RULESET],
    rule="hazards#shock",
)
def mark_shock(act: Act) -> Effects:
    form = act.form
    if form["resisted"] and not hazards.SHOCK_MODIFIER[form["ruleset"]]:
        message = t("Under the house rules, a shock that is resisted leaves nothing to mark.")
        raise InputError("not_allowed", message, "resisted")
    yield from shocked(act, form["number"], form["resisted"])
