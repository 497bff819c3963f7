"""Catching a disease."""

from rules.brp import disease, rolls, t, terms
from rules.brp.reference.shared import D100, characteristic, read_d100, roll_line, span
from rules.core import Chance, Output, Percent, Roll, Values, Working, calculator

_FALLS_ILL = t("Falls ill")


@calculator(
    "exposure",
    t("Exposure to a disease"),
    rule="disease#exposure",
    inputs=[characteristic("con", terms.CON), D100],
    outputs=[
        Output("chance", terms.STAMINA_ROLL, main=True),
        Output("catches", _FALLS_ILL, main=True),
        Output("ill", t("Ill after this roll")),
    ],
    example={"con": 12},
)
def exposure(work: Working, con: int, dice: Roll) -> Values:
    chance = disease.stamina(con)
    highest = rolls.characteristic_success(chance)
    text = t(
        "CON {con} × {times} = {chance}%: the character stays well on {rolls}.",
        con=con,
        times=disease.STAMINA_MULTIPLIER,
        chance=chance,
        rolls=span(1, highest),
    )
    work.say(text, ruling="extreme-rolls" if highest == rolls.SIDES else None)
    values: Values = {"chance": Percent(chance), "catches": Chance(disease.catching(con))}
    if roll := read_d100(dice, highest):
        values["ill"] = ill = roll > highest
        work.rolled(roll_line(t("The Stamina roll"), "failure" if ill else "success", roll, chance))
    return values
