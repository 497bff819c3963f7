"""The encounter tracker: delays, forced actions, reordering, Endurance and stunning damage."""

from collections.abc import Callable
from fractions import Fraction

from rules.bulletproof import encounter, health, order, terms
from rules.bulletproof.encounter import Fight, Fighter
from rules.bulletproof.reference.damage import STATES
from rules.bulletproof.reference.shared import HIGHEST_ENDURANCE, rank_input
from rules.core import Card, Flag, InputError, Move, Other, Roster, Text, Tracker, View, Whole, out_of, round_number

_ROSTER = Roster[Fighter](lambda fighter: fighter.name)
_STANDING = _ROSTER.when(lambda fighter: fighter.health.state == "standing")
_POINTS = (
    Whole(
        "points", Text("Points, after protection", "Points, protection déduite"), 0, 2 * HIGHEST_ENDURANCE, default=1
    ),
)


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


def _reorder(fight: Fight, who: str, attacker: str | None) -> Fight:
    if attacker is None or attacker == who:
        raise InputError("missing", Text("Choose the attacker.", "Choisissez l'attaquant."), "attacker")
    return fight._replace(play=order.reorder(fight.play, who, attacker))


def _card(fighter: Fighter, play: order.Encounter) -> Card:
    state, owed = fighter.health, play.owing.count(fighter.name)
    tags = (
        (state.state != "standing", STATES[state.state]),
        (state.stunned, Text("{n} stunning", "{n:dégât assommant|dégâts assommants}", n=state.stunned)),
        (fighter.name in play.holding, Text("holding a turn", "tour en réserve")),
        (owed, Text("skips {n:turn|turns}", "saute {n:tour|tours}", n=owed)),
    )
    figures = ((terms.ENDURANCE, out_of(state.left, state.endurance)),)
    shown = [tag for applies, tag in tags if applies]
    return Card(fighter.name, figures, shown, Fraction(state.left, state.endurance), state.state != "standing")


def _view(fight: Fight) -> View:
    play, by_name = fight.play, {fighter.name: fighter for fighter in fight.fighters}
    acting = play.acting or Text("the environment", "l'environnement")
    return View(round_number(play.round), acting, [_card(by_name[name], play) for name in play.order])


TRACKER = Tracker(
    guide=Text(
        "Add characters in the order they noticed the fight, or give their Perception rolls. Tap a name to deal "
        "damage, force an action or cut in with a delayed turn. After an extreme block or dodge, the list shows the "
        "new order at once; it takes effect next round.",
        "Ajoutez les personnages dans l'ordre où ils ont pris conscience du combat, ou donnez leurs jets de "
        "Perception. Touchez un nom pour infliger des dégâts, forcer une action ou jouer un tour retardé. Après un "
        "blocage ou une esquive extrême, la liste affiche aussitôt le nouvel ordre ; il vaut dès le round suivant.",
    ),
    rule="order-of-play#turns",
    empty=Fight(),
    sheet=[
        Whole("endurance", terms.ENDURANCE, 1, HIGHEST_ENDURANCE, default=6),
        Whole("roll", Text("Perception total, if rolled", "Total du jet de Perception"), 1, 60),
        Other("after", Text("Or acts just after", "Ou agit juste après")),
        Flag("player", Text("A player's character", "Personnage d'un joueur")),
        rank_input("perception", Text("Perception, for ties", "Perception, pour départager")),
    ],
    add=_add,
    remove=encounter.leave,
    advance=encounter.next_turn,
    view=_view,
    moves=[
        Move("damage", Text("Damage", "Dégâts"), _on_health(health.hurt), _POINTS),
        Move("stun", Text("Stunning", "Assommants"), _on_health(health.hurt, stunning=True), _POINTS),
        Move("heal", Text("Heal", "Soins"), _on_health(health.regain), _POINTS),
        Move(
            "take_delayed",
            Text("Take the delayed turn", "Jouer le tour retardé"),
            _on_order(order.take_delayed),
            allowed=lambda fight, who: who in fight.play.holding and _STANDING(fight, who),
        ),
        Move(
            "force",
            terms.FORCED_ACTION,
            _on_order(order.force),
            allowed=lambda fight, who: order.can_force(fight.play, who) and _STANDING(fight, who),
        ),
        Move("stagger", Text("Staggered", "Stupéfait"), _on_order(order.stagger), allowed=_STANDING),
        Move(
            "rest",
            Text("Rest or rally", "Repos ou second souffle"),
            _on_health(health.rest),
            allowed=_ROSTER.when(lambda fighter: fighter.health.recent or fighter.health.stunned),
        ),
        Move(
            "reorder",
            Text("Move the attacker behind", "Faire passer l'attaquant derrière"),
            _reorder,
            (Other("attacker", Text("Extreme block or dodge against", "Blocage ou esquive extrême contre")),),
            allowed=_STANDING,
        ),
        Move(
            "delay",
            Text("Delay this turn", "Retarder ce tour"),
            lambda fight, who: encounter.skip_the_fallen(fight._replace(play=order.delay(fight.play))),
            allowed=lambda fight, who: fight.play.acting == who and _STANDING(fight, who),
            on_turn=True,
        ),
    ],
)
