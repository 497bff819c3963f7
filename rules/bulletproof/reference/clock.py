"""The hazards that take Endurance by the clock, and what guards against each hazard."""

from fractions import Fraction
from typing import Any

from rules.bulletproof import hazards, t, terms, timing
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.damage import STATES, WOUNDS, explain_thresholds, wounded
from rules.bulletproof.reference.shared import ENDURANCE_LOST, HIGHEST_ENDURANCE, IMMUNE, NEVER
from rules.core import (
    DURATION,
    Choice,
    Flag,
    InputError,
    Measure,
    Named,
    Output,
    Row,
    Signed,
    Table,
    Text,
    Value,
    Values,
    Whole,
    Working,
    calculator,
    metres,
    seconds,
)
from rules.core.wording.quantities import MINUTE

_HAZARD = t("Hazard")
_ASPHYXIA = t("Asphyxia")
_THIRST, _HUNGER = t("Thirst"), t("Hunger")
_SLEEP = t("Lack of sleep")


def _under_water(depth: int) -> Text:
    return t("Pressure, {depth} under water", depth=metres(depth))


_CLOCKS = {
    "asphyxia": (_ASPHYXIA, "asphyxia"),
    "harsh_weather": (t("Harsh heat or cold"), "exposure"),
    "extreme_weather": (t("Desert heat or polar cold"), "exposure"),
    "deep_water": (_under_water(hazards.DEEP_WATER), "pressure"),
    "crushing_water": (_under_water(hazards.CRUSHING_WATER), "pressure"),
    "slow_vacuum": (t("Vacuum, gradual and prepared for"), "vacuum"),
    "sudden_vacuum": (t("Vacuum, sudden"), "vacuum"),
    "dehydration": (_THIRST, "dehydration"),
    "starvation": (_HUNGER, "starvation"),
    "sleep": (_SLEEP, "sleep"),
}
HAZARDS = {key: name for key, (name, _) in _CLOCKS.items()}
_PERIODS = {timing.ROUND_SECONDS: t("1 round"), timing.WEEK: t("1 week")}
_OFFSETS = t("may offset")
_STARVATION = t("Starvation")
_HEAT_OR_COLD = t("Exposure (Heat or Cold)")
_PATHOGENS, _POISONS = t("Pathogens"), t("Poisons")
_PRESSURE, _RADIATION, _VACUUM = t("Pressure"), t("Radiation"), t("Vacuum")
IMMUNITIES = {
    "asphyxia": _ASPHYXIA,
    "cold": t("Cold"),
    "pathogens": _PATHOGENS,
    "poisons": _POISONS,
    "pressure": _PRESSURE,
    "radiation": _RADIATION,
    "sleep": _SLEEP,
    "starvation": t("Hunger and thirst"),
    "vacuum": _VACUUM,
}
"""Besides heat, whose rank matters."""
_DEFENCES: dict[str, tuple[Value, ...]] = {
    "asphyxia": (_ASPHYXIA, _ASPHYXIA, False, _OFFSETS),
    "dehydration": (_THIRST, _STARVATION, False, _OFFSETS),
    "exposure": (t("Heat, cold"), _HEAT_OR_COLD, False, _OFFSETS),
    "falling": (t("Falls"), None, True, None),
    "fire": (
        t("Fire"),
        t("Exposure (Heat), at half rank"),
        True,
        None,
    ),
    "pathogens": (t.context("as a subject", "Disease"), _PATHOGENS, None, t("speeds recovery")),
    "poisons": (_POISONS, _POISONS, False, _OFFSETS),
    "pressure": (_PRESSURE, _PRESSURE, False, _OFFSETS),
    "radiation": (_RADIATION, _RADIATION, False, _OFFSETS),
    "sleep": (_SLEEP, t("Sleep Deprivation"), False, False),
    "starvation": (_HUNGER, _STARVATION, False, _OFFSETS),
    "vacuum": (_VACUUM, _VACUUM, False, _OFFSETS),
}


def period(length: int) -> Value:
    return Named(length, _PERIODS.get(length) or seconds(length))


hazard_clock = Table(
    "hazard_clock",
    t("Endurance lost over time"),
    (_HAZARD, t("One point every")),
    lambda: (Row(key, (_CLOCKS[key][0], period(clock.period))) for key, clock in hazards.CLOCKS.items()),
    notes=[
        t(
            "Each point lost to thirst or hunger adds 1 to every difficulty. Lack of sleep takes Reason, then "
            "Willpower, then Endurance."
        )
    ],
    rulings=["deprivation"],
    sortable=True,
)

hazard_defences = Table(
    "hazard_defences",
    t("What helps"),
    (_HAZARD, terms.IMMUNITY, terms.PROTECTION, t("Regeneration")),
    lambda: (Row(key, cells) for key, cells in _DEFENCES.items()),
    notes=[t("A dash means that our source does not say.")],
)


@calculator(
    "hazard",
    t("How long can I last?"),
    rule="environment#clock",
    inputs=[
        Choice("hazard", _HAZARD, HAZARDS, default="asphyxia"),
        Whole("endurance", terms.ENDURANCE, 1, HIGHEST_ENDURANCE, default=1),
        Measure(
            "elapsed",
            t("Time so far"),
            DURATION,
            unit=MINUTE,
            default=0,
            maximum=520 * timing.WEEK,
            hint=t("Type a duration, such as 30 s, 6 h or 3 days"),
        ),
        Whole("reason", terms.REASON, 1, TOP_RANK, when=("hazard", ("sleep",))),
        Whole("willpower", terms.WILLPOWER, 1, TOP_RANK, when=("hazard", ("sleep",))),
        Flag("cold", t("It is cold, not heat"), rare=True, when=("hazard", hazards.WEATHER)),
        IMMUNE,
        *WOUNDS,
    ],
    outputs=[
        Output("unconscious_s", t("Unconscious after"), main=True),
        Output("dead_s", t("Dead after"), main=True),
        Output("lost", ENDURANCE_LOST),
        Output("reason_lost", t("Reason lost")),
        Output("willpower_lost", t("Willpower lost")),
        Output("penalty", t("To all difficulties")),
        Output("state", t("By now")),
    ],
    example={"hazard": "dehydration", "endurance": 6, "elapsed": "60 h", "reason": 3, "willpower": 3},
)
def hazard_timer(work: Working, **inputs: Any) -> Values:
    hazard, elapsed, reason, willpower = (inputs[name] for name in ("hazard", "elapsed", "reason", "willpower"))
    clock, (name, heading) = hazards.CLOCKS[hazard], _CLOCKS[hazard]
    work.rule = f"environment#{heading}"
    work.highlight("hazard_clock", hazard)
    if inputs["immune"]:
        work.say(t("An Immunity cancels it altogether."), "environment#defences")
        return {"unconscious_s": NEVER, "dead_s": NEVER, "lost": 0}
    lost = _explain_points(work, name, clock, elapsed)
    values: Values = {"penalty": Signed(lost)} if clock.hinders else {}
    head_start = 0
    if hazard == "sleep":
        if reason is None or willpower is None:
            message = t("Give both Reason and Willpower: lack of sleep takes them before Endurance.")
            raise InputError("missing", message, "reason" if reason is None else "willpower")
        head_start = reason + willpower
        values["reason_lost"], values["willpower_lost"], lost = hazards.sleepless(lost, reason, willpower)
        work.say(t("Reason goes first, then Willpower: {n} days before Endurance suffers.", n=head_start))
        work.conclude(t("Death comes only to someone who is kept from sleeping."))
    explain_thresholds(work, now := wounded(inputs, work.switches))
    state = now._replace(lost=now.lost + lost).state
    return values | {
        "unconscious_s": seconds(now.to_drop and (head_start + now.to_drop) * clock.period),
        "dead_s": seconds(now.to_die and (head_start + now.to_die) * clock.period),
        "lost": lost,
        "state": Named(state, STATES[state]),
    }


def _explain_points(work: Working, name: Text, clock: hazards.Clock, elapsed: Fraction) -> int:
    points = hazards.points_lost(clock, elapsed)
    grace = t(", once the first has gone by") if clock.grace else ""
    text = t(
        "{name}: one point per period of {period}{grace}. After {elapsed}, that is {points:point|points}.",
        name=name,
        period=period(clock.period),
        grace=grace,
        elapsed=seconds(elapsed),
        points=points,
    )
    work.say(text, ruling="deprivation" if clock.grace else None)
    return points
