"""Poison."""

from rules.brp import poison, rolls, t, timing
from rules.brp.play import parts
from rules.brp.play.actions.care import alive
from rules.brp.play.kinds import Act, Action, Effects
from rules.brp.reference.poison import poisoning, set_up
from rules.core import Whole
from rules.core.fights.effects import Hurt, Note, Ongoing


@Action(
    "poison",
    t("Poison"),
    "hazards",
    t("{who} is poisoned."),
    calculator=poisoning,
    parts=[parts.lends("victim", t("Victim"), "con", "hit_points")],
    offered=alive,
    quick=["potency", "speed"],
)
def poisoned(act: Act) -> Effects:
    faces = act.dice.each("dice", [rolls.SIDES] * act.form["doses"])
    if points := sum(map(act.read(set_up).damage, faces)):
        rounds = poison.ONSET_SECONDS[act.form["speed"]] // timing.ROUND_SECONDS
        yield Ongoing(act.who.id, onset.name, act.fight.after(rounds), {"points": str(points)})
        yield Note(t("The damage comes in {n:round|rounds}.", n=rounds))


@Action(
    "poison_onset",
    t("Poison"),
    None,
    t("The poison takes effect on {who}."),
    options=[Whole("points", t("Points"), 0, 9999, default=0)],
    rule="poison#onset",
)
def onset(act: Act) -> Effects:
    yield Hurt(act.who.id, act.form["points"])
