"""The other actions of an activation, and defending out of turn."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core import Choice, Text, Whole, metres, record
from rules.core.fights.actions import TARGET, WHO, Given, Pick
from rules.core.fights.common import state_action
from rules.core.fights.effects import Note, SetState
from rules.three_d6 import checks, combat, damage, t
from rules.three_d6.play import parts
from rules.three_d6.play.actions import rolls
from rules.three_d6.play.actions.care import is_calm
from rules.three_d6.play.effects import React
from rules.three_d6.play.fighter import FOR_ONE_TEST, Fighter
from rules.three_d6.play.kinds import Act, Action, Effects, Fight, Part
from rules.three_d6.play.order import repeated
from rules.three_d6.reference import movement
from rules.three_d6.reference.shared import ACTIONS_SPENT

_ACTIONS, _DEFENCE, _MOVEMENT = "combat#actions", "combat#defence", "combat#movement"
SCENE = [
    Choice("terrain", t("Terrain"), {"open": t("Open"), "difficult": t("Difficult")}, default="open"),
    movement.MEDIUM,
]


def _is_acting(fight: Fight, one: Fighter) -> bool:
    return fight.order.in_turn(one)


def _is_open(fight: Fight, one: Fighter) -> bool:
    """To attacks."""
    return one.ep > 0 and one.stance < damage.FULL_DEFENCE


def _is_fresh(fight: Fight, one: Fighter) -> bool:
    """Any stance that they still have is from the round before."""
    return fight.order.actions(one) == combat.ACTIONS_PER_TURN


defend = Action(
    "defend",
    t("Defend"),
    "defence",
    t("{who} defends."),
    cost="defend",
    offered=lambda fight, one: _is_open(fight, one) or _is_fresh(fight, one),
    rule=_DEFENCE,
    on_turn=True,
    key=lambda act: None,
)
full_defence = Action(
    "full_defence",
    t("Go on full defence"),
    "defence",
    t("{who} goes on full defence."),
    cost=repeated("defend", damage.FULL_DEFENCE),
    offered=lambda fight, one: _is_fresh(fight, one) or (one.ep > 0 and _is_acting(fight, one) and not one.stance),
    leads=lambda fight, one: one.lost and _is_fresh(fight, one) and not is_calm(fight),
    rule=_DEFENCE,
)


@Action(
    "react",
    t("Defend out of turn"),
    "defence",
    offered=lambda fight, one: _is_open(fight, one) and not (one.id == fight.order.acting() and fight.order.left),
    rule=_DEFENCE,
    starts=True,
)
def react(act: Act) -> Effects:
    yield React(act.who.id)


def _mover(one: Fighter, act: Act) -> Given:
    scene, prone = act.fight.scene, "prone" in one.states
    return {
        "physical": one.sheet.physical,
        **parts.edges(one.edges(swayed=False)),
        **{state: state in one.states for state in (*FOR_ONE_TEST, "prone")},
        **({"actions": combat.ACTIONS_PER_TURN} if prone else {}),
        **({"rough": True} if scene.get("terrain") == "difficult" else {}),
        **({"medium": scene["medium"]} if "medium" in scene else {}),
    }


@Action(
    "move",
    t("Move"),
    "turn",
    t("{who} spends {actions:action|actions} moving."),
    calculator=movement.move,
    parts=[Part("character", WHO, _mover)],
    cost=lambda act: repeated("move", act.form["actions"]),
    quick=["rough", "actions"],
    on_turn=True,
)
def move(act: Act) -> Effects:
    one, way = act.who, record(movement.Move, act.form.values)
    if way.prone and "prone" in one.states:
        yield SetState(one.id, "prone", on=False)
    if not (tests := way.tests()):
        yield Note(t("The move covers up to {n}.", n=metres(way.open_metres)))
        return
    yield from rolls.announce(one, "crippled")
    yield from rolls.use_up(one)
    for edges, field in zip(tests, ("dice", "second_dice"), strict=False):
        rolls.roll(act, way.physical, checks.dice_count(*edges), field)


stand = replace(state_action(Action, "stand", t("Stand up"), "prone", on=False, cost="move"), rule=_MOVEMENT)
plan = Action(
    "plan",
    t.context("button", "Plan"),
    "turn",
    t("{who} plans their attack."),
    cost="plan",
    offered=lambda fight, one: _is_acting(fight, one) and "hit" not in fight.order.spent_by(one),
    rule=_ACTIONS,
)


def _proficiencies(one: Fighter) -> dict[str, str | Text]:
    return {**{skill.name: skill.name for skill in one.sheet.skills}, "other": t("not on the sheet")}


proficiency = Action(
    "proficiency",
    t("Use a proficiency"),
    "turn",
    t("{who} spends {actions:action|actions} on a proficiency ({skill})."),
    parts=[Part("character", WHO, picks=[Pick("skill", t("Proficiency"), _proficiencies)])],
    cost=lambda act: repeated("proficiency", act.form["actions"]),
    options=[Whole("actions", ACTIONS_SPENT, 1, combat.ACTIONS_PER_TURN, default=1)],
    rule="combat#proficiencies",
)


def _next_friend(fight: Fight, one: Fighter) -> str | None:
    line = fight.order.line
    later = (fight.fighters[who] for who in (line * 2)[line.index(one.id) + 1 :][: len(line) - 1])
    return next((other.id for other in later if other.player == one.player and other.has_turn()), None)


def _sway(names: tuple[str, str], labels: tuple[Text, Text], says: Text, state: str, on: Part) -> Iterator[Action]:
    """Help or Hinder, asked for by whoever is acting, and then by the one whom it is for."""
    given = Action(
        names[0], labels[0], "turn", says, parts=[Part("who", WHO), on], cost="help_or_hinder", offered=_is_acting
    )
    yield replace(given, rule=_ACTIONS)(lambda act: [SetState(act.target.id, state)])

    def received(act: Act) -> Effects:
        yield from rolls.by_whoever_acts(act, "help_or_hinder")
        yield Note(says.filled(who=act.fight.name(act.fight.order.acting()), target=act.who.name))
        yield SetState(act.who.id, state)

    def offered(fight: Fight, one: Fighter) -> bool:
        return one.id != fight.order.acting() and one.has_turn()

    yield Action(names[1], labels[1], None, offered=offered, rule=_ACTIONS, starts=True)(received)


help_ally, get_help = _sway(
    ("help_ally", "help"),
    (t("Help"), t("Get help from whoever is acting")),
    t("{who} helps {target}."),
    "helped",
    Part("target", TARGET, among="friends", usual=_next_friend),
)
hinder_foe, get_hindered = _sway(
    ("hinder_foe", "hinder"),
    (t("Hinder"), t("Be hindered by whoever is acting")),
    t("{who} hinders {target}."),
    "hindered",
    Part("target", TARGET),
)


@Action(
    "tested",
    t("Use up Help or Hinder"),
    None,
    t("{who} makes the test that Help or Hinder was for."),
    offered=lambda fight, one: one.states & FOR_ONE_TEST,
    rule=_ACTIONS,
)
def used_up(act: Act) -> Effects:
    yield from rolls.use_up(act.who)


@Action("hit", t("Hit, rolled by hand"), None, t("{who} attacks."), cost="hit", offered=_is_acting, rule=_ACTIONS)
def hit(act: Act) -> Effects:
    yield from rolls.use_up(act.who)


other = Action(
    "other", t("Spend an action"), None, t("{who} spends an action."), cost="move", offered=_is_acting, rule=_ACTIONS
)
