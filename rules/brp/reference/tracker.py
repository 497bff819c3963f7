"""The encounter tracker: DEX ranks, hit points, and who has fallen."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from operator import attrgetter

from rules.brp import encounter, injury, t, terms, timing
from rules.brp.encounter import Encounter, Fighter
from rules.brp.reference.order import DISTANCES, WEAPON_LENGTH, WEAPON_SKILL
from rules.brp.reference.shared import HIGHEST_CHARACTERISTIC, HIGHEST_HIT_POINTS, HP, STATES
from rules.core import Card, Move, Roster, Text, Tracker, View, Whole, out_of, round_number

_POINTS = (Whole("points", t("Points"), 0, 999, default=1),)
ROSTER = Roster[Fighter](attrgetter("name"))
_RANK = t("Rank")
_ALIVE = ROSTER.when(lambda fighter: not fighter.dead)


def _condition(fighter: Fighter) -> list[Text]:
    if fighter.dead:
        return [t("dead")]
    state = injury.state(fighter.hit_points)
    return [
        *([t("knocked out")] if fighter.knocked_out else []),
        *([STATES[state]] if state != "standing" else []),
        *([t("strikes a last blow")] if fighter.last_blow and fighter.out else []),
    ]


def _card(fighter: Fighter, tied: bool, outranked: bool) -> Card:
    tags = []
    if outranked:
        tags.append(t("will act at rank {n}", n=fighter.rank))
    if fighter.movement != "none":
        tags.append(t("moves {distance}", distance=DISTANCES[fighter.movement]))
    if tied:
        tags.append(t("simultaneous"))
    if timing.acts_last(fighter.rank) and not fighter.out:
        tags.append(t("acts last"))
    figures = (
        (_RANK, fighter.rank),
        (HP, out_of(fighter.hit_points, fighter.full_hit_points)),
    )
    health = Fraction(fighter.hit_points, fighter.full_hit_points)
    return Card(fighter.name, figures, [*_condition(fighter), *tags], health, fighter.out, untold=(_RANK, *tags))


def _view(state: Encounter) -> View:
    now = encounter.current(state)
    ordered = [state.fighters[position] for position in encounter.order(state)]
    alike = Counter(fighter.precedence for fighter in ordered if not fighter.out)
    waits = state.floor if encounter.is_outranked(state) else None
    cards = [
        _card(fighter, not fighter.out and alike[fighter.precedence] > 1, fighter.name == waits) for fighter in ordered
    ]
    return View(round_number(state.round), None if now is None else state.fighters[now].name, cards)


def _ranked(step: Callable[..., Fighter]) -> Callable[..., Encounter]:
    """A step that may change the order."""

    def apply(state: Encounter, who: str, **inputs: object) -> Encounter:
        at = ROSTER.position(state, who)
        return encounter.update(state, at, step(state.fighters[at], **inputs))

    return apply


def _slowing(step: Callable[[Fighter], Fighter]) -> Callable[[Encounter, str], Encounter]:
    """A step that lowers a rank. Whoever is acting keeps the floor, in case they have more to declare."""

    def apply(state: Encounter, who: str) -> Encounter:
        acting = encounter.current(state) == ROSTER.position(state, who)
        return _ranked(step)(state._replace(floor=who) if acting else state, who)

    return apply


def _movement(movement: timing.Movement) -> Move[Encounter]:
    divisor = timing.MOVEMENTS[movement].divisor
    return Move(
        f"move_{movement}",
        t("Move {distance} (÷ {n})", distance=DISTANCES[movement], n=divisor),
        _slowing(lambda fighter: encounter.move(fighter, movement)),
        allowed=ROSTER.when(lambda fighter: not fighter.out and timing.MOVEMENTS[fighter.movement].divisor < divisor),
        on_turn=True,
    )


def _add(
    state: Encounter, who: str, started: bool, dex: int, hit_points: int, weapon_length: timing.Length, skill: int
) -> Encounter:
    return encounter.join(state, Fighter(who, dex, hit_points, weapon_length=weapon_length, skill=skill))


def _sound(state: Encounter, ids: list[str]) -> bool:
    ranks_all = not state.ranking or sorted(state.ranking) == list(range(len(ids)))
    return ROSTER.holds(state, ids) and ranks_all and (state.floor is not None or not state.attacked)


TRACKER = Tracker(
    guide=t(
        "Fighters act from the highest DEX rank to the lowest. Moving, or drawing or stowing a weapon, lowers the "
        "rank for the round. To attack, tap Attack, pick a target, then Roll and Apply. The target parries or dodges, "
        "whichever they do better. Tap a name to wound or heal that fighter. At {unconscious} hit points (HP) or fewer "
        "they are unconscious, and lose their turn. At {dying} or fewer when the round ends, they are dead.",
        unconscious=injury.UNCONSCIOUS_AT,
        dying=injury.DYING_AT,
    ),
    rule="combat#order",
    empty=Encounter(),
    sheet=[
        Whole("dex", terms.DEX, 1, HIGHEST_CHARACTERISTIC, default=10),
        Whole("hit_points", terms.HIT_POINTS, 1, HIGHEST_HIT_POINTS, default=10),
        WEAPON_LENGTH,
        WEAPON_SKILL,
    ],
    add=_add,
    remove=lambda state, who: encounter.leave(state, ROSTER.position(state, who)),
    advance=encounter.advance,
    view=_view,
    settle=encounter.settle,
    sound=_sound,
    moves=[
        Move("damage", t("Damage"), ROSTER.change(encounter.wound), _POINTS),
        Move("heal", t("Heal"), ROSTER.change(encounter.heal), _POINTS, allowed=_ALIVE),
        Move(
            "knock_out",
            t("Knocked out"),
            ROSTER.set(knocked_out=True),
            allowed=ROSTER.when(lambda fighter: not fighter.knocked_out and not fighter.dead),
        ),
        Move(
            "wake",
            t("Comes round"),
            ROSTER.change(encounter.wake),
            allowed=ROSTER.when(lambda fighter: fighter.knocked_out and not fighter.dead),
        ),
        Move(
            "wield",
            t("Set the weapon in hand"),
            _ranked(encounter.wield),
            (WEAPON_LENGTH, WEAPON_SKILL),
            allowed=_ALIVE,
        ),
        Move(
            "change_weapon",
            t("Draw or stow ({n:+})", n=-timing.WEAPON_CHANGE),
            _slowing(encounter.change_weapon),
            allowed=ROSTER.when(lambda fighter: not fighter.out),
            on_turn=True,
        ),
        _movement("half"),
        _movement("quarter"),
    ],
)
