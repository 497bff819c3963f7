"""The skill roll and the resistance roll, with their tables."""

from collections.abc import Iterator

from rules.brp import rolls, t, terms
from rules.brp.reference.circumstances import (
    MODIFIER,
    SKILL,
    circumstances_input,
    explain_chance,
    explain_success,
    pow_input,
)
from rules.brp.reference.shared import (
    CHANCE,
    D100,
    DEGREES,
    FAILURE,
    FROM_OUTSIDE,
    HIGHEST_CHARACTERISTIC,
    THE_ROLL,
    THIS_ROLL,
    read_d100,
    roll_line,
    span,
    special_rounding,
)
from rules.core import (
    OURS,
    Bar,
    Chance,
    Named,
    Output,
    Percent,
    Roll,
    Row,
    Table,
    Values,
    Whole,
    Working,
    breakdown,
    calculator,
)

SPECIAL_ON = t("Special success on")
FUMBLE_ON = t("Fumble on")
_ODDS = t("Odds of the roll")
_TABLED_CHANCES = range(5, 101, 5)


def special_rolls(chance: int, rounding: str = OURS) -> Named:
    highest = rolls.highest_special(chance, rounding)
    return Named(highest, span(1, highest))


def fumble_rolls(chance: int) -> Named:
    return Named(rolls.lowest_fumble(chance), span(rolls.lowest_fumble(chance), rolls.SIDES))


def explain_degrees(work: Working, chance: int) -> Values:
    rounding = special_rounding(work, chance)
    special, fumble = special_rolls(chance, rounding), fumble_rolls(chance)
    if rounding == OURS:
        text = t("Special success, a fifth of {chance} to the nearest: {special}. Fumble: {fumble}.")
    else:
        text = t("Special success, a fifth of {chance} rounded up: {special}. Fumble: {fumble}.")
    ruling = "special-rounding" if chance % rolls.SPECIAL_SHARE else None
    work.say(text.filled(chance=chance, special=special, fumble=fumble), "rolls#degrees", ruling)
    return {"special": special, "fumble": fumble}


def _fumble_rows() -> Iterator[Row]:
    lowest = 0
    for top, roll in rolls.FUMBLES.items():
        yield Row(roll, (t("{a}–{b}%", a=lowest, b=top), fumble_rolls(top)))
        lowest = top + 1
    yield Row(rolls.SIDES, (t("{a}% or more", a=lowest), fumble_rolls(lowest)))


def _resistance_row(gap: int) -> Row:
    label = Named(gap, f"{gap}+") if gap == rolls.AUTOMATIC_GAP else gap
    return Row(gap, (label, Percent(rolls.resistance(gap, 0)), Percent(rolls.resistance(0, gap))))


chances = Table(
    "chances",
    t("Chances at a glance"),
    (CHANCE, terms.EASY, terms.DIFFICULT, t("Special"), terms.FUMBLE),
    lambda: [
        Row(n, (Percent(n), Percent(rolls.easy(n)), Percent(rolls.difficult(n)), special_rolls(n), fumble_rolls(n)))
        for n in _TABLED_CHANCES
    ],
    notes=[
        t("Read special successes and fumbles on the row of the final chance."),
        FROM_OUTSIDE,
    ],
)

fumbles = Table("fumbles", t("Fumbles"), (CHANCE, FUMBLE_ON), _fumble_rows, [FROM_OUTSIDE], ["extreme-rolls"])

resistance_table = Table(
    "resistance",
    t("Resistance: the active side's chance"),
    (t("Gap"), t("Active is higher"), t("Active is lower")),
    lambda: [_resistance_row(gap) for gap in range(rolls.AUTOMATIC_GAP + 1)],
    notes=[FROM_OUTSIDE],
    rulings=["resistance-edges"],
)


@calculator(
    "skill",
    t("Skill roll"),
    rule="rolls#roll",
    inputs=[SKILL, pow_input(), circumstances_input(), MODIFIER, D100],
    outputs=[
        Output("chance", CHANCE, main=True),
        Output("special", SPECIAL_ON, main=True),
        Output("fumble", FUMBLE_ON, main=True),
        Output("success", t("Odds of success")),
        Output("degree", THIS_ROLL),
    ],
    example={"skill": 69, "circumstances": ["difficult"]},
)
def skill(
    work: Working, skill: int, circumstances: tuple[str, ...], modifier: int, pow: int | None, dice: Roll
) -> Values:
    chance = explain_chance(work, skill, circumstances, pow, modifier)
    highest, rounding = explain_success(work, chance), special_rounding(work, chance)
    odds = rolls.odds(chance, rounding)
    values: Values = {"chance": Percent(chance), "success": Chance(odds.success), **explain_degrees(work, chance)}
    work.chart(
        breakdown(
            _ODDS,
            Bar(terms.FUMBLE, odds.fumble, "bad"),
            Bar(FAILURE, odds.failure, "bad"),
            Bar(t("Ordinary success"), odds.ordinary),
            Bar(terms.SPECIAL, odds.special, "best"),
        )
    )
    work.highlight("fumbles", rolls.lowest_fumble(chance))
    if chance in _TABLED_CHANCES:
        work.highlight("chances", chance)
    if roll := read_d100(dice, highest):
        degree = rolls.degree(roll, chance, rounding)
        values["degree"] = Named(degree, DEGREES[degree])
        work.rolled(roll_line(THE_ROLL, degree, roll, chance))
    work.draw("d100", [_ODDS], chance=chance, rounding=rounding, roll=roll, odds=True)
    return values


def resistance_edges(work: Working, active: int, passive: int) -> str:
    return work.reading("resistance-edges") if abs(active - passive) >= rolls.AUTOMATIC_GAP else OURS


def explain_resistance(work: Working, active: int, passive: int) -> int:
    """Work out the active side's chance, as the terms of the value `chance`."""
    rule, edges = "rolls#resistance", resistance_edges(work, active, passive)
    chance, shift = rolls.resistance(active, passive, edges), rolls.PER_POINT * (active - passive)
    gap = min(abs(active - passive), rolls.AUTOMATIC_GAP)
    work.add("chance", rolls.EVEN_MATCH, t("An even match"), rule)
    work.add(
        "chance",
        shift,
        t("{each} × ({active} − {passive})", each=rolls.PER_POINT, active=active, passive=passive),
        rule,
    )
    if gap == rolls.AUTOMATIC_GAP:
        edge = (
            t("Automatic from a gap of {gap}", gap=gap) if edges == OURS else t("01 succeeds and 00 fails at any gap")
        )
        work.add("chance", chance - rolls.EVEN_MATCH - shift, edge, rule, "resistance-edges")
    work.highlight("resistance", gap)
    return chance


@calculator(
    "resistance",
    t("Resistance roll"),
    rule="rolls#resistance",
    inputs=[
        Whole("active", t("Active value"), 0, HIGHEST_CHARACTERISTIC, default=10),
        Whole("passive", t("Passive value"), 0, HIGHEST_CHARACTERISTIC, default=10),
        D100,
    ],
    outputs=[
        Output("chance", t("Active side wins"), main=True),
        Output("resisted", t("Passive side holds"), main=True),
        Output("degree", THIS_ROLL),
    ],
    example={"active": 14, "passive": 11},
)
def resistance(work: Working, active: int, passive: int, dice: Roll) -> Values:
    chance = explain_resistance(work, active, passive)
    values: Values = {"chance": Percent(chance), "resisted": Percent(rolls.SIDES - chance)}
    if chance in (0, rolls.SIDES):
        work.conclude(t("There is no need to roll."))
    if roll := read_d100(dice, chance):
        degree: rolls.Degree = "success" if roll <= chance else "failure"
        values["degree"] = Named(degree, DEGREES[degree])
        work.rolled(roll_line(THE_ROLL, degree, roll, chance))
    return values
