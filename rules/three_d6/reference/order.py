"""The order of a fight, and the table of actions."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from rules.core import Choice, Flag, Line, Named, Output, Row, Rows, Table, Text, Values, Working, calculator, metres
from rules.three_d6 import combat, terms
from rules.three_d6.reference.shared import stat_input

KINDS: dict[combat.Kind, Text] = {
    "animal": Text("Animal", "Animal"),
    "robot": Text("Robot", "Robot"),
    "non_human": Text("Non-human", "Non-humain"),
    "human": Text("Human", "Humain"),
    "other": Text("Other", "Autre"),
}
KIND = Choice("kind", Text("Kind", "Nature"), {str(kind): name for kind, name in KINDS.items()}, default="human")
_COLUMNS = (
    Line("name", Text("Name", "Nom")),
    stat_input("physical", terms.PHYSICAL),
    KIND,
    Flag("player", Text("PC", "PJ")),
)
_REASONS: dict[combat.Tiebreak, Text] = {
    "physical": Text("higher Physical", "Physique plus élevé"),
    "kind": Text("same Physical, so their kinds decide", "à Physique égal, leur nature les départage"),
    "player": Text(
        "same Physical and kind, so the player goes first", "à Physique et nature égaux, priorité au joueur"
    ),
    "entry": Text("a full tie, so the first listed goes first", "égalité parfaite, priorité au premier inscrit"),
}
_ACTIONS: dict[combat.Action, tuple[Text, Text]] = {
    "hit": (
        Text("Hit", "Frapper"),
        Text(
            "A Physical test against a target in range. Once per activation.",
            "Test de Physique contre une cible à portée. Une fois par activation.",
        ),
    ),
    "proficiency": (
        Text("Use a proficiency", "Utiliser une maîtrise"),
        Text("Some cost one action, some both.", "Certaines coûtent une action, d'autres les deux."),
    ),
    "plan": (
        Text("Plan", "Préparer son coup"),
        Text("An advantage on the attack that comes straight after.", "Un avantage à l'attaque qui suit aussitôt."),
    ),
    "defend": (
        Text("Defend", "Se défendre"),
        Text(
            "Hitting you takes one more success for each action spent.",
            "Il faut un succès de plus pour vous toucher, par action dépensée.",
        ),
    ),
    "move": (
        Text("Move", "Se déplacer"),
        Text(
            "{ground}, or {water} in water, or stand up.",
            "{ground}, ou {water} dans l'eau, ou se relever.",
            **{medium: metres(reach) for medium, reach in combat.METRES_PER_ACTION.items()},
        ),
    ),
    "help_or_hinder": (
        Text("Help or hinder", "Aider ou gêner"),
        Text(
            "An advantage for an ally, or a disadvantage for an opponent. No roll.",
            "Un avantage pour un allié, ou un désavantage pour un adversaire. Sans jet.",
        ),
    ),
}

ties = Table(
    "ties",
    Text("Order at equal Physical", "Ordre à Physique égal"),
    (KIND.label, Text("Place", "Rang")),
    lambda: (Row(kind, (KINDS[kind], place)) for place, kind in enumerate(combat.KINDS, 1)),
    notes=[Text("Then players' characters before the GM's.", "Ensuite, les personnages des joueurs avant ceux du MJ.")],
    rulings=["last-tie"],
)

actions = Table(
    "actions",
    Text("The six actions", "Les six actions"),
    (Text("Action", "Action"), Text("Effect", "Effet")),
    lambda: (Row(action, _ACTIONS[action]) for action in combat.ACTIONS),
    rulings=["help-hinder"],
)


@calculator(
    "order",
    Text("Order of action", "Ordre d'action"),
    rule="combat#order",
    inputs=[Rows("characters", Text("Characters", "Personnages"), _COLUMNS, most=20)],
    outputs=[
        Output("order", Text("Order", "Ordre"), main=True),
        Output("first", Text("First to act", "Premier à agir")),
    ],
    example={"characters": [["Nadia", 3, "human", True], ["Rex", 3, "animal"], ["Vito", 4]]},
)
def order_fight(work: Working, characters: Sequence[Mapping[str, Any]]) -> Values:
    order = combat.acting_order(
        [combat.Character(**{**row, "name": row["name"] or chr(ord("A") + at)}) for at, row in enumerate(characters)]
    )
    work.say(Text("Rank everyone by Physical, highest first.", "Classez tout le monde par Physique décroissant."))
    for first, second in pairwise(order):
        reason = combat.tiebreak(first, second)
        work.say(
            Text("{a} before {b}: {why}.", "{a} avant {b} : {why}.", a=first.name, b=second.name, why=_REASONS[reason]),
            ruling="last-tie" if reason == "entry" else None,
        )
        if reason == "kind":
            work.highlight("ties", first.kind)
            work.highlight("ties", second.kind)
    names = tuple(who.name for who in order)
    return {"first": names[0] if names else None, "order": Named(names, " → ".join(names) or None)}
