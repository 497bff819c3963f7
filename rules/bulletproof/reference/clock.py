"""The hazards that take Endurance by the clock, and what guards against each hazard."""

from fractions import Fraction

from rules.bulletproof import damage, hazards, health, terms, timing
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.damage import STATES
from rules.bulletproof.reference.shared import ENDURANCE_LOST, HIGHEST_ENDURANCE
from rules.core import (
    DURATION,
    Choice,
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

_HAZARD = Text("Hazard", "Danger")
_ASPHYXIA = Text("Asphyxia", "Asphyxie")
_THIRST, _HUNGER = Text("Thirst", "Soif"), Text("Hunger", "Faim")
_SLEEP = Text("Lack of sleep", "Manque de sommeil")


def _under_water(depth: int) -> Text:
    return Text("Pressure, {depth} under water", "Pression, sous {depth} d'eau", depth=metres(depth))


_CLOCKS = {
    "asphyxia": (_ASPHYXIA, "asphyxia"),
    "harsh_weather": (Text("Harsh heat or cold", "Forte chaleur ou grand froid"), "exposure"),
    "extreme_weather": (Text("Desert heat or polar cold", "Fournaise ou froid polaire"), "exposure"),
    "deep_water": (_under_water(hazards.DEEP_WATER), "pressure"),
    "crushing_water": (_under_water(hazards.CRUSHING_WATER), "pressure"),
    "slow_vacuum": (Text("Vacuum, gradual and prepared for", "Vide progressif, avec entraînement"), "vacuum"),
    "sudden_vacuum": (Text("Vacuum, sudden", "Vide soudain"), "vacuum"),
    "dehydration": (_THIRST, "dehydration"),
    "starvation": (_HUNGER, "starvation"),
    "sleep": (_SLEEP, "sleep"),
}
_PERIODS = {timing.ROUND_SECONDS: Text("1 round", "1 round"), timing.WEEK: Text("1 week", "1 semaine")}
_OFFSETS = Text("may offset", "peut compenser")
_STARVATION = Text("Starvation", "Inanition")
_HEAT_OR_COLD = Text("Exposure (Heat or Cold)", "Exposition (chaleur ou froid)")
_PATHOGENS, _POISONS = Text("Pathogens", "Pathogènes"), Text("Poisons", "Poisons")
_PRESSURE, _RADIATION, _VACUUM = Text("Pressure", "Pression"), Text("Radiation", "Radiations"), Text("Vacuum", "Vide")
_DEFENCES: dict[str, tuple[Value, ...]] = {
    "asphyxia": (_ASPHYXIA, _ASPHYXIA, False, _OFFSETS),
    "dehydration": (_THIRST, _STARVATION, False, _OFFSETS),
    "exposure": (Text("Heat, cold", "Chaleur, froid"), _HEAT_OR_COLD, False, _OFFSETS),
    "falling": (Text("Falls", "Chutes"), None, True, None),
    "fire": (
        Text("Fire", "Feu"),
        Text("Exposure (Heat), at half rank", "Exposition (chaleur), à demi-rang"),
        True,
        None,
    ),
    "pathogens": (Text("Disease", "Maladies"), _PATHOGENS, None, Text("speeds recovery", "hâte la guérison")),
    "poisons": (_POISONS, _POISONS, False, _OFFSETS),
    "pressure": (_PRESSURE, _PRESSURE, False, _OFFSETS),
    "radiation": (_RADIATION, _RADIATION, False, _OFFSETS),
    "sleep": (_SLEEP, Text("Sleep Deprivation", "Privation de sommeil"), False, False),
    "starvation": (_HUNGER, _STARVATION, False, _OFFSETS),
    "vacuum": (_VACUUM, _VACUUM, False, _OFFSETS),
}


def period(length: int) -> Value:
    return Named(length, _PERIODS.get(length) or seconds(length))


hazard_clock = Table(
    "hazard_clock",
    Text("Endurance lost over time", "Endurance perdue avec le temps"),
    (_HAZARD, Text("One point every", "Un point perdu en")),
    lambda: (Row(key, (_CLOCKS[key][0], period(clock.period))) for key, clock in hazards.CLOCKS.items()),
    notes=[
        Text(
            "Each point lost to thirst or hunger adds 1 to every difficulty. Lack of sleep takes Reason, then "
            "Willpower, then Endurance.",
            "Chaque point que coûte la soif ou la faim ajoute 1 à toutes les difficultés. Le manque de sommeil "
            "entame la Raison, puis la Volonté, puis l'Endurance.",
        )
    ],
    rulings=["deprivation"],
    sortable=True,
)

hazard_defences = Table(
    "hazard_defences",
    Text("What helps", "Ce qui protège"),
    (_HAZARD, terms.IMMUNITY, terms.PROTECTION, Text("Regeneration", "Régénération")),
    lambda: (Row(key, cells) for key, cells in _DEFENCES.items()),
    notes=[Text("A dash: the chapter does not say.", "Un tiret : le chapitre n'en dit rien.")],
)


@calculator(
    "hazard",
    Text("How long can I last?", "Combien de temps tenir ?"),
    rule="environment#clock",
    inputs=[
        Choice("hazard", _HAZARD, {key: name for key, (name, _) in _CLOCKS.items()}, default="asphyxia"),
        Whole("endurance", terms.ENDURANCE, 1, HIGHEST_ENDURANCE, default=1),
        Measure(
            "elapsed",
            Text("Time so far", "Temps écoulé"),
            DURATION,
            unit=MINUTE,
            default=0,
            maximum=520 * timing.WEEK,
            hint=Text("30 s, 6 h, 3 days", "30 s, 6 h, 3 jours"),
        ),
        Whole("reason", terms.REASON, 1, TOP_RANK, default=1, when=("hazard", ("sleep",))),
        Whole("willpower", terms.WILLPOWER, 1, TOP_RANK, default=1, when=("hazard", ("sleep",))),
    ],
    outputs=[
        Output("unconscious_s", Text("Unconscious after", "Inconscience après"), main=True),
        Output("dead_s", Text("Dead after", "Mort après"), main=True),
        Output("lost", ENDURANCE_LOST),
        Output("reason_lost", Text("Reason lost", "Raison perdue")),
        Output("willpower_lost", Text("Willpower lost", "Volonté perdue")),
        Output("penalty", Text("To all difficulties", "À toutes les difficultés")),
        Output("state", Text("By now", "À ce stade")),
    ],
    example={"hazard": "dehydration", "endurance": 6, "elapsed": "60 h"},
)
def hazard_timer(work: Working, hazard: str, endurance: int, elapsed: Fraction, reason: int, willpower: int) -> Values:
    clock, (name, heading) = hazards.CLOCKS[hazard], _CLOCKS[hazard]
    work.rule = f"environment#{heading}"
    work.highlight("hazard_clock", hazard)
    lost = _explain_points(work, name, clock, elapsed)
    values: Values = {"penalty": Signed(lost)} if clock.hinders else {}
    head_start = 0
    if hazard == "sleep":
        head_start = reason + willpower
        values["reason_lost"], values["willpower_lost"], lost = hazards.sleepless(lost, reason, willpower)
        work.say(
            Text(
                "Reason goes first, then Willpower: {n} days before Endurance suffers.",
                "La Raison part d'abord, puis la Volonté : {n} jours avant que l'Endurance soit touchée.",
                n=head_start,
            )
        )
        work.conclude(
            Text(
                "Death comes only to someone who is kept from sleeping.",
                "On n'en meurt que si l'on est empêché de dormir.",
            )
        )
    fatal = damage.fatal_loss(endurance)
    text = Text(
        "Losing {endurance} Endurance means unconsciousness, and losing {fatal} probable death.",
        "Perdre {endurance} en Endurance rend inconscient ; en perdre {fatal} est sans doute mortel.",
        endurance=endurance,
        fatal=fatal,
    )
    work.say(text, "damage#unconsciousness")
    state = health.Health(endurance, lost).state
    return values | {
        "unconscious_s": seconds((head_start + endurance) * clock.period),
        "dead_s": seconds((head_start + fatal) * clock.period),
        "lost": lost,
        "state": Named(state, STATES[state]),
    }


def _explain_points(work: Working, name: Text, clock: hazards.Clock, elapsed: Fraction) -> int:
    points = hazards.points_lost(clock, elapsed)
    grace = Text(", once the first has gone by", ", une fois ce premier délai dépassé") if clock.grace else ""
    text = Text(
        "{name}: one point per period of {period}{grace}. After {elapsed}, that is {points:point|points}.",
        "{name} : un point par tranche de {period}{grace}. Après {elapsed}, cela fait {points:point|points}.",
        name=name,
        period=period(clock.period),
        grace=grace,
        elapsed=seconds(elapsed),
        points=points,
    )
    work.say(text, ruling="deprivation" if clock.grace else None)
    return points
