"""A fight as it goes on: activations, stances, Energy Points and injuries. Each function returns a new state."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.core import AnySign, Positive
from rules.three_d6 import checks, combat, damage, injury

BLACKOUT_ROUNDS = injury.BLACKOUT_SECONDS // combat.ROUND_SECONDS
UNAIDED_ROUNDS = injury.UNAIDED_SECONDS // combat.ROUND_SECONDS
_AFTER_A_HIT = tuple(action for action in combat.ACTIONS if action not in ("hit", "plan"))


class Fighter(NamedTuple):
    character: combat.Character
    max_ep: Positive
    ep: AnySign
    stance: int = 0
    """The extra successes needed to hit them."""
    actions_left: int = 0
    spent: tuple[combat.Action, ...] = ()
    """The actions of this activation, in order."""
    loses_activation: bool = False
    damage_per_turn: int = 0
    rounds_out: int = 0
    """Until they come round, from a blackout or from critical condition."""
    tried_stabilising: bool = False
    crippled: bool = False
    fell_during: str = ""
    """The name of the one whose activations count down `rounds_out`. With none, their own do."""
    helped: bool = False
    hindered: bool = False
    """Like `helped`, it holds for their next test."""
    weapons: tuple[str, ...] = ()
    """By name, the broken ones included."""
    broken: tuple[str, ...] = ()

    @property
    def state(self) -> injury.State:
        return injury.state(self.ep, self.character.kind == "robot")


class Encounter(NamedTuple):
    fighters: tuple[Fighter, ...]
    """In acting order."""
    round: int = 1
    turn: int = 0
    """The position of the fighter whose activation it is."""

    def with_fighter(self, position: int, fighter: Fighter) -> "Encounter":
        fighters = list(self.fighters)
        fighters[position] = fighter
        return Encounter(tuple(fighters), self.round, self.turn)


def begin(fighters: Iterable[Fighter]) -> Encounter:
    ordered = tuple(sorted(fighters, key=lambda fighter: fighter.character.precedence()))
    if not ordered:
        raise ValueError("an encounter needs a fighter")
    return Encounter(ordered).with_fighter(0, activate(ordered[0]))


def line_up(fighters: Iterable[Fighter]) -> Encounter:
    """Before the fight. Unlike `begin`, no time passes, so it can be done again for each newcomer."""
    ordered = sorted(fighters, key=lambda fighter: fighter.character.precedence())
    waiting = Encounter(tuple(fighter._replace(actions_left=0) for fighter in ordered))
    turn = next((position for position, fighter in enumerate(ordered) if has_turn(fighter)), 0)
    actions = combat.ACTIONS_PER_TURN if ordered[turn].ep > 0 else 0
    return waiting.with_fighter(turn, ordered[turn]._replace(actions_left=actions))._replace(turn=turn)


def has_turn(fighter: Fighter) -> bool:
    """The fallen have nothing to do, but for a player's one try at stabilising. A fallen NPC is out of the story."""
    return fighter.ep > 0 or (fighter.character.player and can_self_stabilise(fighter))


def settle(encounter: Encounter) -> Encounter:
    """Time still passes for those who are skipped."""
    while not has_turn(encounter.fighters[encounter.turn]) and any(map(has_turn, encounter.fighters)):
        encounter = next_turn(encounter)
    return encounter


def join(encounter: Encounter, fighter: Fighter) -> Encounter:
    """A newcomer takes their place in the order. If that place has gone by, they wait for the next round."""
    precedence = fighter.character.precedence()
    place = sum(other.character.precedence() <= precedence for other in encounter.fighters)
    fighters = (*encounter.fighters[:place], fighter, *encounter.fighters[place:])
    return Encounter(fighters, encounter.round, encounter.turn + (place <= encounter.turn))


def leave(encounter: Encounter, position: int) -> Encounter:
    """Someone else must remain."""
    if position == encounter.turn:
        encounter = _hand_on(encounter, reorder=False)
    leaver, follower = (
        encounter.fighters[at % len(encounter.fighters)].character.name for at in (position, position + 1)
    )
    fighters = tuple(
        fighter._replace(fell_during=follower) if fighter.fell_during == leaver else fighter
        for at, fighter in enumerate(encounter.fighters)
        if at != position
    )
    return Encounter(fighters, encounter.round, encounter.turn - (position < encounter.turn))


def next_turn(encounter: Encounter) -> Encounter:
    """A lost activation still comes up, with no actions in it, because stances and damage per turn hang on it."""
    return _hand_on(encounter, reorder=True)


def _hand_on(encounter: Encounter, reorder: bool) -> Encounter:
    """With `reorder`, a Physical that was corrected takes its place as a new round begins."""
    fighters, round_, turn = list(encounter.fighters), encounter.round, encounter.turn + 1
    if (done := fighters[turn - 1]).actions_left or done.spent:
        fighters[turn - 1] = done._replace(actions_left=0, spent=())
    if turn == len(fighters):
        round_, turn = round_ + 1, 0
        if reorder:
            fighters.sort(key=lambda fighter: fighter.character.precedence())
    if name := fighters[turn].character.name:
        for position, fighter in enumerate(fighters):
            if fighter.fell_during == name:
                fighters[position] = _pass_round(fighter)
    fighters[turn] = activate(fighters[turn])
    return Encounter(tuple(fighters), round_, turn)


def activate(fighter: Fighter) -> Fighter:
    if fighter.rounds_out and not fighter.fell_during:
        fighter = _pass_round(fighter)
    fighter = take_damage(fighter, fighter.damage_per_turn)
    actions = combat.ACTIONS_PER_TURN if fighter.ep > 0 and not fighter.loses_activation else 0
    if not (actions or fighter.stance or fighter.actions_left or fighter.spent or fighter.loses_activation):
        return fighter
    return fighter._replace(stance=0, actions_left=actions, spent=(), loses_activation=False)


def open_actions(fighter: Fighter) -> tuple[combat.Action, ...]:
    if not fighter.actions_left:
        return ()
    return _AFTER_A_HIT if "hit" in fighter.spent else combat.ACTIONS


def act(fighter: Fighter, action: combat.Action) -> Fighter:
    if action not in open_actions(fighter):
        raise ValueError(f"{action} is not open to this fighter")
    return fighter._replace(
        actions_left=fighter.actions_left - 1,
        spent=(*fighter.spent, action),
        stance=fighter.stance + (action == "defend"),
    )


def has_advantage(fighter: Fighter) -> bool:
    """On the attack that they make now."""
    return fighter.helped or fighter.spent[-1:] == ("plan",)


def has_disadvantage(fighter: Fighter) -> bool:
    return fighter.hindered or fighter.state == "weakened"


def attack_dice(fighter: Fighter, advantage: bool = False, disadvantage: bool = False) -> int:
    """Planning, Help, Hinder and being weakened are counted here. The arguments are for any other cause."""
    return checks.dice_count(advantage or has_advantage(fighter), disadvantage or has_disadvantage(fighter))


def tested(fighter: Fighter) -> Fighter:
    """A test uses up Help and Hinder."""
    return fighter._replace(helped=False, hindered=False) if fighter.helped or fighter.hindered else fighter


def can_react(fighter: Fighter) -> bool:
    """Whether a defence out of turn is possible and would gain anything."""
    return fighter.ep > 0 and fighter.stance < damage.FULL_DEFENCE and not fighter.actions_left


def react(fighter: Fighter) -> Fighter:
    """Defend out of turn: always the full stance, at the cost of the next activation."""
    if not can_react(fighter):
        raise ValueError("this fighter cannot defend out of turn")
    return fighter._replace(stance=damage.FULL_DEFENCE, loses_activation=True)


def take_damage(fighter: Fighter, points: int) -> Fighter:
    """`points` is what is left after protection."""
    if points < 0:
        raise ValueError("damage cannot be negative")
    if not points:
        return fighter
    struck = fighter._replace(ep=fighter.ep - points)
    if struck.ep > 0 or fighter.ep < 0:
        return struck
    rounds = UNAIDED_ROUNDS if struck.ep < 0 else BLACKOUT_ROUNDS
    return struck._replace(stance=0, actions_left=0, rounds_out=rounds, tried_stabilising=False, fell_during="")


def hurt(encounter: Encounter, position: int, points: int) -> Encounter:
    """Damage dealt during the current activation. A wait that it starts ends at this same place in the order."""
    before = encounter.fighters[position]
    after = take_damage(before, points)
    if points and before.ep >= 0 >= after.ep:
        after = after._replace(fell_during=encounter.fighters[encounter.turn].character.name)
    return encounter.with_fighter(position, after)


def stabilise(fighter: Fighter) -> Fighter:
    """Back to 0 EP, awake, and with no after-effects. Like any care, it ends damage per turn."""
    if fighter.state != "critical":
        raise ValueError("only a fighter in critical condition can be stabilised")
    return fighter._replace(ep=0, rounds_out=0, damage_per_turn=0)


def give_first_aid(helper: Fighter, patient: Fighter) -> tuple[Fighter, Fighter]:
    if helper.actions_left < injury.STABILISE_ACTIONS:
        raise ValueError("stabilising takes a whole activation")
    return helper._replace(actions_left=helper.actions_left - injury.STABILISE_ACTIONS), stabilise(patient)


def can_self_stabilise(fighter: Fighter) -> bool:
    return fighter.state == "critical" and not fighter.tried_stabilising


def self_stabilise(fighter: Fighter, succeeded: bool) -> Fighter:
    if not can_self_stabilise(fighter):
        raise ValueError("this fighter cannot try to stabilise")
    tried = tested(fighter)._replace(tried_stabilising=True)
    return stabilise(tried) if succeeded else tried


def heal(fighter: Fighter, points: int) -> Fighter:
    """Care starts from 0 for a fighter in critical condition, and ends damage per turn."""
    if points < 0:
        raise ValueError("healing cannot be negative")
    if not points:
        return fighter
    return fighter._replace(ep=min(fighter.max_ep, max(0, fighter.ep) + points), rounds_out=0, damage_per_turn=0)


def _pass_round(fighter: Fighter) -> Fighter:
    if fighter.rounds_out == 1 and fighter.state == "critical":
        return fighter._replace(ep=0, rounds_out=0, crippled=True)
    return fighter._replace(rounds_out=max(0, fighter.rounds_out - 1))
