"""The book's lists of how much things weigh and how fast they go, with the ranks it prints."""

from typing import NamedTuple

from rules.bulletproof import t
from rules.core import Text


class Weight(NamedTuple):
    kilograms: int
    rank: int | None
    names: dict[str, Text]


class Speed(NamedTuple):
    name: Text
    km_per_hour: int
    agility: int | None
    rank: int


def _weight(kilograms: int, rank: int | None, **names: Text) -> Weight:
    return Weight(kilograms, rank, names)


_T = 1000
WEIGHTS = (
    _weight(
        45,
        1,
        hawksbill_turtle=t("hawksbill turtle"),
        large_dog=t("large dog"),
        slim_adult=t("slim adult"),
    ),
    _weight(90, 2, adult=t("average adult"), small_safe=t("small safe")),
    _weight(130, 3, heavy_adult=t("heavy adult"), refrigerator=t("refrigerator")),
    _weight(
        180,
        3,
        gun_safe=t("gun safe"),
        racing_motorcycle=t("racing motorcycle"),
    ),
    _weight(225, 4, dolphin=t("dolphin"), lion=t("lion")),
    _weight(
        275,
        4,
        tiger=t("tiger"),
        motorcycle=t("motorcycle"),
        medium_safe=t("medium safe"),
        giant_twinkie=t("35-foot Twinkie"),
    ),
    _weight(400, 4, grizzly=t("grizzly bear"), touring_motorcycle=t("touring motorcycle")),
    _weight(600, 5, cow=t("cow"), horse=t("horse"), sailboat=t("sailboat")),
    _weight(700, 5, civilian_helicopter=t("small civilian helicopter")),
    _weight(900, 5, compact_car=t("compact car")),
    _weight(1_100, 5, missile=t("intermediate-range missile")),
    _weight(1_800, 5, hippopotamus=t("hippopotamus"), sedan=t("sedan")),
    _weight(
        3 * _T,
        6,
        humvee=t("Humvee"),
        small_military_helicopter=t("small military helicopter"),
    ),
    _weight(4_500, 6, armoured_humvee=t("armoured Humvee")),
    _weight(6 * _T, 6, elephant=t("elephant"), empty_dump_truck=t("dump truck (empty)")),
    _weight(8 * _T, 7, light_fighter=t("light fighter jet")),
    _weight(
        10 * _T,
        7,
        empty_semi=t("semi-truck (empty)"),
        large_military_helicopter=t("large military helicopter"),
    ),
    _weight(15 * _T, 7, fighter=t("fighter jet")),
    _weight(
        20 * _T,
        7,
        polaris=t("Polaris missile"),
        marijuana_shipment=t("international marijuana shipment"),
    ),
    _weight(25 * _T, 7, loaded_dump_truck=t("dump truck (loaded)")),
    _weight(
        30 * _T,
        7,
        business_jet=t("business jet"),
        empty_rail_car=t("rail car (empty)"),
    ),
    _weight(
        40 * _T,
        8,
        loaded_semi=t("semi-truck (loaded)"),
        empty_c130=t("C-130 cargo plane (empty)"),
    ),
    _weight(
        50 * _T,
        8,
        moai=t("Easter Island stone head"),
        bank_vault=t("bank vault"),
        tanker_truck=t("tanker truck (loaded)"),
    ),
    _weight(
        60 * _T,
        8,
        abrams=t("M1 Abrams tank"),
        trident=t("Trident missile"),
        house=t("suburban house"),
    ),
    _weight(85 * _T, 8, loaded_c130=t("C-130 cargo plane (loaded)")),
    _weight(100 * _T, 8, blue_whale=t("blue whale")),
    _weight(140 * _T, 9, loaded_rail_car=t("rail car (loaded)")),
    _weight(200 * _T, 9, locomotive=t("locomotive"), fishing_boat=t("fishing boat")),
    _weight(300 * _T, 9, empty_747=t("747 airliner (empty)")),
    _weight(400 * _T, 9, train=t("ordinary train")),
    _weight(450 * _T, 10, loaded_747=t("747 airliner (loaded)")),
    _weight(2_200 * _T, 10, space_shuttle=t("Space Shuttle")),
    _weight(
        3_000 * _T,
        11,
        passenger_train=t("passenger train"),
        cutter=t("Coast Guard cutter"),
    ),
    _weight(3_300 * _T, 11, saturn_v=t("Saturn V rocket")),
    _weight(7_000 * _T, 11, eiffel_tower=t("Eiffel Tower")),
    _weight(8_000 * _T, 11, freight_train=t("freight train")),
    _weight(
        9_000 * _T,
        11,
        destroyer=t("destroyer"),
        nuclear_submarine=t("nuclear submarine"),
    ),
    _weight(10_000 * _T, 11, ten_storey_building=t("ten-storey building")),
    _weight(15_000 * _T, 12, brooklyn_bridge=t("Brooklyn Bridge")),
    _weight(16_000 * _T, 12, long_freight_train=t("long freight train")),
    _weight(20_000 * _T, 12, large_submarine=t("large nuclear submarine")),
    _weight(90_000 * _T, 12, aircraft_carrier=t("aircraft carrier")),
    _weight(120_000 * _T, 13, tanker=t("tanker ship (loaded)")),
    _weight(140_000 * _T, 13, cruise_ship=t("cruise ship")),
    _weight(
        200_000 * _T,
        13,
        large_tanker=t("large tanker ship (loaded)"),
        office_building=t("large office building"),
    ),
    _weight(
        400_000 * _T,
        13,
        empire_state_building=t("Empire State Building"),
        empty_supertanker=t("ULCC supertanker (empty)"),
    ),
    _weight(
        700_000 * _T,
        13,
        ben_franklin_bridge=t("Ben Franklin Bridge"),
        loaded_supertanker=t("ULCC supertanker (loaded)"),
    ),
    _weight(900_000 * _T, 13, golden_gate_bridge=t("Golden Gate Bridge")),
    _weight(1_000_000 * _T, 13, skyscraper=t("colossal skyscraper")),
    _weight(6_000_000 * _T, 14, great_pyramid=t("Great Pyramid of Giza")),
    _weight(180_000_000_000 * _T, None, everest=t("Mount Everest")),
)
WEIGHT_OF = {key: weight for weight in WEIGHTS for key in weight.names}
_LIGHT_VEHICLES = (
    "racing_motorcycle",
    "motorcycle",
    "touring_motorcycle",
    "sailboat",
    "civilian_helicopter",
    "compact_car",
    "sedan",
)


def is_huge(name: str | None) -> bool:
    """Ruling huge: a vehicle, or anything in the list that outweighs a car."""
    return name is not None and (name in _LIGHT_VEHICLES or WEIGHT_OF[name].kilograms > WEIGHT_OF["sedan"].kilograms)


SPEEDS = {
    "average_runner": Speed(t("average runner"), 20, 2, 1),
    "fastest_runner": Speed(t("fastest human runner"), 40, 4, 1),
    "fast_submarine": Speed(t("fast submarine"), 80, 8, 2),
    "cheetah": Speed(t("fast bird, cheetah, sailfish"), 120, 11, 2),
    "fast_car": Speed(t("fast car"), 320, None, 3),
    "fast_helicopter": Speed(t("fast helicopter"), 400, None, 3),
    "tornado": Speed(t("F5 tornado wind"), 480, None, 3),
    "terminal_velocity": Speed(t("terminal velocity"), 526, None, 4),
    "high_speed_train": Speed(t("high-speed train"), 560, None, 4),
    "aircraft": Speed(t("aircraft"), 800, None, 4),
    "pistol_bullet": Speed(t("pistol bullet"), 1_100, None, 4),
    "sound": Speed(t("sound"), 1_200, None, 4),
    "supersonic_aircraft": Speed(t("supersonic aircraft"), 1_900, None, 5),
    "rifle_bullet": Speed(t("rifle bullet"), 3_100, None, 5),
    "superjet": Speed(t("superjet"), 10_000, None, 6),
    "escape_velocity": Speed(t("escape velocity"), 40_000, None, 7),
    "rocket": Speed(t("rocket"), 48_000, None, 7),
    "solar_wind": Speed(t("solar wind"), 480_000, None, 8),
    "interplanetary": Speed(t("interplanetary travel"), 5_000_000, None, 10),
    "light": Speed(t("light"), 1_079_252_850, None, 14),
}
