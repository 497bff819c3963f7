"""Whose phase it is. The Initiative rolled and the number of passes are given."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rules.core import Positive
from rules.shadowrun import defence, hazards, initiative
from rules.shadowrun.condition import Condition
from rules.shadowrun.rulesets import Ruleset


class Fighter(NamedTuple):
    name: str
    condition: Condition
    passes: Positive = 1
    extra_pass: bool = False
    """Bought with Edge, for this Combat Turn."""
    goes_first: bool = False
    """Bought with Edge, for the fighter's next phase."""
    defences: int = 0
    """Since the fighter last acted."""
    shocked_turns: int = 0
    """Combat Turns left without attacking, this one included."""
    initiative: int = 0
    """As rolled, before wounds."""
    wounds_in_initiative: int = 0
    """Dice of wound penalty that `initiative` is taken to allow for already."""
    initiative_due: bool = False
    """A Combat Turn has begun, and the fighter has neither rolled again nor acted."""
    full_defence: Literal["no", "declared", "held"] = "no"
    """It is `declared` for the rest of the fighter's own phase, then `held` until their next one starts."""
    jolted_turns: int = 0
    """Combat Turns left with the published game's penalty for a shock, this one included."""

    @property
    def score(self) -> int:
        return initiative.wounded(self.initiative, max(0, -self.condition.modifier - self.wounds_in_initiative))

    @property
    def can_buy_pass(self) -> bool:
        return not self.extra_pass and self.passes < initiative.MOST_PASSES

    @property
    def shock_modifier(self) -> int:
        return hazards.SHOCK_MODIFIER["published"] if self.jolted_turns else 0

    @property
    def can_stand_up(self) -> bool:
        return self.condition.prone and not self.shocked_turns

    @property
    def defence_modifier(self) -> int:
        prone = defence.ALWAYS["prone"] if self.condition.prone else 0
        return self.condition.modifier + self.shock_modifier + prone + defence.PER_EARLIER_DEFENCE * self.defences


class Encounter(NamedTuple):
    fighters: tuple[Fighter, ...]
    """Best Initiative first."""
    turn: int = 1
    initiative_pass: int = 1
    acted: tuple[int, ...] = ()
    """The positions of those who have had their phase in this pass."""


def seat(encounter: Encounter, fighters: Sequence[Fighter]) -> Encounter:
    """Carry on with these fighters, best Initiative first, and ties in the order given.

    Those who have had their phase in this pass do not get another.
    """
    acted = {encounter.fighters[position].name for position in encounter.acted}
    ordered = tuple(sorted(fighters, key=lambda fighter: -fighter.score))
    return encounter._replace(
        fighters=ordered, acted=tuple(at for at, fighter in enumerate(ordered) if fighter.name in acted)
    )


def waiting(encounter: Encounter) -> list[int]:
    """The positions of those yet to act in this pass, starting with whoever acts now."""
    due = [
        position
        for position, fighter in enumerate(encounter.fighters)
        if position not in encounter.acted
        and not fighter.condition.out
        and fighter.passes + fighter.extra_pass >= encounter.initiative_pass
    ]
    return sorted(due, key=lambda position: not encounter.fighters[position].goes_first)


def end_phase(encounter: Encounter) -> Encounter:
    """Move on to the next fighter, pass or Combat Turn."""
    if queue := waiting(encounter):
        fighters = list(encounter.fighters)
        fighters[queue[0]] = _after_phase(fighters[queue[0]])
        encounter = encounter._replace(fighters=tuple(fighters), acted=(*encounter.acted, queue[0]))
    if waiting(encounter):
        return encounter
    next_pass = encounter._replace(initiative_pass=encounter.initiative_pass + 1, acted=())
    if waiting(next_pass):
        return next_pass
    return Encounter(tuple(map(_next_turn, encounter.fighters)), encounter.turn + 1)


def settle(encounter: Encounter) -> Encounter:
    """The pass ends once nobody is left to act in it, unless nobody is standing."""
    stalled = not waiting(encounter) and not all(fighter.condition.out for fighter in encounter.fighters)
    return end_phase(encounter) if stalled else encounter


def defend(fighter: Fighter) -> Fighter:
    return fighter._replace(defences=fighter.defences + 1)


def start_full_defence(encounter: Encounter, position: int) -> Encounter:
    fighters, acting = list(encounter.fighters), waiting(encounter)[:1] == [position]
    fighters[position] = fighters[position]._replace(full_defence="declared" if acting else "held")
    return encounter._replace(fighters=tuple(fighters))


def on_full_defence(encounter: Encounter, position: int) -> bool:
    fighter = encounter.fighters[position]
    if fighter.full_defence == "no" or fighter.condition.out:
        return False
    return fighter.full_defence == "declared" or waiting(encounter)[:1] != [position]


def shock(fighter: Fighter, net_hits: int, ruleset: Ruleset = "sheet", resisted: bool = False) -> Fighter:
    """After the test against electricity."""
    turns = hazards.shock_turns(net_hits)
    if hazards.SHOCK_MODIFIER[ruleset]:
        fighter = fighter._replace(jolted_turns=max(fighter.jolted_turns, turns))
    if resisted:
        return fighter
    floored = fighter.condition._replace(prone=True)
    return fighter._replace(condition=floored, shocked_turns=max(fighter.shocked_turns, turns))


def _after_phase(fighter: Fighter) -> Fighter:
    return fighter._replace(
        defences=0,
        goes_first=False,
        initiative_due=False,
        full_defence="held" if fighter.full_defence == "declared" else "no",
    )


def _next_turn(fighter: Fighter) -> Fighter:
    return fighter._replace(
        extra_pass=False,
        initiative_due=True,
        shocked_turns=max(0, fighter.shocked_turns - 1),
        jolted_turns=max(0, fighter.jolted_turns - 1),
    )
