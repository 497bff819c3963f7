"""Combined and coordinated attacks."""

from collections.abc import Sequence

from rules.bulletproof import attacks, t, teamwork
from rules.bulletproof.attacks import Setup
from rules.bulletproof.play import blows, parts, sides
from rules.bulletproof.play.actions.attacks import aimed, attacker, blow
from rules.bulletproof.play.kinds import Act, Effects
from rules.bulletproof.reference.attack import attack, set_up
from rules.bulletproof.reference.attack_dice import outcome_line
from rules.bulletproof.reference.rolling import PAIR
from rules.bulletproof.reference.shared import ATTRIBUTES, roll_line
from rules.core import Chance, InputError, Mean, Text
from rules.core.fights.dice import Awaited
from rules.core.fights.effects import Note, Warn


def _team(act: Act) -> Sequence[Act]:
    if any(other.target is not act.target for other in act.team):
        raise InputError("missing", t("Choose one target for them all."), "target")
    return act.team or [act]


def _out_of_step(team: Sequence[Act]) -> Effects:
    """They must act at the same moment, so each needs a turn. A group shares one."""
    fight = team[0].fight
    acting = fight.fighters.get(fight.order.acting() or "")
    for one in (act.who for act in team):
        ready = one is acting or fight.order.has_action(one) or one.id in fight.order.turns.holding
        if not (ready or (acting and one.group and one.group == acting.group)):
            yield Warn("no_turn", t("{name} has no delayed turn with which to join in.", name=one.name))


@blow(
    "combined",
    t("Combine attacks"),
    t("{target} faces a combined attack by {who}."),
    parts.armed(attacker),
    together=True,
    fixed={"combined": True},
    shared=["reaction"],
    takes=aimed,
    rule="attacks#combined",
    key=sides.stances,
)
def combined(act: Act) -> Effects:
    team = _team(act)
    setups = [one.read(set_up) for one in team]
    yield from _out_of_step(team)
    if len({(one.form["aimed_with"], one.form["damages"]) for one in team}) > 1:
        yield Warn("unlike", t("Attacks combine only if they use the same attribute and damage the same thing."))
    outcomes: list[attacks.Outcome] = []
    for one, setup in zip(team, setups, strict=True):
        yield from blows.objections(one, setup)
    try:
        for one, setup in zip(team, setups, strict=True):
            outcomes.append((yield from blows.roll_out(one, setup)))
    except Awaited:
        yield Note(_volley_odds(setups))
        raise
    paid = False
    for one, setup, outcome in zip(team, setups, outcomes, strict=True):
        yield from blows.prices(one, setup, outcome, paid)
        paid |= not outcome.attack.failed and blows.must_pay(one, setup)
        yield from blows.attention(one, outcome.attack.failed)
    if not (volley := teamwork.volley(setups, outcomes)):
        yield Note(t("No attack lands."))
        return
    line = t("{hits:attack lands|attacks land}: the damage rating is {rating}, so the damage is {n}.")
    yield Note(line.filled(hits=volley.hits, rating=volley.rating, n=volley.damage))
    if volley.damage:
        base = setups[volley.base].attacker
        yield from blows.harm(team[volley.base], base.damages, volley.damage, base.stunning)
    for one, outcome in zip(team, outcomes, strict=True):
        yield from blows.upsets(one, outcome)


def _volley_odds(setups: Sequence[Setup]) -> Text:
    harm = teamwork.volley_harm(setups)
    line = t("Together, their chance to hurt the target is {chance}, for {mean} damage on average.")
    return line.filled(chance=Chance(harm.at_least(1)), mean=Mean(harm.mean()))


@blow(
    "coordinated",
    t("Coordinate an attack"),
    t("{target} faces a coordinated attack by {who}."),
    parts.armed(attacker),
    # No calculator can answer for the attacker before the helpers have rolled.
    calculator=None,
    options=attack.inputs,
    together=True,
    takes=aimed,
    rule="attacks#coordinated",
)
def coordinated(act: Act) -> Effects:
    """The first attacks, and the others help with the attribute of their own attack."""
    _, *helpers = team = _team(act)
    setup = act.read(set_up)
    tries = [teamwork.helping(one.form["attribute"], one.who.hindrance) for one in helpers]
    yield from _out_of_step(team)
    try:
        rolls = [one.dice.total("dice", PAIR) for one in helpers]
    except Awaited:
        line = t("{name} attacks, and has a chance of {chance} to hit with this help, or {alone} without.")
        chance, alone = (Chance(teamwork.chance_with(setup, help)) for help in (tries, ()))
        yield Note(line.filled(name=act.who.name, chance=chance, alone=alone))
        raise
    won = [teamwork.ASSIST[attempt.degree(roll)] for attempt, roll in zip(tries, rolls, strict=True)]
    for one, attempt, roll, bonus in zip(helpers, tries, rolls, won, strict=True):
        gives = t("{name} gives {bonus:+}", name=one.who.name, bonus=bonus)
        yield Note(roll_line(gives, attempt, roll, label=ATTRIBUTES.get(one.form["aimed_with"])))
    setup = teamwork.assisted(setup, sum(won))
    try:
        yield from blows.strike(act, setup, told=lambda outcome: outcome_line(setup, outcome, act.form["aimed_with"]))
    except Awaited as missing:
        if missing.field == "dice":
            chance = Chance(attacks.attempt(setup).odds.success)
            yield Note(t("{name} has a chance of {chance} to hit.", name=act.who.name, chance=chance))
        raise
