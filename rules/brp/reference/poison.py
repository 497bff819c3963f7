"""Poison against CON and an antidote, for one dose or several."""

from collections.abc import Mapping
from typing import Any

from rules.brp import injury, poison, rolls, t, terms, timing
from rules.brp.reference.rolls import explain_resistance, resistance_edges
from rules.brp.reference.shared import (
    DAMAGE_DEALT,
    FALLS_UNCONSCIOUS,
    HIGHEST_CHARACTERISTIC,
    HIGHEST_HIT_POINTS,
    LOSES_ALL,
    MEAN_DAMAGE,
    STATES,
    characteristic,
    face,
)
from rules.core import (
    OURS,
    Bar,
    Chance,
    Choice,
    Distribution,
    Faces,
    Mean,
    Output,
    Percent,
    Roll,
    Row,
    Switches,
    Table,
    Text,
    Values,
    Whole,
    Working,
    breakdown,
    calculator,
    grid,
    half_up,
    joined,
    seconds,
)

_MOST_DOSES = 20
_MOST_LEVEL_BARS = 6
_TABLED_POTENCIES = range(2, 25, 2)
_FAST = t("Fast poison")
_SLOW = t("Slow poison")


def _duration_rows() -> list[Row]:
    def turns(count: int) -> Text:
        return t("{n:turn|turns}", n=count)

    def rounds(count: int) -> Text:
        return t("{n:round|rounds}", n=count)

    antidote = t("Antidote, beforehand")
    return [
        Row("fast", (_FAST, rounds(poison.FAST_ROUNDS), seconds(poison.ONSET_SECONDS["fast"]))),
        Row("slow", (_SLOW, turns(poison.SLOW_TURNS), seconds(poison.ONSET_SECONDS["slow"]))),
        Row("antidote", (antidote, turns(poison.ANTIDOTE_TURNS), seconds(poison.ANTIDOTE_SECONDS))),
    ]


delays = Table(
    "delays",
    t("Poison delays"),
    (t("Substance"), t("Delay"), t("Time")),
    _duration_rows,
    notes=[
        t(
            "From the published rules: a round lasts {round}, and a turn {turn}.",
            round=seconds(timing.ROUND_SECONDS),
            turn=seconds(timing.TURN_SECONDS),
        )
    ],
)

poison_odds = grid(
    "poison",
    t("Chance that a poison overcomes CON"),
    down=(t("POT (half of it)"), _TABLED_POTENCIES),
    across=(terms.CON, range(6, 19, 2)),
    cell=lambda potency, con: Percent(poison.dose(potency, con).chance),
    row_label=lambda potency: f"{potency} ({half_up(potency)})",
    notes=[
        t(
            "Each further point of POT adds {n} to the chance, and each point of CON takes off as much.",
            n=rolls.PER_POINT,
        )
    ],
    rulings=["resistance-edges"],
)


def set_up(inputs: Mapping[str, Any], switches: Switches) -> poison.Dose:
    potency, con, antidote = inputs["potency"], inputs["con"], inputs["antidote"]
    lowers = switches.reading("antidote", antidote)
    gap = abs(poison.rolled_potency(potency, antidote, lowers) - con)
    return poison.dose(potency, con, antidote, lowers, switches.reading("resistance-edges", gap >= rolls.AUTOMATIC_GAP))


@calculator(
    "poison",
    t("Poison"),
    rule="poison#potency",
    inputs=[
        characteristic("potency", t("Poison's POT")),
        characteristic("con", terms.CON),
        Whole("antidote", t("Antidote's POT"), 0, HIGHEST_CHARACTERISTIC, default=0),
        Whole("doses", t("Doses of poison"), 1, _MOST_DOSES, default=1),
        Whole(
            "hit_points",
            t("Hit points left"),
            1,
            HIGHEST_HIT_POINTS,
            hint=t("Type the characteristic instead, if the poison attacks one"),
        ),
        Choice("speed", t("Speed"), {"fast": _FAST, "slow": _SLOW}, default="fast"),
        Faces("dice", t("A d100 for each dose"), rolls.SIDES, hint=t("Type each result, such as 45 07")),
    ],
    outputs=[
        Output("chance", t("Poison wins"), main=True),
        Output("full_damage", t("Damage if it wins"), main=True),
        Output("reduced_damage", t("Damage if it loses"), main=True),
        Output("mean_damage", MEAN_DAMAGE),
        Output("mean_without_antidote", t("Average without the antidote")),
        Output("loses_all", LOSES_ALL),
        Output("unconscious", FALLS_UNCONSCIOUS),
        Output("onset_seconds", t("Takes effect in")),
        Output("damage_dealt", DAMAGE_DEALT),
    ],
    example={"potency": 16, "con": 12, "antidote": 5, "doses": 2, "hit_points": 13},
)
def poisoning(
    work: Working, potency: int, con: int, antidote: int, doses: int, hit_points: int | None, speed: str, dice: Roll
) -> Values:
    lowers = work.reading("antidote") if antidote else OURS
    active = poison.rolled_potency(potency, antidote, lowers)
    dose = set_up({"potency": potency, "con": con, "antidote": antidote}, work.switches)
    total = poison.total_damage(dose, doses)
    values: Values = {
        "chance": Percent(dose.chance),
        "full_damage": dose.full_damage,
        "reduced_damage": dose.reduced_damage,
        "mean_damage": Mean(total.mean()),
        "onset_seconds": seconds(poison.ONSET_SECONDS[speed]),
    }
    if antidote:
        _explain_antidote(work, potency, antidote, dose, doses, lowers)
        unaided = poison.dose(potency, con, edges=resistance_edges(work, potency, con))
        values["mean_without_antidote"] = Mean(poison.total_damage(unaided, doses).mean())
    _explain_dose(work, dose, active, con)
    _explain_total(work, total, doses, hit_points)
    if hit_points:
        values["loses_all"] = Chance(total.at_least(hit_points))
        values["unconscious"] = Chance(total.at_least(injury.damage_to_fell(hit_points)))
        text = t(
            "If the poison takes hit points, the victim is unconscious at {n} or fewer: {odds}.",
            n=injury.UNCONSCIOUS_AT,
            odds=values["unconscious"],
        )
        work.say(text, "injury#states")
    work.say(t("The damage comes after {onset_seconds}.", **values), "poison#onset")
    work.highlight("delays", speed)
    if faces := dice.take(doses):
        dice.mark(dose.overcomes)
        values["damage_dealt"] = _read_doses(work, dose, faces, hit_points)
    return values


def _explain_antidote(work: Working, potency: int, antidote: int, dose: poison.Dose, doses: int, lowers: str) -> None:
    text = t(
        "An antidote of POT {antidote} brings the poison from {potency} down to {left}.",
        antidote=antidote,
        potency=potency,
        left=dose.full_damage,
    )
    if lowers != OURS:
        text = joined(text, t("That is for the damage only: the roll keeps the whole POT."))
    work.say(text, "poison#antidotes", ("antidote", "antidote-doses") if doses > 1 else "antidote")
    work.highlight("delays", "antidote")
    if not dose.full_damage:
        work.conclude(t("The antidote cancels the poison: there is no need to roll."))


def _explain_dose(work: Working, dose: poison.Dose, active: int, con: int) -> None:
    words: Values = {"full": dose.full_damage, "half": dose.reduced_damage}
    work.say(t("Roll for the poison: POT {full} against CON {con}.", full=active, con=con))
    explain_resistance(work, active, con)
    work.say(t("A dose deals {full} damage if it wins, and otherwise half, rounded up: {half}.", **words))
    if active in _TABLED_POTENCIES:
        work.highlight("poison", active)


def _explain_total(work: Working, total: Distribution, doses: int, hit_points: int | None) -> None:
    if doses > 1:
        text = t(
            "Roll separately for each of the {n} doses. In all: {least} to {most} damage, {mean} on average.",
            n=doses,
            least=min(total.weights),
            most=max(total.weights),
            mean=Mean(total.mean()),
        )
        work.say(text, "poison#doses")
        work.conclude(text)
    bars = [
        Bar(points, odds, "bad" if hit_points and points >= hit_points else "good")
        for points, odds in total.chances().items()
    ]
    chart = breakdown(t("Total damage"), *bars)
    work.chart(chart._replace(upright=len(bars) > _MOST_LEVEL_BARS))


def _read_doses(work: Working, dose: poison.Dose, faces: tuple[int, ...], hit_points: int | None) -> int:
    dealt, wins = sum(map(dose.damage, faces)), sum(map(dose.overcomes, faces))
    if len(faces) > 1:
        result = t("{wins:dose|doses} out of {n} {wins:~acts|act} at full strength", wins=wins, n=len(faces))
    else:
        result = t("The poison wins") if wins else t("The victim resists")
    if hit_points:
        work.conclude(_points_left(hit_points - dealt))
        work.draw("blow", of="poison", total=dealt, dealt=dealt, hit_points=hit_points)
    work.rolled(
        t(
            "{result}: {faces} on the d100, for a chance of {chance}%. The poison will deal {dealt} damage.",
            result=result,
            faces=tuple(map(face, faces)),
            chance=dose.chance,
            dealt=dealt,
        )
    )
    return dealt


def _points_left(points: int) -> Text:
    """They may be those of a characteristic."""
    state = injury.state(points)
    if state == "standing":
        return t("Points left: {n}.", n=points)
    return t("Points left: {n} (if hit points: {state}).", n=points, state=STATES[state])
