"""What one fighter does to another in a fight: attacks, Help and Hinder. Each function returns a new state."""

from typing import Literal

from rules.three_d6 import damage, encounter, strikes
from rules.three_d6.encounter import Encounter, Fighter

Spare = Literal["keep", "plan", "defend"]
"""What an attacker does with the action that the attack leaves them."""


def position(state: Encounter, name: str) -> int:
    fighters = state.fighters
    if fighters[state.turn].character.name == name:
        return state.turn
    for at, fighter in enumerate(fighters):
        if fighter.character.name == name:
            return at
    raise ValueError(f"{name} is not in this fight")


def sway(state: Encounter, at: int, helps: bool) -> Encounter:
    """Whoever is acting spends an action to help this fighter, or to hinder them."""
    other = state.fighters[at]
    swayed = other._replace(helped=True) if helps else other._replace(hindered=True)
    acting = encounter.act(state.fighters[state.turn], "help_or_hinder")
    return state.with_fighter(state.turn, acting).with_fighter(at, swayed)


def whole_weapons(fighter: Fighter) -> list[str]:
    """A fighter with no listed weapon may still hold one, which has no name."""
    return [name for name in fighter.weapons or ("",) if name not in fighter.broken]


def break_weapon(fighter: Fighter, name: str) -> Fighter:
    return fighter._replace(broken=(*fighter.broken, name)) if name in whole_weapons(fighter) else fighter


def braced(target: Fighter) -> Fighter:
    """The target once they have defended out of turn, if that gains them anything."""
    if target.ep <= 0 or target.stance == damage.FULL_DEFENCE:
        return target
    return encounter.react(target._replace(actions_left=0))._replace(actions_left=target.actions_left)


def suffer(state: Encounter, at: int, points: int) -> Encounter:
    """Whoever falls in their own activation has had it. Their try at stabilising waits for the next."""
    hurt = encounter.hurt(state, at, points)
    felled = state.fighters[state.turn].ep > 0 >= hurt.fighters[state.turn].ep
    return encounter.next_turn(hurt) if felled and any(fighter.ep > 0 for fighter in hurt.fighters) else hurt


def attack(
    state: Encounter, by: int, at: int, weapon: str | None, strike: strikes.Strike, spare: Spare = "keep"
) -> Encounter:
    """All that follows from one attack. `weapon` is None for bare hands.

    The game master may allow an attack, or its planning, with no action left, which then costs nothing.
    """
    attacker = encounter.tested(state.fighters[by])
    if spare == "plan" and attacker.actions_left > 1:
        attacker = encounter.act(attacker, "plan")
    if "hit" in encounter.open_actions(attacker):
        attacker = encounter.act(attacker, "hit")
    if spare == "defend" and attacker.actions_left:
        attacker = encounter.act(attacker, "defend")
    if strike.result.critical_failure and weapon is not None:
        attacker = break_weapon(attacker, weapon)
    state = state.with_fighter(by, attacker)
    return suffer(state, at, strike.damage) if strike.damage else state
