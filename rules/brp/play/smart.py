"""Smart play in a forecast."""

from rules.brp import injury, t, terms
from rules.brp.play import skills
from rules.brp.play.actions.care import first_aid
from rules.brp.play.fighter import Fighter
from rules.brp.play.order import ACTION, Order
from rules.core.forecast import styles
from rules.core.forecast.arena import Arena
from rules.core.forecast.bout import Bout
from rules.core.wording.values import Percent

_GOOD_HEALER = 50
_SAFE_ODDS = 2
_BEYOND_HELP = injury.DYING_AT - injury.HEALING_SIDES


class Smart(styles.Smart[Fighter, Order]):
    RULES = (
        t(
            "Someone with at least {n} in First Aid gives up their attack to bring an unconscious friend round.",
            n=Percent(_GOOD_HEALER),
        ),
        t(
            "Anyone who has First Aid gives it to a dying friend whom it could save, once their side is at least twice "
            "as many as its foes, or has won."
        ),
    )

    def __init__(self, arena: Arena[Fighter, Order], side: int) -> None:
        super().__init__(arena, side)
        known = {who: skills.among(arena.fight.fighters[who].sheet, [terms.FIRST_AID]) for who in arena.sides[side]}
        self._healers = {who: max(chance for _, chance in found.values()) for who, found in known.items() if found}

    def step(self, bout: Bout[Fighter, Order], one: Fighter) -> bool:
        friends, foes = len(bout.standing[self.side]), len(bout.standing[1 - self.side])
        if one.id in self._healers and friends < len(self.arena.sides[self.side]):
            saves, wakes = friends >= _SAFE_ODDS * foes, self._healers[one.id] >= _GOOD_HEALER
            if (saves or wakes) and self._treats(bout, one, saves, wakes):
                return False
        return super().step(bout, one)

    def after_winning(self, bout: Bout[Fighter, Order]) -> None:
        for who in bout.fight.order.listed():
            if who in self._healers:
                self._treats(bout, bout.fight.fighters[who], saves=True, wakes=False)

    def _treats(self, bout: Bout[Fighter, Order], one: Fighter, saves: bool, wakes: bool) -> bool:
        """The dying come first, and then whoever is nearest to getting up."""
        friends = (bout.fight.fighters[who] for who in self.arena.sides[self.side])
        fallen = [friend for friend in friends if _BEYOND_HELP < friend.hit_points <= injury.UNCONSCIOUS_AT]
        for friend in sorted(fallen, key=lambda friend: (friend.hit_points > injury.DYING_AT, -friend.hit_points)):
            wanted = saves if friend.hit_points <= injury.DYING_AT else wakes
            if wanted and not (friend.dead or friend.last_blow) and friend.wounds.open(friend.lost):
                if one.out or bout.fight.order.objection(one, ACTION):
                    return False
                bout.do(first_aid, one, friend)
                return True
        return False
