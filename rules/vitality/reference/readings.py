"""Ask for the table's reading of a ruling, but only where it could change the result."""

from rules.core import OURS, Switches
from rules.vitality import damage


def of_armour(
    switches: Switches, kind: damage.DamageType, armour: damage.Armour, series: bool = False
) -> damage.Readings:
    """For one hit, or for a `series` of them."""
    if not armour.levels_against(kind):
        return damage.OUR_READINGS
    wear_order = switches.reading("wear-order") if kind.wears else OURS
    met = [armour.met_by(kind, wear_order)]
    if series:
        # Halves come and go as the armour wears, so two hits in a row show every case.
        met.append(met[0].worn_by(kind))
    uneven = any(each.stops(kind) != each.stops(kind, "round-up") for each in met)
    return damage.Readings(switches.reading("armour-points") if uneven else OURS, wear_order)


def of_wounds(switches: Switches, vitality: int | None, zones: tuple[int, ...], lost: int = 1) -> str:
    """The readings part only when a loss stays in the wound zone that it began in. `lost` is the least one in view."""
    if vitality is None or not lost:
        return OURS
    stays = 0 < damage.zone(vitality, zones) == damage.zone(vitality - lost, zones)
    return switches.reading("wound") if stays else OURS
