"""3D6 Système's tracker, as it was in version 1."""

from rules.migrations.patches import Json
from rules.migrations.version_1.inputs import choice, flag, whole
from rules.migrations.version_1.replay import BaseTable, Fighter

_POINTS = {"points": whole(0, 100, 1)}
_KINDS = ("animal", "robot", "non_human", "human", "other")


def _precedence(fighter: Fighter) -> tuple[int, int, bool]:
    return -fighter.physical, _KINDS.index(fighter.kind), not fighter.player


class Table(BaseTable):
    SHEET = {
        "physical": whole(1, 5, 1),
        "ep": whole(1, 100, 6),
        "kind": choice("human", " ".join(_KINDS)),
        "player": flag,
    }
    MOVES = dict.fromkeys(("damage", "heal", "damage_per_turn"), _POINTS) | {
        name: {}
        for name in ("react", "first_aid", "self_stabilise", "fail_to_stabilise", "hit", "plan", "defend", "other")
    }
    turn = 0

    def add(self, fighter: Fighter, started: bool) -> None:
        vars(fighter).update(max_ep=fighter.ep, stance=0, actions=0, spent=(), loses=False, per_turn=0, out=0)
        vars(fighter).update(tried=False, crippled=False)
        place = sum(_precedence(other) <= _precedence(fighter) for other in self.fighters)
        self.fighters.insert(place, fighter)
        if started:
            self.turn += place <= self.turn
            return
        for other in self.fighters:
            other.actions = 0
        self.round, self.turn = 1, 0
        self._activate()

    def remove(self, fighter: Fighter) -> None:
        position = self.fighters.index(fighter)
        if position == self.turn:
            self.next()
        del self.fighters[position]
        self.turn -= position < self.turn

    def next(self) -> None:
        vars(self.fighters[self.turn]).update(actions=0, spent=())
        self.turn = (self.turn + 1) % len(self.fighters)
        self.round += self.turn == 0
        self._activate()

    def _activate(self) -> None:
        fighter = self.fighters[self.turn]
        if fighter.out == 1 and fighter.ep < 0:
            fighter.ep, fighter.crippled = 0, True
        fighter.out = max(0, fighter.out - 1)
        self.damage(fighter, fighter.per_turn)
        vars(fighter).update(stance=0, actions=2 if fighter.ep > 0 and not fighter.loses else 0, spent=(), loses=False)

    def damage(self, fighter: Fighter, points: int) -> None:
        was_critical = fighter.ep < 0
        fighter.ep -= points
        if points and fighter.ep <= 0 and not was_critical:
            vars(fighter).update(stance=0, actions=0, out=20 if fighter.ep < 0 else 10, tried=False)

    def heal(self, fighter: Fighter, points: int) -> None:
        if points:
            vars(fighter).update(ep=min(fighter.max_ep, max(0, fighter.ep) + points), out=0, per_turn=0)

    def damage_per_turn(self, fighter: Fighter, points: int) -> None:
        fighter.per_turn = points

    def react(self, fighter: Fighter) -> None:
        fighter.stance, fighter.loses = 2, True

    def first_aid(self, fighter: Fighter) -> None:
        self.fighters[self.turn].actions -= 2
        vars(fighter).update(ep=0, out=0, per_turn=0)

    def self_stabilise(self, fighter: Fighter) -> None:
        vars(fighter).update(ep=0, out=0, per_turn=0, tried=True)

    def fail_to_stabilise(self, fighter: Fighter) -> None:
        fighter.tried = True

    def other(self, fighter: Fighter, action: str = "move") -> None:
        fighter.actions -= 1
        fighter.spent += (action,)

    def hit(self, fighter: Fighter) -> None:
        self.other(fighter, "hit")

    def plan(self, fighter: Fighter) -> None:
        self.other(fighter, "plan")

    def defend(self, fighter: Fighter) -> None:
        self.other(fighter, "defend")
        fighter.stance += 1

    def figures(self, newcomer: Fighter) -> dict[str, Json]:
        kind = {} if newcomer.kind == "human" else {"kind": newcomer.kind}
        return {"physical": newcomer.physical, "ep": newcomer.ep} | kind

    def state(self) -> Json:
        return {"fighters": list(map(_stored, self.fighters)), "round": self.round, "turn": self.turn}


def _stored(old: Fighter) -> Json:
    return {
        "character": {"name": old.id, "physical": old.physical, "kind": old.kind, "player": old.player},
        "max_ep": old.max_ep,
        "ep": old.ep,
        "stance": old.stance,
        "actions_left": old.actions,
        "spent": list(old.spent),
        "loses_activation": old.loses,
        "damage_per_turn": old.per_turn,
        "rounds_out": old.out,
        "tried_stabilising": old.tried,
        "crippled": old.crippled,
        "fell_during": "",
        "helped": False,
        "hindered": False,
        "weapons": [],
        "broken": [],
    }
