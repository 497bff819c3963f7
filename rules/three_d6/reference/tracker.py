"""The encounter tracker: the order and its ties, stances, Energy Points and injury states."""

from fractions import Fraction

from rules.core import Card, Flag, Move, Roster, Text, Tracker, View, Whole, out_of
from rules.three_d6 import combat, encounter, injury, t, terms
from rules.three_d6.encounter import Encounter, Fighter
from rules.three_d6.reference.order import KIND
from rules.three_d6.reference.shared import HIGHEST_EP, STATES, stat_input

_ROSTER = Roster[Fighter](lambda fighter: fighter.character.name)
_EP = t("EP")
_POINTS = (Whole("points", t("Points, after protection"), 0, HIGHEST_EP, default=1),)
# The other three actions change nothing that the tracker follows, so they share a button.
_ACTIONS: dict[combat.Action, Text] = {
    "hit": t("Hit"),
    "plan": t.context("button", "Plan"),
    "defend": t("Defend"),
    "move": t("Other action"),
}


def _add(
    state: Encounter, who: str, started: bool, physical: int, ep: int, kind: combat.Kind, player: bool
) -> Encounter:
    fighter = Fighter(combat.Character(who, physical, kind, player), ep, ep)
    if started:
        return encounter.join(state, fighter)
    return encounter.line_up([*state.fighters, fighter])


def _damage(state: Encounter, who: str, points: int) -> Encounter:
    """Whoever falls in their own activation has had it. Their try at stabilising waits for the next."""
    hurt = encounter.hurt(state, _ROSTER.position(state, who), points)
    felled = state.fighters[state.turn].ep > 0 >= hurt.fighters[state.turn].ep
    return encounter.next_turn(hurt) if felled and any(fighter.ep > 0 for fighter in hurt.fighters) else hurt


def _sound(state: Encounter, ids: list[str]) -> bool:
    timed = all(fighter.fell_during in ("", *ids) for fighter in state.fighters)
    return _ROSTER.holds(state, ids) and state.turn < len(ids) and timed


def _card(fighter: Fighter, acting: bool) -> Card:
    tags = (
        (acting, t("{n:action|actions} left", n=fighter.actions_left)),
        (
            acting and fighter.actions_left and "hit" not in fighter.spent,
            t("hits with {n}d6", n=encounter.attack_dice(fighter)),
        ),
        (fighter.state != "ok", STATES[fighter.state]),
        (
            fighter.rounds_out,
            t("out for {n:round|rounds}", n=fighter.rounds_out),
        ),
        (fighter.stance, t("{n} successes to hit", n=1 + fighter.stance)),
        (fighter.loses_activation, t("loses next activation")),
        (fighter.damage_per_turn, t("{n:+} EP a turn", n=-fighter.damage_per_turn)),
        (fighter.crippled, terms.CRIPPLED),
    )
    figures = ((terms.PHYSICAL, fighter.character.physical), (_EP, out_of(fighter.ep, fighter.max_ep)))
    shown = [tag for applies, tag in tags if applies]
    return Card(fighter.character.name, figures, shown, Fraction(fighter.ep, fighter.max_ep), out=fighter.ep <= 0)


def _view(state: Encounter) -> View:
    cards = [_card(fighter, position == state.turn) for position, fighter in enumerate(state.fighters)]
    return View(t("Round {n}", n=state.round), cards[state.turn].who, cards)


def _can_get_first_aid(state: Encounter, who: str) -> bool:
    patient = state.fighters[_ROSTER.position(state, who)]
    return patient.state == "critical" and state.fighters[state.turn].actions_left >= injury.STABILISE_ACTIONS


def _first_aid(state: Encounter, who: str) -> Encounter:
    position = _ROSTER.position(state, who)
    helper, patient = encounter.give_first_aid(state.fighters[state.turn], state.fighters[position])
    return state.with_fighter(state.turn, helper).with_fighter(position, patient)


def _action(action: combat.Action) -> Move[Encounter]:
    return Move(
        "other" if action == "move" else action,
        _ACTIONS[action],
        _ROSTER.change(lambda fighter: encounter.act(fighter, action)),
        allowed=_ROSTER.when(lambda fighter: action in encounter.open_actions(fighter)),
        on_turn=True,
    )


TRACKER = Tracker(
    guide=t(
        "Physical sets the order, then the kind of creature, then players go first. Spend each character's two "
        "actions with the buttons. Tap a name for damage, care or a defence out of turn. Damage per turn lasts until "
        "the next care; set it to 0 to end it sooner."
    ),
    rule="combat#order",
    empty=Encounter(()),
    sheet=[
        stat_input("physical", terms.PHYSICAL),
        Whole("ep", terms.ENERGY_POINTS, 1, HIGHEST_EP, default=6),
        KIND,
        Flag("player", t("A player's character")),
    ],
    add=_add,
    remove=lambda state, who: encounter.leave(state, _ROSTER.position(state, who)),
    advance=encounter.next_turn,
    view=_view,
    settle=encounter.settle,
    sound=_sound,
    moves=[
        Move("damage", t("Damage"), _damage, _POINTS),
        Move("heal", t("Heal"), _ROSTER.change(encounter.heal), _POINTS),
        Move(
            "damage_per_turn",
            terms.DAMAGE_PER_TURN,
            _ROSTER.change(lambda fighter, points: fighter._replace(damage_per_turn=points)),
            _POINTS,
        ),
        Move(
            "react",
            t("Defend out of turn"),
            _ROSTER.change(encounter.react),
            allowed=_ROSTER.when(encounter.can_react),
            starts=True,
        ),
        Move("first_aid", t("Stabilised by whoever is acting"), _first_aid, allowed=_can_get_first_aid, starts=True),
        Move(
            "self_stabilise",
            t("Self-stabilises"),
            _ROSTER.change(lambda fighter: encounter.self_stabilise(fighter, succeeded=True)),
            allowed=_ROSTER.when(encounter.can_self_stabilise),
        ),
        Move(
            "fail_to_stabilise",
            t("Fails to self-stabilise"),
            _ROSTER.change(lambda fighter: encounter.self_stabilise(fighter, succeeded=False)),
            allowed=_ROSTER.when(encounter.can_self_stabilise),
        ),
        *map(_action, _ACTIONS),
    ],
)
