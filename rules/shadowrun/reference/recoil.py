"""Bursts and recoil."""

from collections.abc import Iterator

from rules.core import Choice, Flag, InputError, Output, Row, Signed, Table, Text, Values, Whole, Working, calculator
from rules.shadowrun import recoil, terms
from rules.shadowrun.reference.actions import ONE_LONG_BURST
from rules.shadowrun.reference.shared import RULESET
from rules.shadowrun.rulesets import Ruleset

SHOTS = {
    "none": Text("No shot", "Pas de tir"),
    "single": Text("One bullet", "Une balle"),
    "short": Text("Short burst", "Rafale courte"),
    "long": Text("Long burst", "Rafale longue"),
    "full": Text("Full burst", "Rafale automatique"),
}
COMPENSATION = Text("Recoil compensation", "Compensation de recul")
HEAVY = Text("Heavy weapon", "Arme lourde")
_FIRST, _SECOND = Text("First shot", "Premier tir"), Text("Second shot", "Second tir")
_BULLETS = Text("Bullets", "Balles")
_CLASHES: dict[recoil.Clash, Text] = {
    "full_burst": Text("A full burst takes the whole phase.", "Une rafale automatique prend toute la phase."),
    "long_bursts": ONE_LONG_BURST,
}
_BURST_SIZES = {
    "none": Text("None", "Aucune"),
    "short": Text("Short", "Courte"),
    "long": Text("Long", "Longue"),
    "full": Text("Full", "Automatique"),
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
    Text("Spread", "Type de rafale"),
    {"narrow": Text("Narrow", "Concentrée"), "wide": Text("Wide", "Large")},
    default="narrow",
    when=("burst", _FIRED),
)


def _recoil_rows() -> Iterator[Row]:
    for shots in _TABULATED:
        label = Text("{a}, then {b}", "{a}, puis {b}", a=recoil.BULLETS[shots[0]], b=recoil.BULLETS[shots[-1]])
        modifiers = (recoil.modifier(recoil.built_up(*shots), compensation) for compensation in range(7))
        yield Row("_".join(shots), (label if shots[1:] else Text("{n}", "{n}", n=recoil.BULLETS[shots[0]]), *modifiers))


bursts = Table(
    "bursts",
    Text("Bursts", "Rafales"),
    (
        terms.BURST,
        _BULLETS,
        Text("Narrow: DV", "Concentrée : VD"),
        Text("Wide: defence", "Large : défense"),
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
    Text("Recoil on the latest shot", "Recul du dernier tir"),
    (_BULLETS, *range(7)),
    _recoil_rows,
    [Text("Double it for a heavy weapon.", "À doubler pour une arme lourde.")],
    ["recoil"],
    across=COMPENSATION,
)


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
    return {
        "first_modifier": _explain(work, "first_modifier", (first,), compensation, heavy),
        "second_modifier": None
        if second == "none"
        else _explain(work, "second_modifier", (first, second), compensation, heavy),
        "bullets": recoil.BULLETS[first] + recoil.BULLETS[second],
    }


def _explain(work: Working, value: str, shots: tuple[str, ...], compensation: int, heavy: bool) -> Signed:
    built_up = recoil.built_up(*shots)
    plain, modifier = recoil.modifier(built_up, compensation), recoil.modifier(built_up, compensation, heavy)
    fired = sum(recoil.BULLETS[shot] for shot in shots)
    text = Text(
        "{n:bullet|bullets} so far this phase; the first is free",
        "{n:balle|balles} depuis le début de la phase ; la première ne compte pas",
        n=fired,
    )
    work.add(value, -built_up, text, ruling="recoil")
    if plain + built_up:
        work.add(value, plain + built_up, COMPENSATION)
    if modifier != plain:
        work.add(value, modifier - plain, Text("A heavy weapon doubles the rest", "Une arme lourde double le reste"))
    if shots in _TABULATED:
        work.highlight("recoil_totals", "_".join(shots))
    return Signed(modifier)
