"""A sheet's figures in a fight: on arrival, after a correction, and from one fight to the next."""

from rules.three_d6 import combat, encounter, exchanges
from rules.three_d6.encounter import Encounter
from rules.three_d6.play.records import Character


def refit(state: Encounter, who: str, character: Character, before: Character | None) -> Encounter:
    at, weapons = exchanges.position(state, who), tuple(attack.name for attack in character.attacks)
    old = state.fighters[at]
    fighter = old._replace(weapons=weapons, broken=tuple(name for name in old.broken if name in (weapons or ("",))))
    if before is None:
        return state.with_fighter(at, fighter)
    ranked = combat.Character(who, character.physical, character.kind, character.player)
    gained = character.ep - old.max_ep
    fighter = fighter._replace(character=ranked, max_ep=character.ep, ep=old.ep + max(0, gained))
    if fighter.ep > 0:
        fighter = fighter._replace(rounds_out=0)
    refitted = exchanges.suffer(state.with_fighter(at, fighter), at, max(0, -gained))
    return encounter.line_up(refitted.fighters) if _waiting(state) else refitted


def carry(state: Encounter, who: str, last: Encounter, was: str) -> Encounter:
    at, old = exchanges.position(state, who), last.fighters[exchanges.position(last, was)]
    rested = old._replace(stance=0, actions_left=0, spent=(), loses_activation=False, fell_during="")
    carried = state.with_fighter(at, encounter.tested(rested)._replace(character=state.fighters[at].character))
    return encounter.line_up(carried.fighters) if _waiting(state) else carried


def _waiting(state: Encounter) -> bool:
    """Whether the first activation has yet to be played."""
    first = state.round == 1 and not any(map(encounter.has_turn, state.fighters[: state.turn]))
    untouched = state.fighters[state.turn].actions_left == combat.ACTIONS_PER_TURN or state.fighters[state.turn].ep <= 0
    return first and untouched and not any(fighter.loses_activation for fighter in state.fighters)
