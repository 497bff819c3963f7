"""Breaking out of a grapple."""

from rules.bulletproof import manoeuvres, tasks
from rules.bulletproof.reference.shared import (
    DEGREE,
    FINAL_DIFFICULTY,
    OPPOSED_ROLL,
    SUCCESS,
    TWO_DICE,
    explain_odds,
    rank_input,
    read_roll,
)
from rules.core import (
    Chance,
    Flag,
    Named,
    Output,
    Roll,
    Text,
    Values,
    Working,
    calculator,
)

_HOLDER = Text("Holder's Brawn or Agility", "Vigueur ou Agilité de l'attaquant")
_EXTREME_GRAB = Text("The grab was an extreme success", "La saisie était un succès extrême")
_FREE_ACTION = Text("Free, as a free action", "Libre, en action libre")
_ESCAPES: dict[tasks.Degree, Text] = {
    "failure": Text("Still held", "La prise tient"),
    "success": Text("Free", "Libre"),
    "extreme": _FREE_ACTION,
}


def explain_escape(work: Working, value: str, holder: int, extreme_grab: bool) -> int:
    """The difficulty of breaking free, as the terms of `value`."""
    work.add(value, tasks.OPPOSED_BASE, OPPOSED_ROLL, "task-rolls#opposed")
    work.add(value, holder, _HOLDER)
    if extreme_grab:
        work.add(value, manoeuvres.EXTREME_GRAB, _EXTREME_GRAB)
    return manoeuvres.escape_difficulty(holder, extreme_grab)


@calculator(
    "escape",
    Text("Breaking free", "Se dégager"),
    rule="attacks#grapple",
    inputs=[
        rank_input("holder", _HOLDER, hint=Text("The higher", "La plus haute")),
        rank_input(
            "held",
            Text("Captive's Brawn or Agility", "Vigueur ou Agilité du captif"),
            hint=Text("Or their Telekinesis", "Ou sa Télékinésie"),
        ),
        Flag("extreme_grab", _EXTREME_GRAB),
        TWO_DICE,
    ],
    outputs=[
        SUCCESS,
        Output("free_action", Text("As a free action", "En action libre"), main=True),
        FINAL_DIFFICULTY._replace(main=True),
        DEGREE,
    ],
    example={"holder": 5, "held": 4},
)
def escape(work: Working, holder: int, held: int, extreme_grab: bool, dice: Roll) -> Values:
    difficulty = explain_escape(work, "difficulty", holder, extreme_grab)
    odds = explain_odds(work, held, difficulty, _ESCAPES)
    values: Values = {"success": Chance(odds.success), "free_action": Chance(odds.extreme), "difficulty": difficulty}
    if rolled := read_roll(dice, held, difficulty, _ESCAPES):
        values["degree"] = Named(rolled[0], _ESCAPES[rolled[0]])
        work.rolled(rolled[1])
    return values
