"""The book's lists of how much things weigh and how fast they go, with the ranks it prints."""

from typing import NamedTuple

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


def _weight(kilograms: int, rank: int | None, **names: tuple[str, str]) -> Weight:
    return Weight(kilograms, rank, {key: Text(*name) for key, name in names.items()})


_T = 1000
WEIGHTS = (
    _weight(
        45,
        1,
        hawksbill_turtle=("hawksbill turtle", "tortue imbriquée"),
        large_dog=("large dog", "grand chien"),
        slim_adult=("slim adult", "adulte mince"),
    ),
    _weight(90, 2, adult=("average adult", "adulte moyen"), small_safe=("small safe", "petit coffre-fort")),
    _weight(130, 3, heavy_adult=("heavy adult", "adulte corpulent"), refrigerator=("refrigerator", "réfrigérateur")),
    _weight(
        180,
        3,
        gun_safe=("gun safe", "armoire forte à fusils"),
        racing_motorcycle=("racing motorcycle", "moto de course"),
    ),
    _weight(225, 4, dolphin=("dolphin", "dauphin"), lion=("lion", "lion")),
    _weight(
        275,
        4,
        tiger=("tiger", "tigre"),
        motorcycle=("motorcycle", "moto"),
        medium_safe=("medium safe", "coffre-fort moyen"),
        giant_twinkie=("35-foot Twinkie", "Twinkie de 35 pieds"),
    ),
    _weight(
        400, 4, grizzly=("grizzly bear", "grizzly"), touring_motorcycle=("touring motorcycle", "moto de grand tourisme")
    ),
    _weight(600, 5, cow=("cow", "vache"), horse=("horse", "cheval"), sailboat=("sailboat", "voilier")),
    _weight(700, 5, civilian_helicopter=("small civilian helicopter", "petit hélicoptère civil")),
    _weight(900, 5, compact_car=("compact car", "voiture compacte")),
    _weight(1_100, 5, missile=("intermediate-range missile", "missile à portée intermédiaire")),
    _weight(1_800, 5, hippopotamus=("hippopotamus", "hippopotame"), sedan=("sedan", "berline")),
    _weight(
        3 * _T,
        6,
        humvee=("Humvee", "Humvee"),
        small_military_helicopter=("small military helicopter", "petit hélicoptère militaire"),
    ),
    _weight(4_500, 6, armoured_humvee=("armoured Humvee", "Humvee blindé")),
    _weight(
        6 * _T, 6, elephant=("elephant", "éléphant"), empty_dump_truck=("dump truck (empty)", "camion-benne (vide)")
    ),
    _weight(8 * _T, 7, light_fighter=("light fighter jet", "avion de chasse léger")),
    _weight(
        10 * _T,
        7,
        empty_semi=("semi-truck (empty)", "tracteur routier (à vide)"),
        large_military_helicopter=("large military helicopter", "gros hélicoptère militaire"),
    ),
    _weight(15 * _T, 7, fighter=("fighter jet", "avion de chasse")),
    _weight(
        20 * _T,
        7,
        polaris=("Polaris missile", "missile Polaris"),
        marijuana_shipment=("international marijuana shipment", "cargaison internationale de marijuana"),
    ),
    _weight(25 * _T, 7, loaded_dump_truck=("dump truck (loaded)", "camion-benne (chargé)")),
    _weight(
        30 * _T,
        7,
        business_jet=("business jet", "avion d'affaires"),
        empty_rail_car=("rail car (empty)", "wagon (vide)"),
    ),
    _weight(
        40 * _T,
        8,
        loaded_semi=("semi-truck (loaded)", "semi-remorque (chargé)"),
        empty_c130=("C-130 cargo plane (empty)", "avion-cargo C-130 (vide)"),
    ),
    _weight(
        50 * _T,
        8,
        moai=("Easter Island stone head", "statue de l'île de Pâques"),
        bank_vault=("bank vault", "chambre forte de banque"),
        tanker_truck=("tanker truck (loaded)", "camion-citerne (chargé)"),
    ),
    _weight(
        60 * _T,
        8,
        abrams=("M1 Abrams tank", "char M1 Abrams"),
        trident=("Trident missile", "missile Trident"),
        house=("suburban house", "pavillon de banlieue"),
    ),
    _weight(85 * _T, 8, loaded_c130=("C-130 cargo plane (loaded)", "avion-cargo C-130 (chargé)")),
    _weight(100 * _T, 8, blue_whale=("blue whale", "baleine bleue")),
    _weight(140 * _T, 9, loaded_rail_car=("rail car (loaded)", "wagon (chargé)")),
    _weight(200 * _T, 9, locomotive=("locomotive", "locomotive"), fishing_boat=("fishing boat", "bateau de pêche")),
    _weight(300 * _T, 9, empty_747=("747 airliner (empty)", "avion de ligne 747 (vide)")),
    _weight(400 * _T, 9, train=("ordinary train", "train ordinaire")),
    _weight(450 * _T, 10, loaded_747=("747 airliner (loaded)", "avion de ligne 747 (chargé)")),
    _weight(2_200 * _T, 10, space_shuttle=("Space Shuttle", "navette spatiale")),
    _weight(
        3_000 * _T,
        11,
        passenger_train=("passenger train", "train de voyageurs"),
        cutter=("Coast Guard cutter", "patrouilleur des garde-côtes"),
    ),
    _weight(3_300 * _T, 11, saturn_v=("Saturn V rocket", "fusée Saturn V")),
    _weight(7_000 * _T, 11, eiffel_tower=("Eiffel Tower", "tour Eiffel")),
    _weight(8_000 * _T, 11, freight_train=("freight train", "train de marchandises")),
    _weight(
        9_000 * _T,
        11,
        destroyer=("destroyer", "contre-torpilleur"),
        nuclear_submarine=("nuclear submarine", "sous-marin nucléaire"),
    ),
    _weight(10_000 * _T, 11, ten_storey_building=("ten-storey building", "immeuble de dix étages")),
    _weight(15_000 * _T, 12, brooklyn_bridge=("Brooklyn Bridge", "pont de Brooklyn")),
    _weight(16_000 * _T, 12, long_freight_train=("long freight train", "long train de marchandises")),
    _weight(20_000 * _T, 12, large_submarine=("large nuclear submarine", "grand sous-marin nucléaire")),
    _weight(90_000 * _T, 12, aircraft_carrier=("aircraft carrier", "porte-avions")),
    _weight(120_000 * _T, 13, tanker=("tanker ship (loaded)", "navire-citerne (chargé)")),
    _weight(140_000 * _T, 13, cruise_ship=("cruise ship", "paquebot de croisière")),
    _weight(
        200_000 * _T,
        13,
        large_tanker=("large tanker ship (loaded)", "grand navire-citerne (chargé)"),
        office_building=("large office building", "grand immeuble de bureaux"),
    ),
    _weight(
        400_000 * _T,
        13,
        empire_state_building=("Empire State Building", "Empire State Building"),
        empty_supertanker=("ULCC supertanker (empty)", "superpétrolier ULCC (vide)"),
    ),
    _weight(
        700_000 * _T,
        13,
        ben_franklin_bridge=("Ben Franklin Bridge", "pont Benjamin-Franklin"),
        loaded_supertanker=("ULCC supertanker (loaded)", "superpétrolier ULCC (chargé)"),
    ),
    _weight(900_000 * _T, 13, golden_gate_bridge=("Golden Gate Bridge", "pont du Golden Gate")),
    _weight(1_000_000 * _T, 13, skyscraper=("colossal skyscraper", "gratte-ciel colossal")),
    _weight(6_000_000 * _T, 14, great_pyramid=("Great Pyramid of Giza", "grande pyramide de Gizeh")),
    _weight(180_000_000_000 * _T, None, everest=("Mount Everest", "mont Everest")),
)
WEIGHT_OF = {key: weight for weight in WEIGHTS for key in weight.names}

SPEEDS = {
    "average_runner": Speed(Text("average runner", "coureur moyen"), 20, 2, 1),
    "fastest_runner": Speed(Text("fastest human runner", "meilleur coureur humain"), 40, 4, 1),
    "fast_submarine": Speed(Text("fast submarine", "sous-marin rapide"), 80, 8, 2),
    "cheetah": Speed(Text("fast bird, cheetah, sailfish", "oiseau rapide, guépard, espadon voilier"), 120, 11, 2),
    "fast_car": Speed(Text("fast car", "voiture rapide"), 320, None, 3),
    "fast_helicopter": Speed(Text("fast helicopter", "hélicoptère rapide"), 400, None, 3),
    "tornado": Speed(Text("F5 tornado wind", "vent d'une tornade de force 5"), 480, None, 3),
    "terminal_velocity": Speed(Text("terminal velocity", "vitesse limite de chute"), 526, None, 4),
    "high_speed_train": Speed(Text("high-speed train", "train à grande vitesse"), 560, None, 4),
    "aircraft": Speed(Text("aircraft", "avion"), 800, None, 4),
    "pistol_bullet": Speed(Text("pistol bullet", "balle de pistolet"), 1_100, None, 4),
    "sound": Speed(Text("sound", "son"), 1_200, None, 4),
    "supersonic_aircraft": Speed(Text("supersonic aircraft", "avion supersonique"), 1_900, None, 5),
    "rifle_bullet": Speed(Text("rifle bullet", "balle de fusil"), 3_100, None, 5),
    "superjet": Speed(Text("superjet", "superjet"), 10_000, None, 6),
    "escape_velocity": Speed(Text("escape velocity", "vitesse de libération"), 40_000, None, 7),
    "rocket": Speed(Text("rocket", "fusée"), 48_000, None, 7),
    "solar_wind": Speed(Text("solar wind", "vent solaire"), 480_000, None, 8),
    "interplanetary": Speed(Text("interplanetary travel", "voyage interplanétaire"), 5_000_000, None, 10),
    "light": Speed(Text("light", "lumière"), 1_079_252_850, None, 14),
}
