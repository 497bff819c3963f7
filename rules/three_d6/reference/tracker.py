"""The encounter tracker: the order and its ties, stances, Energy Points and injury states."""

from fractions import Fraction

from rules.core import Card, Flag, InputError, Line, Move, Roster, Text, Tracker, View, Whole, out_of
from rules.three_d6 import checks, combat, encounter, exchanges, injury, t, terms
from rules.three_d6.encounter import Encounter, Fighter
from rules.three_d6.reference.order import KIND
from rules.three_d6.reference.shared import EP, FULL_EP, HIGHEST_EP, STATES, stat_input

_ROSTER = Roster[Fighter](lambda fighter: fighter.character.name)
_WEAPON = Line("weapon", t("Weapon to break"), hint=t("Type its name, or leave empty for the first one"))
_POINTS = (Whole("points", t("Points, after protection"), 0, HIGHEST_EP, default=1),)
# Moving and using a proficiency change nothing that the tracker follows, so they share a button.
_ACTIONS: dict[combat.Action, Text] = {
    "hit": t("Hit, rolled by hand"),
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


def _sound(state: Encounter, ids: list[str]) -> bool:
    timed = all(fighter.fell_during in ("", *ids) for fighter in state.fighters)
    return _ROSTER.holds(state, ids) and state.turn < len(ids) and timed


def _card(fighter: Fighter, acting: bool) -> Card:
    can_hit = "hit" in encounter.open_actions(fighter)
    dice = encounter.attack_dice(fighter)
    this_turn = (
        (acting, t("{n:action|actions} left", n=fighter.actions_left)),
        (can_hit and dice != checks.USUAL_DICE, t("attacks with {n}d6", n=dice)),
    )
    tags = (
        *this_turn,
        (fighter.state != "ok", STATES[fighter.state]),
        (
            fighter.rounds_out,
            t("unconscious for {n:round|rounds}", n=fighter.rounds_out),
        ),
        (fighter.stance, t("{n} successes to hit", n=1 + fighter.stance)),
        (fighter.loses_activation, t("loses next activation")),
        (fighter.damage_per_turn, t("{n:+} EP a turn", n=-fighter.damage_per_turn)),
        (fighter.crippled, terms.CRIPPLED),
        (fighter.helped, t("helped")),
        (fighter.hindered, t("hindered")),
        *((True, t("{weapon} out of use", weapon=name or t("Weapon"))) for name in fighter.broken),
    )
    figures = ((terms.PHYSICAL, fighter.character.physical), (EP, out_of(fighter.ep, fighter.max_ep)))
    shown = [tag for applies, tag in tags if applies]
    health, untold = Fraction(fighter.ep, fighter.max_ep), [tag for _, tag in this_turn]
    return Card(fighter.character.name, figures, shown, health, fighter.ep <= 0, untold)


def _view(state: Encounter) -> View:
    cards = [_card(fighter, position == state.turn) for position, fighter in enumerate(state.fighters)]
    # Not the common `round_number`: in French, this game has a word of its own.
    return View(t("Round {n}", n=state.round), cards[state.turn].who, cards)


def _can_get_first_aid(state: Encounter, who: str) -> bool:
    patient = state.fighters[exchanges.position(state, who)]
    return patient.state == "critical" and state.fighters[state.turn].actions_left >= injury.STABILISE_ACTIONS


def _first_aid(state: Encounter, who: str) -> Encounter:
    position = exchanges.position(state, who)
    helper, patient = encounter.give_first_aid(state.fighters[state.turn], state.fighters[position])
    return state.with_fighter(state.turn, helper).with_fighter(position, patient)


def _can_be_swayed(state: Encounter, who: str) -> bool:
    at = exchanges.position(state, who)
    return at != state.turn and state.fighters[state.turn].actions_left > 0 and encounter.has_turn(state.fighters[at])


def _sway(name: str, label: Text, helps: bool) -> Move[Encounter]:
    return Move(
        name,
        label,
        lambda state, who: exchanges.sway(state, exchanges.position(state, who), helps),
        allowed=_can_be_swayed,
        starts=True,
    )


def _break(fighter: Fighter, weapon: str | None) -> Fighter:
    whole = exchanges.whole_weapons(fighter)
    for name in whole:
        if not weapon or not name or name.casefold() == weapon.casefold():
            return exchanges.break_weapon(fighter, name)
    raise InputError("unknown_option", t("Type one of these: {names}.", names=", ".join(whole)), _WEAPON.name)


def _action(action: combat.Action) -> Move[Encounter]:
    def spend(state: Encounter, who: str) -> Encounter:
        at = exchanges.position(state, who)
        fighter = encounter.act(state.fighters[at], action)
        return state.with_fighter(at, encounter.tested(fighter) if action == "hit" else fighter)

    return Move(
        "other" if action == "move" else action,
        _ACTIONS[action],
        spend,
        allowed=_ROSTER.when(lambda fighter: action in encounter.open_actions(fighter)),
        on_turn=True,
    )


TRACKER = Tracker(
    guide=t(
        "The highest Physical acts first, and each character has two actions. Tap Attack, pick a target, then Roll "
        "and Apply: stances, injuries and broken weapons are counted for you. The same panel can spend the other "
        "action, or have the target defend out of turn. Tap a name to help, hinder, hurt or heal that character. "
        "Damage per turn lasts until the character is healed; set it to 0 to end it sooner."
    ),
    rule="combat#order",
    empty=Encounter(()),
    sheet=[
        stat_input("physical", terms.PHYSICAL),
        FULL_EP,
        KIND,
        Flag("player", t("A player's character")),
    ],
    add=_add,
    remove=lambda state, who: encounter.leave(state, exchanges.position(state, who)),
    advance=encounter.next_turn,
    view=_view,
    settle=encounter.settle,
    sound=_sound,
    moves=[
        Move(
            "damage",
            t("Damage"),
            lambda state, who, points: exchanges.suffer(state, exchanges.position(state, who), points),
            _POINTS,
        ),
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
        _sway("help", t("Helped by whoever is acting"), helps=True),
        _sway("hinder", t("Hindered by whoever is acting"), helps=False),
        Move(
            "tested",
            t("Help or Hinder used up"),
            _ROSTER.change(encounter.tested),
            allowed=_ROSTER.when(lambda fighter: fighter.helped or fighter.hindered),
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
        Move("break", t("Weapon breaks"), _ROSTER.change(_break), [_WEAPON], _ROSTER.when(exchanges.whole_weapons)),
        Move("repair", t("Weapons repaired"), _ROSTER.set(broken=()), allowed=_ROSTER.when(lambda one: one.broken)),
        *map(_action, _ACTIONS),
    ],
)
