"""What people type, and what must come first."""

from pathlib import Path

import pytest

from rules.catalogue import GAME_IDS
from tests.search.finding import answers, find_all

LINES = Path(__file__).with_name("queries.txt").read_text("utf-8").splitlines()
FIRST = [tuple(line.split(" | ")) for line in LINES if line and not line.startswith("#")]

# The main section of each game that has one. They all come before anything else.
MAIN_SECTIONS = {
    ("en", "initiative"): "bulletproof/order-of-play/#start shadowrun/actions/#initiative three_d6/combat/#order "
    "brp/combat/#order",
    ("fr", "degats"): "bulletproof/damage/ shadowrun/damage/ three_d6/damage/ brp/combat/#damage vitality/damage/",
    ("fr", "corps a corps"): "bulletproof/attacks/#roll shadowrun/melee/ three_d6/combat/#attack brp/combat/#attack "
    "vitality/attack/#attack",
    ("en", "hp"): "bulletproof/damage/ shadowrun/damage/ three_d6/injury/ brp/rolls/ vitality/damage/",
    ("fr", "tomber"): "bulletproof/environment/ shadowrun/hazards/ brp/falls/ vitality/falls/",
    ("en", "dying"): "bulletproof/damage/ shadowrun/damage/ three_d6/injury/ brp/injury/",
}
UNCOVERED = {
    ("en", "magic"): "magic",
    ("en/shadowrun", "spells"): "magic",
    ("en", "matrix"): "Matrix",
    ("en", "sr4 hacking"): "Matrix",
    ("en", "vehicles"): "vehicles",
    ("en", "vehicle combat"): "vehicles",
    ("en", "car crash"): "vehicles",
    ("en/bulletproof", "hit by a car"): "vehicles",
    ("fr", "accident de voiture"): "véhicules",
    ("en", "disarm"): "disarming",
    ("en", "attack of opportunity"): "opportunity",
    ("fr/shadowrun", "tir de couverture"): "tir de couverture",
    ("fr", "creation perso"): "création",
    ("en", "character creation"): "creating",
    ("en", "magie"): "magic",
    ("fr", "magie"): "magie",
    ("fr", "lancer un sort"): "magie",
    ("fr", "matrice"): "Matrice",
    ("fr", "véhicules"): "véhicules",
    ("fr/brp", "santé mentale"): "santé mentale",
}
SILENT = {("en", "brp grapple"): "Basic Roleplaying", ("fr", "vitalité poison"): "Vitalité"}

# The first answer's calculator, and all that is filled in.
ANSWERS = {
    ("en", "brp fall 12 m"): ("brp.fall", {"height": "12 m"}),
    ("fr", "vigueur 8 lance 2 t"): ("bulletproof.throw", {"brawn": "8", "mass": "2 t"}),
    ("en", "shadowrun 12d6"): ("shadowrun.test", {"pool": "12"}),
    ("en", "shadowrun 3d6"): ("shadowrun.test", {"pool": "3"}),
    ("en", "12d6"): ("shadowrun.test", {"pool": "12"}),
    ("fr", "sr4 9 dés seuil 3"): ("shadowrun.test", {"pool": "9", "threshold": "3"}),
    ("en", "sr 10 dice vs 4"): ("shadowrun.test", {"pool": "10", "threshold": "4"}),
    ("en", "sr opposed 10 vs 6"): ("shadowrun.opposed", {"pool": "10", "defence_pool": "6"}),
    ("fr", "brp tomber de 7,5 mètres"): ("brp.fall", {"height": "7.5 m"}),
    ("en", "brp flaling 30ft hp 12"): ("brp.fall", {"height": "30 ft", "hit_points": "12"}),
    ("en", "how much damage for a 12 m fall in vitality"): ("vitality.fall", {"height": "12 m"}),
    ("en", "shadowrun fall 10 m body 4 armor 5"): ("shadowrun.fall", {"height": "10 m", "body": "4", "impact": "5"}),
    ("en", "throw 1,800 kg with brawn 8"): ("bulletproof.throw", {"brawn": "8", "mass": "1800 kg"}),
    ("fr", "lancer 1,800 kg vigueur 8"): ("bulletproof.throw", {"brawn": "8", "mass": "1.8 kg"}),
    ("en", "brawn 8 throws a compact car"): ("bulletproof.throw", {"brawn": "8", "object": "compact_car"}),
    ("en", "bb 300 km/h"): ("bulletproof.rank", {"column": "speed", "quantity": "300 km/h"}),
    ("en", "bb attack 5 vs 3"): ("bulletproof.attack", {"attribute": "5", "defence": "3"}),
    ("en", "bb agility 6"): ("bulletproof.movement", {"agility": "6"}),
    ("en", "brp 60%"): ("brp.skill", {"skill": "60"}),
    ("fr", "brp compétence 60 difficile"): ("brp.skill", {"skill": "60", "circumstances": ["difficult"]}),
    ("fr", "résistance 14 contre 11"): ("brp.resistance", {"active": "14", "passive": "11"}),
    ("en", "poison pot 16 con 12"): ("brp.poison", {"potency": "16", "con": "12"}),
    ("fr", "brp for 14 tai 13"): ("brp.character", {"strength": "14", "siz": "13"}),
    ("en", "brp attack 70% 1d8+1 dodge 50"): (
        "brp.attack",
        {"skill": "70", "damage": "1D8+1", "defence": "dodge", "defence_skill": "50"},
    ),
    ("en", "karma attribute 3 to 5"): ("shadowrun.karma", {"kind": "attribute", "current": "3", "target": "5"}),
    ("en", "vitality attack 14 d20 2d6"): ("vitality.attack", {"skill": "14", "die": "d20", "damage": "2D6"}),
    ("fr", "3d6 test 4 avantage"): ("three_d6.test", {"stat": "4", "advantage": True}),
    ("en", "vitality damage 8 armour 3 pils"): ("vitality.damage", {"damage": "8", "armour": "3", "type": "pils"}),
    ("en", "brp fall dmg 10m"): ("brp.fall", {"height": "10 m"}),
    ("fr", "sr dgts chute 10m"): ("shadowrun.fall", {"height": "10 m"}),
    ("en", "brp 60% hard"): ("brp.skill", {"skill": "60", "circumstances": ["difficult"]}),
    ("fr", "brp 60% dur"): ("brp.skill", {"skill": "60", "circumstances": ["difficult"]}),
    ("en", "brp 60% against backstab"): ("brp.skill", {"skill": "60", "circumstances": ["against_backstab"]}),
    ("en", "brp sneak attack 60% 1d8"): ("brp.attack", {"skill": "60", "damage": "1D8", "circumstances": ["backstab"]}),
    ("en", "sr atk 9 vs 4 long range"): (
        "shadowrun.attack",
        {"attack_pool": "9", "defence_pool": "4", "range": "long"},
    ),
    ("en", "sr melee 9 vs 6"): ("shadowrun.melee", {"attack_pool": "9", "defence_pool": "6"}),
    ("en", "sr taser dv 6"): ("shadowrun.special_damage", {"source": "electricity", "damage_value": "6"}),
    ("en", "bb drowning endurance 6"): ("bulletproof.hazard", {"hazard": "asphyxia", "endurance": "6"}),
    ("en", "bb grapple 5 vs 3"): ("bulletproof.manoeuvre", {"kind": "grapple", "attribute": "5", "defence": "3"}),
    ("fr", "bb jet 4 contre 12"): ("bulletproof.task", {"attribute": "4", "difficulty": "12"}),
    ("en", "vitality dmg 8 fire"): ("vitality.damage", {"damage": "8", "type": "burning"}),
}
# The result that the first answer leads with.
LEADING = {
    ("en", "brp 60% hard"): ("chance", "30%"),
    ("en", "brp 60% crit"): ("special", "01–12"),
    ("en", "bb agility 6 swim"): ("swim_m", "4 m"),
    ("en", "bb brawn 8 lift 2 t"): ("can_lift", "yes"),
    # Of the 1,296 rolls of 4D6, 15 total 6 or less.
    ("en", "brp fall 12 m hp 9 unconscious"): ("unconscious", "98.8%"),
}
# A number with no input, a word that would change the result, or too little to go on.
UNANSWERED = [
    ("en", text)
    for text in (
        "brp fall 12 m 7",
        "brp fall 12 kg",
        "brp fall 3 storeys",
        "brp fall 12 m brawn 3",
        "brp swim 12 m",
        "bb fall 12 m onto spikes",
        "shadowrun 12d8",
        "shadowrun 500d6",
        "brawn 8 throws 2 tons",
        "brawn 99 throws 2 t",
        "throw brawn 8",
        "12",
        "brp hp 12",
        "sr xp 20",
        "sr 12d6 5",
        "brp 1d8+1",
        "brp 60% dark",
        "brp shot 60%",
        "brp attack 60% cover 5",
        "brp attack 60% 1d8 unarmed",
        "brp fall 12 m unconscious",
        "brp fall 12 m ball",
        "sr 10 dice hard",
        "sr attack 10 vs 4 shotgun",
        "sr attack 10 vs 4 running",
        "sr attack 10 vs 4 edge",
        "bb task 4 hard",
        "bb attack 5 vs 3 difficult",
        "vitality damage 8 armour",
        "bb lifts 300 km/h",
        "3d6 test 4 hard",
    )
]


@pytest.fixture(scope="module")
def found(site):
    with_figures = [*ANSWERS, *LEADING, *UNANSWERED]
    return find_all(site, [*(row[:2] for row in FIRST), *MAIN_SECTIONS, *UNCOVERED, *SILENT, *with_figures])


@pytest.mark.parametrize(("place", "text", "wanted"), FIRST, ids=[f"{place} {text}" for place, text, _ in FIRST])
def test_the_rule_comes_first(found, place, text, wanted):
    assert found[place, text]["results"][0].startswith(tuple(wanted.split(", ")))
    assert not {"uncovered", "silentGame"} & found[place, text].keys()


@pytest.mark.parametrize("query", MAIN_SECTIONS, ids=" ".join)
def test_each_game_has_its_main_section_before_any_has_a_second(found, query):
    wanted = sorted(MAIN_SECTIONS[query].split())
    first = sorted(found[query]["results"][: len(wanted)])
    assert [address[: len(start)] for address, start in zip(first, wanted, strict=True)] == wanted


def test_a_named_game_is_alone(found):
    assert {address.split("/")[0] for address in found["en", "brp fall"]["results"]} == {"brp"}


@pytest.mark.parametrize("query", UNCOVERED, ids=" ".join)
def test_a_subject_left_out_says_so_and_lists_the_games(found, query):
    assert UNCOVERED[query] in found[query]["uncovered"]
    assert sorted(found[query]["results"]) == sorted(f"{game}/#summary" for game in GAME_IDS)


@pytest.mark.parametrize("query", SILENT, ids=" ".join)
def test_a_game_without_the_rule_says_so_and_offers_the_others(found, query):
    assert found[query]["silentGame"] == SILENT[query]
    assert found[query]["results"]


@pytest.mark.parametrize("query", ANSWERS, ids=" ".join)
def test_figures_fill_a_calculator(found, query):
    filled = [(answer["calculator"], answer["inputs"]) for answer in answers(found[query], query[0])]
    assert filled[:1] == [ANSWERS[query]]


@pytest.mark.parametrize("query", LEADING, ids=" ".join)
def test_an_answer_leads_with_the_result_that_was_named(found, query):
    first = answers(found[query], query[0])[0]["shown"][0]
    assert (first["name"], " ".join(first["text"].split())) == LEADING[query]


@pytest.mark.parametrize("query", UNANSWERED, ids=" ".join)
def test_a_question_half_understood_gets_no_answer(found, query):
    assert answers(found[query], query[0]) == []
