import pytest

from rules.catalogue import GAME_IDS
from rules.core.wording.locale import LANGS
from tests.characters import samples
from tests.imports import GAME_OF, SAMPLES, assert_holds, imported

SAMPLE_FILES = {
    "bouncer.txt": {"name": "Club bouncer", "body": 6, "agility": 3, "reaction": 4, "strength": 7, "willpower": 3}
    | {"edge": 1, "passes": 2, "ballistic": 8, "impact": 6}
    | {
        "attacks": [
            {"name": "Heavy pistol", "pool": 7, "base": 5, "kind": "physical", "ap": -1, "melee": False},
            {"name": "Stun baton", "pool": 6, "base": 6, "kind": "stun", "ap": "half", "melee": True, "electric": True},
        ]
    },
    "docker.txt": {"name": "Docker", "strength": 14, "con": 12, "siz": 15, "int": 9, "pow": 10, "dex": 11}
    | {"hit_points": 14, "armour": 1, "dodge": 30, "attacks": [{"name": "Boathook", "skill": 45, "damage": "1D6+1"}]},
    "contrebandiere.txt": {"name": "Contrebandière", "strength": 11, "con": 13, "siz": 10, "pow": 12, "dex": 15}
    | {"hit_points": 12, "dodge": 40, "attacks": [{"name": "Dague", "skill": 55, "damage": "1D4"}]},
    "heroine.txt": {"name": "Comète", "agility": 6, "brawn": 4, "reason": 3, "perception": 5, "willpower": 4}
    | {"prowess": 5, "accuracy": 7, "endurance": 8},
}


@pytest.mark.parametrize("name", SAMPLE_FILES)
def test_sample_files(name):
    assert_holds(imported(GAME_OF[name], (SAMPLES / name).read_bytes())["characters"], [SAMPLE_FILES[name]])


@pytest.mark.parametrize(
    "text",
    [
        "Orc\nSTR 14 CON 12",
        "Orc\r\nstr:14,con=12\r\n",
        "# **Orc**\n\n- **Force** : 14\n- Constitution\u00a0: 12",
        "Orc: STR14, CON12",
        "Name: Orc, STR 14, CON 12",
        "Our foes\n\nOrc\nIt waits for 3 hours.\nCharacteristics: STR - 14; CON... 12",
        "Orc\nSTR CON APP\n14 12 3",
        "Orc\nSTR\tCON\n14\t12",
        "Orc\n| STR | CON |\n|---|---|\n| 14 | 12 |",
        "Orc\nSTR\n14\nCON\n12",
        "Orc\nSTR,14\nCON,12",
        "Name  STR  CON\nOrc   14   12",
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
        ("shadowrun", "Matraque, 6, 6E(e), PA -moitié", ["Matraque|6|6|stun|half|True"]),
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


def test_french_initials_repeat_a_letter():
    reply = imported("shadowrun", "Ganger\nC A R F C I L V\n4 3 3 4(5) 2 3 2 1")
    assert_holds(reply["characters"], [{"body": 4, "strength": 5, "charisma": 2, "willpower": 1}])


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
        "notes": "Owes\n12 crowns",
        "attacks": [{"damage": "1D8"}],
    }
    assert_holds(reply["characters"], [wanted])
    assert reply["notes"] == [
        "Ada: “999” was left out (STR). From 1 to 200.",
        "Ada: “900” was left out (Skill of “Axe”). From 0 to 300.",
        "Ada: Left out: “APP 8”.",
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
