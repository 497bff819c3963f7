"""One skill against another."""

from rules.brp import opposed, rolls, t, terms
from rules.brp.reference.circumstances import HIGHEST_SKILL
from rules.brp.reference.rolls import special_rolls
from rules.brp.reference.shared import THIS_ROLL, read_d100, roll_line, span, special_rounding
from rules.core import (
    Bar,
    Chance,
    Faces,
    Named,
    Output,
    Roll,
    Text,
    Values,
    Whole,
    Working,
    breakdown,
    calculator,
    joined,
)

_WINNERS: dict[opposed.Winner, Text] = {"first": t("You win"), "second": t("Your opponent wins"), "draw": t("Draw")}
_YOU, _OPPONENT = t("You"), t("Your opponent")
_AFTER_MODIFIERS = t("Type the skill with its modifiers")
_FIRST, _SECOND = t("The first roll"), t("The opposing roll")
_ENDINGS: dict[opposed.Winner, Text] = {
    "first": t("The first roll wins."),
    "second": t("The opposing roll wins."),
    "draw": t("Neither side wins."),
}


@calculator(
    "opposed",
    terms.OPPOSED_ROLL,
    rule="rolls#opposed",
    inputs=[
        Whole("skill", t("Your skill"), 0, HIGHEST_SKILL, default=0, percent=True, hint=_AFTER_MODIFIERS),
        Whole(
            "opposing_skill", t("Opponent's skill"), 0, HIGHEST_SKILL, default=0, percent=True, hint=_AFTER_MODIFIERS
        ),
        Faces("dice", t("Your d100"), rolls.SIDES),
        Faces("opposing_dice", t("Opponent's d100"), rolls.SIDES),
    ],
    outputs=[
        Output("wins", _WINNERS["first"], main=True),
        Output("loses", _WINNERS["second"], main=True),
        Output("draw", _WINNERS["draw"]),
        Output("both_fail", t("Both rolls fail")),
        Output("winner", THIS_ROLL),
    ],
    example={"skill": 60, "opposing_skill": 45},
)
def opposed_roll(work: Working, skill: int, opposing_skill: int, dice: Roll, opposing_dice: Roll) -> Values:
    rounding = special_rounding(work, skill, opposing_skill)
    odds = opposed.odds(skill, opposing_skill, rounding)
    _explain_side(work, _YOU, skill, rounding)
    _explain_side(work, _OPPONENT, opposing_skill, rounding)
    if skill == opposing_skill:
        work.say(
            t("The better degree of success wins. The skills are equal, so equal degrees are a draw."), ruling="opposed"
        )
    else:
        text = t(
            "The better degree of success wins. At equal degrees, the higher skill wins: {n}%.",
            n=max(skill, opposing_skill),
        )
        work.say(text)
    text = t("Odds that both rolls fail: {odds}. Those cases are settled in the same way.", odds=Chance(odds.both_fail))
    work.say(text, ruling="opposed")
    work.chart(
        breakdown(
            t("Odds of the roll"),
            Bar(_WINNERS["first"], odds.first, "best"),
            *([Bar(_WINNERS["draw"], odds.draw)] if odds.draw else []),
            Bar(_WINNERS["second"], odds.second, "bad"),
        )
    )
    values: Values = {
        "wins": Chance(odds.first),
        "loses": Chance(odds.second),
        "draw": Chance(odds.draw),
        "both_fail": Chance(odds.both_fail),
    }
    first, first_line = _read_side(_FIRST, dice, skill, rounding)
    second, second_line = _read_side(_SECOND, opposing_dice, opposing_skill, rounding)
    if first and second:
        winner = opposed.winner(first, skill, second, opposing_skill)
        values["winner"] = Named(winner, _WINNERS[winner])
        work.rolled(joined(first_line, second_line, _ENDINGS[winner]))
    elif first or second:
        work.rolled(joined(first_line, second_line, t("Roll the other d100.")))
    return values


@calculator(
    "ambush",
    terms.AMBUSH,
    rule="combat#ambush",
    inputs=[
        Whole("skill", t("Stealth or Hide"), 0, HIGHEST_SKILL, default=0, percent=True, hint=_AFTER_MODIFIERS),
        Whole("opposing_skill", t("Target's Listen, Sense or Spot"), 0, HIGHEST_SKILL, default=0, percent=True),
        Faces("dice", t("The attacker's d100"), rolls.SIDES),
        Faces("opposing_dice", t("The target's d100"), rolls.SIDES),
    ],
    outputs=[Output("unseen", t("Odds of an ambush"), main=True), Output("ambushed", t("Ambush after this roll"))],
    example={"skill": 60, "opposing_skill": 45},
)
def ambush(work: Working, skill: int, opposing_skill: int, dice: Roll, opposing_dice: Roll) -> Values:
    rounding = special_rounding(work, skill, opposing_skill)
    values: Values = {"unseen": Chance(opposed.ambush_odds(skill, opposing_skill, rounding))}
    _explain_side(work, t("Attacker"), skill, rounding)
    _explain_side(work, t("Target"), opposing_skill, rounding)
    text = t("The attacker must succeed, and have the better degree or else the higher skill: {unseen}.", **values)
    work.say(text, ruling=("ambush", "opposed"))
    first, first_line = _read_side(t("The roll to stay hidden"), dice, skill, rounding)
    if not first:
        return values
    second: rolls.Degree | None = "failure"
    second_line = None
    if rolls.succeeds(first):
        second, second_line = _read_side(t("The roll to notice"), opposing_dice, opposing_skill, rounding)
    if not second:
        work.rolled(joined(first_line, t("Roll the other d100.")))
        return values
    values["ambushed"] = works = opposed.ambushes(first, skill, second, opposing_skill)
    work.rolled(joined(first_line, second_line, t("The ambush works.") if works else t("The ambush fails.")))
    return values


def _explain_side(work: Working, who: Text, skill: int, rounding: str) -> None:
    text = t(
        "{who}: a success on {success}, a special success on {special}.",
        who=who,
        success=span(1, rolls.highest_success(skill)),
        special=special_rolls(skill, rounding),
    )
    work.say(text, "rolls#degrees", "special-rounding" if skill % rolls.SPECIAL_SHARE else None)


def _read_side(who: Text, dice: Roll, skill: int, rounding: str) -> tuple[rolls.Degree | None, Text | None]:
    roll = read_d100(dice, rolls.highest_success(skill))
    if roll is None:
        return None, None
    degree = rolls.degree(roll, skill, rounding)
    return degree, roll_line(who, degree, roll, skill)
