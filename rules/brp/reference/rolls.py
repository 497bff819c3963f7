"""The skill roll and the resistance roll, with their tables."""

from collections.abc import Iterator

from rules.brp import rolls, terms
from rules.brp.reference.circumstances import (
    MODIFIER,
    SKILL,
    circumstances_input,
    explain_chance,
    explain_odds,
    pow_input,
)
from rules.brp.reference.shared import (
    CHANCE,
    D100,
    FAILURE,
    FROM_OUTSIDE,
    HIGHEST_CHARACTERISTIC,
    SUCCESS,
    THIS_ROLL,
    against,
    read_d100,
    span,
)
from rules.core import (
    Bar,
    Chance,
    Named,
    Output,
    Percent,
    Roll,
    Row,
    Table,
    Text,
    Values,
    Whole,
    Working,
    breakdown,
    calculator,
)

DEGREES: dict[rolls.Degree, Text] = {
    "fumble": terms.FUMBLE,
    "failure": FAILURE,
    "success": SUCCESS,
    "special": terms.SPECIAL,
}
SPECIAL_ON = Text("Special on", "Spéciale sur")
FUMBLE_ON = Text("Fumble on", "Maladresse sur")
_TABLED_CHANCES = range(5, 101, 5)


def special_rolls(chance: int) -> Named:
    return Named(rolls.highest_special(chance), span(1, rolls.highest_special(chance)))


def fumble_rolls(chance: int) -> Named:
    return Named(rolls.lowest_fumble(chance), span(rolls.lowest_fumble(chance), rolls.SIDES))


def explain_degrees(work: Working, chance: int) -> Values:
    special, fumble = special_rolls(chance), fumble_rolls(chance)
    work.say(
        Text(
            "Special success, a fifth of {chance} to the nearest: {special}. Fumble: {fumble}.",
            "Réussite spéciale, le cinquième de {chance} au plus proche : {special}. Maladresse : {fumble}.",
            chance=chance,
            special=special,
            fumble=fumble,
        ),
        "rolls#degrees",
        "special-rounding" if chance % rolls.SPECIAL_SHARE else None,
    )
    return {"special": special, "fumble": fumble}


def _fumble_rows() -> Iterator[Row]:
    lowest = 0
    for top, roll in rolls.FUMBLES.items():
        yield Row(roll, (Text("{a}–{b}%", "{a}–{b} %", a=lowest, b=top), fumble_rolls(top)))
        lowest = top + 1
    yield Row(rolls.SIDES, (Text("{a}% or more", "{a} % ou plus", a=lowest), fumble_rolls(lowest)))


def _resistance_row(gap: int) -> Row:
    label = Named(gap, f"{gap}+") if gap == rolls.AUTOMATIC_GAP else gap
    return Row(gap, (label, Percent(rolls.resistance(gap, 0)), Percent(rolls.resistance(0, gap))))


chances = Table(
    "chances",
    Text("Chances at a glance", "Les chances d'un coup d'œil"),
    (CHANCE, terms.EASY, terms.DIFFICULT, Text("Special", "Spéciale"), terms.FUMBLE),
    lambda: [
        Row(n, (Percent(n), Percent(rolls.easy(n)), Percent(rolls.difficult(n)), special_rolls(n), fumble_rolls(n)))
        for n in _TABLED_CHANCES
    ],
    notes=[
        Text(
            "Read special successes and fumbles on the row of the final chance.",
            "Réussite spéciale et maladresse se lisent sur la ligne des chances finales.",
        ),
        FROM_OUTSIDE,
    ],
)

fumbles = Table(
    "fumbles", Text("Fumbles", "Maladresses"), (CHANCE, FUMBLE_ON), _fumble_rows, [FROM_OUTSIDE], ["extreme-rolls"]
)

resistance_table = Table(
    "resistance",
    Text("Resistance: the active side's chance", "Résistance : chances du camp actif"),
    (Text("Gap", "Écart"), Text("Active is higher", "Actif plus fort"), Text("Active is lower", "Actif plus faible")),
    lambda: [_resistance_row(gap) for gap in range(rolls.AUTOMATIC_GAP + 1)],
    notes=[FROM_OUTSIDE],
    rulings=["resistance-edges"],
)


@calculator(
    "skill",
    Text("Skill roll", "Test de compétence"),
    rule="rolls#roll",
    inputs=[SKILL, pow_input(), circumstances_input(), MODIFIER, D100],
    outputs=[
        Output("chance", CHANCE, main=True),
        Output("special", SPECIAL_ON, main=True),
        Output("fumble", FUMBLE_ON, main=True),
        Output("success", Text("Odds of success", "Probabilité de réussir")),
        Output("degree", THIS_ROLL),
    ],
    example={"skill": 69, "circumstances": ["difficult"]},
)
def skill(
    work: Working, skill: int, circumstances: tuple[str, ...], modifier: int, pow: int | None, dice: Roll
) -> Values:
    chance = explain_chance(work, skill, circumstances, pow, modifier)
    odds = explain_odds(work, chance)
    values: Values = {"chance": Percent(chance), "success": Chance(odds.success), **explain_degrees(work, chance)}
    work.chart(
        breakdown(
            Text("Odds of the roll", "Issues du jet"),
            Bar(terms.FUMBLE, odds.fumble, "bad"),
            Bar(FAILURE, odds.failure, "bad"),
            Bar(Text("Ordinary success", "Réussite simple"), odds.ordinary),
            Bar(terms.SPECIAL, odds.special, "best"),
        )
    )
    work.highlight("fumbles", rolls.lowest_fumble(chance))
    if chance in _TABLED_CHANCES:
        work.highlight("chances", chance)
    if roll := read_d100(dice):
        degree = rolls.degree(roll, chance)
        values["degree"] = Named(degree, DEGREES[degree])
        work.rolled(against(DEGREES[degree], roll, chance))
    return values


def explain_resistance(work: Working, active: int, passive: int) -> int:
    """Work out the active side's chance, as the terms of the value `chance`."""
    rule, chance, shift = "rolls#resistance", rolls.resistance(active, passive), rolls.PER_POINT * (active - passive)
    gap = min(abs(active - passive), rolls.AUTOMATIC_GAP)
    work.add("chance", rolls.EVEN_MATCH, Text("An even match", "À forces égales"), rule)
    formula = "{each} × ({active} − {passive})"
    work.add("chance", shift, Text(formula, formula, each=rolls.PER_POINT, active=active, passive=passive), rule)
    if gap == rolls.AUTOMATIC_GAP:
        automatic = Text("Automatic from a gap of {gap}", "Automatique dès {gap} points d'écart", gap=gap)
        work.add("chance", chance - rolls.EVEN_MATCH - shift, automatic, rule, "resistance-edges")
    work.highlight("resistance", gap)
    return chance


@calculator(
    "resistance",
    Text("Resistance roll", "Test de résistance"),
    rule="rolls#resistance",
    inputs=[
        Whole("active", Text("Active value", "Valeur active"), 0, HIGHEST_CHARACTERISTIC, default=10),
        Whole("passive", Text("Passive value", "Valeur passive"), 0, HIGHEST_CHARACTERISTIC, default=10),
        D100,
    ],
    outputs=[
        Output("chance", Text("Active side wins", "L'actif l'emporte"), main=True),
        Output("resisted", Text("Passive side holds", "Le passif résiste"), main=True),
        Output("degree", THIS_ROLL),
    ],
    example={"active": 14, "passive": 11},
)
def resistance(work: Working, active: int, passive: int, dice: Roll) -> Values:
    chance = explain_resistance(work, active, passive)
    values: Values = {"chance": Percent(chance), "resisted": Percent(rolls.SIDES - chance)}
    if chance in (0, rolls.SIDES):
        work.conclude(Text("There is no need to roll.", "Inutile de lancer les dés."))
    if roll := read_d100(dice):
        degree: rolls.Degree = "success" if roll <= chance else "failure"
        values["degree"] = Named(degree, DEGREES[degree])
        work.rolled(against(DEGREES[degree], roll, chance))
    return values
