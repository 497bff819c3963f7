"""The encounter tracker: delays, forced actions, reordering, Endurance and stunning damage."""

from collections.abc import Callable
from fractions import Fraction

from rules.bulletproof import encounter, health, order, t, terms
from rules.bulletproof.encounter import Fight, Fighter
from rules.bulletproof.reference.damage import STATES, hurt
from rules.bulletproof.reference.shared import HIGHEST_ENDURANCE, rank_input
from rules.core import Card, Flag, InputError, Move, Other, Roster, Switches, Tracker, View, Whole, out_of, round_number

_ROSTER = Roster[Fighter](lambda fighter: fighter.name)
_STANDING = _ROSTER.when(lambda fighter: fighter.health.state == "standing")
_POINTS = (Whole("points", t("Points, after protection"), 0, 2 * HIGHEST_ENDURANCE, default=1),)


def _add(
    fight: Fight,
    who: str,
    started: bool,
    endurance: int,
    roll: int | None,
    perception: int,
    after: str | None,
    player: bool,
) -> Fight:
    return encounter.enter(fight, Fighter(who, health.Health(endurance), roll, perception, player), after, started)


def _on_health(step: Callable[..., health.Health], **fixed: bool) -> Callable[..., Fight]:
    return _ROSTER.change(lambda fighter, **inputs: fighter._replace(health=step(fighter.health, **inputs, **fixed)))


def _on_order(step: Callable[[order.Encounter, str], order.Encounter]) -> Callable[..., Fight]:
    return lambda fight, who: fight._replace(play=step(fight.play, who))


def _reorder(fight: Fight, who: str, attacker: str | None, switches: Switches) -> Fight:
    if attacker is None or attacker == who:
        raise InputError("missing", t("Choose the attacker."), "attacker")
    return fight._replace(play=order.reorder(fight.play, who, attacker, switches.reading("reorder")))


def _sound(fight: Fight, ids: list[str]) -> bool:
    play = fight.play
    named = {*play.holding, *play.owing, *play.sequence[play.position : play.position + 1]}
    return _ROSTER.holds(fight, ids) and sorted(play.order) == ids and named <= set(ids)


def _card(fighter: Fighter, play: order.Encounter) -> Card:
    state, owed = fighter.health, play.owing.count(fighter.name)
    tags = (
        (state.state != "standing", STATES[state.state]),
        (state.stunned, t("{n} stunning", n=state.stunned)),
        (fighter.name in play.holding, t("holding a turn")),
        (owed, t("skips {n:turn|turns}", n=owed)),
    )
    figures = ((terms.ENDURANCE, out_of(state.left, state.endurance)),)
    shown = [tag for applies, tag in tags if applies]
    return Card(fighter.name, figures, shown, Fraction(state.left, state.endurance), state.state != "standing")


def _view(fight: Fight) -> View:
    play, by_name = fight.play, {fighter.name: fighter for fighter in fight.fighters}
    acting = play.acting or t("the environment")
    return View(round_number(play.round), acting, [_card(by_name[name], play) for name in play.order])


TRACKER = Tracker(
    guide=t(
        "Add characters in the order they noticed the fight, or give their Perception rolls. Tap a name to deal "
        "damage, force an action or cut in with a delayed turn. After an extreme block or dodge, the list shows the "
        "new order at once; it takes effect next round."
    ),
    rule="order-of-play#turns",
    empty=Fight(),
    sheet=[
        Whole("endurance", terms.ENDURANCE, 1, HIGHEST_ENDURANCE, default=6),
        Whole("roll", t("Perception total, if rolled"), 1, 60),
        Other("after", t("Or acts just after")),
        Flag("player", t("A player's character")),
        rank_input("perception", t("Perception, for ties")),
    ],
    add=_add,
    remove=encounter.leave,
    advance=encounter.next_turn,
    view=_view,
    settle=encounter.skip_the_fallen,
    sound=_sound,
    moves=[
        Move("damage", t("Damage"), _on_health(hurt), _POINTS, ruled=True),
        Move("stun", t("Stunning"), _on_health(hurt, stunning=True), _POINTS, ruled=True),
        Move("heal", t("Heal"), _on_health(health.regain), _POINTS),
        Move(
            "take_delayed",
            t("Take the delayed turn"),
            _on_order(order.take_delayed),
            allowed=lambda fight, who: who in fight.play.holding and _STANDING(fight, who),
        ),
        Move(
            "force",
            terms.FORCED_ACTION,
            _on_order(order.force),
            allowed=lambda fight, who: order.can_force(fight.play, who) and _STANDING(fight, who),
        ),
        Move("stagger", t("Staggered"), _on_order(order.stagger), allowed=_STANDING),
        Move(
            "rest",
            t("Rest or rally"),
            _on_health(health.rest),
            allowed=_ROSTER.when(lambda fighter: fighter.health.recent or fighter.health.stunned),
        ),
        Move(
            "reorder",
            t("Move the attacker behind"),
            _reorder,
            (Other("attacker", t("Extreme block or dodge against")),),
            allowed=_STANDING,
            ruled=True,
        ),
        Move(
            "delay",
            t("Delay this turn"),
            lambda fight, who: encounter.skip_the_fallen(fight._replace(play=order.delay(fight.play))),
            allowed=lambda fight, who: fight.play.acting == who and _STANDING(fight, who),
            on_turn=True,
        ),
    ],
)
