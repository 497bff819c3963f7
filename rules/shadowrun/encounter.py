"""Whose phase it is, and what each fighter has spent or suffered."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Literal, NamedTuple

from rules.core import Positive
from rules.shadowrun import defence, hazards, initiative, phase
from rules.shadowrun.condition import Condition
from rules.shadowrun.phase import Deed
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
    edge: int = 0
    """The attribute. At 0, no count is kept."""
    edge_spent: int = 0
    owes_phase: bool = False
    """A full defence out of turn has taken the Complex Action of their next phase."""

    @property
    def edge_left(self) -> int:
        return self.edge - self.edge_spent

    @property
    def score(self) -> int:
        wounds = -self.condition.modifier - self.wounds_in_initiative
        return initiative.wounded(self.initiative, wounds) if wounds > 0 else self.initiative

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


_SCORE = attrgetter("score")
# A forecast takes the same fighters through the same steps, and a look-up is quicker than a copy.
_remembered = lru_cache(maxsize=4096)


class Encounter(NamedTuple):
    fighters: tuple[Fighter, ...]
    """Best Initiative first."""
    turn: int = 1
    initiative_pass: int = 1
    acted: tuple[int, ...] = ()
    """The positions of those who have had their phase in this pass."""
    deeds: tuple[Deed, ...] = ()
    """What has been done since the last phase ended."""


def position_of(encounter: Encounter, name: str) -> int:
    for position, fighter in enumerate(encounter.fighters):
        if fighter.name == name:
            return position
    raise KeyError(name)


def named(encounter: Encounter, name: str) -> Fighter:
    for fighter in encounter.fighters:
        if fighter.name == name:
            return fighter
    raise KeyError(name)


def seat(encounter: Encounter, fighters: Sequence[Fighter]) -> Encounter:
    """Carry on with these fighters, best Initiative first, and ties in the order given.

    Those who have had their phase in this pass do not get another.
    """
    seated, turn, initiative_pass, acted, deeds = encounter
    ordered = tuple(sorted(fighters, key=_SCORE, reverse=True))
    if acted:
        names = {seated[position].name for position in acted}
        acted = tuple([at for at, fighter in enumerate(ordered) if fighter.name in names])
    return Encounter(ordered, turn, initiative_pass, acted, deeds)


def replaced(encounter: Encounter, position: int, fighter: Fighter) -> Encounter:
    """Wounds count in the Initiative score, so the order may change."""
    fighters, turn, initiative_pass, acted, deeds = encounter
    changed = (*fighters[:position], fighter, *fighters[position + 1 :])
    if fighter.condition.modifier != fighters[position].condition.modifier:
        return seat(Encounter(changed, turn, initiative_pass, acted, deeds), changed)
    return Encounter(changed, turn, initiative_pass, acted, deeds)


def waiting(encounter: Encounter) -> list[int]:
    """The positions of those yet to act in this pass, starting with whoever acts now."""
    due: list[int] = []
    while (position := acting(encounter._replace(acted=(*encounter.acted, *due)))) is not None:
        due.append(position)
    return due


def acting(encounter: Encounter) -> int | None:
    """The position of whoever acts now: the first who is due, unless one who is due has spent Edge to go first."""
    fighters, _, initiative_pass, acted, _ = encounter
    first = None
    for position, fighter in enumerate(fighters):
        if (
            (first is None or fighter.goes_first)
            and position not in acted
            and fighter.passes + fighter.extra_pass >= initiative_pass
            and not fighter.condition.out
        ):
            if fighter.goes_first:
                return position
            first = position
    return first


def end_phase(encounter: Encounter) -> Encounter:
    """Move on to the next fighter, pass or Combat Turn."""
    fighters, turn, initiative_pass, acted, _ = encounter
    if (at := acting(encounter)) is not None:
        fighters = (*fighters[:at], _after_phase(fighters[at]), *fighters[at + 1 :])
        if acting(same_pass := Encounter(fighters, turn, initiative_pass, (*acted, at))) is not None:
            return same_pass
    if acting(next_pass := Encounter(fighters, turn, initiative_pass + 1)) is not None:
        return next_pass
    return Encounter(tuple(map(_next_turn, fighters)), turn + 1)


def settle(encounter: Encounter) -> Encounter:
    """The pass ends once nobody is left to act in it, unless nobody is standing."""
    stalled = acting(encounter) is None and not all(fighter.condition.out for fighter in encounter.fighters)
    return end_phase(encounter) if stalled else encounter


@_remembered
def rerolled(fighter: Fighter, score: int) -> Fighter:
    return fighter._replace(initiative=score, wounds_in_initiative=0, initiative_due=False)


@_remembered
def defend(fighter: Fighter) -> Fighter:
    return fighter._replace(defences=fighter.defences + 1)


def start_full_defence(encounter: Encounter, position: int) -> Encounter:
    """It takes a Complex Action: that of this phase if it is theirs, or else that of their next."""
    fighter = encounter.fighters[position]
    if acting(encounter) != position:
        return replaced(encounter, position, fighter._replace(full_defence="held", owes_phase=True))
    declared = replaced(encounter, position, fighter._replace(full_defence="declared"))
    return act(declared, Deed(fighter.name, "full_defence"))


def act(encounter: Encounter, deed: Deed) -> Encounter:
    return Encounter(*encounter[:-1], phase.after(encounter.deeds, deed))


def spend_edge(fighter: Fighter, points: int = 1) -> Fighter:
    return fighter._replace(edge_spent=min(fighter.edge, fighter.edge_spent + points))


def on_full_defence(encounter: Encounter, position: int) -> bool:
    fighter = encounter.fighters[position]
    if fighter.full_defence == "no" or fighter.condition.out:
        return False
    return fighter.full_defence == "declared" or acting(encounter) != position


def shock(fighter: Fighter, net_hits: int, ruleset: Ruleset = "sheet", resisted: bool = False) -> Fighter:
    """After the test against electricity."""
    turns = hazards.shock_turns(net_hits)
    if hazards.SHOCK_MODIFIER[ruleset]:
        fighter = fighter._replace(jolted_turns=max(fighter.jolted_turns, turns))
    if resisted:
        return fighter
    floored = fighter.condition._replace(prone=True)
    return fighter._replace(condition=floored, shocked_turns=max(fighter.shocked_turns, turns))


@_remembered
def _after_phase(fighter: Fighter) -> Fighter:
    return fighter._replace(
        defences=0,
        goes_first=False,
        initiative_due=False,
        owes_phase=False,
        full_defence="held" if fighter.full_defence == "declared" else "no",
    )


@_remembered
def _next_turn(fighter: Fighter) -> Fighter:
    return fighter._replace(
        extra_pass=False,
        initiative_due=True,
        shocked_turns=max(0, fighter.shocked_turns - 1),
        jolted_turns=max(0, fighter.jolted_turns - 1),
    )
