"""A fight as it goes on: unspent actions, armour and vitality. Each function returns a new state."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rules.core import OURS, AnySign
from rules.vitality import attacks, combat, damage


class Fighter(NamedTuple):
    name: str
    vitality: AnySign
    armour: damage.Armour = damage.Armour()
    zone_tops: tuple[int, ...] = ()
    minion: bool = False
    actions: combat.Actions = combat.Actions()
    wounds: tuple[int, ...] = ()
    """The zone of each wound. A minion's are narrated, so none is kept."""
    burnt: bool = False
    hampered: bool = False
    """A critical dodge has put their next attack at a disadvantage."""
    initiative: int = 0
    """Whatever number the table orders its fights by."""
    full_vitality: int = 0
    strikes_back: str = ""
    """The name of the one on whom a critical block has won them a free attack. Attacking anyone else forfeits it."""


class Encounter(NamedTuple):
    fighters: tuple[Fighter, ...]
    order: tuple[int, ...]
    """Positions in `fighters`, as they act this round."""
    next_order: tuple[int, ...]
    round: int = 1
    turn: int = 0

    @property
    def acting(self) -> int:
        """The position in `fighters` of the one whose turn it is."""
        return self.order[self.turn]


def join(encounter: Encounter, fighter: Fighter) -> Encounter:
    """A newcomer goes behind everyone whose initiative is as high. If that place has gone by, they wait a round."""
    place = sum(other.initiative >= fighter.initiative for other in encounter.fighters)
    order, next_order = (
        (*listed[:place], len(encounter.fighters), *listed[place:])
        for listed in (encounter.order, encounter.next_order)
    )
    turn = order.index(encounter.acting) if encounter.fighters else 0
    return Encounter((*encounter.fighters, fighter), order, next_order, encounter.round, turn)


def leave(encounter: Encounter, position: int) -> Encounter:
    """Someone else must remain."""
    while encounter.acting == position:
        encounter = next_turn(encounter)

    def without(order: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(at - (at > position) for at in order if at != position)

    leaver, others = encounter.fighters[position], encounter.fighters[:position] + encounter.fighters[position + 1 :]
    fighters = tuple(one._replace(strikes_back="") if is_free(one, leaver) else one for one in others)
    turn = encounter.turn - (encounter.order.index(position) < encounter.turn)
    return Encounter(fighters, without(encounter.order), without(encounter.next_order), encounter.round, turn)


def next_turn(encounter: Encounter) -> Encounter:
    """Everyone's actions come back when a new round begins."""
    if encounter.turn + 1 < len(encounter.order):
        return Encounter(*encounter[:-1], encounter.turn + 1)
    rested = tuple(one if all(one.actions) else one._replace(actions=combat.Actions()) for one in encounter.fighters)
    return Encounter(rested, encounter.next_order, encounter.next_order, encounter.round + 1)


def settle(encounter: Encounter) -> Encounter:
    """Those with no vitality left are skipped, unless nobody has any."""
    while encounter.fighters[encounter.acting].vitality <= 0 and any(each.vitality > 0 for each in encounter.fighters):
        encounter = next_turn(encounter)
    return encounter


def swap_initiative(encounter: Encounter, one: int, other: int) -> Encounter:
    """One reward of a critical dodge. It holds from the next round, so that nobody gains or loses a turn."""
    swapped = {one: other, other: one}
    fighters = tuple(
        fighter._replace(initiative=encounter.fighters[swapped.get(at, at)].initiative)
        for at, fighter in enumerate(encounter.fighters)
    )
    return encounter._replace(fighters=fighters, next_order=tuple(swapped.get(at, at) for at in encounter.next_order))


def reorder(encounter: Encounter, initiatives: Sequence[int], started: bool) -> Encounter:
    """New initiatives, by position. Once the fight has started they hold from the next round."""
    fighters = tuple(one._replace(initiative=score) for one, score in zip(encounter.fighters, initiatives, strict=True))
    order = tuple(sorted(encounter.next_order, key=lambda at: -initiatives[at]))
    seated = encounter._replace(fighters=fighters, next_order=order)
    return seated if started else seated._replace(order=order, round=1, turn=0)


def is_free(attacker: Fighter, target: Fighter) -> bool:
    """Whether this attack was won by a critical block. It then costs no action, and cannot be dodged."""
    return attacker.strikes_back == target.name != ""


def exchange(encounter: Encounter, by: int, at: int, outcome: attacks.Outcome, swaps: bool = False) -> Encounter:
    """All that follows from one attack. A critical dodge hampers the attacker, or else `swaps` the initiatives.

    The game master may allow an attack or a defence with no action left, which then costs nothing.
    """
    fighters = list(encounter.fighters)
    attacker, target, hit = fighters[by], fighters[at], outcome.hit
    rewarded = outcome.critical_defence and outcome.defence == "dodge"
    main = attacker.actions.main and is_free(attacker, target)
    fighters[by] = attacker._replace(
        actions=combat.Actions(attacker.actions.movement, main), hampered=rewarded and not swaps, strikes_back=""
    )
    if outcome.critical_defence and outcome.defence == "block":
        target = target._replace(strikes_back=attacker.name)
    if outcome.defence and combat.can_pay(target.actions, outcome.defence):
        target = defend(target, outcome.defence)
    if hit:
        target = target._replace(
            vitality=target.vitality - hit.taken,
            armour=hit.armour,
            burnt=target.burnt or outcome.burnt,
            wounds=(*target.wounds, outcome.wound_zone) if outcome.wound_zone else target.wounds,
        )
    fighters[at] = target
    after = Encounter(tuple(fighters), *encounter[1:])
    return swap_initiative(after, by, at) if rewarded and swaps else after


def hamper(attacker: Fighter) -> Fighter:
    """The other reward of a critical dodge."""
    return attacker._replace(hampered=True)


def spend(fighter: Fighter, action: Literal["movement", "main"]) -> Fighter:
    if not getattr(fighter.actions, action):
        raise ValueError(f"the {action} action is already spent")
    return fighter._replace(actions=fighter.actions._replace(**{action: False}))


def attack(fighter: Fighter) -> Fighter:
    """Hit or miss, it takes the main action."""
    return spend(fighter, "main")._replace(hampered=False, strikes_back="")


def defend(fighter: Fighter, defence: combat.Defence) -> Fighter:
    return fighter._replace(actions=combat.after_defence(fighter.actions, defence))


def take_hit(
    fighter: Fighter, points: int, kind: damage.DamageType, readings: damage.Readings = damage.OUR_READINGS
) -> Fighter:
    """`points` is the damage before armour."""
    landed = damage.hit(points, kind, fighter.armour, readings)
    hurt = lose_vitality(fighter, landed.taken, readings.wound)
    return hurt._replace(armour=landed.armour, burnt=fighter.burnt or kind.burns)


def lose_vitality(fighter: Fighter, points: int, reading: str = OURS) -> Fighter:
    """For damage that armour does not meet, such as a fall. `reading` is that of the ruling on wounds."""
    if points < 0:
        raise ValueError("damage cannot be negative")
    hurt = fighter._replace(vitality=fighter.vitality - points)
    if fighter.minion or not damage.wounds(fighter.vitality, points, fighter.zone_tops, reading):
        return hurt
    return hurt._replace(wounds=(*fighter.wounds, damage.zone(hurt.vitality, fighter.zone_tops)))


def regain_vitality(fighter: Fighter, points: int) -> Fighter:
    """The source leaves healing to another page, so the points are given and the wounds stay."""
    return fighter._replace(vitality=min(max(fighter.full_vitality, fighter.vitality), fighter.vitality + points))
