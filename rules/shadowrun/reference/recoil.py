"""Bursts and recoil."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core import (
    OURS,
    Choice,
    Flag,
    InputError,
    Output,
    Row,
    Signed,
    Table,
    Text,
    Values,
    Whole,
    Working,
    calculator,
)
from rules.shadowrun import recoil, t, terms
from rules.shadowrun.reference.actions import ONE_LONG_BURST
from rules.shadowrun.reference.shared import RULESET, Reader
from rules.shadowrun.rulesets import Ruleset

SHOTS = {
    "none": t("No shot"),
    "single": t("One bullet"),
    "short": t("Short burst"),
    "long": t("Long burst"),
    "full": t("Full burst"),
}
COMPENSATION = t("Recoil compensation")
HEAVY = t("Heavy weapon")
_FIRST, _SECOND = t("First shot"), t("Second shot")
_BULLETS = t("Bullets")
_CLASHES: dict[recoil.Clash, Text] = {
    "full_burst": t("A full burst takes the whole phase."),
    "long_bursts": ONE_LONG_BURST,
}
_BURST_SIZES = {
    "none": t.context("burst", "None"),
    "short": t("Short"),
    "long": t("Long"),
    "full": t("Full"),
}
_TABULATED = (
    ("single", "single"),
    ("short",),
    ("short", "short"),
    ("long",),
    ("short", "long"),
    ("long", "long"),
    ("full",),
)
_FIRED = ("short", "long", "full")

BURST = Choice("burst", terms.BURST, _BURST_SIZES, default="none")
SPREAD = Choice(
    "spread",
    t("Type of burst"),
    {"narrow": t("Narrow"), "wide": t("Wide")},
    default="narrow",
    when=("burst", _FIRED),
)


class Volley(NamedTuple):
    """One shot, for its diagram."""

    name: Text
    bullets: int
    """So far this phase."""
    own: int
    built_up: int
    offset: int
    modifier: int


def _recoil_rows() -> Iterator[Row]:
    for shots in _TABULATED:
        label = t("{a}, then {b}", a=recoil.BULLETS[shots[0]], b=recoil.BULLETS[shots[-1]])
        modifiers = (recoil.modifier(recoil.built_up(*shots), compensation) for compensation in range(7))
        yield Row("_".join(shots), (label if shots[1:] else t("{n}", n=recoil.BULLETS[shots[0]]), *modifiers))


bursts = Table(
    "bursts",
    t("Bursts"),
    (
        terms.BURST,
        _BULLETS,
        t("Narrow: DV"),
        t("Wide: defence"),
    ),
    lambda: [
        Row(
            burst,
            (
                _BURST_SIZES[burst],
                recoil.BULLETS[burst],
                Signed(recoil.BURSTS[burst]),
                Signed(-recoil.BURSTS[burst]),
            ),
        )
        for burst in _FIRED
    ],
    rulings=["full-burst"],
)
recoil_totals = Table(
    "recoil_totals",
    t("Recoil on the latest shot"),
    (_BULLETS, *range(7)),
    _recoil_rows,
    [t("Double the penalty for a heavy weapon.")],
    ["recoil"],
    across=COMPENSATION,
)


def burst_reading(work: Reader, burst: str) -> str:
    return work.reading("full-burst") if burst == "full" else OURS


def recoil_reading(work: Reader, *shots: str, earlier: int = 0) -> str:
    differs = recoil.built_up(*shots, earlier=earlier) != recoil.built_up(*shots, reading="flat", earlier=earlier)
    return work.reading("recoil") if differs else OURS


def unused_gear(gear: Text, points: int) -> Text:
    return t("{gear}: {n:point goes|points go} unused, with nothing left to offset.", gear=gear, n=points)


def check_shots(first: str, second: str, ruleset: Ruleset, field: str) -> None:
    if clash := recoil.clash(first, second, ruleset):
        raise InputError("not_allowed", _CLASHES[clash], field)


@calculator(
    "recoil",
    terms.RECOIL,
    rule="ranged#recoil",
    inputs=[
        Choice("first", _FIRST, SHOTS, default="single"),
        Choice("second", _SECOND, SHOTS, default="none"),
        Whole("compensation", COMPENSATION, 0, 20, default=0),
        RULESET,
        Flag("heavy", HEAVY),
    ],
    outputs=[
        Output("first_modifier", _FIRST, main=True),
        Output("second_modifier", _SECOND, main=True),
        Output("bullets", _BULLETS, main=True),
    ],
    example={"first": "short", "second": "long", "compensation": 3},
)
def phase_recoil(work: Working, first: str, second: str, compensation: int, ruleset: Ruleset, heavy: bool) -> Values:
    check_shots(first, second, ruleset, "second")
    volleys = [_explain(work, "first_modifier", (first,), compensation, heavy)]
    if second != "none":
        volleys.append(_explain(work, "second_modifier", (first, second), compensation, heavy))
    if fired := [volley for volley in volleys if volley.own]:
        work.draw("burst", volleys=fired, heavy=heavy)
    return {
        "first_modifier": Signed(volleys[0].modifier),
        "second_modifier": None if second == "none" else Signed(volleys[1].modifier),
        "bullets": recoil.BULLETS[first] + recoil.BULLETS[second],
    }


def _explain(work: Working, value: str, shots: tuple[str, ...], compensation: int, heavy: bool) -> Volley:
    reading = recoil_reading(work, *shots)
    built_up = recoil.built_up(*shots, reading=reading)
    plain, modifier = recoil.modifier(built_up, compensation), recoil.modifier(built_up, compensation, heavy)
    fired = sum(recoil.BULLETS[shot] for shot in shots)
    text = t("{n:bullet|bullets} so far this phase; the first is free", n=fired)
    if reading != OURS:
        text = t("{n:bullet|bullets} in this shot; earlier recoil is not carried over", n=built_up)
    work.add(value, -built_up, text, ruling="recoil")
    if plain + built_up:
        work.add(value, plain + built_up, COMPENSATION)
    if modifier != plain:
        work.add(value, modifier - plain, t("A heavy weapon doubles the recoil that is left"))
    if unused := compensation - plain - built_up:
        work.say(unused_gear(COMPENSATION, unused))
    if shots in _TABULATED and reading == OURS:
        work.highlight("recoil_totals", "_".join(shots))
    name = _SECOND if shots[1:] else _FIRST
    return Volley(name, fired, recoil.BULLETS[shots[-1]], built_up, plain + built_up, modifier)
