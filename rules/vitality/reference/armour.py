"""One hit against armour, and a series of them wearing it down."""

from fractions import Fraction
from itertools import accumulate, islice

from rules.core import OURS, Output, Row, Table, Value, Values, Whole, Working, calculator, grid
from rules.vitality import t, terms
from rules.vitality.damage import HALF_LEVEL, TYPES, Armour, hits_to_drain, repeated_hits
from rules.vitality.reference import readings, shared

_TABLED_LEVELS = tuple(HALF_LEVEL * halves for halves in range(1, 11))
_DAMAGE = Whole("damage", shared.DAMAGE, 0, shared.HIGHEST_POINTS, default=0)
_ALSO = {
    "blunt": t("Bruises, breaks bones"),
    "slashing": t("Cuts, may draw blood"),
    "explosive": t("Hits an area"),
    "burning": t("Burnt state"),
}


def _type_row(name: str) -> Row:
    kind = TYPES[name]
    ignored: Value = t("all") if kind.ignores_all else kind.ignores or None
    return Row(name, (shared.TYPE_NAMES[name], ignored, kind.wears or None, _ALSO.get(name)))


types = Table(
    "types",
    t("Each damage type against armour"),
    (t("Type"), t("Levels ignored"), t("Levels worn away"), t("Other effect")),
    lambda: map(_type_row, TYPES),
    notes=[t("Ignored levels of armour do not count against that hit. Levels worn away are lost.")],
    rulings=["who-wears"],
)

armour_points = grid(
    "armour_points",
    t("Damage stopped by armour"),
    down=(t("Levels"), _TABLED_LEVELS),
    across=(shared.POINTS_PER_LEVEL.label, range(1, 6)),
    cell=lambda levels, rate: Armour(levels, rate).stops(TYPES["blunt"]),
    notes=[t("First take off the levels that the damage type ignores.")],
    rulings=["armour-points"],
)

hits_to_strip = grid(
    "hits_to_strip",
    t("Hits to wear armour away"),
    down=(t("Levels"), _TABLED_LEVELS),
    across=(terms.DAMAGE_TYPE, [name for name, kind in TYPES.items() if kind.wears]),
    cell=lambda levels, name: Armour(levels).hits_to_strip(TYPES[name]),
    column_label=lambda name: shared.TYPE_NAMES[name],
    rulings=["who-wears"],
)


@calculator(
    "damage",
    shared.DAMAGE,
    rule="damage#hit",
    inputs=[
        _DAMAGE,
        shared.ARMOUR,
        shared.TYPE,
        shared.VITALITY,
        shared.BONUS,
        shared.zones_input(rare=True),
        shared.POINTS_PER_LEVEL,
    ],
    outputs=[
        Output("damage_taken", shared.VITALITY_LOST, main=True),
        Output("armour_after", shared.ARMOUR_LEFT, main=True),
    ],
    example={"damage": 8, "type": "pils", "armour": 3, "vitality": 12},
)
def deal_damage(
    work: Working,
    damage: int,
    armour: Fraction,
    type: str,
    vitality: int | None,
    bonus: int,
    zones: tuple[int, ...],
    points_per_level: int,
) -> Values:
    worn = Armour(armour, points_per_level)
    kind = TYPES[type]
    ruled = readings.of_armour(work.switches, kind, worn)
    shared.explain_armour(work, type, worn, ruled)
    landed = shared.explain_hit(work, damage, bonus, type, worn, ruled)
    work.draw("blow", of="hit", stopped=landed.stopped, taken=landed.taken, vitality=vitality, zones=zones)
    counted = worn.met_by(kind, ruled.wear_order).levels_against(kind)
    if counted in _TABLED_LEVELS and ruled.armour_points == OURS:
        work.highlight("armour_points", _TABLED_LEVELS.index(counted))
    if type in _ALSO:
        work.conclude(t("{effect}.", effect=_ALSO[type]))
    return {"damage_taken": landed.taken, "armour_after": landed.armour.levels}


@calculator(
    "wear",
    t("Hit after hit"),
    rule="damage#wear",
    inputs=[
        _DAMAGE,
        shared.ARMOUR,
        shared.TYPE,
        Whole("hits", t("Number of hits"), 1, 20, default=1),
        shared.VITALITY,
        shared.BONUS,
        shared.POINTS_PER_LEVEL,
    ],
    outputs=[
        Output("damage_taken", shared.VITALITY_LOST, main=True),
        Output("armour_after", shared.ARMOUR_LEFT, main=True),
        Output("hits_to_strip", t("Hits to wear the armour away")),
        Output("hits_to_drain", t("Hits to take all vitality")),
    ],
    example={"damage": 5, "type": "powder", "armour": 3, "hits": 5, "vitality": 20},
)
def wear_down(
    work: Working,
    damage: int,
    armour: Fraction,
    type: str,
    hits: int,
    vitality: int | None,
    bonus: int,
    points_per_level: int,
) -> Values:
    kind, fresh = TYPES[type], Armour(armour, points_per_level)
    ruled = readings.of_armour(work.switches, kind, fresh, series=True)
    series = list(islice(repeated_hits(damage + bonus, kind, fresh, ruled), hits))
    shared.explain_armour(work, type, fresh, ruled)
    if ruled.wear_order != OURS:
        work.say(t("Before each hit counts, the armour loses {n:level|levels}.", n=kind.wears), ruling="wear-order")
    elif kind.wears:
        work.say(t("After each hit, the armour loses {n:level|levels}.", n=kind.wears), ruling="wear-order")
    else:
        work.say(t("This damage type does not wear armour."), ruling="who-wears")
    for number, landed in enumerate(series, 1):
        work.add(
            "damage_taken",
            landed.taken,
            t("Hit {n}, of which armour stops {stopped}", n=number, stopped=landed.stopped),
        )
    totals = accumulate(landed.taken for landed in series)
    work.listing(
        t("Vitality lost and armour left"),
        (t("Hit"), t("Lost"), t("In all"), t("Armour")),
        (
            (number, landed.taken, total, landed.armour.levels)
            for number, (landed, total) in enumerate(zip(series, totals, strict=True), 1)
        ),
    )
    if kind.wears and armour in _TABLED_LEVELS:
        work.highlight("hits_to_strip", _TABLED_LEVELS.index(armour))
    stopped, taken = sum(landed.stopped for landed in series), sum(landed.taken for landed in series)
    work.draw("blow", of="series", stopped=stopped, taken=taken, vitality=vitality)
    to_strip = fresh.hits_to_strip(kind)
    values: Values = {
        "damage_taken": taken,
        "armour_after": series[-1].armour.levels,
        "hits_to_strip": shared.NEVER if to_strip is None else to_strip,
    }
    if vitality:
        values["hits_to_drain"] = hits_to_drain(vitality, damage + bonus, kind, fresh, ruled) or shared.NEVER
    return values
