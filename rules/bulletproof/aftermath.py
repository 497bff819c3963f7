"""What an attack costs the two sides of it, and what it leaves behind in a fight."""

from collections.abc import Collection

from rules.bulletproof import encounter, health, order
from rules.bulletproof.attacks import Outcome, PlotUse, Reaction
from rules.bulletproof.encounter import ROSTER, Fight, Fighter
from rules.core import OURS


def attack(fight: Fight, name: str) -> Fight:
    """It takes the task action of their turn, or the turn that they hold. Out of turn, the GM has allowed it."""
    if fight.play.acting == name:
        fight = Fight(fight.fighters, fight.play, True)
    elif name in fight.play.holding:
        return encounter.take_delayed(fight, name)
    return ROSTER.set(guard=None)(fight, name) if ROSTER.fighter(fight, name).guard else fight


def can_defend(fight: Fight, name: str) -> bool:
    return encounter.has_action(fight, name) or order.can_force(fight.play, name)


def defend(fight: Fight, name: str, reaction: Reaction) -> Fight:
    """Start blocking or dodging, with the task action of their turn or else a forced one. Going on is free."""
    fighter = ROSTER.fighter(fight, name)
    if fighter.guard == reaction or not fighter.standing:
        return fight
    fight = ROSTER.set(guard=reaction)(fight, name)
    if encounter.has_action(fight, name):
        return fight._replace(acted=True)
    # Where the GM allows a second forced action in one round, it is paid for like the first.
    return fight._replace(play=order.give_up_turn(fight.play, name))


def spend_plot_point(fighter: Fighter) -> Fighter:
    return fighter._replace(plot_points=max(0, fighter.plot_points - 1))


def exchange(
    fight: Fight,
    attacker: str,
    target: str,
    outcome: Outcome,
    reaction: Reaction | None = None,
    plot_points: Collection[PlotUse] = (),
    reorder: str = OURS,
    stunning: str = OURS,
) -> Fight:
    """`reorder` and `stunning` are the readings of those rulings. A defence that was not rolled costs nothing."""
    fight = attack(fight, attacker)
    for use in plot_points:
        if use != "defence" or outcome.reaction:
            fight = ROSTER.change(spend_plot_point)(fight, target if use == "defence" else attacker)
    if reaction and outcome.reaction:
        fight = defend(fight, target, reaction)
        if outcome.reaction.degree == "extreme":
            fight = fight._replace(play=order.reorder(fight.play, target, attacker, reorder))
    if not (outcome.damage or outcome.resistance):
        return fight
    at = ROSTER.position(fight, target)
    struck = _struck(fight.fighters[at], outcome, stunning)
    play = order.stagger(fight.play, target) if outcome.staggered and struck.standing else fight.play
    return Fight((*fight.fighters[:at], struck, *fight.fighters[at + 1 :]), play, fight.acted)


def _struck(fighter: Fighter, outcome: Outcome, stunning: str) -> Fighter:
    hurt = Fighter(fighter.name, health.hurt(fighter.health, outcome.damage, outcome.stunning, stunning), *fighter[2:])
    if outcome.knockback:
        return hurt._replace(prone=True)
    return hurt._replace(powers_off=True) if outcome.powers and outcome.powers.failed else hurt
