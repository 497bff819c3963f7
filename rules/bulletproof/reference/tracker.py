"""The encounter tracker: delays, forced actions, reordering, Endurance and stunning damage."""

from collections.abc import Callable
from fractions import Fraction

from rules.bulletproof import aftermath, attacks, encounter, health, order, plot, t, terms
from rules.bulletproof.encounter import ROSTER, Fight, Fighter
from rules.bulletproof.reference.damage import STATES, hurt
from rules.bulletproof.reference.shared import ENDURANCE, HIGHEST_ENDURANCE, rank_input
from rules.core import (
    Card,
    Flag,
    InputError,
    Move,
    Other,
    Switches,
    Text,
    Tracker,
    Value,
    View,
    Whole,
    out_of,
    round_number,
)

INITIATIVE = Whole("roll", t("Initiative total (2d6 + Perception + Super-speed), if rolled"), 1, 60)
_STANDING = ROSTER.when(lambda fighter: fighter.standing)
_GUARDS = {"block": t("blocking"), "dodge": t("dodging")}
_INIT = t("Init.")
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
    fighter = Fighter(who, health.Health(endurance), roll, perception, player, plot.PER_SESSION if player else 0)
    return encounter.enter(fight, fighter, after, started)


def _on_health(step: Callable[..., health.Health], **fixed: bool) -> Callable[..., Fight]:
    return ROSTER.change(lambda fighter, **inputs: fighter._replace(health=step(fighter.health, **inputs, **fixed)))


def _on_order(step: Callable[[order.Encounter, str], order.Encounter]) -> Callable[..., Fight]:
    return lambda fight, who: fight._replace(play=step(fight.play, who))


def _reorder(fight: Fight, who: str, attacker: str | None, switches: Switches) -> Fight:
    if attacker is None or attacker == who:
        raise InputError("missing", t("Choose the attacker."), "attacker")
    return fight._replace(play=order.reorder(fight.play, who, attacker, switches.reading("reorder")))


def _defence(reaction: attacks.Reaction, label: Text) -> Move[Fight]:
    def allowed(fight: Fight, who: str) -> bool:
        fighter = ROSTER.fighter(fight, who)
        return fighter.standing and fighter.guard != reaction and aftermath.can_defend(fight, who)

    return Move(reaction, label, lambda fight, who: aftermath.defend(fight, who, reaction), (), allowed, starts=True)


def _can_recover(fighter: Fighter) -> bool:
    return bool(fighter.health.recent or fighter.health.stunned)


def _rally(fighter: Fighter) -> Fighter:
    return aftermath.spend_plot_point(fighter)._replace(health=health.rest(fighter.health))


def _sound(fight: Fight, ids: list[str]) -> bool:
    play = fight.play
    named = {*play.holding, *play.owing, *play.sequence[play.position : play.position + 1]}
    within = all(fighter.health.recent <= fighter.health.lost for fighter in fight.fighters)
    return ROSTER.holds(fight, ids) and sorted(play.order) == ids and named <= set(ids) and within


def _card(fighter: Fighter, play: order.Encounter) -> Card:
    state, owed = fighter.health, play.owing.count(fighter.name)
    tags = (
        (state.state != "standing", STATES[state.state]),
        (state.stunned, t("{n} stunning", n=state.stunned)),
        (fighter.name in play.holding, t("holding a turn")),
        (owed, t("skips {n:turn|turns}", n=owed)),
        (fighter.guard and fighter.standing, _GUARDS[fighter.guard or "block"]),
        (fighter.prone, t("prone")),
        (fighter.powers_off, t("powers off")),
    )
    figures: list[tuple[Text, Value]] = [(terms.ENDURANCE, out_of(state.left, state.endurance))]
    figures += [(_INIT, fighter.roll)] if fighter.roll else []
    figures += [(t("Plot"), fighter.plot_points)] if fighter.player or fighter.plot_points else []
    shown = [tag for applies, tag in tags if applies]
    return Card(fighter.name, figures, shown, Fraction(state.left, state.endurance), not fighter.standing, [_INIT])


def _view(fight: Fight) -> View:
    play, by_name = fight.play, {fighter.name: fighter for fighter in fight.fighters}
    acting = play.acting or t("the environment")
    return View(round_number(play.round), acting, [_card(by_name[name], play) for name in play.order])


TRACKER = Tracker(
    guide=t(
        "Add characters in the order they noticed the fight, or roll initiative. On a turn, tap Attack, pick a "
        "target, then Roll and Apply. Once the attack hits, you can still pick a block or a dodge, which costs the "
        "target their next turn. Tap a name for everything else. After an extreme block or dodge, the list shows "
        "the new order at once; it takes effect next round."
    ),
    rule="order-of-play#turns",
    empty=Fight(),
    sheet=[
        ENDURANCE,
        INITIATIVE,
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
            encounter.take_delayed,
            allowed=lambda fight, who: who in fight.play.holding and _STANDING(fight, who),
        ),
        _defence("block", t("Block")),
        _defence("dodge", t("Dodge")),
        Move(
            "force",
            terms.FORCED_ACTION,
            _on_order(order.force),
            allowed=lambda fight, who: order.can_force(fight.play, who) and _STANDING(fight, who),
        ),
        Move("stagger", t("Staggered"), _on_order(order.stagger), allowed=_STANDING),
        Move(
            "powers_off",
            t("Powers switch off"),
            ROSTER.set(powers_off=True),
            allowed=ROSTER.when(lambda fighter: fighter.standing and not fighter.powers_off),
        ),
        Move(
            "powers_on",
            t("Powers back on"),
            ROSTER.set(powers_off=False),
            allowed=ROSTER.when(lambda fighter: fighter.powers_off),
        ),
        Move("prone", terms.PRONE, ROSTER.set(prone=True), allowed=ROSTER.when(lambda fighter: not fighter.prone)),
        Move("stand", t("Stand up"), ROSTER.set(prone=False), allowed=ROSTER.when(lambda fighter: fighter.prone)),
        Move("rest", t("Rest"), _on_health(health.rest), allowed=ROSTER.when(_can_recover)),
        Move(
            "rally",
            t("Rally, for a plot point"),
            ROSTER.change(_rally),
            allowed=ROSTER.when(lambda fighter: fighter.plot_points and _can_recover(fighter)),
        ),
        Move(
            "spend_point",
            t("Spend a plot point"),
            ROSTER.change(aftermath.spend_plot_point),
            allowed=ROSTER.when(lambda fighter: fighter.plot_points),
        ),
        Move(
            "gain_point",
            t("Gain a plot point"),
            ROSTER.change(lambda fighter: fighter._replace(plot_points=fighter.plot_points + 1)),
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
            lambda fight, who: encounter.delay(fight),
            allowed=lambda fight, who: encounter.has_action(fight, who) and _STANDING(fight, who),
            on_turn=True,
        ),
    ],
)
