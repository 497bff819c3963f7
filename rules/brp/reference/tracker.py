"""The encounter tracker: DEX ranks, hit points, and who has fallen."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction

from rules.brp import encounter, injury, t, terms, timing
from rules.brp.encounter import Encounter, Fighter
from rules.brp.reference.order import DISTANCES, WEAPON_LENGTH, WEAPON_SKILL
from rules.brp.reference.shared import HIGHEST_CHARACTERISTIC, STATES
from rules.core import Card, Move, Roster, Text, Tracker, View, Whole, out_of, round_number

_POINTS = (Whole("points", t("Points"), 0, 999, default=1),)
_ROSTER = Roster[Fighter](lambda fighter: fighter.name)
_ALIVE = _ROSTER.when(lambda fighter: not fighter.dead)


def _condition(fighter: Fighter) -> list[Text]:
    if fighter.dead:
        return [t("dead")]
    state = injury.state(fighter.hit_points)
    return [*([t("knocked out")] if fighter.knocked_out else []), *([STATES[state]] if state != "standing" else [])]


def _card(fighter: Fighter, tied: bool, outranked: bool) -> Card:
    tags = _condition(fighter)
    if outranked:
        tags.append(t("will act at rank {n}", n=fighter.rank))
    if fighter.movement != "none":
        tags.append(t("moves {distance}", distance=DISTANCES[fighter.movement]))
    if tied:
        tags.append(t("simultaneous"))
    if timing.acts_last(fighter.rank) and not fighter.out:
        tags.append(t("acts last"))
    figures = (
        (t("Rank"), fighter.rank),
        (t("HP"), out_of(fighter.hit_points, fighter.full_hit_points)),
    )
    return Card(fighter.name, figures, tags, Fraction(fighter.hit_points, fighter.full_hit_points), fighter.out)


def _view(state: Encounter) -> View:
    now = encounter.current(state)
    ordered = [state.fighters[position] for position in encounter.order(state)]
    alike = Counter(fighter.precedence for fighter in ordered if not fighter.out)
    waits = state.floor if encounter.is_outranked(state) else None
    cards = [
        _card(fighter, not fighter.out and alike[fighter.precedence] > 1, fighter.name == waits) for fighter in ordered
    ]
    return View(round_number(state.round), None if now is None else state.fighters[now].name, cards)


def _slowing(step: Callable[[Fighter], Fighter]) -> Callable[[Encounter, str], Encounter]:
    """A step that lowers a rank. Whoever is acting keeps the floor, in case they have more to declare."""

    def apply(state: Encounter, who: str) -> Encounter:
        acting = encounter.current(state) == _ROSTER.position(state, who)
        return _ROSTER.change(step)(state._replace(floor=who) if acting else state, who)

    return apply


def _movement(movement: timing.Movement) -> Move[Encounter]:
    divisor = timing.MOVEMENTS[movement].divisor
    return Move(
        f"move_{movement}",
        t("Move {distance} (÷ {n})", distance=DISTANCES[movement], n=divisor),
        _slowing(lambda fighter: encounter.move(fighter, movement)),
        allowed=_ROSTER.when(lambda fighter: not fighter.out and timing.MOVEMENTS[fighter.movement].divisor < divisor),
        on_turn=True,
    )


def _add(
    state: Encounter, who: str, started: bool, dex: int, hit_points: int, weapon_length: timing.Length, skill: int
) -> Encounter:
    return encounter.join(state, Fighter(who, dex, hit_points, weapon_length=weapon_length, skill=skill))


def _wield(fighter: Fighter, weapon_length: timing.Length, skill: int) -> Fighter:
    return fighter._replace(weapon_length=weapon_length, skill=skill)


TRACKER = Tracker(
    guide=t(
        "The highest DEX rank acts first, and weapon and skill break ties. Moving, or drawing or stowing a weapon, "
        "lowers the rank for the round. Tap a name to wound or heal. At {unconscious} hit points or fewer a fighter is "
        "unconscious, and skipped. At {dying} or fewer when the round ends, they are dead.",
        unconscious=injury.UNCONSCIOUS_AT,
        dying=injury.DYING_AT,
    ),
    rule="combat#order",
    empty=Encounter(),
    sheet=[
        Whole("dex", terms.DEX, 1, HIGHEST_CHARACTERISTIC, default=10),
        Whole("hit_points", terms.HIT_POINTS, 1, 999, default=10),
        WEAPON_LENGTH,
        WEAPON_SKILL,
    ],
    add=_add,
    remove=lambda state, who: encounter.leave(state, _ROSTER.position(state, who)),
    advance=encounter.advance,
    view=_view,
    settle=encounter.settle,
    sound=_ROSTER.holds,
    moves=[
        Move("damage", t("Damage"), _ROSTER.change(encounter.wound), _POINTS),
        Move("heal", t("Heal"), _ROSTER.change(encounter.heal), _POINTS, allowed=_ALIVE),
        Move(
            "knock_out",
            t("Knocked out"),
            _ROSTER.set(knocked_out=True),
            allowed=_ROSTER.when(lambda fighter: not fighter.knocked_out and not fighter.dead),
        ),
        Move(
            "wake",
            t("Comes round"),
            _ROSTER.change(encounter.wake),
            allowed=_ROSTER.when(lambda fighter: fighter.knocked_out and not fighter.dead),
        ),
        Move(
            "wield", t("Set the weapon in hand"), _ROSTER.change(_wield), (WEAPON_LENGTH, WEAPON_SKILL), allowed=_ALIVE
        ),
        Move(
            "change_weapon",
            t("Draw or stow ({n:+})", n=-timing.WEAPON_CHANGE),
            _slowing(encounter.change_weapon),
            allowed=_ROSTER.when(lambda fighter: not fighter.out),
            on_turn=True,
        ),
        _movement("half"),
        _movement("quarter"),
    ],
)
