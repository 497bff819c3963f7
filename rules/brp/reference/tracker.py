"""The encounter tracker: DEX ranks and hit points."""

from fractions import Fraction

from rules.brp import encounter, t, terms, timing
from rules.brp.encounter import Encounter, Fighter
from rules.brp.reference.shared import HIGHEST_CHARACTERISTIC
from rules.core import Card, Move, Roster, Tracker, View, Whole, out_of, round_number

_POINTS = (Whole("points", t("Points"), 0, 999, default=1),)
_ROSTER = Roster[Fighter](lambda fighter: fighter.name)


def _card(fighter: Fighter, tied: bool, outranked: bool) -> Card:
    tags = [t("knocked out")] if fighter.knocked_out else []
    if outranked:
        tags.append(t("will act at rank {n}", n=fighter.rank))
    if tied:
        tags.append(t("simultaneous"))
    if timing.acts_last(fighter.rank):
        tags.append(t("acts last"))
    figures = (
        (t("Rank"), fighter.rank),
        (t("HP"), out_of(fighter.hit_points, fighter.full_hit_points)),
    )
    return Card(fighter.name, figures, tags, Fraction(fighter.hit_points, fighter.full_hit_points), fighter.knocked_out)


def _view(state: Encounter) -> View:
    now = encounter.current(state)
    ordered = [state.fighters[position] for position in encounter.order(state)]
    ranks = [fighter.rank for fighter in ordered if not fighter.knocked_out]
    waits = state.floor if encounter.is_outranked(state) else None
    cards = [
        _card(fighter, not fighter.knocked_out and ranks.count(fighter.rank) > 1, fighter.name == waits)
        for fighter in ordered
    ]
    return View(round_number(state.round), None if now is None else state.fighters[now].name, cards)


def _change_weapon(state: Encounter, who: str) -> Encounter:
    acting = encounter.current(state) == _ROSTER.position(state, who)
    return _ROSTER.change(encounter.change_weapon)(state._replace(floor=who) if acting else state, who)


TRACKER = Tracker(
    guide=t(
        "The highest DEX rank acts first. Drawing or stowing a weapon lowers it for the round. Tap a name to wound "
        "or heal. The spot rules set no threshold for death, so only a knockout takes someone out of the order."
    ),
    rule="combat#order",
    empty=Encounter(),
    sheet=[
        Whole("dex", t("DEX"), 1, HIGHEST_CHARACTERISTIC, default=10),
        Whole("hit_points", terms.HIT_POINTS, 1, 999, default=10),
    ],
    add=lambda state, who, started, dex, hit_points: encounter.join(state, Fighter(who, dex, hit_points)),
    remove=lambda state, who: encounter.leave(state, _ROSTER.position(state, who)),
    advance=encounter.advance,
    view=_view,
    settle=encounter.settle,
    sound=_ROSTER.holds,
    moves=[
        Move("damage", t("Damage"), _ROSTER.change(encounter.wound), _POINTS),
        Move("heal", t("Heal"), _ROSTER.change(encounter.heal), _POINTS),
        Move(
            "knock_out",
            t("Knocked out"),
            _ROSTER.set(knocked_out=True),
            allowed=_ROSTER.when(lambda fighter: not fighter.knocked_out),
        ),
        Move(
            "wake",
            t("Comes round"),
            _ROSTER.change(encounter.wake),
            allowed=_ROSTER.when(lambda fighter: fighter.knocked_out),
        ),
        Move(
            "change_weapon",
            t("Draw or stow ({n:+})", n=-timing.WEAPON_CHANGE),
            _change_weapon,
            on_turn=True,
        ),
    ],
)
