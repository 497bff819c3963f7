"""Rounds against the clock, and the kinds of action."""

from fractions import Fraction

from rules.bulletproof import t, terms, timing
from rules.bulletproof.reference.shared import DURATION_LABEL
from rules.core import DURATION, Choice, Measure, Output, Row, Table, Values, Whole, Working, calculator, seconds

ROUNDS = t("Rounds")
_ONE_A_TURN = t("One, on your turn")
_TABLED_ROUNDS = (1, 2, 3, 5, 10, 30, 50, 100, 300, 600)
_ACTIONS = {
    "task": (terms.TASK_ACTION, _ONE_A_TURN, t("Attack, use a skill")),
    "movement": (terms.MOVEMENT_ACTION, _ONE_A_TURN, t("Move, stand up")),
    "free": (
        t("Free action"),
        t("A few, on your turn"),
        t("Switch a power on or off, drop something, crouch"),
    ),
    "roleplay": (
        t("Roleplay action"),
        t("A few, at any time"),
        t("Banter, boast, give an order"),
    ),
    "reaction": (
        t("Reaction"),
        t("As the GM asks, at any time"),
        t("Resist a staggering blow"),
    ),
}

actions = Table(
    "actions",
    t("Kinds of action"),
    (t("Action"), t("How many, and when"), t("For example")),
    lambda: (Row(key, cells) for key, cells in _ACTIONS.items()),
)

round_lengths = Table(
    "round_lengths",
    t("Rounds on the clock"),
    (ROUNDS, DURATION_LABEL),
    lambda: (Row(rounds, (rounds, seconds(timing.seconds_in(rounds)))) for rounds in _TABLED_ROUNDS),
)


@calculator(
    "time",
    t("Rounds and minutes"),
    rule="time#rounds",
    inputs=[
        Choice(
            "given",
            t("Convert"),
            {
                "duration": t("A duration into rounds"),
                "rounds": t("Rounds into a duration"),
            },
            default="duration",
        ),
        Measure(
            "duration",
            DURATION_LABEL,
            DURATION,
            default=0,
            maximum=52 * timing.WEEK,
            hint=t("Type a duration, such as 45 s, 2 min or 1 h 30"),
            when=("given", ("duration",)),
        ),
        Whole("rounds", ROUNDS, 0, 1_000_000, default=0, when=("given", ("rounds",))),
    ],
    outputs=[Output("rounds", ROUNDS, main=True), Output("duration_s", DURATION_LABEL, main=True)],
    example={"duration": "2 min 30 s"},
)
def convert_time(work: Working, given: str, duration: Fraction, rounds: int) -> Values:
    if given == "rounds":
        duration = Fraction(timing.seconds_in(rounds))
    else:
        rounds = timing.rounds_in(duration)
    text = t(
        "At {each} a round, {rounds:round|rounds} {rounds:~lasts|last} {total}.",
        each=seconds(timing.ROUND_SECONDS),
        rounds=rounds,
        total=seconds(timing.seconds_in(rounds)),
    )
    work.say(text)
    if duration < timing.seconds_in(rounds):
        work.conclude(t("Time runs out during round {n}.", n=rounds))
    if rounds in _TABLED_ROUNDS:
        work.highlight("round_lengths", rounds)
    return {"rounds": rounds, "duration_s": seconds(duration)}
