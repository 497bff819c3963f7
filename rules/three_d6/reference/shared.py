"""Inputs, wording and steps used by more than one calculator."""

from rules.core import Faces, Flag, Named, Roll, Text, Whole, Working
from rules.three_d6 import checks, injury, t, terms

HIGHEST_EP = 100

ADVANTAGE = Flag("advantage", terms.ADVANTAGE)
DISADVANTAGE = Flag("disadvantage", terms.DISADVANTAGE)
CRITICAL = Flag("critical", terms.CRITICAL_SUCCESS)
ROBOT = Flag("robot", t("Robot"))
FACES_OR_SUCCESSES = t("Type each face, or “2 successes”")
DICE = Faces("dice", t("The dice"), hint=FACES_OR_SUCCESSES)
SUCCESSES = Whole("successes", terms.SUCCESSES, 0, checks.dice_count(advantage=True), default=1)
FULL_EP = Whole("ep", terms.ENERGY_POINTS, 1, HIGHEST_EP, default=6)
EP = t("EP")
CURRENT_EP = t("Current EP")
EP_LEFT = t("EP left")
EP_LOST = t("EP lost")
STATE = t("State")
SUCCESS = t("Success")
ACTIONS_SPENT = t("Actions spent")
STAT = t("Stat")
SUCCESSES_ROLLED = t("Successes rolled")
_MAYBE_CRITICAL = t("A count of successes does not show a triple. If three dice are alike, type the faces instead.")
STATES: dict[injury.State, Text] = {
    "ok": t("Fit to fight"),
    "weakened": terms.WEAKENED,
    "seriously_injured": terms.SERIOUSLY_INJURED,
    "critical": terms.CRITICAL_CONDITION,
}


def stat_input(name: str, label: Text, when: str | None = None) -> Whole:
    """`when` names a flag that must be ticked for the input to show."""
    return Whole(name, label, checks.STATS[0], checks.STATS[-1], default=1, when=(when, (True,)) if when else None)


def named_state(ep: int, robot: bool) -> Named:
    state = injury.state(ep, robot)
    return Named(state, STATES[state])


def explain_dice(work: Working, stat: int, advantage: bool, disadvantage: bool) -> int:
    """How many dice to roll."""
    count = checks.dice_count(advantage, disadvantage)
    if advantage and disadvantage:
        work.say(t("Advantage and disadvantage cancel."), "tests#advantage")
    elif advantage:
        work.say(t("An advantage adds a die."), "tests#advantage", "triples")
    elif disadvantage:
        work.say(t("A disadvantage removes a die."), "tests#advantage", "triples")
    work.say(
        t("Roll {count} dice. Each die that shows {stat} or less is a success.", count=count, stat=stat), "tests#roll"
    )
    return count


def take_result(work: Working, roll: Roll, stat: int, count: int) -> checks.Result | None:
    """What `count` dice came to, from their faces or from successes already counted."""
    successes = roll.take_hits(count)
    if successes is None:
        faces = roll.take(count)
        roll.mark(lambda face: face <= stat)
        return checks.read(faces, stat) if faces else None
    if max(successes, count - successes) >= checks.TRIPLE and _MAYBE_CRITICAL not in work.verdicts:
        work.conclude(_MAYBE_CRITICAL)
    return checks.Result(successes)


def describe(result: checks.Result) -> Text:
    """What the dice show, to stand in a sentence."""
    if result.critical_failure:
        return t("a critical failure")
    if result.critical_success:
        return t("a critical success ({n} successes)", n=result.successes)
    return t("{n:success|successes}", n=result.successes)


def stated_result(work: Working, successes: int, critical: bool) -> checks.Result:
    """A result that the player gives as a count, with a warning if no dice could show it."""
    if critical and successes < checks.TRIPLE:
        work.conclude(
            t("A critical success is a triple, so it has at least {n} successes. Check the count.", n=checks.TRIPLE)
        )
    return checks.Result(successes, critical_success=critical)
