"""A character's state from their Energy Points, and the time they need to recover."""

from rules.core import (
    Chance,
    InputError,
    Output,
    Quantity,
    Row,
    Table,
    Text,
    Values,
    Whole,
    Working,
    calculator,
    seconds,
)
from rules.three_d6 import checks, injury, terms
from rules.three_d6.reference.shared import CURRENT_EP, EP_LEFT, HIGHEST_EP, ROBOT, STATE, STATES, named_state

_TABLED_EP = range(1, 9)
_HOUR = 3600
_EFFECTS: dict[injury.State, Text] = {
    "ok": Text("No penalty.", "Aucune pénalité."),
    "weakened": Text(
        "A disadvantage on every action. Robots are spared.",
        "Un désavantage à toutes les actions. Les robots y échappent.",
    ),
    "seriously_injured": Text(
        "Out cold for {time} after the blow. No real action until back at 1 EP.",
        "Inconscient pendant {time} après le coup. Aucune action concrète avant de remonter à 1 PE.",
        time=seconds(injury.BLACKOUT_SECONDS),
    ),
    "critical": Text(
        "Must be stabilised. Otherwise wakes at 0 EP after {time}, Crippled for life.",
        "Doit être stabilisé. Sinon, se réveille à 0 PE après {time}, Estropié à vie.",
        time=seconds(injury.UNAIDED_SECONDS),
    ),
}
_BANDS: dict[injury.State, Text] = {
    "ok": Text("{n} or more", "{n} ou plus", n=injury.WEAKENED_AT + 1),
    "weakened": Text("1 or {n}", "1 ou {n}", n=injury.WEAKENED_AT),
    "seriously_injured": Text("0", "0"),
    "critical": Text("Below 0", "Moins de 0"),
}
_RULINGS = {"seriously_injured": ("zero-ep",), "critical": ("self-stabilise", "defect")}


def _rest(ep: int, goal: int, robot: bool) -> Quantity:
    return seconds(_HOUR * injury.rest_hours(ep, goal, robot))


states = Table(
    "states",
    Text("State by EP left", "État selon les PE restants"),
    (STATE, Text("EP", "PE"), Text("Effect", "Effet")),
    lambda: (Row(state, (name, _BANDS[state], _EFFECTS[state])) for state, name in STATES.items()),
    rulings=["zero-ep", "defect"],
)

rest_times = Table(
    "rest_times",
    Text("Rest needed to heal", "Repos nécessaire pour guérir"),
    (
        Text("EP to regain", "PE à regagner"),
        Text("Living being", "Être vivant"),
        Text("Robot, plugged in", "Robot branché"),
    ),
    lambda: (Row(points, (points, _rest(0, points, False), _rest(0, points, True))) for points in _TABLED_EP),
    rulings=["half-day"],
)


@calculator(
    "state",
    Text("Injury state", "État de santé"),
    rule="injury#states",
    inputs=[
        Whole("ep", CURRENT_EP, -HIGHEST_EP, HIGHEST_EP, default=injury.WEAKENED_AT + 1),
        Whole("damage", Text("Damage taken", "Dégâts subis"), 0, HIGHEST_EP, default=0),
        Whole(
            "physical",
            terms.PHYSICAL,
            checks.STATS[0],
            checks.STATS[-1],
            hint=Text("To stabilise oneself", "Pour se stabiliser seul"),
        ),
        ROBOT,
    ],
    outputs=[
        Output("state", STATE, main=True),
        Output("ep_left", EP_LEFT, main=True),
        Output("self_stabilise", Text("Chance to stabilise oneself", "Chances de se stabiliser seul")),
    ],
    example={"ep": 4, "damage": 5, "physical": 4},
)
def injury_state(work: Working, ep: int, damage: int, physical: int | None, robot: bool) -> Values:
    left = ep - damage
    state = injury.state(left, robot)
    work.add("ep_left", ep, terms.ENERGY_POINTS)
    if damage:
        work.add("ep_left", -damage, Text("Damage taken", "Dégâts subis"))
    if state != injury.state(left):
        work.say(Text("A robot is never weakened.", "Un robot n'est jamais affaibli."))
    work.say(
        Text("At {n} EP: {state}.", "À {n} PE : {state}.", n=left, state=STATES[state]), ruling=_RULINGS.get(state)
    )
    work.conclude(_EFFECTS[state])
    work.highlight("states", state)
    values: Values = {"state": named_state(left, robot), "ep_left": left}
    if state == "critical" and physical:
        needed = injury.SELF_STABILISE_NEEDED
        work.say(
            Text(
                "Stabilising oneself takes {n} successes on one Physical test.",
                "Pour se stabiliser seul, il faut {n} succès sur un unique test de Physique.",
                n=needed,
            ),
            "injury#stabilising",
            "self-stabilise",
        )
        values["self_stabilise"] = Chance(checks.odds(physical, needed).success)
    return values


@calculator(
    "recovery",
    Text("Time to recover", "Temps de guérison"),
    rule="injury#rest",
    inputs=[
        Whole("ep", CURRENT_EP, -HIGHEST_EP, HIGHEST_EP, default=0),
        Whole("max_ep", Text("Full EP", "Maximum de PE"), 1, HIGHEST_EP, default=1),
        ROBOT,
    ],
    outputs=[
        Output("full_s", Text("Fully healed in", "Guéri en"), main=True),
        Output("active_s", Text("Able to act in", "Peut agir dans")),
        Output("unweakened_s", Text("No longer weakened in", "N'est plus affaibli dans")),
    ],
    example={"ep": 0, "max_ep": 7},
)
def recovery(work: Working, ep: int, max_ep: int, robot: bool) -> Values:
    if ep > max_ep:
        raise InputError(
            "out_of_range", Text("This is less than the current EP.", "C'est moins que les PE actuels."), "max_ep"
        )
    if ep < 0:
        work.say(
            Text(
                "Stabilised or not, the character is back at 0 EP within minutes.",
                "Stabilisé ou non, le personnage remonte à 0 PE en quelques minutes.",
            ),
            "injury#stabilising",
            "self-stabilise",
        )
    missing = max_ep - max(0, ep)
    words: Values = {"n": missing, "pace": _rest(0, 1, robot)}
    if robot:
        work.say(
            Text(
                "{n} EP to regain, at {pace} each on an outside power supply.",
                "{n} PE à regagner, à raison de {pace} chacun sur une alimentation externe.",
                **words,
            )
        )
    else:
        work.say(
            Text("{n} EP to regain, at {pace} each.", "{n} PE à regagner, à raison de {pace} chacun.", **words),
            ruling="half-day",
        )
    if missing in _TABLED_EP:
        work.highlight("rest_times", missing)
    values: Values = {"full_s": _rest(ep, max_ep, robot)}
    if ep < 1:
        values["active_s"] = _rest(ep, 1, robot)
    if not robot and ep <= injury.WEAKENED_AT < max_ep:
        values["unweakened_s"] = _rest(ep, injury.WEAKENED_AT + 1, robot)
    return values
