"""What the actions share: a roll, and what goes before and after it."""

from functools import cache

from rules.core.fights.dice import Awaited
from rules.core.fights.effects import Note, SetState, Spend, Warn
from rules.three_d6 import checks, t
from rules.three_d6.play.fighter import FOR_ONE_TEST, Fighter
from rules.three_d6.play.kinds import Act, Effects

_IDLE_STATES = {
    "prone": t("{name} is on the ground: our source adds or removes no die for that."),
    "crippled": t("{name} is Crippled: our source adds or removes no die for that."),
}
_read = cache(checks.read)


def roll(act: Act, stat: int, count: int, field: str = "dice") -> checks.Result:
    if (hits := act.dice.hits(field, count)) is not None:
        return checks.Result(hits)
    try:
        return _read(tuple(act.dice.faces(field, count, or_hits=True)), stat)
    except Awaited as missing:
        missing.scoring = stat
        raise


def dice_count(act: Act) -> int:
    return checks.dice_count(act.form["advantage"], act.form["disadvantage"])


def announce(one: Fighter, *states: str) -> Effects:
    """The states that change nothing by themselves, so that the game master may rule on them."""
    return (Note(_IDLE_STATES[state].filled(name=one.name)) for state in states or _IDLE_STATES if state in one.states)


def use_up(one: Fighter) -> Effects:
    """A test ends Help and Hinder."""
    return (SetState(one.id, state, on=False, quiet=True) for state in one.states & FOR_ONE_TEST)


def before_test(one: Fighter) -> Effects:
    yield from announce(one)
    yield from use_up(one)


def must_stand(one: Fighter) -> Effects:
    if one.ep <= 0:
        yield Warn("out", t("{name} is out of the fight.", name=one.name))


def by_whoever_acts(act: Act, cost: str) -> Effects:
    """For an action that is asked for from the side of the one who receives it."""
    order = act.fight.order
    one = order.fighters[order.acting()]
    yield from must_stand(one)
    if one.ep > 0 and (objection := order.objection(one, cost)):
        yield Warn("cost", objection)
    yield Spend(one.id, cost, act.who.id)
