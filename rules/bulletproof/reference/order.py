"""A fight played out round by round, from its names and a few events."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.bulletproof import order, playout, t, terms
from rules.bulletproof.reference.initiative import MOST_CHARACTERS, ORDER
from rules.bulletproof.reference.names import Cells, check_distinct, in_order
from rules.bulletproof.reference.shared import reading_if
from rules.core import (
    OURS,
    Choice,
    InputError,
    Line,
    Named,
    Output,
    Rows,
    Text,
    Value,
    Values,
    Whole,
    Working,
    calculator,
)


class _Wording(NamedTuple):
    option: Text
    step: Text
    heading: str
    rulings: tuple[str, ...] = ()


_EVENTS: dict[playout.EventKind, _Wording] = {
    "delay": _Wording(
        t("Delayed turn"), t("{who} delays, and acts {when}. The order does not change."), "delay", ("held-turn",)
    ),
    "force": _Wording(
        t("Forced action"),
        t("{who} forces an action {when}, and gives up their next available turn."),
        "force",
        ("forced-turn",),
    ),
    "force_extreme": _Wording(
        t("Forced extreme defence"),
        t(
            "{who} forces a defence {when}, and gives up their next available turn. It is extreme: from the next "
            "round, {other} acts later than {who}."
        ),
        "reorder",
        ("forced-turn", "reorder"),
    ),
    "extreme": _Wording(
        t("Extreme defence"),
        t("{who} makes an extreme defence. From the next round, {other} acts later than {who}."),
        "reorder",
        ("reorder",),
    ),
    "stagger": _Wording(
        t.context("the event", "Staggered"),
        t("{who} is staggered {when}, and loses their next turn."),
        "staggered",
        ("lost-turns",),
    ),
    "join": _Wording(t("Joins"), t("{who} joins the fight, and acts {when}."), "start", ("newcomer",)),
    "leave": _Wording(t("Drops out"), t("{who} drops out {when}."), "turns"),
}
_REFUSALS: dict[order.Reason, Text] = {
    "absent": t("{name} is not in the fight"),
    "already_in": t("{name} is already in the fight"),
    "no_turn": t("{name} has no turn in that round"),
    "nothing_held": t("{name} has no turn in hand"),
    "forced_twice": t("{name} can force only once a round"),
    "same_character": t("it names {name} twice"),
}
_MARKS = {
    "delayed": t("{name} (delayed)"),
    "forced": t("{name} (forced)"),
}
_LAST_ROUND = 20
_ROUNDS_TO_SETTLE = 2
_COLUMNS = (
    Line("who", t("Who")),
    Choice("kind", t("What"), {kind: wording.option for kind, wording in _EVENTS.items()}, default="delay"),
    Line("other", t("Whose turn")),
    Whole("round", terms.ROUND, 1, _LAST_ROUND, default=1),
)


@calculator(
    "order",
    t("Play out the rounds"),
    rule="order-of-play#turns",
    inputs=[
        Line("names", t("Starting order"), default="A, B", hint=t("Type the names, with commas between them")),
        Rows(
            "events",
            t("Events"),
            _COLUMNS,
            hint=t(
                "Type a name, or its first letters. Leave “Whose turn” empty for the end of the round. A delayed turn "
                "or a newcomer comes just after the turn that you name."
            ),
        ),
    ],
    outputs=[Output("order", t("Order from then on"), main=True)],
    example={"names": "Nova, Cobra, Titan", "events": [["Nova", "force", "Cobra", 1]]},
)
def play_out(work: Working, names: str, events: Sequence[Cells]) -> Values:
    cast = _read_names(names)
    valid = {slot: event for slot, row in enumerate(events, 1) if (event := _read_event(work, slot, row, cast))}
    rounds = max((event.round for event in valid.values()), default=0) + _ROUNDS_TO_SETTLE
    played, swapped = (playout.play(cast, list(valid.values()), rounds, reading) for reading in (OURS, order.SWAP))
    if reading_if(work, "reorder", played.encounter != swapped.encounter) == order.SWAP:
        played = swapped
        text = t("After an extreme defence, the defender swaps places with an attacker who was earlier in the order.")
        work.say(text, "order-of-play#reorder", ruling="reorder")
    work.say(t("Each round follows the order of play, and the environment acts last."))
    for index, (slot, event) in enumerate(valid.items()):
        if refusal := played.refused.get(index):
            _leave_out(work, slot, _REFUSALS[refusal.reason].filled(name=refusal.name))
        else:
            _explain_event(work, event)
    work.listing(
        t("Round by round"),
        (terms.ROUND, ORDER, t("Turn lost")),
        (_round_row(played.encounter, number) for number in range(1, rounds + 1)),
    )
    return {"order": Named(played.encounter.order, in_order(played.encounter.order))}


def _read_names(line: str) -> list[str]:
    names = [name.strip() for name in re.split("[,;]", line) if name.strip()]
    if not names:
        raise InputError("missing", t("Type at least one name."), "names")
    if len(names) > MOST_CHARACTERS:
        raise InputError("too_many", t("{n} names at most.", n=MOST_CHARACTERS), "names")
    check_distinct(names, "names")
    return names


def _read_event(work: Working, slot: int, row: Cells, cast: Sequence[str]) -> playout.Event | None:
    """An event that does not fit the names is reported and left out: the rounds stay in view as names change."""
    kind, typed_who, typed_other = row["kind"], row["who"], row["other"]
    who, other = _find(typed_who, cast), _find(typed_other, cast)
    if not typed_who:
        reason = t("say who it happens to")
    elif not who or (typed_other and not other):
        name = typed_other if who else typed_who
        reason = t("“{name}” does not match one name in the list", name=name)
    elif who == other:
        reason = _REFUSALS["same_character"].filled(name=who)
    elif not other and kind in ("extreme", "force_extreme"):
        reason = t("say on whose turn the attack comes")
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
    work.conclude(t("Event {n} is left out: {reason}.", n=slot, reason=reason))


def _explain_event(work: Working, event: playout.Event) -> None:
    if event.other is None:
        when = t("at the end of the round")
    elif event.kind in ("delay", "join"):
        when = t("just after {other}", other=event.other)
    else:
        when = t("while {other} acts", other=event.other)
    wording = _EVENTS[event.kind]
    what = wording.step.filled(who=event.who, other=event.other, when=when)
    step = t("Round {n}: {what}", n=event.round, what=what)
    work.say(step, f"order-of-play#{wording.heading}", wording.rulings)


def _round_row(encounter: order.Turns, number: int) -> tuple[Value, ...]:
    turns = [turn for turn in encounter.log if turn.round == number]
    taken = [
        _MARKS[turn.kind].filled(name=turn.name) if turn.kind in _MARKS else turn.name
        for turn in turns
        if turn.kind != "lost"
    ]
    return number, in_order(taken), tuple(turn.name for turn in turns if turn.kind == "lost")
