"""Falls and poison."""

from rules.brp import falls, poison, rolls, t, terms, timing
from rules.brp.play import parts
from rules.brp.play.actions.care import alive
from rules.brp.play.effects import Drain, Elapse
from rules.brp.play.fighter import Fighter
from rules.brp.play.kinds import Act, Action, Effects, Part
from rules.brp.play.skills import CHARACTERISTICS
from rules.brp.reference.falls import fall
from rules.brp.reference.poison import poisoning, set_up
from rules.brp.reference.shared import characteristic
from rules.core import MAX_DICE, Choice, Flag, InputError, Whole, metres
from rules.core.fights.actions import Given
from rules.core.fights.effects import Hurt, Note, Ongoing

_HIT_POINTS = "hit_points"
_HARMS = Choice("harms", t("What it attacks"), {_HIT_POINTS: terms.HIT_POINTS, **CHARACTERISTICS}, default=_HIT_POINTS)
_POTENCY = characteristic("potency", t("Antidote's POT"))
_ANTIDOTE_ENDS = "antidote_ends"


def _faller(one: Fighter, act: Act) -> Given:
    return {"hit_points": parts.hit_points_left(one), "dodge": one.sheet.dodge if act.form["tries_dodge"] else None}


@Action(
    "fall",
    t.context("verb", "Fall"),
    "hazards",
    t("{who} falls {height}."),
    calculator=fall,
    parts=[Part("faller", t("Who falls"), _faller)],
    options=[Flag("tries_dodge", t("Allow a Dodge roll"))],
    quick=["height", "tries_dodge"],
)
def falling(act: Act) -> Effects:
    height, dodged, dodge = act.form["height"], act.form["dodged"], act.form["dodge"]
    if not height:
        raise InputError("missing", t("Type the height."), "height")
    if falls.dice_count(height) > MAX_DICE:
        message = t("Past {limit} there are too many dice to roll. Enter the damage by hand.")
        raise InputError(
            "out_of_range", message.filled(limit=metres(MAX_DICE * falls.METRES_PER_DIE, maximum=True)), "height"
        )
    if dodge is not None and not dodged:
        dodged = act.dice.face("dodge_dice", rolls.SIDES) <= rolls.highest_success(dodge)
    if not falls.dice_count(height, dodged):
        yield Note(t("The fall deals no damage."))
    yield Hurt(act.who.id, act.dice.total("damage_dice", falls.damage_dice(height, dodged)))


def _victim(one: Fighter, act: Act) -> Given:
    """Of several antidotes, the strongest counts."""
    taken = (
        later.inputs.get(_POTENCY.name, "") for later in act.fight.ongoing if later[:2] == (one.id, _ANTIDOTE_ENDS)
    )
    harms = act.form[_HARMS.name]
    return {
        "con": one.sheet.con,
        "hit_points": parts.hit_points_left(one) if harms == _HIT_POINTS else getattr(one.sheet, harms),
        "antidote": max(map(int, filter(str.isdecimal, taken)), default=0),
    }


@Action(
    "poison",
    t("Take poison"),
    "hazards",
    t("{who} is poisoned."),
    calculator=poisoning,
    parts=[Part("victim", t("Victim"), _victim)],
    options=[_HARMS, Whole("delay", t("Rounds of delay, if not the usual"), 0, 9999, rare=True)],
    offered=alive,
    quick=["potency", "speed", "doses"],
)
def poisoned(act: Act) -> Effects:
    form, dose = act.form, act.read(set_up)
    if not dose.full_damage:
        yield Note(t("The antidote cancels the poison."))
        return
    points = sum(map(dose.damage, act.dice.each("dice", [rolls.SIDES] * form["doses"])))
    rounds = poison.ONSET_SECONDS[form["speed"]] // timing.ROUND_SECONDS if form["delay"] is None else form["delay"]
    due = act.fight.after(rounds)
    yield Ongoing(act.who.id, onset.name, due, {"points": str(points), _HARMS.name: form[_HARMS.name]})
    if rounds:
        yield Note(t("The damage comes in {n:round|rounds}.", n=rounds))


@Action(
    "poison_onset",
    t("Poison"),
    None,
    t("The poison takes effect on {who}."),
    options=[Whole("points", t("Points"), 0, 9999, default=0), _HARMS],
    rule="poison#onset",
)
def onset(act: Act) -> Effects:
    harms, points = act.form[_HARMS.name], act.form["points"]
    if not act.who.dead:
        yield Hurt(act.who.id, points) if harms == _HIT_POINTS else Drain(act.who.id, harms, points)


@Action(
    "antidote",
    t("Take an antidote"),
    "care",
    t("{who} takes an antidote."),
    options=[_POTENCY],
    offered=alive,
    rule="poison#antidotes",
)
def antidote(act: Act) -> Effects:
    if any(later[:2] == (act.who.id, onset.name) for later in act.fight.ongoing):
        yield Note(t("It does nothing against the poison that was already taken."))
    due = act.fight.after(poison.ANTIDOTE_SECONDS // timing.ROUND_SECONDS)
    yield Ongoing(act.who.id, _ANTIDOTE_ENDS, due, {_POTENCY.name: str(act.form[_POTENCY.name])})


antidote_ends = Action(
    _ANTIDOTE_ENDS,
    t("End of the antidote"),
    None,
    t("{who}'s antidote wears off."),
    options=[_POTENCY],
    rule="poison#antidotes",
)


@Action(
    "wait",
    t("Let time pass"),
    "hazards",
    t("{minutes:minute passes|minutes pass} for {who}."),
    options=[Whole("minutes", t("Minutes"), 1, 9999, default=poison.ONSET_SECONDS["slow"] // 60)],
    offered=lambda fight, one: any(later.who == one.id for later in fight.ongoing),
    rule="poison#onset",
)
def wait(act: Act) -> Effects:
    yield Elapse(act.who.id, act.form["minutes"] * 60 // timing.ROUND_SECONDS)
