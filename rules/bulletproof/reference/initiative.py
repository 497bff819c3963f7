"""The opening Perception roll."""

import re
from collections.abc import Sequence

from rules.bulletproof import initiative, terms
from rules.bulletproof.benchmarks import RANKS, TOP_RANK
from rules.bulletproof.reference.shared import read_pairs
from rules.core import (
    Bar,
    Chance,
    Faces,
    InputError,
    Line,
    Named,
    Output,
    Roll,
    Text,
    Value,
    Values,
    Working,
    calculator,
    comparison,
)

MOST_CHARACTERS = 20
ORDER = Text("Order of play", "Ordre de jeu")
_ENTRY = re.compile(r"(.+?)(?:[ :]+([+-]?\d+)(?: ?\+ ?(\d+))?)?")


def split_names(line: str | None, field: str) -> list[str]:
    names = [name.strip() for name in re.split("[,;]", line or "") if name.strip()]
    if len(names) > MOST_CHARACTERS:
        raise InputError("too_many", Text("{n} names at most.", "{n} noms au plus.", n=MOST_CHARACTERS), field)
    return names


def check_names(names: Sequence[str], field: str) -> None:
    if not names:
        raise InputError("missing", Text("Type at least one name.", "Saisissez au moins un nom."), field)
    folded = [name.casefold() for name in names]
    for place, name in enumerate(names):
        if folded[place] in folded[:place]:
            raise InputError(
                "duplicate", Text("“{name}” is there twice.", "« {name} » figure deux fois.", name=name), field
            )


def in_order(turns: Sequence[Value]) -> Value:
    """Turns with arrows between them."""
    slots = " → ".join(f"{{turn{place}}}" for place in range(len(turns)))
    return Text(slots, slots, **{f"turn{place}": turn for place, turn in enumerate(turns)}) if turns else None


@calculator(
    "initiative",
    Text("Who acts first?", "Qui agit en premier ?"),
    rule="order-of-play#start",
    inputs=[
        Line(
            "heroes",
            Text("Players: name and Perception", "Joueurs : nom et Perception"),
            default="A 1",
            hint=Text("With Super-speed 2: Nova 3+2", "Avec Célérité 2 : Nova 3+2"),
        ),
        Line("foes", Text("The GM's characters", "Personnages du MJ")),
        Faces("dice", Text("Two dice each, in that order", "Deux dés chacun, dans cet ordre")),
    ],
    outputs=[
        Output("favourite", Text("Most often first", "Le plus souvent en tête"), main=True),
        Output("first", Text("Chance", "Chances"), main=True),
        Output("order", ORDER),
    ],
    example={"heroes": "Nova 3+2, Titan 2", "foes": "Cobra 4"},
)
def roll_initiative(work: Working, heroes: str, foes: str | None, dice: Roll) -> Values:
    entrants = _read_entrants(heroes, "heroes")
    check_names([entrant.name for entrant in entrants], "heroes")
    entrants += _read_entrants(foes, "foes")
    check_names([entrant.name for entrant in entrants], "foes")
    for entrant in entrants:
        speed = Text(" + Super-speed {n}", " + Célérité {n}", n=entrant.super_speed) if entrant.super_speed else ""
        words: Values = {"name": entrant.name, "label": terms.PERCEPTION, "n": entrant.perception, "speed": speed}
        work.say(Text("{name} rolls 2d6 + {label} {n}{speed}.", "{name} lance 2d6 + {label} {n}{speed}.", **words))
    ties = Text(
        "Highest total first. Ties go to players, then to the higher Perception.",
        "Le plus haut total commence. À égalité, les joueurs d'abord, puis la meilleure Perception.",
    )
    work.say(ties, ruling="initiative-tie")
    chances = dict(zip((entrant.name for entrant in entrants), initiative.chances_first(entrants), strict=True))
    work.chart(
        comparison(Text("Chance to act first", "Chances d'agir en premier"), *(Bar(*bar) for bar in chances.items()))
    )
    favourite = max(chances, key=chances.__getitem__)
    values: Values = {"favourite": favourite, "first": Chance(chances[favourite])}
    if rolls := read_pairs(dice, len(entrants)):
        order = initiative.by_perception(entrants, rolls)
        totals = {entrant.name: entrant.score + roll for entrant, roll in zip(entrants, rolls, strict=True)}
        work.rolled(Text("{order}.", "{order}.", order=in_order([f"{name} ({totals[name]})" for name in order])))
        values["order"] = Named(order, in_order(order))
    return values


def _read_entrants(line: str | None, field: str) -> list[initiative.Entrant]:
    entrants = []
    for found in filter(None, map(_ENTRY.fullmatch, split_names(line, field))):
        name, perception, speed = found[1], int(found[2] or RANKS[0]), int(found[3] or 0)
        if perception not in RANKS or speed > TOP_RANK:
            message = Text(
                "{name}: ranks go from 1 to {top}.", "{name} : les rangs vont de 1 à {top}.", name=name, top=TOP_RANK
            )
            raise InputError("out_of_range", message, field)
        entrants.append(initiative.Entrant(name, perception, speed, player=field == "heroes"))
    return entrants
