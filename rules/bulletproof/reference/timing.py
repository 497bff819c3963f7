"""Rounds against the clock, and the kinds of action."""

from fractions import Fraction

from rules.bulletproof import terms, timing
from rules.bulletproof.reference.shared import DURATION_LABEL
from rules.core import DURATION, Choice, Measure, Output, Row, Table, Text, Values, Whole, Working, calculator, seconds

ROUNDS = Text("Rounds", "Rounds")
_ONE_A_TURN = Text("One, on your turn", "Une, à son tour")
_TABLED_ROUNDS = (1, 2, 3, 5, 10, 30, 50, 100, 300, 600)
_ACTIONS = {
    "task": (terms.TASK_ACTION, _ONE_A_TURN, Text("Attack, use a skill", "Attaquer, utiliser une compétence")),
    "movement": (terms.MOVEMENT_ACTION, _ONE_A_TURN, Text("Move, stand up", "Se déplacer, se relever")),
    "free": (
        Text("Free action", "Action libre"),
        Text("A few, on your turn", "Quelques-unes, à son tour"),
        Text(
            "Switch a power on or off, drop something, crouch",
            "Activer ou couper un pouvoir, lâcher un objet, s'accroupir",
        ),
    ),
    "roleplay": (
        Text("Roleplay action", "Action de roleplay"),
        Text("A few, at any time", "Quelques-unes, à tout moment"),
        Text("Banter, boast, give an order", "Plaisanter, fanfaronner, crier un ordre"),
    ),
    "reaction": (
        Text("Reaction", "Réaction"),
        Text("As the GM asks, at any time", "À la demande du MJ, à tout moment"),
        Text("Resist a staggering blow", "Résister à un coup stupéfiant"),
    ),
}

actions = Table(
    "actions",
    Text("Kinds of action", "Les types d'action"),
    (Text("Action", "Action"), Text("How many, and when", "Combien, et quand"), Text("For example", "Par exemple")),
    lambda: (Row(key, cells) for key, cells in _ACTIONS.items()),
)

round_lengths = Table(
    "round_lengths",
    Text("Rounds on the clock", "Les rounds à la montre"),
    (ROUNDS, DURATION_LABEL),
    lambda: (Row(rounds, (rounds, seconds(timing.seconds_in(rounds)))) for rounds in _TABLED_ROUNDS),
)


@calculator(
    "time",
    Text("Rounds and minutes", "Rounds et minutes"),
    rule="time#rounds",
    inputs=[
        Choice(
            "given",
            Text("Convert", "Convertir"),
            {
                "duration": Text("A duration into rounds", "Une durée en rounds"),
                "rounds": Text("Rounds into a duration", "Des rounds en durée"),
            },
            default="duration",
        ),
        Measure(
            "duration",
            DURATION_LABEL,
            DURATION,
            default=0,
            maximum=52 * timing.WEEK,
            hint=Text("45 s, 2 min, 1 h 30", "45 s, 2 min, 1 h 30"),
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
    text = Text(
        "At {each} a round, {rounds:round|rounds} {rounds:~lasts|last} {total}.",
        "À {each} le round, {rounds:round|rounds} {rounds:~dure|durent} {total}.",
        each=seconds(timing.ROUND_SECONDS),
        rounds=rounds,
        total=seconds(timing.seconds_in(rounds)),
    )
    work.say(text)
    if duration < timing.seconds_in(rounds):
        work.conclude(Text("Time runs out during round {n}.", "Le délai expire pendant le round {n}.", n=rounds))
    if rounds in _TABLED_ROUNDS:
        work.highlight("round_lengths", rounds)
    return {"rounds": rounds, "duration_s": seconds(duration)}
