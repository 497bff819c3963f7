"""The order of a fight, and the table of actions."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from rules.core import Choice, Flag, Line, Named, Output, Row, Rows, Table, Text, Values, Working, calculator, metres
from rules.three_d6 import combat, t, terms
from rules.three_d6.reference.shared import stat_input

KINDS: dict[combat.Kind, Text] = {
    "animal": t("Animal"),
    "robot": t("Robot"),
    "non_human": t("Non-human"),
    "human": t("Human"),
    "other": t("Other"),
}
KIND = Choice("kind", t("Kind of creature"), {str(kind): name for kind, name in KINDS.items()}, default="human")
_COLUMNS = (
    Line("name", t("Name")),
    stat_input("physical", terms.PHYSICAL),
    KIND,
    Flag("player", t("Player")),
)
_REASONS: dict[combat.Tiebreak, Text] = {
    "physical": t("higher Physical"),
    "kind": t("same Physical, so the kind of creature decides"),
    "player": t("same Physical and kind, so the player goes first"),
    "entry": t("a full tie, so the first listed goes first"),
}
_ACTIONS: dict[combat.Action, tuple[Text, Text]] = {
    "hit": (
        t("Hit"),
        t("Attack a target in range with a Physical test. Only once per activation."),
    ),
    "proficiency": (
        t("Use a proficiency"),
        t("Use one of your character's special abilities. Some cost one action, some both."),
    ),
    "plan": (
        t("Plan"),
        t("Gain an advantage (one die more) on the attack that comes straight after."),
    ),
    "defend": (
        t("Defend"),
        t("For each action spent, attackers need one more success to hit you."),
    ),
    "move": (
        t("Move"),
        t(
            "Move {ground}, or {water} in water, or stand up.",
            **{medium: metres(reach) for medium, reach in combat.METRES_PER_ACTION.items()},
        ),
    ),
    "help_or_hinder": (
        t("Help or hinder"),
        t("Give an ally an advantage, or an opponent a disadvantage, on their next test. There is no roll."),
    ),
}

ties = Table(
    "ties",
    t("Order at equal Physical"),
    (KIND.label, t("Place")),
    lambda: (Row(kind, (KINDS[kind], place)) for place, kind in enumerate(combat.KINDS, 1)),
    notes=[t("If they are still tied, players' characters act before the GM's.")],
    rulings=["last-tie"],
)

actions = Table(
    "actions",
    t("The six actions"),
    (t("Action"), t("Effect")),
    lambda: (Row(action, _ACTIONS[action]) for action in combat.ACTIONS),
    rulings=["help-hinder"],
)


@calculator(
    "order",
    t("Order of action"),
    rule="combat#order",
    inputs=[Rows("characters", t("Characters"), _COLUMNS, most=20)],
    outputs=[
        Output("order", t("Order"), main=True),
        Output("first", t("First to act")),
    ],
    example={"characters": [["Nadia", 3, "human", True], ["Rex", 3, "animal"], ["Vito", 4]]},
)
def order_fight(work: Working, characters: Sequence[Mapping[str, Any]]) -> Values:
    order = combat.acting_order(
        [combat.Character(**{**row, "name": row["name"] or chr(ord("A") + at)}) for at, row in enumerate(characters)]
    )
    work.say(t("Rank everyone by Physical, highest first."))
    for first, second in pairwise(order):
        reason = combat.tiebreak(first, second)
        work.say(
            t("{a} before {b}: {why}.", a=first.name, b=second.name, why=_REASONS[reason]),
            ruling="last-tie" if reason == "entry" else None,
        )
        if reason == "kind":
            work.highlight("ties", first.kind)
            work.highlight("ties", second.kind)
    names = tuple(who.name for who in order)
    return {"first": names[0] if names else None, "order": Named(names, " → ".join(names) or None)}
