import json

import pytest

from rules.catalogue import GAME_IDS
from rules.core.wording.locale import LANGS
from tests.characters import samples
from tests.imports import SAMPLES, assert_holds, imported

EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_files(name):
    reply = imported(EXPECTED[name]["game"], (SAMPLES / name).read_bytes())
    assert_holds(reply["characters"], EXPECTED[name]["characters"])


@pytest.mark.parametrize(
    "text",
    [
        "Orc\nSTR 14 CON 12",
        "Orc\r\nstr:14,con=12\r\n",
        "# **Orc**\n\n- **Force** : 14\n- Constitution\u00a0: 12",
        "\x1b[1mOrc\x1b[0m\n\x1b[32mSTR 14\x1b[0m CON 12",
        "Orc: STR14, CON12",
        "Name: Orc, STR 14, CON 12",
        "Our foes\n\nOrc\nIt waits for 3 hours.\nCharacteristics: STR - 14; CON... 12",
        "Orc\nSTR CON APP\n14 12 3",
        "Orc\nSTR\tCON\n14\t12",
        "Orc\n| STR | CON |\n|---|---|\n| 14 | 12 |",
        "Orc\nSTR\n14\nCON\n12",
        "Orc\nSTR,14\nCON,12",
        "Name  STR  CON\nOrc   14   12",
        "Orc\nSTR\nCON\nLUCK\nSIZ\n14\n12\n50\n15",
        "Orc\n14 STR 12 CON",
        "Orc\nSTR 2D6+7 (14) CON 12 (3D6)",
        "Orc\nchar. rolls averages\nSTR 4D6 14\nCON 2D6+5 12",
        "Orc\n| | STR | CON |\n|-|-|-|\n| Roll | 4D6 | 3D6 |\n| Average | 14 | 12 |",
        "## 7.1 Orc\n\nAnyone with STR 20 or more can lift it.\n\nSTR 14 (70%), CON 12\nMount: Boar (STR 28, CON 26)",
        "Orc (1D4/1D10 SAN)\nRaider, age 21\nSTR 14 CON 12\nDamage Bonus: +1D4\nSanity Loss: 0/1D6",
        "Orc\nSTR 14 CON 12\nZone\tArmure\tPV\nJambes\t2\t5\nBuste\t4\t6\nHead: AP 2 HP 4",
        "Orc\nSTR 14 CON 12\nIts bite costs 1D6 SAN, and has a 30% chance of 2D6 days of fever.\nSpells: Hex 60%, 3D6",
        "Orc (1D4 appear, 25% chance at night)\nSTR 14 CON 12\nNumber appearing: 1D4, 20% in lair",
        "Orc\nSTR 14 CON 12\nSkills: First Aid 60% (1D3)\n\nMedicine 40%, restores 1D3\nDread 30%, 1D6 SAN",
        "Orc\nSTR 14 CON 12\nCarapace: AP 3, HP 5\nStinger: AP 3, HP 4\nMandibles: AP 2, HP 3",
        "**Name:** Orc  **Race:** Orc  **Age:** 27\nSTR 4D6 (avg. 14) CON 3D6 [12]",
        "---\ntitle: Orc\n---\nSTR 14 CON 12",
    ],
)
def test_layouts(text):
    assert_holds(imported("brp", text)["characters"], [{"name": "Orc", "strength": 14, "con": 12, "attacks": []}])


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n---\n"])
def test_several_blocks(between):
    blocks = ["Guard 1\nSTR 10\nWeapon Skill Damage\nSpear 40% 1D6", "Guard 2\nSTR 11", "Dog: STR 5, Bite 30% 1D4"]
    assert_holds(
        imported("brp", between.join(blocks))["characters"],
        [
            {"name": "Guard 1", "strength": 10, "attacks": [{"name": "Spear"}]},
            {"name": "Guard 2", "strength": 11, "attacks": []},
            {"name": "Dog", "strength": 5, "attacks": [{"name": "Bite"}]},
        ],
    )


@pytest.mark.parametrize(
    ("game", "line", "attacks"),
    [
        ("brp", "Sword (rusty) 45% 1D8+1, Dagger 30%, damage 1D4+db", ["Sword (rusty)|45|1D8+1", "Dagger|30|1D4"]),
        ("brp", "Armes : Hache 50 % (1d8 + 2) ; Poing 25 % 1D3 + BD", ["Hache|50|1D8+2", "Poing|25|1D3"]),
        ("brp", "Spot 40%, Club 35% 1D6", ["Club|35|1D6"]),
        ("shadowrun", "Colt L36 [Pistolet léger, 7 dés, VD 4P, PA –, SA]", ["Colt L36|7|4|physical|0|False|sa"]),
        ("shadowrun", "AK-97 8 dice 6P -1 SA/BF/FA", ["AK-97|8|6|physical|-1|False|fa"]),
        ("brp", "Fist 85%, damage 1D3 Head Butt 55%, damage 1D4 Skills: Hide 75%", ["Fist|85|1D3", "Head Butt|55|1D4"]),
        ("brp", "Sword, Broad 50% (25/10), SR 6, 1D8+1 (30% chance to break)", ["Sword, Broad|50|1D8+1"]),
        ("brp", "Shotgun: Regular 50%, Hard 25%, Extreme 10%, damage 4D6", ["Shotgun|50|4D6"]),
        ("brp", "Rifle 40 (20/8) 2D6+4\nClub 45/22/9, damage 1D8", ["Rifle|40|2D6+4", "Club|45|1D8"]),
        ("brp", "Sting 25% 1D6 + 1/2D4", ["Sting|25|1D6+1D4/2"]),
        ("shadowrun", "Mossberg [Shotgun, 7 dice, 9P(f), +5, SA]", ["Mossberg|7|9|physical|5"]),
        ("bulletproof", "Brawn 3\nPowers: Ice Blast (rank 7, cold), Ray Shield 5", ["Ice Blast|accuracy|7"]),
        ("brp", "Rifle: 45% / 2D6 / 50 yds\n.38 Revolver 40 20 8 1D10", ["Rifle|45|2D6", ".38 Revolver|40|1D10"]),
        ("brp", "Attack | Chance | Damage\nBite | 50% | 1D6+½db + venom", ["Bite|50|1D6"]),
        ("brp", "Cutlass\n45%\n1D8+\n1", ["Cutlass|45|1D8+1"]),
        ("brp", "Weapon  SR  Attack%  Damage  Parry%\nGreat maul  4  55%  2D8  45%", ["Great maul|55|2D8"]),
        ("shadowrun", "Matraque, 6 dés, 6E(e), PA -moitié", ["Matraque|6|6|stun|half|True"]),
        ("shadowrun", "Strength 5\nKris: Pool 9, Damage (STR/2+1)P", ["Kris|9|4|physical|0|True"]),
        ("bulletproof", "Flare: Accuracy 7, damage 6", ["Flare|accuracy|6"]),
        ("bulletproof", "Poing (Vaillance, dégâts 4)\nEye beam 8 damage", ["Poing|prowess|4", "Eye beam|accuracy|8"]),
        ("three_d6", "Épée (dégâts 3, FP 1)\nArmes\n- Arc 2\n- Dague : 1", ["Épée|3|1", "Arc|2", "Dague|1"]),
        (
            "vitality",
            "Sabre 14, 2D6+1 slashing, Electric rod 12 1D6",
            ["Sabre|14|2D6+1|slashing", "Electric rod|12|1D6|blunt"],
        ),
        ("vitality", "Arc : compétence 9, dégâts 2D6 (perforant)", ["Arc|9|2D6|piercing"]),
    ],
)
def test_attack_lines(game, line, attacks):
    """Each attack is given by its first fields, in the sheet's order."""
    (one,) = imported(game, f"Ada\n{line}")["characters"]
    for found, wanted in zip(one["attacks"], (attack.split("|") for attack in attacks), strict=True):
        assert list(map(str, found.values()))[: len(wanted)] == wanted


@pytest.mark.parametrize("initials", ["C A R F C I L V", "C A R F Ch I L V", "B A R S C I L W"])
def test_initials_that_mean_two_things(initials):
    reply = imported("shadowrun", f"Ganger\n{initials}\n4 3 3 4(5) 2 3 2 1")
    assert_holds(reply["characters"], [{"body": 4, "strength": 5, "charisma": 2, "willpower": 1, "edge": None}])


def test_a_shadowrun_pool_is_the_attribute_and_the_listed_skill():
    text = (
        "Garde\nC A R F Ch I L V\n5 5(7) 4 4 2 4 2 3\n"
        "Compétences : Armes à feu (GC) 3, Pistolets 5, Esquive 2, Escroquerie 1, Histoire locale 2\n"
        "Équipement : gilet (6/4), casque (+1/+2), lunettes (vision nocturne, smartlink)\n"
        "Grenade [VD 10P (-2/m), PA -2]\n"
        "Ares Alpha [Fusil d'assaut, VD 6P, PA -1, SA/TR/TA, CR 2,\n42(c), smartgun]\n"
        "Colt [Pistolet lourd, VD 5P, PA —, SA, CR (1), 8(c)]"
    )
    attacks = [
        {"name": "Ares Alpha", "pool": 10, "skill": 3, "bonus": 2, "mode": "fa", "compensation": 2, "ammo": 42},
        {"name": "Colt", "pool": 12, "skill": 5, "bonus": 0, "ap": 0, "compensation": 0, "ammo": 8},
        {"name": "Grenade", "pool": None, "base": 10, "area": True, "falloff": 2, "against": "impact"},
    ]
    (one,) = imported("shadowrun", text)["characters"]
    assert_holds(one, {"body": 5, "dodge": 2, "ballistic": 7, "impact": 6, "vision": "low_light", "attacks": attacks})
    skills = {skill["name"]: skill["score"] for skill in one["skills"]}
    assert (skills["Fusils"], skills["Esquive"], skills["Escroquerie"]) == (10, 6, 3)
    assert "Histoire locale 2" in one["notes"]


@pytest.mark.parametrize("skills", ["Skills (dice pools): Pistols 6, Dodge 5", "Pistols 2, Dodge 2"])
def test_shadowrun_skills_as_pools_or_as_ratings(skills):
    text = f"Ada\nAgility 4, Reaction 3\nArmor (Ballistic/Impact): 7/5\n{skills}\nTaser [DV 6S(e)]"
    reply = imported("shadowrun", text)
    assert_holds(reply["characters"], [{"ballistic": 7, "impact": 5, "dodge": 2, "attacks": [{"pool": 6}]}])
    assert reply["notes"] == ["Ada: “Taser” has no fire mode, so it fires single shots."]


def test_a_specialisation_counts_for_the_weapons_that_it_names():
    text = "Ada\nAgility 4\nSkills: Pistols (Tasers) 2 (4)\nPulsar [Taser, DV 6S(e)]\nColt [Light Pistol, DV 4P]"
    assert_holds(imported("shadowrun", text)["characters"][0]["attacks"], [{"pool": 6, "bonus": 2}, {"bonus": 0}])


def test_a_later_edition_is_named_and_a_spirits_formulas_are_no_figures():
    assert "later edition" in imported("shadowrun", "Ada\nBody 4\nKnife [Acc 5, 7 dice, DV 5P]")["notes"][-1]
    assert imported("shadowrun", "Spirit\nB A R S\nF+1 F+2 F+3 F-2")["error"]["code"] == "no_character"


@pytest.mark.parametrize(("told", "points"), [("Leather (2AP)", 2), ("vest (Armor 3)", 3), ("plate (1D8-1)", None)])
def test_armour_in_words_gives_its_figure_or_a_note(told, points):
    reply = imported("brp", f"Ada\nSTR 9\nArmour: {told}")
    assert_holds(reply["characters"], [{"armour": points, "notes": f"Armour: {told}"}])
    assert reply["notes"] == ([] if points else [f"Ada: No figure was taken from “Armour: {told}”."])


def test_a_cyberlimb_or_a_drone_in_a_text_sheet_is_no_character():
    text = (SAMPLES / "chummer-text.txt").read_text("utf-8") + (
        "\n== Cyberware/Bioware ==\nFull Arm (AGI 3, BOD 3, STR 3)\n\n== Vehicles ==\nDrone\n   Pool: 3   DV: 6P\n"
    )
    assert_holds(imported("shadowrun", text)["characters"], [{"agility": 7, "attacks": [{"name": "Harker Model 9"}]}])


def test_powers_go_where_the_rules_read_them():
    text = (
        "Rime\nBrawn 3, Willpower 2\nPowers\nForce Field 5\nIce Blast 6 (penetrating)\nStrike: 5\nVol 4\n"
        "Rank 3 Telekinesis\nImmunity 3 (poison, heat)\nX-ray Vision 2\nWeaknesses: fire"
    )
    attacks = [
        {"name": "Ice Blast", "attribute": "accuracy", "rating": 6, "penetrating": True},
        {"name": "Strike", "attribute": "prowess", "rating": 5},
    ]
    ranks = {"Vol": 4, "Telekinesis": 3, "Immunity": 3, "X-ray Vision": 2}
    wanted = {"willpower": 2, "force_field": 5, "immunities": ["poisons"], "heat_immunity": 3, "attacks": attacks}
    (one,) = imported("bulletproof", text)["characters"]
    assert_holds(one, wanted | {"skills": [{"name": name, "score": rank} for name, rank in ranks.items()]})
    assert one["notes"].endswith("Weaknesses: fire")


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("Bite 40%, 1D8+½db", ("1D8", "melee", "half")),
        ("Javelin 40% 1D6+1/2 DB", ("1D6", "thrown", None)),
        ("Dague 40 %, dégâts 1D4+1 + BD/2", ("1D4+1", "melee", "half")),
        ("Gaff 40%, damage 1D6 + damage bonus", ("1D6", "melee", None)),
        ("Short bow 40% 1D6+db", ("1D6", "bow", "full")),
        ("Light crossbow 40% 1D6+2", ("1D6+2", "bow", "none")),
        ("9mm Parabellum 40% 1D10", ("1D10", "firearm", None)),
        ("Rifle butt 40% 1D8", ("1D8", "melee", None)),
        ("Tusk 40% 1D8 + dmg bonus/2", ("1D8", "melee", "half")),
        ("Tail 40% 1D6, plus half damage bonus", ("1D6", "melee", "half")),
        ("Griffe 40 % 1D6 points de dégâts + la moitié du BD", ("1D6", "melee", "half")),
        ("Lance 40% 1D10", ("1D10", "melee", None)),
        ("Couteau lancé 40% 1D4", ("1D4", "thrown", None)),
        ("Pipe bomb 40% 3D6", ("3D6", "thrown", "none")),
    ],
)
def test_a_weapons_kind_and_its_share_of_the_bonus(line, wanted):
    reply = imported("brp", f"Ada\nSTR 15 SIZ 15\n{line}")
    assert_holds(reply["characters"][0]["attacks"], [dict(zip(("damage", "weapon", "bonus"), wanted, strict=True))])
    assert reply["questions"] == []


def test_the_preview_marks_what_was_used_and_the_notes_keep_the_rest():
    text = "# Boar\nIt roots at dusk.\n**STR** 19, APP 3, POW 10-11\nArmor: 2-point hide\nTusks 45% (22/9), 1D8"
    reply = imported("brp", text, preview=True)
    source = reply["previews"][0]["source"]
    assert "".join(piece["text"] for piece in source) == text
    used = ["Boar", "STR** 19", "Armor: 2-point", "Tusks", "45%", "1D8"]
    assert [piece["text"] for piece in source if piece.get("fate") == "used"] == used
    assert [piece["text"] for piece in source if piece.get("fate") == "asked"] == ["POW 10-11"]
    *kept, unanswered = reply["characters"][0]["notes"].splitlines()
    assert kept == ["It roots at dusk.", "APP 3, POW 10-11", "Armor: 2-point hide", "Tusks: 22/9"]
    assert unanswered.startswith("Not answered: ")


def test_notes_past_their_limit_are_cut_and_say_from_where():
    reply = imported("brp", "Ada\nSTR 9\n" + "She is very tall and most polite, they all say so.\n" * 393 + "The end.")
    assert len(reply["characters"][0]["notes"]) == 20_000
    assert reply["notes"][0].startswith("Ada: Notes hold 20,000 characters. The last 51 are cut, from “ery tall and")


@pytest.mark.parametrize(
    ("figures", "attack", "damage", "bonus"),
    [
        ("STR 14 SIZ 15", "Sword 50% 1D8+1+1D4", "1D8+1", None),
        ("STR 14 SIZ 15, Damage bonus +1D4", "Sword 50% 1D8+1D4", "1D8", None),
        ("STR 14 SIZ 15", "Dagger 50% 1D4", "1D4", None),
        ("STR 14 SIZ 15", "Flail 50% 1D8+1D6", "1D8+1D6", None),
        ("STR 14 SIZ 15", "Short bow 50% 1D6+1D2", "1D6", None),
        ("STR 14 SIZ 15", "Pistol 50% 1D10+1D4", "1D10+1D4", None),
        ("STR 5 SIZ 4", "Bite 50% 1D8-1D6", "1D8", None),
        ("DB +2D6", "Claw 50% 1D6+2D6", "1D6", "2D6"),
    ],
)
def test_a_damage_bonus_counts_once(figures, attack, damage, bonus):
    reply = imported("brp", f"Ada\n{figures}\n{attack}")
    assert_holds(reply["characters"], [{"damage_bonus": bonus, "attacks": [{"damage": damage}]}])


def test_a_bad_figure_goes_to_the_notes_and_the_rest_is_kept():
    reply = imported("brp", "Ada\nSTR 999 CON 12 APP 8\nAxe 900% 1D8\nNotes: Owes\n12 crowns")
    wanted = {
        "strength": None,
        "con": 12,
        "hit_points": None,
        "notes": "STR 999, APP 8\nAxe: 900%\nOwes\n12 crowns",
        "attacks": [{"skill": None, "damage": "1D8"}],
    }
    assert_holds(reply["characters"], [wanted])
    assert reply["notes"] == [
        "Ada: “999” was left out of “STR”. From 1 to 200.",
        "Ada: “900” was left out of “Skill” of “Axe”. From 0 to 300.",
    ]


def test_a_short_row_is_not_guessed_at():
    reply = imported("brp", "Ada\nSTR CON SIZ\n14 12\nDodge 30%")
    assert_holds(reply["characters"], [{"strength": None, "con": None, "dodge": 30}])
    assert "“14 12” was left out" in reply["notes"][0]


def test_a_block_with_no_name_is_given_one():
    assert imported("brp", "FOR 12", "fr")["characters"][0]["name"] == "Personnage 1"


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("game", GAME_IDS)
def test_text_with_no_character_gets_an_example_that_imports(game, lang):
    error = imported(game, (SAMPLES / "shopping.txt").read_bytes(), lang)["error"]
    assert error["code"] == "no_character"
    reply, sample = imported(game, error["message"].split("\n", 1)[1], lang), samples(game, lang)[0][0]
    (one,) = reply["characters"]
    figures = {name: value for name, value in one.items() if name in sample and type(value) is int}
    assert len(figures) > 3
    assert_holds(sample, figures | {"name": one["name"]})
    assert [attack["name"] for attack in one["attacks"]] == [sample["attacks"][0]["name"]]
    assert not [note for note in reply["notes"] if "eft out" in note or "de côté" in note]


def test_a_figure_keeps_its_place_after_letters_that_fold_to_two_or_to_none():
    text = "Sœur Ælia\nFOR 14, CON 12\nNerf de bœuf d'Æsa\u0328\u0301 45 %, dégâts 1D6+1"
    attack = {"name": "Nerf de bœuf d'Æs\u0105\u0301", "skill": 45, "damage": "1D6+1"}
    assert_holds(
        imported("brp", text, "fr")["characters"], [{"name": "Sœur Ælia", "strength": 14, "attacks": [attack]}]
    )
