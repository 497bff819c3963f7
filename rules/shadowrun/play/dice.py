"""An action's dice, and the Edge that is spent on them."""

from collections.abc import Generator
from typing import TypeAlias

from rules.core import Flag, InputError
from rules.core.fights.dice import DiceSource, Seeded
from rules.core.fights.effects import Effect, Hurt, Offer, SetState, Warn
from rules.shadowrun import damage, monitor, pools, t
from rules.shadowrun.damage import Injury
from rules.shadowrun.edge import Roll
from rules.shadowrun.play.effects import Shock, SpendEdge
from rules.shadowrun.play.fighter import Fighter
from rules.shadowrun.play.kinds import Act, Effects
from rules.shadowrun.play.order import Order
from rules.shadowrun.pools import Pool, Result
from rules.shadowrun.reference import late_edge

Rolling: TypeAlias = Generator[Effect[Fighter, Order], None, Result]
EDGE_BEFORE = Flag("spend_edge", t("Spend Edge before the roll"))


def is_watched(act: Act) -> bool:
    """Not in a forecast, which has no use for warnings and offers."""
    return not isinstance(act.dice, Seeded)


def dice_of(act: Act) -> pools.Dice:
    return dice_from(act.dice)


def dice_from(source: DiceSource) -> pools.Dice:
    def take(name: str, pool: Pool) -> pools.Rolled:
        plain = pool.explosion == "none"
        if (counted := source.hits(name, pool.dice, None if plain else pools.most_counted(pool))) is not None:
            return counted
        return source.faces(name, pool.dice if plain else lambda faces: pools.faces_needed(pool, faces), or_hits=True)

    return take


def edge_dice(one: Fighter, act: Act, spent: late_edge.Inputs, roll: str | None = None) -> dict[str, int]:
    """Their Edge, if a point goes on that roll. `roll` is its tick, where the action has several."""
    ticked, use = act.form.values.get("spend_edge", ()), act.form[spent.use.name]
    before = roll in ticked if roll else ticked
    if before and use != late_edge.NONE:
        raise InputError("not_allowed", t("Only one point of Edge can be spent on a roll."), spent.use.name)
    if (before or use == "after") and not (one.sheet.edge or spent.dice in act.form.given or act.on_page):
        message = t("{name} has no Edge on their sheet.", name=one.name)
        raise InputError("not_allowed", message, "spend_edge" if before else spent.use.name)
    return {spent.dice: one.sheet.edge if before or use != late_edge.NONE else 0}


def afford(one: Fighter, points: int) -> Effects:
    if points > one.edge_left and one.counts_edge:
        message = t("{name} has {n:point|points} of Edge left, which is too few for that.")
        yield Warn("edge", message.filled(name=one.name, n=one.edge_left))


def rolled(act: Act, roll: Roll) -> Rolling:
    """The actor's one roll, with Edge before or after it."""
    before, point = late_edge.OWN.read(act.form.values)
    yield from afford(act.who, bool(before or point))
    result = roll.play(dice_of(act)) or pools.NO_DICE
    if act.first and (before or result.late_edge):
        yield SpendEdge(act.who.id)
    if act.who.edge_left and not before:
        yield Offer(late_edge.OWN.use.name)
    return result


def soaked(act: Act, injury: Injury, spent: late_edge.Inputs = late_edge.OWN_SOAK) -> Effects:
    """By the act's target."""
    (value, kind, soak), one = injury, act.target
    yield from afford(one, bool(soak.edge or soak.late))
    hits, late = soak.roll(dice_of(act)) or (0, None)
    boxes = damage.boxes(value, hits)
    if soak.edge or late:
        yield SpendEdge(one.id)
    if boxes and one.edge_left and not soak.edge:
        yield Offer(spent.use.name)
    yield from wounded(one, boxes, kind, damage.knocks_down(value, boxes, soak.body, soak.ruleset))


def wounded(one: Fighter, boxes: int, kind: str, knocked_down: bool) -> Effects:
    falls, held = knocked_down and "prone" not in one.states, "held" in one.states
    felled = (falls or held) and is_felled(one, boxes, kind)
    if boxes:
        yield Hurt(one.id, boxes, kind)
    if falls:
        yield SetState(one.id, "prone", quiet=felled)
    if felled and held:
        yield SetState(one.id, "held", on=False, quiet=True)


def is_felled(one: Fighter, boxes: int, kind: str | None) -> bool:
    return monitor.mark(one.monitor, boxes, "stun" if kind == "stun" else "physical").out


def shocked(act: Act, net_hits: int, resisted: bool, already_down: bool = False) -> Effects:
    yield from wounded(act.target, 0, "", not (resisted or already_down))
    yield Shock(act.target.id, net_hits, act.form["ruleset"], resisted)
