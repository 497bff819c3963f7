"""The encounter tracker: unspent actions, armour wear, vitality and wounds."""

from fractions import Fraction

from rules.core import (
    Card,
    Flag,
    InputError,
    Move,
    Other,
    Roster,
    Switches,
    Text,
    Tracker,
    Value,
    View,
    Whole,
    out_of,
    round_number,
)
from rules.vitality import combat, damage, encounter, t, terms
from rules.vitality.encounter import Encounter, Fighter
from rules.vitality.reference import readings
from rules.vitality.reference.shared import ARMOUR, DAMAGE, HIGHEST_POINTS, POINTS_PER_LEVEL, TYPE, zones_input

ROSTER = Roster[Fighter](lambda fighter: fighter.name)
INITIATIVE = Whole("initiative", t("Initiative"), 0, 999, default=0)
_HIT = (Whole("points", t("Points"), 0, HIGHEST_POINTS, default=1), TYPE)
_ATTACKER = (Other("attacker", t("After a critical defence: the attacker")),)
_ACTIONS = {
    combat.Actions(movement=True, main=True): t("2 dodges, or dodge and block"),
    combat.Actions(movement=False, main=True): t("dodge or block"),
    combat.Actions(movement=True, main=False): t("1 dodge"),
    combat.Actions(movement=False, main=False): t("no defence"),
}


def _add(
    state: Encounter,
    who: str,
    started: bool,
    vitality: int,
    armour: Fraction,
    initiative: int,
    points_per_level: int,
    zones: tuple[int, ...],
    minion: bool,
) -> Encounter:
    worn = damage.Armour(armour, points_per_level)
    joined = encounter.join(
        state, Fighter(who, vitality, worn, zones, minion, initiative=initiative, full_vitality=vitality)
    )
    return joined if started else joined._replace(round=1, turn=0)


def _sound(state: Encounter, ids: list[str]) -> bool:
    ordered = sorted(state.order) == sorted(state.next_order) == list(range(len(ids))) and state.turn < len(ids)
    return ROSTER.holds(state, ids) and ordered and all(fighter.full_vitality for fighter in state.fighters)


def _card(fighter: Fighter) -> Card:
    tags = (
        (fighter.vitality > 0, _ACTIONS[fighter.actions]),
        (fighter.vitality <= 0, t("out of the fight")),
        (
            fighter.wounds,
            t("{n:wound|wounds}, zone {zone}", n=len(fighter.wounds), zone=max(fighter.wounds, default=0)),
        ),
        (fighter.burnt, t("burnt")),
        (fighter.hampered, t("next attack at a disadvantage")),
        (fighter.strikes_back, t("free attack in return")),
    )
    figures: tuple[tuple[Text, Value], ...] = (
        (t("Armour"), fighter.armour.levels),
        (terms.VITALITY, out_of(fighter.vitality, fighter.full_vitality)),
    )
    figures += ((t("Init."), fighter.initiative),) if fighter.initiative else ()
    shown = [tag for applies, tag in tags if applies]
    health = Fraction(fighter.vitality, fighter.full_vitality)
    return Card(fighter.name, figures, shown, health, fighter.vitality <= 0, untold=[_ACTIONS[fighter.actions]])


def _view(state: Encounter) -> View:
    return View(
        round_number(state.round), state.fighters[state.acting].name, [_card(state.fighters[at]) for at in state.order]
    )


def _defence(defence: combat.Defence, label: Text) -> Move[Encounter]:
    return Move(
        defence,
        label,
        ROSTER.change(lambda fighter: encounter.defend(fighter, defence)),
        allowed=ROSTER.when(lambda fighter: combat.can_pay(fighter.actions, defence)),
    )


def _take_hit(fighter: Fighter, points: int, type: str, switches: Switches) -> Fighter:
    kind = damage.TYPES[type]
    ruled = readings.of_armour(switches, kind, fighter.armour)
    lost = damage.hit(points, kind, fighter.armour, ruled).taken
    wound = readings.of_wounds(switches, fighter.vitality, fighter.zone_tops, lost)
    return encounter.take_hit(fighter, points, kind, ruled._replace(wound=wound))


def _lose(fighter: Fighter, points: int, type: str, switches: Switches) -> Fighter:
    wound = readings.of_wounds(switches, fighter.vitality, fighter.zone_tops, points)
    return encounter.lose_vitality(fighter, points, wound)


def _named(attacker: str | None) -> str:
    if attacker is None:
        raise InputError("missing", t("Choose the attacker."), "attacker")
    return attacker


def _swap(state: Encounter, who: str, attacker: str | None) -> Encounter:
    return encounter.swap_initiative(state, ROSTER.position(state, who), ROSTER.position(state, _named(attacker)))


TRACKER = Tracker(
    guide=t(
        "The highest initiative goes first; our source does not say how to get that number, so type it. Tap Attack, "
        "pick a target, then Roll and Apply: defences, armour wear and wounds are counted for you. Unless you choose "
        "otherwise, the target defends only with an action that does not cost them their attack. Tap a name to hurt or "
        "heal that character, or to make their free attack after a critical block. Armour reduces Damage, but not a "
        "Direct loss such as a fall."
    ),
    rule="attack#defence",
    empty=Encounter((), (), ()),
    sheet=[
        Whole("vitality", terms.VITALITY, 1, HIGHEST_POINTS, default=10),
        ARMOUR,
        INITIATIVE,
        POINTS_PER_LEVEL,
        zones_input(),
        Flag("minion", terms.MINION),
    ],
    add=_add,
    remove=lambda state, who: encounter.leave(state, ROSTER.position(state, who)),
    advance=encounter.next_turn,
    view=_view,
    settle=encounter.settle,
    sound=_sound,
    moves=[
        _defence("dodge", terms.DODGE),
        _defence("block", terms.BLOCK),
        Move("damage", DAMAGE, ROSTER.change(_take_hit), _HIT, ruled=True),
        Move("lose", t("Direct loss"), ROSTER.change(_lose), _HIT, ruled=True),
        Move(
            "heal",
            t("Heal"),
            ROSTER.change(lambda fighter, points, type: encounter.regain_vitality(fighter, points)),
            _HIT,
        ),
        Move("swap_initiative", t("Swap initiative"), _swap, _ATTACKER),
        Move(
            "hamper",
            t("Disadvantage"),
            lambda state, who, attacker: ROSTER.change(encounter.hamper)(state, _named(attacker)),
            _ATTACKER,
        ),
        Move(
            "strike_back",
            t("Free attack"),
            lambda state, who, attacker: ROSTER.set(strikes_back=_named(attacker))(state, who),
            _ATTACKER,
        ),
        Move(
            "end_strike_back",
            t("Free attack used up"),
            ROSTER.set(strikes_back=""),
            allowed=ROSTER.when(lambda fighter: fighter.strikes_back),
        ),
        Move(
            "end_burn",
            t("No longer burnt"),
            ROSTER.set(burnt=False),
            allowed=ROSTER.when(lambda fighter: fighter.burnt),
        ),
        Move(
            "move",
            terms.MOVEMENT_ACTION,
            ROSTER.change(lambda fighter: encounter.spend(fighter, "movement")),
            allowed=ROSTER.when(lambda fighter: fighter.actions.movement),
            on_turn=True,
        ),
        Move(
            "attack",
            terms.MAIN_ACTION,
            ROSTER.change(encounter.attack),
            allowed=ROSTER.when(lambda fighter: fighter.actions.main),
            on_turn=True,
        ),
    ],
)
