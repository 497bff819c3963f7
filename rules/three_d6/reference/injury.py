"""A character's state from their Energy Points, and the time they need to recover."""

from rules.core import (
    Chance,
    Flag,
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
from rules.three_d6 import checks, injury, t, terms
from rules.three_d6.reference.shared import CURRENT_EP, EP_LEFT, HIGHEST_EP, ROBOT, STATE, STATES, named_state

_TABLED_EP = range(1, 9)
_HOUR = 3600
_EFFECTS: dict[injury.State, Text] = {
    "ok": t("No penalty."),
    "weakened": t("A disadvantage (one die fewer) on every test. A robot is never weakened."),
    "seriously_injured": t(
        "Unconscious for {time} after the blow, then unable to act until back at 1 EP.",
        time=seconds(injury.BLACKOUT_SECONDS),
    ),
    "critical": t(
        "Must be stabilised (given first aid). Otherwise wakes at 0 EP after {time}, Crippled for life.",
        time=seconds(injury.UNAIDED_SECONDS),
    ),
}
_BANDS: dict[injury.State, Text] = {
    "ok": t("{n} or more", n=injury.WEAKENED_AT + 1),
    "weakened": t("1 or {n}", n=injury.WEAKENED_AT),
    "seriously_injured": t("0"),
    "critical": t("Below 0"),
}
_RULINGS = {"seriously_injured": ("zero-ep",), "critical": ("self-stabilise", "defect")}


def _rest(ep: int, goal: int, robot: bool) -> Quantity:
    return seconds(_HOUR * injury.rest_hours(ep, goal, robot))


states = Table(
    "states",
    t("State by EP left"),
    (STATE, t("EP"), t("Effect")),
    lambda: (Row(state, (name, _BANDS[state], _EFFECTS[state])) for state, name in STATES.items()),
    rulings=["zero-ep", "defect"],
)

rest_times = Table(
    "rest_times",
    t("Rest needed to heal"),
    (
        t("EP to regain"),
        t("Living being"),
        t("Robot, plugged in"),
    ),
    lambda: (Row(points, (points, _rest(0, points, False), _rest(0, points, True))) for points in _TABLED_EP),
    rulings=["half-day"],
)


@calculator(
    "state",
    t("Injury state"),
    rule="injury#states",
    inputs=[
        Whole("ep", CURRENT_EP, -HIGHEST_EP, HIGHEST_EP, default=injury.WEAKENED_AT + 1),
        Whole("damage", t("Damage taken"), 0, HIGHEST_EP, default=0),
        Whole(
            "physical",
            terms.PHYSICAL,
            checks.STATS[0],
            checks.STATS[-1],
            hint=t("Type it to see the chance of stabilising oneself"),
        ),
        ROBOT,
    ],
    outputs=[
        Output("state", STATE, main=True),
        Output("ep_left", EP_LEFT, main=True),
        Output("self_stabilise", t("Chance to stabilise oneself")),
    ],
    example={"ep": 4, "damage": 5, "physical": 4},
)
def injury_state(work: Working, ep: int, damage: int, physical: int | None, robot: bool) -> Values:
    left = ep - damage
    state = injury.state(left, robot)
    work.add("ep_left", ep, terms.ENERGY_POINTS)
    if damage:
        work.add("ep_left", -damage, t("Damage taken"))
    if state != injury.state(left):
        work.say(t("A robot is never weakened."))
    work.say(t("At {n} EP: {state}.", n=left, state=STATES[state]), ruling=_RULINGS.get(state))
    work.conclude(_EFFECTS[state])
    work.highlight("states", state)
    work.draw("health", ep=ep, robot=robot, lost=damage)
    values: Values = {"state": named_state(left, robot), "ep_left": left}
    if state == "critical" and physical:
        needed = injury.SELF_STABILISE_NEEDED
        work.say(
            t("Stabilising oneself takes {n} successes on one Physical test.", n=needed),
            "injury#stabilising",
            "self-stabilise",
        )
        values["self_stabilise"] = Chance(checks.odds(physical, needed).success)
    return values


@calculator(
    "recovery",
    t("Time to recover"),
    rule="injury#rest",
    inputs=[
        Whole("ep", CURRENT_EP, -HIGHEST_EP, HIGHEST_EP, default=0),
        Whole("max_ep", t("Full EP"), 1, HIGHEST_EP, default=1),
        ROBOT,
        Whole("hours", t("Hours of rest"), 1, 9999, hint=t("Type them to see the EP regained")),
        Flag("unplugged", t("No outside power supply"), when=("robot", (True,))),
    ],
    outputs=[
        Output("full_s", t("Fully healed in"), main=True),
        Output("recovered", t("EP regained by this rest"), main=True),
        Output("active_s", t("Able to act in")),
        Output("unweakened_s", t("No longer weakened in")),
    ],
    example={"ep": 0, "max_ep": 7},
)
def recovery(work: Working, ep: int, max_ep: int, robot: bool, hours: int | None, unplugged: bool) -> Values:
    if ep > max_ep:
        raise InputError("out_of_range", t("Full EP cannot be less than current EP."), "max_ep")
    if ep < 0:
        work.say(
            t("Stabilised or not, the character is back at 0 EP within minutes."),
            "injury#stabilising",
            "self-stabilise",
        )
    work.draw("health", ep=ep, robot=robot, full=max_ep)
    missing = max_ep - max(0, ep)
    values: Values = {"recovered": min(missing, injury.rested(hours, robot, not unplugged))} if hours else {}
    if robot and unplugged:
        work.say(t("A robot regains no EP without an outside power supply."))
        work.conclude(t("Plug it in, or repair it."))
        return {"recovered": 0}
    words: Values = {"n": missing, "pace": _rest(0, 1, robot)}
    if robot:
        work.say(t("{n} EP to regain, at {pace} each on an outside power supply.", **words))
    else:
        work.say(t("{n} EP to regain, at {pace} each.", **words), ruling="half-day")
    if missing in _TABLED_EP:
        work.highlight("rest_times", missing)
    values["full_s"] = _rest(ep, max_ep, robot)
    if ep < 1:
        values["active_s"] = _rest(ep, 1, robot)
    if not robot and ep <= injury.WEAKENED_AT < max_ep:
        values["unweakened_s"] = _rest(ep, injury.WEAKENED_AT + 1, robot)
    return values
