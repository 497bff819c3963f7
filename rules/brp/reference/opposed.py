"""One skill against another."""

from rules.brp import opposed, rolls, t, terms
from rules.brp.reference.circumstances import HIGHEST_SKILL
from rules.brp.reference.rolls import special_rolls
from rules.brp.reference.shared import DEGREES, THIS_ROLL, against, read_d100, span, special_rounding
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
    first, first_line = _read_side(_YOU, dice, skill, rounding)
    second, second_line = _read_side(_OPPONENT, opposing_dice, opposing_skill, rounding)
    if first and second:
        winner = opposed.winner(first, skill, second, opposing_skill)
        values["winner"] = Named(winner, _WINNERS[winner])
        work.rolled(joined(t("{result}.", result=_WINNERS[winner]), first_line, second_line))
    elif first or second:
        work.rolled(joined(first_line, second_line, t("Roll the other d100.")))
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
    return degree, against(joined(who, DEGREES[degree], separator=" · "), roll, skill)
