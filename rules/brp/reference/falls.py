"""A fall: its dice, its odds and its table."""

from fractions import Fraction

from rules.brp import falls, injury, rolls, t
from rules.brp.reference.circumstances import HIGHEST_SKILL
from rules.brp.reference.shared import (
    DAMAGE_DEALT,
    FALLS_UNCONSCIOUS,
    HIGHEST_HIT_POINTS,
    LOSES_ALL,
    MEAN_DAMAGE,
    left_with,
    read_d100,
    roll_line,
)
from rules.core import (
    LENGTH,
    MAX_DICE,
    Chance,
    DiceExpression,
    Faces,
    Flag,
    Mean,
    Measure,
    Named,
    Output,
    Roll,
    Row,
    Stride,
    Table,
    Text,
    Value,
    Values,
    Whole,
    Working,
    added_up,
    at_least,
    calculator,
    histogram,
    joined,
    metres,
)

_TABLED_DICE = range(1, 11)
_TABLED_LOSSES = (10, 15)
_DICE = t("Damage")


def _written(dice: DiceExpression) -> Value:
    return str(dice) if dice.groups else Named(None, t("none"))


def _row(count: int) -> Row:
    height = count * falls.METRES_PER_DIE
    dice, dodged = falls.damage_dice(height), falls.damage_dice(height, dodged=True)
    odds = (Chance(at_least(dice, loss)) for loss in _TABLED_LOSSES)
    return Row(count, (metres(height, maximum=True), _written(dice), _written(dodged), Mean(dice.mean()), *odds))


fall_table = Table(
    "falls",
    t("Falling damage"),
    (
        t("Up to"),
        _DICE,
        t("With Dodge"),
        t("Average"),
        *(f"≥ {loss}" for loss in _TABLED_LOSSES),
    ),
    lambda: [_row(count) for count in _TABLED_DICE],
    notes=[t("The columns marked ≥ give the odds of at least that much damage. They and the average assume no Dodge.")],
    rulings=["fall"],
)


@calculator(
    "fall",
    t("Fall"),
    rule="falls#fall",
    inputs=[
        Measure("height", t("Height"), LENGTH, default="0"),
        Whole("hit_points", t("Hit points left"), 1, HIGHEST_HIT_POINTS),
        Flag("dodged", t("Successful Dodge")),
        Whole(
            "dodge",
            t("Dodge skill"),
            0,
            HIGHEST_SKILL,
            percent=True,
            hint=t("Type it to roll the Dodge here"),
            rare=True,
        ),
        Faces("dodge_dice", t("The Dodge's d100"), rolls.SIDES, rare=True),
        Faces("damage_dice", t("Damage dice"), falls.SIDES, hint=t("Type the faces, or their total")),
    ],
    outputs=[
        Output("dice", _DICE, main=True),
        Output("mean", MEAN_DAMAGE, main=True),
        Output("loses_all", LOSES_ALL, main=True),
        Output("unconscious", FALLS_UNCONSCIOUS),
        Output("minimum", t("Least")),
        Output("maximum", t("Most")),
        Output("damage_dealt", DAMAGE_DEALT),
    ],
    example={"height": "10 m", "hit_points": 12},
)
def fall(
    work: Working,
    height: Fraction,
    hit_points: int | None,
    dodged: bool,
    dodge: int | None,
    dodge_dice: Roll,
    damage_dice: Roll,
) -> Values:
    landing = None
    if dodge is not None and not dodged:
        highest = rolls.highest_success(dodge)
        if (roll := read_d100(dodge_dice, highest)) is None:
            return _before_dodging(work, height, hit_points, Fraction(highest, rolls.SIDES))
        dodged = roll <= highest
        work.rolled(landing := roll_line(t("The Dodge"), "success" if dodged else "failure", roll, dodge))
    dice, count = falls.damage_dice(height, dodged), falls.dice_count(height, dodged)
    _explain_dice(work, height, dodged)
    values: Values = {
        "dice": _written(dice),
        "mean": Mean(dice.mean()),
        "minimum": dice.minimum(),
        "maximum": dice.maximum(),
    }
    if count:
        text = t("Roll {dice}: {minimum} to {maximum} damage, {mean} on average, whatever the armour.", **values)
        work.say(text, "falls#limits", "fall-limits")
    if hit_points:
        values["loses_all"] = odds = Chance(at_least(dice, hit_points))
        felling = injury.damage_to_fell(hit_points)
        values["unconscious"] = out = Chance(at_least(dice, felling))
        work.say(
            t("Odds of {n} damage or more, which leaves the character unconscious: {odds}.", n=felling, odds=out),
            "injury#states",
        )
        work.say(
            t("Odds of {n} damage or more, which kills at the end of the round: {odds}.", n=hit_points, odds=odds),
            "injury#states",
        )
    if count > MAX_DICE:
        work.conclude(t("Past {n} dice, there is no chart and no roll: use the average.", n=MAX_DICE))
    elif count:
        work.chart(
            histogram(_DICE, dice.distribution(), lambda total: "bad" if hit_points and total >= hit_points else "good")
        )
        values |= _read_fall(work, damage_dice, dice, hit_points, landing)
    return values


def _before_dodging(work: Working, height: Fraction, hit_points: int | None, success: Fraction) -> Values:
    full, less = falls.damage_dice(height), falls.damage_dice(height, dodged=True)
    _explain_dice(work, height, dodged=False)
    text = t("Roll the Dodge first. Its odds of removing a die are {odds}, which the averages and risks count.")
    work.say(text.filled(odds=Chance(success)), "falls#dodge", "fall")
    work.conclude(text.filled(odds=Chance(success)))
    losses = {"loses_all": hit_points, "unconscious": injury.damage_to_fell(hit_points)} if hit_points else {}
    return {
        "dice": _written(full),
        "mean": Mean(success * less.mean() + (1 - success) * full.mean()),
        "minimum": less.minimum(),
        "maximum": full.maximum(),
        **{
            name: Chance(success * at_least(less, loss) + (1 - success) * at_least(full, loss))
            for name, loss in losses.items()
        },
    }


def _explain_dice(work: Working, height: Fraction, dodged: bool) -> None:
    count = falls.dice_count(height)
    text = t(
        "One die for every {step}, or part of that: {height} makes {n:die|dice}.",
        step=Stride(falls.METRES_PER_DIE, LENGTH),
        height=metres(height, minimum=True),
        n=count,
    )
    work.say(text, ruling="fall" if height < falls.METRES_PER_DIE else None)
    if dodged and count:
        text = t("The Dodge removes {n:die|dice}.", n=falls.DODGED_DICE)
        work.say(text, "falls#dodge", "fall")
    if count in _TABLED_DICE:
        work.highlight("falls", count)


def _read_fall(work: Working, roll: Roll, dice: DiceExpression, hit_points: int | None, landing: Text | None) -> Values:
    dealt = roll.take_total(dice)
    if hit_points:
        of, total = ("fall", int(dice.mean())) if dealt is None else ("rolled", dealt)
        work.draw("blow", of=of, total=total, dealt=total, hit_points=hit_points)
    if dealt is None:
        return {}
    work.rolled(joined(landing, added_up(dice, dealt, roll.faces), t("The fall deals {n} damage.", n=dealt)))
    if hit_points:
        work.conclude(left_with(hit_points - dealt))
    return {"damage_dealt": dealt}
