"""Play a fight to its end, with the tracker's own turns and a few stated tactics."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from rules.core.characters.reading import attacks_of
from rules.core.declaring.switches import Switches
from rules.core.fights.attacking import bout_of
from rules.core.fights.combat import AnyBout, AnyCombat
from rules.core.fights.fight import Fight, character
from rules.core.fights.lineup import enlist
from rules.core.fights.tracker import Move
from rules.core.forecast.reach import Reach
from rules.core.forecast.tactics import Tactics
from rules.core.odds.cup import Cup

MAX_ROUNDS = 100
Strike: TypeAlias = Callable[[Any, Cup], tuple[Any, int]]


class Ending(NamedTuple):
    winner: int | None
    rounds: int
    state: Any
    damage: dict[str, int]
    """Dealt by each combatant."""


class Arena:
    """All that stays the same from one playing of a fight to the next."""

    def __init__(
        self, combat: AnyCombat, fight: Fight[Any], sides: Sequence[Sequence[str]], tactics: Tactics, switches: Switches
    ) -> None:
        self.combat, self.fight, self.sides, self.tactics, self.switches = combat, fight, sides, tactics, switches
        self.side_of = {who: side for side, members in enumerate(sides) for who in members}
        self.characters = {who: character(combat, fight.plain(who)).record for who in self.side_of}
        self.moves = {move.name: move for move in combat.tracker.moves}
        self.reach = Reach(combat, fight, sides, self._bouts)
        self.boxes = {who: _boxes_left(combat, fight, who) for who in self.side_of}
        self.already_dead = {who for who in self.side_of if combat.status(fight.state, who) == "dead"}
        self._best: dict[tuple[int, int], int] = {}
        self._strikes: dict[tuple[str, str], tuple[Any, Strike]] = {}

    def play(self, cup: Cup) -> Ending:
        combat, state, side_of, strikes = self.combat, self.fight.state, self.side_of, self._strikes
        advance, settle, opening = combat.tracker.advance, combat.tracker.settle, combat.opening
        surprised = self.tactics.surprised
        acting, round_of, status, ready = combat.acting, combat.round, combat.status, combat.ready
        damage = dict.fromkeys(self.side_of, 0)
        targets: dict[str, str] = {}
        if not self.fight.started:
            state = self._rolled_initiative(state, cup, started=False)
        first = now = round_of(state)
        standing = self._standing(state)
        while not (beaten := self._beaten(standing)) and self.reach.can_end(state, standing):
            fell = False
            while not fell:
                if round_of(state) != now:
                    now = round_of(state)
                    if now - first >= MAX_ROUNDS:
                        return Ending(None, MAX_ROUNDS, state, damage)
                    if combat.initiative and combat.initiative.each_round:
                        state = self._rolled_initiative(state, cup, started=True)
                    if self._standing(state) != standing:
                        break
                who, theirs = acting(state), True
                if who is not None and (now > first or side_of[who] != surprised):
                    while name := opening(state, who):
                        state = self.move(state, who, self.moves[name])
                        theirs = acting(state) == who
                    foes, target = standing[1 - side_of[who]], targets.get(who, "")
                    if target not in foes:
                        target = targets[who] = self._picked(who, foes, targets, cup)
                    attack, strike = strikes.get((who, target)) or self._prepared(who, target)
                    if ready(state, who, attack):
                        state, dealt = strike(state, cup)
                        damage[who] += dealt
                        fell = status(state, target) != "standing" or status(state, who) != "standing"
                        if fell or ((theirs := acting(state) == who) and ready(state, who, attack)):
                            continue
                state = settle(advance(state) if theirs else state)
            standing = self._standing(state)
            if not self._beaten(standing):
                state = settle(state)
        return Ending(1 - beaten[0] if len(beaten) == 1 else None, now - first + 1, state, damage)

    def striker(self, bout: AnyBout, attack: int) -> Strike:
        return self.combat.striker(bout)

    def move(self, state: Any, who: str, move: Move[Any]) -> Any:
        return move.apply(state, who, switches=self.switches) if move.ruled else move.apply(state, who)

    def _rolled_initiative(self, state: Any, cup: Cup, started: bool) -> Any:
        initiative = self.combat.initiative
        if not initiative or not initiative.roll:
            return state
        roll, member = initiative.roll, self.fight.member
        shared: dict[str, int] = {}
        for who, record in self.characters.items():
            if (member(who).group or who) not in shared:
                shared[member(who).group or who] = roll(state, who, record, cup)
        scores = {who: shared[member(who).group or who] for who in self.characters}
        return self.combat.tracker.settle(initiative.seat(state, scores, started))

    def _standing(self, state: Any) -> list[list[str]]:
        status = self.combat.status
        return [[who for who in side if status(state, who) == "standing"] for side in self.sides]

    def _beaten(self, standing: Sequence[Sequence[str]]) -> list[int]:
        beaten = []
        for side, (left, whole, yields) in enumerate(zip(standing, self.sides, self.tactics.gives_up, strict=True)):
            lost = len(whole) - len(left)
            if not left or (yields == "half" and 2 * lost >= len(whole)) or (yields == "first" and lost):
                beaten.append(side)
        return beaten

    def _picked(self, who: str, foes: Sequence[str], targets: dict[str, str], cup: Cup) -> str:
        side = self.side_of[who]
        foes = [foe for foe in foes if foe in self.reach.prey[who]] or foes
        if self.tactics.targets[side] == "weakest":
            return min(foes, key=self.boxes.__getitem__)
        if self.tactics.targets[side] == "focus":
            for ally in self.sides[side]:
                if targets.get(ally) in foes:
                    return targets[ally]
        return foes[int(cup.random() * len(foes))]

    def _bouts(self, who: str, target: str) -> list[AnyBout]:
        count = len(attacks_of(self.combat.sheet, self.characters[who]))
        return [bout_of(self.combat, self.fight, who, target, attack, self.switches) for attack in range(count)]

    def _prepared(self, who: str, target: str) -> tuple[Any, Strike]:
        bouts, kinds = self._bouts(who, target), (self.fight.member(who).sheet, self.fight.member(target).sheet)
        if kinds not in self._best:
            # Between unhurt combatants, so that the choice does not hang on which of a kind met first.
            self._best[kinds] = 0 if len(bouts) == 1 else self._best_attack(who, target)
        best = self._best[kinds]
        return self._strikes.setdefault((who, target), (bouts[best].attack, self.striker(bouts[best], best)))

    def _best_attack(self, who: str, target: str) -> int:
        duel = Fight(self.combat.tracker.empty, settings=self.fight.settings)
        for one in (who, target):
            duel = enlist(self.combat, duel, self.fight.plain(one))
        bouts = [bout._replace(who="1", target="2") for bout in self._bouts(who, target)]
        worth = [(self.combat.mean(duel.state, bout), self.combat.can_hurt(bout)) for bout in bouts]
        return worth.index(max(worth))


def _boxes_left(combat: AnyCombat, fight: Fight[Any], who: str) -> int:
    return min(track.boxes - track.ticked for track in combat.tracks(fight.state, who))
