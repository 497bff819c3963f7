"""Calculators for poison, disease and radiation."""

from typing import NamedTuple

from rules.bulletproof import ailments, damage, t, tasks, terms, timing
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.ailment_tables import EFFECTS, GAPS, POISON, POISONS, RADIATION, ROUTES, gap_key
from rules.bulletproof.reference.damage import STATES, explain_thresholds
from rules.bulletproof.reference.rolling import PAIR, Pairs, pair_input, pairs_input, read_run
from rules.bulletproof.reference.shared import (
    DEALT,
    ENDURANCE_LOST,
    FINAL_DIFFICULTY,
    HIGHEST_ENDURANCE,
    explain_opposed,
    loss_line,
    rank_input,
    read_roll,
    run_line,
)
from rules.core import (
    OURS,
    Chance,
    Choice,
    Flag,
    Mean,
    Output,
    Roll,
    Text,
    Values,
    Whole,
    Working,
    added_up,
    calculator,
    histogram,
    joined,
    seconds,
)

_RULING = "against-rank"
_BRAWN = rank_input("brawn", terms.BRAWN)
_ENDURANCE = Whole("endurance", terms.ENDURANCE, 1, HIGHEST_ENDURANCE, default=1)
_RUN = pairs_input("dice", t("Two dice per roll"))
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
_PROCEDURES: dict[ailments.Ailment, Text] = {
    "poison": t("Each failed Brawn roll costs 1 Endurance. The first success, or an antidote, ends it."),
    "chronic": t(
        "A success on the first Brawn roll resists the disease. Otherwise roll each week, until an extreme success or "
        "a cure. Every failure costs 1 Endurance and adds 1 to the difficulty of other rolls."
    ),
    "radiation": t(
        "Roll Brawn after a day, then once a week, with the difficulty 1 higher each time. Each failure costs 1 "
        "Endurance, and the first success ends the sickness."
    ),
}
_RESISTS = t("Resists")
_INFECTION: dict[tasks.Degree, Text] = {
    "failure": t("Falls ill"),
    "success": _RESISTS,
    "extreme": _RESISTS,
}


class _Case(NamedTuple):
    ailment: ailments.Ailment
    score: int
    rank: int
    endurance: int
    reading: str
    lethal: bool = True

    @property
    def most(self) -> int:
        return ailments.most_lost(self.endurance, self.lethal)

    @property
    def can_fail(self) -> bool:
        return bool(tasks.odds(self.score, ailments.difficulty(self.ailment, self.rank, 0, self.reading)).failure)

    def course(self, rolls: list[int]) -> ailments.Course:
        return ailments.course(self.ailment, self.score, self.rank, self.most, rolls, self.reading)


def _explain_resistance(work: Working, score: int, rank: int) -> int:
    reading = work.reading(_RULING)
    difficulty = ailments.first_difficulty(rank, reading)
    if reading == OURS:
        explain_opposed(work, rank, terms.RANK, ruling=_RULING)
    else:
        work.add("difficulty", rank, t("The rank itself is the difficulty"), ruling=_RULING)
    work.say(t("The dice need {a} − {b} = {n} or more.", a=difficulty, b=score, n=difficulty - score))
    return difficulty


def _explain_course(work: Working, case: _Case, dice: Pairs) -> Values:
    difficulty = _explain_resistance(work, case.score, case.rank)
    work.say(_PROCEDURES[case.ailment])
    losses = ailments.losses(case.ailment, case.score, case.rank, case.most, case.reading)
    if case.lethal:
        explain_thresholds(work, case.endurance)
    work.chart(
        histogram(ENDURANCE_LOST, losses, lambda lost: "bad" if lost >= case.endurance else "good" if lost else "best")
    )
    if case.reading == OURS and case.rank - case.score in GAPS:
        work.highlight(f"{case.ailment}_odds", gap_key(case.rank - case.score))
    values: Values = {
        "unharmed": Chance(losses.at_most(0)),
        "unconscious": Chance(losses.at_least(case.endurance)),
        "dead": Chance(losses.at_least(damage.fatal_loss(case.endurance))),
        "mean_lost": Mean(losses.mean()),
        "difficulty": difficulty,
    }
    return values | _read_course(work, case, dice)


def _read_course(work: Working, case: _Case, dice: Pairs) -> Values:
    def ends_after(rolls: list[int]) -> int | None:
        so_far = case.course(rolls)
        return so_far.rolls if so_far.over else None

    if not (rolls := read_run(dice, case.score, ends_after)):
        return {}
    course = case.course(rolls)
    line = t(
        "{progress} after {n:roll|rolls}: {state}.",
        progress=t("Over") if course.over else t("Not over"),
        n=course.rolls,
        state=STATES[damage.state(case.endurance, course.lost)],
    )
    work.rolled(joined(line, loss_line(course.lost), run_line(rolls, case.score)))
    return {"damage_dealt": course.lost}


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
        _RUN,
    ],
    outputs=[*_OUTPUTS, _FASTEST],
    example={"brawn": 3, "endurance": 6, "rank": 5},
)
def poisoning(
    work: Working, brawn: int, endurance: int, rank: int, poison: str | None, pace: str, non_lethal: bool, dice: Pairs
) -> Values:
    if poison:
        listed = ailments.POISONS[poison]
        rank, non_lethal = listed.rank, "non_lethal" in listed.effects
        work.say(t("{name}: rank {rank}, {route}.", name=POISONS[poison], rank=rank, route=ROUTES[listed.route]))
        work.highlight("poisons", poison)
        if listed.effects:
            effects = tuple(EFFECTS[effect] for effect in listed.effects)
            work.conclude(t("See the table's notes: {effects}.", effects=effects))
    case = _Case("poison", brawn, rank, endurance, work.reading(_RULING), lethal=not non_lethal)
    values = _explain_course(work, case, dice)
    if non_lethal:
        work.say(t("This poison stops at 0 Endurance."))
    if case.can_fail:
        values["unconscious_s"] = seconds((endurance - 1) * ailments.POISON_PACES[pace])
    return values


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
def disease(
    work: Working, kind: str, brawn: int, rank: int, endurance: int, care: bool, dice: Pairs, days_dice: Roll
) -> Values:
    if kind == "chronic":
        return _explain_course(work, _Case("chronic", brawn, rank, endurance, work.reading(_RULING)), dice)
    difficulty = _explain_resistance(work, brawn, rank)
    text = t("A failure means 2d6 days of illness, at {n:+} to every difficulty.", n=ailments.ACUTE_PENALTY)
    work.say(text)
    if care:
        work.say(t("Care halves the days, rounded down."), ruling="halves")
    days = tasks.TWO_DICE.map(lambda roll: ailments.acute_days(roll, care))
    work.chart(histogram(t("Days ill, if it is caught"), days))
    values: Values = {
        "unharmed": Chance(tasks.odds(brawn, difficulty).success),
        "mean_days": Mean(days.mean()),
        "difficulty": difficulty,
    }
    if rolled := read_roll(dice, brawn, difficulty, _INFECTION):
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
        _RUN,
    ],
    outputs=[*_OUTPUTS, _FASTEST],
    example={"brawn": 4, "endurance": 6, "rank": 6, "treated": True},
)
def radiation(
    work: Working, brawn: int, endurance: int, rank: int, source: str | None, treated: bool, dice: Pairs
) -> Values:
    if source:
        rank = ailments.RADIATION[source]
        work.say(t("{name}: rank {rank}.", name=RADIATION[source], rank=rank))
        work.highlight("radiation_sources", source)
    score = brawn + (ailments.RADIATION_TREATMENT if treated else 0)
    if treated:
        work.say(t("Treatment adds {n} to Brawn {brawn}.", n=ailments.RADIATION_TREATMENT, brawn=brawn))
    case = _Case("radiation", score, rank, endurance, work.reading(_RULING))
    values = _explain_course(work, case, dice)
    if case.can_fail:
        values["unconscious_s"] = seconds(timing.DAY + (endurance - 1) * timing.WEEK)
    return values
