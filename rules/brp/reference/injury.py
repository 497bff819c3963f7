"""What low hit points do, First Aid, and rest."""

from fractions import Fraction

from rules.brp import injury, rolls, t, terms
from rules.brp.reference.circumstances import SKILL, explain_success
from rules.brp.reference.shared import (
    D100,
    FROM_OUTSIDE,
    HIGHEST_CHARACTERISTIC,
    HIGHEST_HIT_POINTS,
    THE_ROLL,
    read_d100,
    roll_line,
)
from rules.core import (
    MAX_DICE,
    Bar,
    Chance,
    Faces,
    Mean,
    Output,
    Roll,
    Row,
    Table,
    Values,
    Whole,
    Working,
    added_up,
    ask_for,
    calculator,
    joined,
    series,
)

_DIE = str(injury.HEALING_DIE)
_RESTORED = t("Hit points restored")
_MEAN_RESTORED = t("Restored on average")
_RESTORES = t("That restores {n:hit point|hit points}.")
_MOST_WEEKS_SHOWN = 14

states = Table(
    "injury",
    t("Wounds and healing"),
    (t("Situation"), t("Effect")),
    lambda: [
        Row("unconscious", (t("{n} hit points or fewer", n=injury.UNCONSCIOUS_AT), terms.UNCONSCIOUS)),
        Row("dying", (t("{n} or fewer when the round ends", n=injury.DYING_AT), t("Dead"))),
        Row("first_aid", (terms.FIRST_AID, t("Restores {dice} hit points, once for each wound", dice=_DIE))),
        Row("rest", (t("Rest"), t("Restores {dice} hit points a week", dice=_DIE))),
    ],
    notes=[FROM_OUTSIDE],
    rulings=["in-and-out", "first-aid"],
)


@calculator(
    "first_aid",
    terms.FIRST_AID,
    rule="injury#first-aid",
    inputs=[
        SKILL,
        Whole("wound", t("Damage of this wound"), 1, HIGHEST_HIT_POINTS, default=injury.HEALING_SIDES),
        D100,
        Faces("healing_dice", t("The healing D3"), injury.HEALING_SIDES),
    ],
    outputs=[
        Output("success", t("Odds of success"), main=True),
        Output("mean_restored", _MEAN_RESTORED, main=True),
        Output("restored", _RESTORED),
    ],
    example={"skill": 45, "wound": 4},
)
def first_aid(work: Working, skill: int, wound: int, dice: Roll, healing_dice: Roll) -> Values:
    highest, on_success = explain_success(work, skill), injury.mean_restored(injury.HEALING_DIE, wound)
    success = Fraction(highest, rolls.SIDES)
    values: Values = {"success": Chance(success), "mean_restored": Mean(success * on_success)}
    text = t(
        "A success restores {dice}, and no more than the wound's {n:point|points}: {mean} on average.",
        dice=_DIE,
        n=wound,
        mean=Mean(on_success),
    )
    work.say(text, ruling="first-aid")
    work.say(t("Counting failures as 0, a try restores {mean_restored} on average.", **values))
    work.highlight("injury", "first_aid")
    if (roll := read_d100(dice, highest)) is None:
        return values
    line = roll_line(THE_ROLL, "success" if roll <= highest else "failure", roll, skill)
    rolled = healing_dice.take_total(injury.HEALING_DIE) if roll <= highest else 0
    if rolled is None:
        work.rolled(joined(line, ask_for(injury.HEALING_DIE)))
        return values
    restored = injury.restored(rolled, wound)
    die = added_up(injury.HEALING_DIE, rolled, healing_dice.faces) if rolled else None
    work.rolled(joined(line, die, _RESTORES.filled(n=restored) if rolled else None))
    return values | {"restored": restored}


@calculator(
    "rest",
    t("Healing with rest"),
    rule="injury#rest",
    inputs=[
        Whole("lost", t("Hit points lost"), 1, HIGHEST_CHARACTERISTIC, default=1),
        Whole("weeks", t("Weeks of rest"), 1, MAX_DICE, default=1),
        Faces("healing_dice", t("A D3 for each week"), injury.HEALING_SIDES, hint=t("Type the faces, or their total")),
    ],
    outputs=[
        Output("healed", t("Fully healed by then"), main=True),
        Output("mean_restored", _MEAN_RESTORED, main=True),
        Output("mean_weeks", t("Average weeks to heal"), main=True),
        Output("restored", _RESTORED),
    ],
    example={"lost": 7, "weeks": 3},
)
def rest(work: Working, lost: int, weeks: int, healing_dice: Roll) -> Values:
    dice = injury.rest_dice(weeks)
    values: Values = {
        "healed": Chance(injury.healed_by(weeks, lost)),
        "mean_restored": Mean(injury.mean_restored(dice, lost)),
        "mean_weeks": Mean(injury.mean_weeks(lost)),
    }
    words: Values = {**values, "weeks": weeks, "dice": str(dice), "lost": lost}
    text = t(
        "Resting for {weeks:week|weeks} restores {dice}, and no more than the {lost} lost: {mean_restored} on average.",
        **words,
    )
    work.say(text, ruling="in-and-out")
    work.say(t("Odds of {lost} or more on {dice}: {healed}.", **words))
    work.highlight("injury", "rest")
    # The weeks around the one asked for, among those in which the healing can end.
    first = max(-(-lost // injury.HEALING_SIDES), min(weeks, lost) - _MOST_WEEKS_SHOWN // 2)
    shown = range(first, lost + 1)[:_MOST_WEEKS_SHOWN]
    bars = (Bar(week, injury.healed_by(week, lost), "best" if week == weeks else "good") for week in shown)
    work.chart(series(t("Odds of being fully healed, by week"), *bars))
    if (rolled := healing_dice.take_total(dice)) is not None:
        values["restored"] = restored = injury.restored(rolled, lost)
        work.rolled(joined(added_up(dice, rolled, healing_dice.faces), _RESTORES.filled(n=restored)))
    return values
