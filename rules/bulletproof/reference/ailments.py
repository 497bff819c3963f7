"""Calculators for poison, disease and radiation."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.bulletproof import ailments, t, tasks, terms, timing
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.ailment_tables import EFFECTS, POISON, POISONS, RADIATION, ROUTES
from rules.bulletproof.reference.courses import case_of, explain_course, explain_immunity, explain_resistance, soonest
from rules.bulletproof.reference.damage import WOUNDS, wounded
from rules.bulletproof.reference.rolling import PAIR, pair_input, pairs_input
from rules.bulletproof.reference.shared import (
    DEALT,
    FINAL_DIFFICULTY,
    HIGHEST_ENDURANCE,
    IMMUNE,
    MODIFIER,
    MOST_LOST,
    rank_input,
    read_roll,
)
from rules.core import (
    Chance,
    Choice,
    Flag,
    Mean,
    Output,
    Switches,
    Text,
    Values,
    Whole,
    Working,
    added_up,
    calculator,
    histogram,
    joined,
)

_BRAWN = rank_input("brawn", terms.BRAWN)
_ENDURANCE = Whole("endurance", terms.ENDURANCE, 1, HIGHEST_ENDURANCE, default=1)
_RUN = pairs_input("dice", t("Two dice per roll"))
_FAILURES = Whole("failures", t("Rolls failed so far"), 0, MOST_LOST, default=0, rare=True)
_AS_THEY_STAND = (MODIFIER, IMMUNE, *WOUNDS, Flag("once", t("One roll at a time"), rare=True))
_OUTPUTS = (
    Output("unharmed", t("Unharmed"), main=True),
    Output("unconscious", t("Passes out"), main=True),
    Output("dead", t("Dies"), main=True),
    Output("mean_lost", t("Average Endurance lost")),
    FINAL_DIFFICULTY,
    DEALT,
)
_FASTEST = Output("unconscious_s", t("Passes out, at the soonest"))
_PACES = {
    "potent": t("Potent: every round"),
    "normal": t("Normal: every minute"),
    "weak": t("Weak: every hour"),
}
_RESISTS = t("They resist it")
_INFECTION: dict[tasks.Degree, Text] = {"failure": t("They fall ill"), "success": _RESISTS, "extreme": _RESISTS}


def _is_lethal(inputs: Mapping[str, Any]) -> bool:
    listed = ailments.POISONS.get(inputs["poison"])
    return "non_lethal" not in listed.effects if listed else not inputs["non_lethal"]


def poison_case(inputs: Mapping[str, Any], switches: Switches) -> ailments.Case:
    listed = ailments.POISONS.get(inputs["poison"])
    case = case_of("poison", inputs, switches, rank=listed.rank if listed else inputs["rank"])
    return case if _is_lethal(inputs) else case._replace(most=wounded(inputs, switches).to_drop)


def disease_case(inputs: Mapping[str, Any], switches: Switches) -> ailments.Case:
    return case_of("chronic", inputs, switches)


def radiation_case(inputs: Mapping[str, Any], switches: Switches) -> ailments.Case:
    score = inputs["brawn"] + ailments.RADIATION_TREATMENT * inputs["treated"]
    return case_of(
        "radiation", inputs, switches, score=score, rank=ailments.RADIATION.get(inputs["source"], inputs["rank"])
    )


@calculator(
    "poison",
    POISON,
    rule="environment#poisons",
    inputs=[
        _BRAWN,
        _ENDURANCE,
        rank_input("rank", t("Rank of the poison")),
        Choice(
            "poison",
            t("Or a poison by name"),
            POISONS,
            replaces=("rank", "non_lethal"),
            figures={key: listed.rank for key, listed in ailments.POISONS.items()},
            alphabetical=True,
        ),
        Choice("pace", t("How often to roll"), _PACES, default="normal", rare=True),
        Flag("non_lethal", t("Non-lethal"), rare=True),
        *_AS_THEY_STAND,
        _RUN,
    ],
    outputs=[*_OUTPUTS, _FASTEST],
    example={"brawn": 3, "endurance": 6, "rank": 5},
)
def poisoning(work: Working, **inputs: Any) -> Values:
    if inputs["immune"]:
        return explain_immunity(work)
    case, lethal = poison_case(inputs, work.switches), _is_lethal(inputs)
    if poison := inputs["poison"]:
        listed = ailments.POISONS[poison]
        work.say(t("{name}: rank {rank}, {route}.", name=POISONS[poison], rank=case.rank, route=ROUTES[listed.route]))
        work.highlight("poisons", poison)
        if listed.effects:
            effects = tuple(EFFECTS[effect] for effect in listed.effects)
            work.conclude(t("See the table's notes: {effects}.", effects=effects))
    values = explain_course(work, case, inputs, lethal)
    if not lethal:
        work.say(t("This poison stops at 0 Endurance."))
    return values | soonest(case, inputs, 0, ailments.POISON_PACES[inputs["pace"]])


@calculator(
    "disease",
    t("Disease"),
    rule="environment#pathogens",
    inputs=[
        Choice("kind", t("Infection"), {"acute": t("Acute"), "chronic": t("Chronic")}, default="acute"),
        _BRAWN,
        Whole("rank", t("Rank of the pathogen"), 1, TOP_RANK, default=ailments.USUAL_PATHOGEN),
        Whole("endurance", terms.ENDURANCE, 1, HIGHEST_ENDURANCE, default=1, when=("kind", ("chronic",))),
        Flag("care", t("Full rest and treatment"), when=("kind", ("acute",))),
        replace(_FAILURES, when=("kind", ("chronic",))),
        *_AS_THEY_STAND,
        _RUN,
        pair_input("days_dice", t("Dice for the days"), when=("kind", ("acute",))),
    ],
    outputs=[
        *_OUTPUTS,
        Output("mean_days", t("Days ill, on average"), main=True),
        Output("days", t("Days ill")),
    ],
    example={"brawn": 3, "rank": 4, "endurance": 6},
)
def disease(work: Working, **inputs: Any) -> Values:
    if inputs["immune"]:
        return explain_immunity(work)
    case, care, days_dice = disease_case(inputs, work.switches), inputs["care"], inputs["days_dice"]
    if inputs["kind"] == "chronic":
        return explain_course(work, case, inputs)
    difficulty = explain_resistance(work, case)
    text = t("A failure means 2d6 days of illness, at {n:+} to every difficulty.", n=ailments.ACUTE_PENALTY)
    work.say(text)
    if care:
        work.say(t("Care halves the days, rounded down."), ruling="halves")
    days = tasks.TWO_DICE.map(lambda roll: ailments.acute_days(roll, care))
    work.chart(histogram(t("Days ill, if it is caught"), days))
    values: Values = {
        "unharmed": Chance(case.first_roll.odds.success),
        "mean_days": Mean(days.mean()),
        "difficulty": difficulty,
    }
    if rolled := read_roll(inputs["dice"], case.first_roll, _INFECTION, terms.BRAWN):
        degree, line = rolled
        if degree == "failure" and (roll := days_dice.take_total(PAIR)):
            values["days"] = ailments.acute_days(roll, care)
            line = joined(line, added_up(PAIR, roll, days_dice.faces), t("It lasts {n:day|days}.", n=values["days"]))
        work.rolled(line)
    return values


@calculator(
    "radiation",
    t("Radiation"),
    rule="environment#radiation",
    inputs=[
        _BRAWN,
        _ENDURANCE,
        rank_input("rank", t("Rank of the radiation")),
        Choice("source", t("Or a source by name"), RADIATION, replaces=("rank",), figures=ailments.RADIATION),
        Flag("treated", t("Suitable treatment")),
        _FAILURES,
        *_AS_THEY_STAND,
        _RUN,
    ],
    outputs=[*_OUTPUTS, _FASTEST],
    example={"brawn": 4, "endurance": 6, "rank": 6, "treated": True},
)
def radiation(work: Working, **inputs: Any) -> Values:
    if inputs["immune"]:
        return explain_immunity(work)
    case = radiation_case(inputs, work.switches)
    if source := inputs["source"]:
        work.say(t("{name}: rank {rank}.", name=RADIATION[source], rank=case.rank))
        work.highlight("radiation_sources", source)
    if inputs["treated"]:
        work.say(t("Treatment adds {n} to Brawn {brawn}.", n=ailments.RADIATION_TREATMENT, brawn=inputs["brawn"]))
    first = timing.WEEK if case.failures else timing.DAY
    return explain_course(work, case, inputs) | soonest(case, inputs, first, timing.WEEK)
