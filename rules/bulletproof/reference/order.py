"""A fight played out round by round, from its names and a few events."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.bulletproof import order, playout, terms
from rules.bulletproof.reference.initiative import MOST_CHARACTERS, ORDER
from rules.bulletproof.reference.names import Cells, check_distinct, in_order
from rules.core import Choice, InputError, Line, Named, Output, Rows, Text, Value, Values, Whole, Working, calculator


class _Wording(NamedTuple):
    option: Text
    step: Text
    heading: str
    rulings: tuple[str, ...] = ()


_EVENTS: dict[playout.EventKind, _Wording] = {
    "delay": _Wording(
        Text("Delayed turn", "Tour retardé"),
        Text(
            "{who} delays, and acts {when}. The order does not change.",
            "{who} retarde son tour et agit {when}. L'ordre ne change pas.",
        ),
        "delay",
        ("held-turn",),
    ),
    "force": _Wording(
        Text("Forced action", "Action forcée"),
        Text(
            "{who} forces an action {when}, and gives up their next available turn.",
            "{who} force une action {when} et sacrifie son prochain tour disponible.",
        ),
        "force",
        ("forced-turn",),
    ),
    "force_extreme": _Wording(
        Text("Forced extreme", "Forcée extrême"),
        Text(
            "{who} forces a defence {when}, and gives up their next available turn. It is extreme: from the next "
            "round, {other} acts later than {who}.",
            "{who} force une défense {when} et sacrifie son prochain tour disponible. Succès extrême : dès le round "
            "suivant, {other} joue après {who}.",
        ),
        "reorder",
        ("forced-turn", "reorder"),
    ),
    "extreme": _Wording(
        Text("Extreme def.", "Déf. extrême"),
        Text(
            "{who} makes an extreme defence. From the next round, {other} acts later than {who}.",
            "{who} réussit une défense extrême. Dès le round suivant, {other} joue après {who}.",
        ),
        "reorder",
        ("reorder",),
    ),
    "stagger": _Wording(
        Text("Staggered", "Stupéfaction"),
        Text(
            "{who} is staggered {when}, and loses their next turn.",
            "{who} subit un coup stupéfiant {when} et perd son prochain tour.",
        ),
        "staggered",
        ("lost-turns",),
    ),
    "join": _Wording(
        Text("Joins", "Arrivée"),
        Text("{who} joins the fight, and acts {when}.", "{who} entre dans le combat et agit {when}."),
        "start",
        ("newcomer",),
    ),
    "leave": _Wording(
        Text("Drops out", "Départ"),
        Text("{who} drops out {when}.", "{who} quitte le combat {when}."),
        "turns",
    ),
}
_REFUSALS: dict[order.Reason, Text] = {
    "absent": Text("{name} is not in the fight", "{name} ne participe pas au combat"),
    "already_in": Text("{name} is already in the fight", "{name} participe déjà au combat"),
    "no_turn": Text("{name} has no turn in that round", "{name} ne joue pas dans ce round"),
    "nothing_held": Text("{name} has no turn in hand", "{name} n'a pas de tour en réserve"),
    "forced_twice": Text("{name} can force only once a round", "{name} ne peut forcer qu'une action par round"),
    "same_character": Text("it names {name} twice", "{name} y figure deux fois"),
}
_MARKS = {
    "delayed": Text("{name} (delayed)", "{name} (tour retardé)"),
    "forced": Text("{name} (forced)", "{name} (tour forcé)"),
}
_LAST_ROUND = 20
_ROUNDS_TO_SETTLE = 2
_COLUMNS = (
    Line("who", Text("Who", "Qui")),
    Choice("kind", Text("What", "Quoi"), {kind: wording.option for kind, wording in _EVENTS.items()}, default="delay"),
    Line("other", Text("Whose turn", "Au tour de")),
    Whole("round", terms.ROUND, 1, _LAST_ROUND, default=1),
)


def _filled(text: Text, **values: Value) -> Text:
    return Text(text.en, text.fr, **values)


@calculator(
    "order",
    Text("Play out the rounds", "Dérouler les rounds"),
    rule="order-of-play#turns",
    inputs=[
        Line(
            "names",
            Text("Starting order", "Ordre de départ"),
            default="A, B",
            hint=Text("Names, with commas", "Les noms, séparés par des virgules"),
        ),
        Rows(
            "events",
            Text("Events", "Événements"),
            _COLUMNS,
            hint=Text(
                "A name's first letters will do. With no turn named, it happens at the end of the round. A delayed "
                "turn or a newcomer comes just after the turn named.",
                "Le début d'un nom suffit. Sans « Au tour de », l'événement a lieu en fin de round. Un tour retardé "
                "ou un nouveau venu se place juste après le tour indiqué.",
            ),
        ),
    ],
    outputs=[Output("order", Text("Order from then on", "Ordre pour la suite"), main=True)],
    example={"names": "Nova, Cobra, Titan", "events": [["Nova", "force", "Cobra", 1]]},
)
def play_out(work: Working, names: str, events: Sequence[Cells]) -> Values:
    cast = _read_names(names)
    valid = {slot: event for slot, row in enumerate(events, 1) if (event := _read_event(work, slot, row, cast))}
    rounds = max((event.round for event in valid.values()), default=0) + _ROUNDS_TO_SETTLE
    played = playout.play(cast, list(valid.values()), rounds)
    work.say(
        Text(
            "Each round follows the standing order, and the environment acts last.",
            "Chaque round suit l'ordre de jeu, et l'environnement agit en dernier.",
        )
    )
    for index, (slot, event) in enumerate(valid.items()):
        if refusal := played.refused.get(index):
            _leave_out(work, slot, _filled(_REFUSALS[refusal.reason], name=refusal.name))
        else:
            _explain_event(work, event)
    work.listing(
        Text("Round by round", "Round par round"),
        (terms.ROUND, ORDER, Text("Turn lost", "Tour perdu")),
        (_round_row(played.encounter, number) for number in range(1, rounds + 1)),
    )
    return {"order": Named(played.encounter.order, in_order(played.encounter.order))}


def _read_names(line: str) -> list[str]:
    names = [name.strip() for name in re.split("[,;]", line) if name.strip()]
    if not names:
        raise InputError("missing", Text("Type at least one name.", "Saisissez au moins un nom."), "names")
    if len(names) > MOST_CHARACTERS:
        raise InputError("too_many", Text("{n} names at most.", "{n} noms au plus.", n=MOST_CHARACTERS), "names")
    check_distinct(names, "names")
    return names


def _read_event(work: Working, slot: int, row: Cells, cast: Sequence[str]) -> playout.Event | None:
    """An event that does not fit the names is reported and left out: the rounds stay in view as names change."""
    kind, typed_who, typed_other = row["kind"], row["who"], row["other"]
    who, other = _find(typed_who, cast), _find(typed_other, cast)
    if not typed_who:
        reason = Text("say who it happens to", "indiquez qui est concerné")
    elif not who or (typed_other and not other):
        name = typed_other if who else typed_who
        reason = Text(
            "“{name}” does not match one name in the list",
            "« {name} » ne désigne pas un nom précis de la liste",
            name=name,
        )
    elif who == other:
        reason = _filled(_REFUSALS["same_character"], name=who)
    elif not other and kind in ("extreme", "force_extreme"):
        reason = Text("say on whose turn the attack comes", "indiquez au tour de qui vient l'attaque")
    else:
        return playout.Event(kind, row["round"], who, other)
    _leave_out(work, slot, reason)
    return None


def _find(typed: str | None, cast: Sequence[str]) -> str | None:
    if not typed:
        return None
    exact = [name for name in cast if name.casefold() == typed.casefold()]
    matches = exact or [name for name in cast if name.casefold().startswith(typed.casefold())]
    return matches[0] if len(matches) == 1 else None


def _leave_out(work: Working, slot: int, reason: Text) -> None:
    work.conclude(
        Text("Event {n} is left out: {reason}.", "L'événement {n} est écarté : {reason}.", n=slot, reason=reason)
    )


def _explain_event(work: Working, event: playout.Event) -> None:
    if event.other is None:
        when = Text("at the end of the round", "en fin de round")
    elif event.kind in ("delay", "join"):
        when = Text("just after {other}", "juste après {other}", other=event.other)
    else:
        when = Text("while {other} acts", "au moment où {other} agit", other=event.other)
    wording = _EVENTS[event.kind]
    what = _filled(wording.step, who=event.who, other=event.other, when=when)
    step = Text("Round {n}: {what}", "Round {n} : {what}", n=event.round, what=what)
    work.say(step, f"order-of-play#{wording.heading}", wording.rulings)


def _round_row(encounter: order.Encounter, number: int) -> tuple[Value, ...]:
    turns = [turn for turn in encounter.log if turn.round == number]
    taken = [
        _filled(_MARKS[turn.kind], name=turn.name) if turn.kind in _MARKS else turn.name
        for turn in turns
        if turn.kind != "lost"
    ]
    return number, in_order(taken), tuple(turn.name for turn in turns if turn.kind == "lost")
