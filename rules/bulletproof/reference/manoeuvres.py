"""Grapples, rams, slams, sweeps, distractions and taunts."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rules.bulletproof import attacks, damage, manoeuvres, modifiers, t, tasks, terms
from rules.bulletproof.benchmarks import TOP_RANK, benchmark
from rules.bulletproof.reference.attack_steps import explain_aim
from rules.bulletproof.reference.circumstances import CIRCUMSTANCES, table_readings, ticks
from rules.bulletproof.reference.escape import explain_escape
from rules.bulletproof.reference.rolling import take_pair
from rules.bulletproof.reference.shared import (
    AILMENT,
    ATTACKER,
    AUTOMATIC,
    BEST_BONUS,
    DAMAGE_ON_HIT,
    DEALT,
    DEFENDER,
    DEGREE,
    DEGREES,
    EXTREME,
    FINAL_BONUS,
    FINAL_DIFFICULTY,
    HIGHEST_RATING,
    MOVEMENT_POWER,
    RESULTS,
    SUCCESS,
    TWO_DICE,
    WORST_MODIFIER,
    explain_attempt,
    explain_damage,
    explain_stunning,
    rank_input,
    read_attack,
    read_roll,
)
from rules.core import (
    Chance,
    Choice,
    Named,
    Output,
    Row,
    Signed,
    Switches,
    Table,
    Text,
    Value,
    Values,
    Whole,
    Wholes,
    Working,
    calculator,
    kilograms,
)


class _Manoeuvre(NamedTuple):
    name: Text
    attribute: Text
    effect: Text
    heading: str


_MANOEUVRES = {
    "grapple": _Manoeuvre(
        t("Grapple"),
        terms.PROWESS,
        t("The target is restrained. Damage rating to squeeze: Brawn or Agility"),
        "grapple",
    ),
    "ram": _Manoeuvre(
        t("Ram"), terms.PROWESS, t("Damage rating: Brawn + {n}, or your movement power", n=manoeuvres.RAM_BONUS), "ram"
    ),
    "slam": _Manoeuvre(
        t("Slam"), terms.PROWESS, t("The target falls. Damage rating: Agility, or their movement power"), "slam"
    ),
    "sweep": _Manoeuvre(
        t("Sweep"), terms.PROWESS, t("One roll against everyone in reach. Damage rating: Brawn"), "sweep"
    ),
    "distract": _Manoeuvre(
        t("Distraction"),
        terms.WILLPOWER,
        t("{n:+} to the first attack on the target next round", n=modifiers.MANOEUVRE_BONUSES["distracted"]),
        "mind-games",
    ),
    "taunt": _Manoeuvre(t("Taunt"), terms.WILLPOWER, t("The target's next action is to attack you"), "mind-games"),
}
_MANOEUVRE = t("Manoeuvre")


def _opposition(key: str) -> Text:
    attribute, added = _MANOEUVRES[key].attribute, modifiers.MANOEUVRE_MODIFIERS.get(key)
    return t("{attribute}, difficulty {n:+}", attribute=attribute, n=added) if added else attribute


manoeuvre_table = Table(
    "manoeuvres",
    t("Manoeuvres at a glance"),
    (_MANOEUVRE, t("Opposed"), t("Effect")),
    lambda: (Row(key, (row.name, _opposition(key), row.effect)) for key, row in _MANOEUVRES.items()),
    notes=[t("Where there are two damage ratings, take the higher.")],
)


def _option(row: _Manoeuvre) -> Text:
    return t("{name} ({attribute})", name=row.name, attribute=row.attribute)


@calculator(
    "manoeuvre",
    _MANOEUVRE,
    rule="attacks#manoeuvres",
    inputs=[
        Choice("kind", _MANOEUVRE, {key: _option(row) for key, row in _MANOEUVRES.items()}, default="grapple"),
        rank_input("attribute", ATTACKER),
        rank_input("defence", DEFENDER),
        Whole(
            "brawn",
            t("Attacker's Brawn"),
            1,
            TOP_RANK,
            default=1,
            when=("kind", ("grapple", "ram", "sweep")),
        ),
        Whole(
            "agility",
            t("Attacker's Agility"),
            1,
            TOP_RANK,
            default=1,
            when=("kind", ("grapple", "slam")),
        ),
        Whole(
            "movement",
            MOVEMENT_POWER,
            0,
            TOP_RANK,
            default=0,
            when=("kind", ("ram", "slam")),
            hint=t("Type the attacker's for a ram, the target's for a slam"),
        ),
        Wholes(
            "others",
            t("Other targets' Prowess"),
            1,
            TOP_RANK,
            when=("kind", ("sweep",)),
        ),
        Wholes("protection", terms.PROTECTION, 0, HIGHEST_RATING, when=("kind", ("grapple", "ram", "slam", "sweep"))),
        BEST_BONUS,
        WORST_MODIFIER,
        ticks([key for key in CIRCUMSTANCES if key not in _MANOEUVRES]),
        AILMENT,
        AUTOMATIC,
        TWO_DICE,
    ],
    outputs=[
        SUCCESS,
        DAMAGE_ON_HIT._replace(label=t("Damage (for a grapple, by squeezing)")),
        EXTREME,
        FINAL_BONUS,
        FINAL_DIFFICULTY,
        Output("damage_rating", terms.DAMAGE_RATING),
        Output("stunning", terms.STUNNING),
        Output("escape_difficulty", t("Difficulty to break free")),
        DEGREE,
        DEALT,
    ],
    example={"kind": "ram", "attribute": 5, "defence": 3, "brawn": 5, "agility": 4, "movement": 7, "protection": [4]},
)
def manoeuvre(work: Working, **inputs: Any) -> Values:
    kind, defence, brawn, agility, movement, protection, dice = (
        inputs[name] for name in ("kind", "defence", "brawn", "agility", "movement", "protection", "dice")
    )
    chosen, setup = _MANOEUVRES[kind], _as_attack(inputs, work.switches)
    attempt = attacks.attempt(setup)
    work.rule = f"attacks#{chosen.heading}"
    work.highlight("manoeuvres", kind)
    explain_aim(work, *setup, ranged=False)
    odds = explain_attempt(work, attempt)
    values: Values = {
        "success": Chance(odds.success),
        "extreme": Chance(odds.extreme),
        "bonus": Signed(attempt.bonus),
        "difficulty": attempt.difficulty,
    }
    blow = _explain_blow(work, kind, brawn, agility, movement)
    if blow:
        values |= {
            "damage_rating": blow.rating,
            "stunning": blow.stunning,
            "damage": explain_damage(work, blow.rating, protection),
        }
        if blow.stunning:
            explain_stunning(work)
    roll = take_pair(dice, attempt.score)
    degree = attempt.degree(roll) if roll else None
    if kind != "ram" and degree != "failure":
        (work.conclude if degree else work.say)(t("{effect}.", effect=chosen.effect))
    if blow and kind != "grapple":
        values |= read_attack(work, dice, attempt, blow.rating, damage.protection_value(protection))
    elif rolled := read_roll(dice, attempt, label=chosen.attribute):
        values["degree"] = Named(rolled[0], DEGREES[rolled[0]])
        work.rolled(rolled[1])
    if kind == "grapple":
        # Its damage is that of a later squeeze.
        work.redraw("blow", rating=0)
        values["escape_difficulty"] = explain_escape(
            work, "escape_difficulty", max(brawn, agility), degree == "extreme"
        )
    if kind == "sweep" and inputs["others"]:
        _list_targets(work, attempt, (defence, *inputs["others"]), roll)
    return values


def set_up(inputs: Mapping[str, Any], switches: Switches) -> tasks.Attempt:
    return attacks.attempt(_as_attack(inputs, switches))


def _as_attack(inputs: Mapping[str, Any], switches: Switches) -> attacks.Setup:
    """A ram and a sweep are circumstances of their own roll."""
    ticked = (*inputs["circumstances"], inputs["kind"])
    bought: tuple[attacks.PlotUse, ...] = ("hit",) if inputs["automatic"] else ()
    situation = attacks.Situation(ticked, plot_points=bought, bonus=inputs["bonus"], modifier=inputs["modifier"])
    attacker = attacks.Attacker(inputs["attribute"], ailment=inputs["ailment"])
    return attacks.Setup(attacker, attacks.Target(inputs["defence"]), situation, table_readings(ticked, switches))


def _explain_blow(work: Working, kind: str, brawn: int, agility: int, movement: int) -> manoeuvres.Blow | None:
    if kind == "grapple":
        limit = kilograms(benchmark(brawn).lifts)
        work.say(t("Brawn {brawn} can hold a target of up to {limit}.", brawn=brawn, limit=limit))
        blow, ruling = manoeuvres.squeeze(brawn, agility), "squeeze"
        source = t("Squeezing later: the higher of Brawn and Agility")
    elif kind == "ram":
        blow, ruling = manoeuvres.ram(brawn, movement), "bare-handed"
        source = t("The higher of Brawn + {n} and the movement power", n=manoeuvres.RAM_BONUS)
    elif kind == "slam":
        blow, ruling = manoeuvres.slam(agility, movement), "slam"
        source = t("The higher of Agility and the target's movement power")
    elif kind == "sweep":
        blow, ruling, source = manoeuvres.sweep(brawn), "bare-handed", terms.BRAWN
    else:
        return None
    work.add("damage_rating", blow.rating, source, ruling=ruling)
    return blow


def _list_targets(work: Working, first: tasks.Attempt, defences: tuple[int, ...], roll: int | None) -> None:
    def row(defence: int) -> tuple[Value, ...]:
        attempt = first._replace(difficulty=first.difficulty - defences[0] + defence)
        return (
            defence,
            attempt.difficulty,
            Chance(attempt.odds.success),
            RESULTS[attempt.degree(roll)] if roll else None,
        )

    columns = (terms.PROWESS, terms.DIFFICULTY, SUCCESS.label, DEGREE.label)
    work.listing(t("Target by target"), columns, map(row, defences))
