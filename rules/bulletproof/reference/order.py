"""A fight played out round by round, from its names and a few events."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rules.bulletproof import order, playout, terms
from rules.bulletproof.reference.initiative import ORDER, check_names, in_order, split_names
from rules.core import Choice, Field, Line, Named, Output, Text, Value, Values, Whole, Working, calculator


class _Wording(NamedTuple):
    option: Text
    step: Text
    heading: str
    rulings: tuple[str, ...] = ()


_EVENTS: dict[playout.EventKind, _Wording] = {
    "delay": _Wording(
        Text("Delays their turn", "Retarde son tour"),
        Text(
            "{who} delays, and acts {when}. The order does not change.",
            "{who} retarde son tour et agit {when}. L'ordre ne change pas.",
        ),
        "delay",
        ("held-turn",),
    ),
    "force": _Wording(
        Text("Forces an action", "Force une action"),
        Text(
            "{who} forces an action {when}, and gives up their next available turn.",
            "{who} force une action {when} et sacrifie son prochain tour disponible.",
        ),
        "force",
        ("forced-turn",),
    ),
    "force_extreme": _Wording(
        Text("Forces an extreme defence", "Force une défense extrême"),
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
        Text("Extreme defence, not forced", "Défense extrême, sans forcer"),
        Text(
            "{who} makes an extreme defence. From the next round, {other} acts later than {who}.",
            "{who} réussit une défense extrême. Dès le round suivant, {other} joue après {who}.",
        ),
        "reorder",
        ("reorder",),
    ),
    "stagger": _Wording(
        Text("Is staggered", "Subit un coup stupéfiant"),
        Text(
            "{who} is staggered {when}, and loses their next turn.",
            "{who} subit un coup stupéfiant {when} et perd son prochain tour.",
        ),
        "staggered",
        ("lost-turns",),
    ),
    "join": _Wording(
        Text("Joins the fight", "Entre dans le combat"),
        Text("{who} joins the fight, and acts {when}.", "{who} entre dans le combat et agit {when}."),
        "start",
    ),
    "leave": _Wording(
        Text("Drops out", "Quitte le combat"),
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
_SLOTS = range(1, 7)
_LAST_ROUND = 20
_ROUNDS_TO_SETTLE = 2


def _filled(text: Text, **values: Value) -> Text:
    return Text(text.en, text.fr, **values)


def _event_fields(slot: int) -> Iterator[Field]:
    rare, when = slot > 1, (f"event_{slot}", tuple(_EVENTS))
    options: dict[str, Value] = {kind: wording.option for kind, wording in _EVENTS.items()}
    yield Choice(f"event_{slot}", Text("Event {n}", "Événement {n}", n=slot), options, rare=rare)
    hint = Text("A name, or its first letters", "Un nom, ou ses premières lettres")
    yield Line(f"who_{slot}", Text("Who", "Qui"), hint=hint, rare=rare, when=when)
    hint = Text("Empty: at the end of the round", "Vide : en fin de round")
    yield Line(
        f"other_{slot}",
        Text("On whose turn, or just after", "Au tour de qui, ou juste après"),
        hint=hint,
        rare=rare,
        when=when,
    )
    yield Whole(f"round_{slot}", Text("In round", "Au round"), 1, _LAST_ROUND, default=1, rare=rare, when=when)


@calculator(
    "order",
    Text("Play out the rounds", "Dérouler les rounds"),
    rule="order-of-play#turns",
    inputs=[
        Line("names", Text("Names in order, with commas", "Les noms dans l'ordre, avec des virgules"), default="A, B"),
        *(field for slot in _SLOTS for field in _event_fields(slot)),
    ],
    outputs=[Output("order", Text("Order from then on", "Ordre pour la suite"), main=True)],
    example={
        "names": "Nova, Cobra, Titan",
        "event_1": "force_extreme",
        "who_1": "Titan",
        "other_1": "Nova",
        "round_1": 1,
    },
)
def play_out(work: Working, names: str, **slots: Any) -> Values:
    cast = split_names(names, "names")
    check_names(cast, "names")
    events = {slot: event for slot in _SLOTS if (event := _read_event(work, slot, slots, cast))}
    rounds = max((event.round for event in events.values()), default=0) + _ROUNDS_TO_SETTLE
    played = playout.play(cast, list(events.values()), rounds)
    work.say(
        Text(
            "Each round follows the standing order, and the environment acts last.",
            "Chaque round suit l'ordre de jeu, et l'environnement agit en dernier.",
        )
    )
    for index, (slot, event) in enumerate(events.items()):
        if refusal := played.refused.get(index):
            _leave_out(work, slot, _filled(_REFUSALS[refusal.reason], name=refusal.name))
        else:
            _explain_event(work, event)
    work.listing(
        Text("Round by round, the environment last", "Round par round, l'environnement en dernier"),
        (terms.ROUND, ORDER, Text("Usual turn lost", "Tour habituel perdu")),
        (_round_row(played.encounter, number) for number in range(1, rounds + 1)),
    )
    return {"order": Named(played.encounter.order, in_order(played.encounter.order))}


def _read_event(work: Working, slot: int, slots: dict[str, Any], cast: Sequence[str]) -> playout.Event | None:
    """An event that does not fit the names is reported and left out: the rounds stay in view as names change."""
    kind, typed_who, typed_other = (slots[f"{field}_{slot}"] for field in ("event", "who", "other"))
    if not kind:
        return None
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
        return playout.Event(kind, slots[f"round_{slot}"], who, other)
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
