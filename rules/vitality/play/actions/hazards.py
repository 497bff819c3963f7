"""Falls."""

from rules.core import InputError
from rules.core.fights.actions import Given
from rules.core.fights.effects import Hurt, Note, Offer, SetState
from rules.vitality import combat, falls, t
from rules.vitality.play import harm, parts
from rules.vitality.play.fighter import Fighter
from rules.vitality.play.kinds import Act, Action, Effects, Part
from rules.vitality.reference.falls import fall as calculator
from rules.vitality.reference.shared import LOCATION


def _band(act: Act) -> falls.Band:
    return falls.band(act.form["height"], act.switches.reading("fall"))


def _faller(one: Fighter, act: Act) -> Given:
    """Somebody who is out of the fight makes no Flexibility roll."""
    skill = one.sheet.score("flexibility") if one.status == "standing" else None
    # The test die is asked about only if it is to be rolled.
    rolled = (skill is not None or "flexibility" in act.form.given) and (act.on_page or _band(act).avoidable)
    die = parts.die(act, "flexibility") if rolled else {}
    return {"flexibility": skill, "modifier": one.modifier, "zones": list(one.zones), **parts.vitality(one), **die}


@Action(
    "fall",
    t.context("verb", "Fall"),
    "hazards",
    t("{who} falls {height}."),
    calculator=calculator,
    parts=[Part("faller", t("Who falls"), _faller)],
    quick=["height"],
    offers=["saved", LOCATION.name],
)
def fall(act: Act) -> Effects:
    form, one, band = act.form, act.who, _band(act)
    if "height" not in form.given:
        raise InputError("missing", t("Type the height."), "height")
    saved, skill = form["saved"], form["flexibility"]
    if band.lethal:
        yield Hurt(one.id, max(0, one.vitality))
        yield SetState(one.id, "dead")
    elif not band.dice_after(saved):
        yield Note(t("The fall deals no damage."))
    elif band.avoidable and skill is not None:
        yield from parts.reminders(one)
        saved = combat.succeeds(act.dice.face("flexibility_die", combat.DICE[form["die"]]), skill + form["modifier"])
    elif band.avoidable and one.status == "standing":
        yield Offer("saved")
        yield Note(t("{name} has no Flexibility on their sheet.", name=one.name))
    if dice := band.dice_after(saved):
        yield from harm.loss(act, act.dice.total("damage_dice", dice))
