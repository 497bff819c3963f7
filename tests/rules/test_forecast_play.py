"""How a forecast's sides play: fairly, surprised or not, plainly or smartly."""

import json
from math import sqrt

import pytest

from rules import answer
from rules.catalogue import GAME_IDS
from tests.characters import four_against_seven, lined_up, samples
from tests.fights import play

every_game = pytest.mark.parametrize("game", GAME_IDS)
PLAIN = {"play": "plain"}


def forecast(game, party, foes, fights=200, **tactics):
    return answer({"forecast": game, "sides": [party, foes], "fights": fights, "tactics": tactics})


def story(game, party, foes, samples=(0,), rounds=None, **tactics):
    """The lines of some sample fights."""
    request = {"forecast": game, "sides": [party, foes], "tactics": tactics}
    told = (answer(request | {"sample": number})["rounds"][:rounds] for number in samples)
    return [line.replace("\u00a0", " ") for fight in told for part in fight for line in part["lines"]]


def named(game, name, **changes):
    return next(one for side in samples(game) for one in side if one["name"] == name) | changes


def has(lines, *words):
    return any(all(part in line for part in words) for line in lines)


@every_game
@pytest.mark.parametrize("targets", ["random", "focus", "weakest"])
def test_identical_sides_win_equally(game, targets):
    team, how = [samples(game)[1][0]] * 3, {"play": "smart" if targets == "random" else "plain"}
    first, second = forecast(game, team, team, 500, party_targets=targets, foes_targets=targets, **how)["values"][
        "wins"
    ]
    assert first + second > 450
    assert abs(first - second) < 3 * sqrt(first + second)


@every_game
def test_smart_play_beats_plain_play_between_equal_teams(game):
    party = samples(game)[0][:4]
    fights = 200 if game in ("bulletproof", "shadowrun", "three_d6") else 600
    wins, losses = forecast(game, party, party, fights, foes_play="plain")["values"]["wins"]
    assert wins > losses
    assert wins > 0.55 * fights or game not in ("bulletproof", "shadowrun")


@pytest.mark.parametrize(
    ("game", "scores"),
    [("shadowrun", {"1": 3, "2": 19}), ("bulletproof", {"1": 3, "2": 19}), ("vitality", {"1": 3, "2": 19})],
)
def test_the_odds_from_here_keep_the_initiative_that_was_entered(game, scores):
    party, foes = samples(game)
    fight = play(game, {"do": "roll_initiative", "inputs": scores}, start=lined_up(game, party[0], foes[0]))
    for number in range(8):
        order = answer({"forecast": game, "encounter": fight["encounter"], "sample": number})["rounds"][0]["lines"][0]
        assert order == f"Order of play: {foes[0]['name']}, {party[0]['name']}."


def first_round_dice(game, party, foes, **tactics):
    request = {"forecast": game, "sides": [party, foes], "tactics": tactics}
    return json.dumps([answer(request | {"sample": number})["rounds"][0] for number in range(6)], ensure_ascii=False)


@pytest.mark.parametrize(
    ("game", "hero", "defence"),
    [
        ("shadowrun", "Kestrel", "Defence roll"),
        ("brp", "Nesrin", "The target’s d100"),
        ("vitality", "Maëlle", "Defence roll"),
        ("three_d6", "Nadia", "goes on full defence"),
        ("bulletproof", "Titan", "forced action"),
    ],
)
def test_a_surprised_side_does_not_defend_as_usual(game, hero, defence):
    # Slow, or else harmless, so that every defence of the round is theirs.
    foes = [samples(game)[1][0] | {"attacks": []}] * 2
    party = [named(game, hero)]
    if game == "brp":
        foes = [foe | {"attacks": [{"name": "Gun", "skill": 0, "damage": "1", "weapon": "firearm"}]} for foe in foes]
    usual, surprised = (first_round_dice(game, party, foes, surprised=who) for who in ("nobody", "foes"))
    assert defence in usual
    assert defence not in surprised


def test_an_ambush_pins_the_whole_side_whoever_plays_them():
    party = [named("brp", "Aldith"), named("brp", "Wolf")]
    for foe, strikes_back in (("Brigand", False), ("Poacher", True)):
        lines = story("brp", party, [named("brp", foe)], range(3), rounds=1, surprised="party")
        assert has(lines, "Wolf attacks") == strikes_back


def test_vitality_is_played_on_the_die_that_the_skills_call_for():
    def fighter(skill, dodge):
        return {"name": "A", "vitality": 9, "dodge": dodge, "attacks": [{"name": "Axe", "skill": skill, "damage": "5"}]}

    reply = forecast("vitality", [fighter(60, 40)], [fighter(60, 40)])
    assert reply["values"]["draws"] == 0
    assert "Played on a d100" in reply["basis"]
    assert forecast("vitality", [fighter(60, 40)], [fighter(12, 8)])["error"]["field"] == "die"
    chosen = answer({"forecast": "vitality", "sides": [[fighter(60, 40)]] * 2, "fights": 2, "settings": {"die": "d20"}})
    assert "A skill of 60 cannot fail on a d20" in chosen["basis"]


def test_whatever_is_not_the_default_is_stated_with_the_verdict():
    party, foes = four_against_seven("shadowrun")
    assert forecast("shadowrun", party, foes, 1)["tactics"] == []
    tactics = {"surprised": "foes", "party_play": "plain", "foes_give_up": "half"}
    request = {"tactics": tactics, "settings": {"ruleset": "published"}, "fights": 1, "html": ""}
    reply = answer({"forecast": "shadowrun", "sides": [party, foes]} | request)
    stated = "The foes are surprised. The party only attacks. The foes give up when half are down."
    assert f'</p><p class="verdict" data-stated>{stated}</p>' in reply["html"]
    assert "published" in reply["basis"].lower()


def test_a_sample_shows_its_initiative_its_bursts_and_every_die():
    first = answer({"forecast": "shadowrun", "sides": [*four_against_seven("shadowrun")], "sample": 1})["rounds"][0]
    assert first["lines"][0].startswith("Order of play, with the initiative rolled: Kestrel (")
    assert len(first["dice"][0]) == 11
    assert "Kestrel fires a short burst" in first["lines"][1]
    assert [roll.partition(":")[0] for roll in first["dice"][1]] == ["Attack roll", "Defence roll", "Soak roll"]
    assert "Damage dice" in first_round_dice("brp", *four_against_seven("brp"))
    wounds = [line for line in story("vitality", *four_against_seven("vitality"), range(3)) if "wound" in line]
    assert wounds
    assert all("on the D20 for its location" in line for line in wounds)


def test_heroes_who_cannot_hurt_a_foe_alone_combine_their_attacks():
    weak = {"name": "Cadet", "accuracy": 6, "endurance": 9, "attacks": [{"attribute": "accuracy", "rating": 4}]}
    wall = {"name": "Wall", "protection": 6, "endurance": 4, "prowess": 1, "accuracy": 1}
    plain, smart = (forecast("bulletproof", [weak] * 4, [wall], 20, play=way) for way in ("plain", "smart"))
    assert (plain["values"]["wins"][0], smart["values"]["wins"][0]) == (0, 20)
    assert "must combine attacks" in smart["harmless"][0]


@pytest.mark.parametrize(
    ("game", "bomber"), [("bulletproof", "Grenadier"), ("vitality", "Sapper"), ("shadowrun", "Kestrel")]
)
def test_a_blast_catches_as_many_as_the_tactics_say(game, bomber):
    grenade = {"name": "Grenade", "pool": 12, "base": 10, "area": True, "falloff": 2}
    one = named(game, bomber, **({"attacks": [grenade]} if game == "shadowrun" else {}))
    one["attacks"] = [attack for attack in one["attacks"] if attack["name"] not in ("Pistol", "Flamethrower")]
    foe = samples(game)[1][0]

    def caught(**tactics):
        blast = next(line for line in story(game, [one], [foe] * 6, surprised="foes", **tactics) if " aims " in line)
        return blast.partition("(")[0].count(foe["name"])

    assert (caught(), caught(crowd=5), caught(play="plain")) == (3, 5, 1)


@pytest.mark.parametrize(
    ("game", "deeds"),
    [
        ("bulletproof", ["for a plot point", "is blocking", "is dodging"]),
        ("shadowrun", ["spends a point of Edge", "gains a pass", "goes on full defence"]),
        ("three_d6", ["plans, then attacks", "goes on full defence"]),
        ("brp", ["First Aid"]),
    ],
)
def test_only_smart_play_spends_anything(game, deeds):
    smart, plain = (story(game, *four_against_seven(game), range(4), play=way) for way in ("smart", "plain"))
    assert [deed for deed in deeds if not has(smart, deed)] == []
    assert [deed for deed in deeds if has(plain, deed)] == []


def test_smart_runners_reload():
    gunner = {"name": "Gunner", "attacks": [{"name": "Gun", "pool": 9, "base": 2, "mode": "sa", "ammo": 2}]}
    lines = story("shadowrun", [gunner], [{"name": "Wall", "body": 9}], rounds=3)
    deeds = [line.split()[1] for line in lines if line.startswith("Gunner") and "melee" not in line]
    assert deeds == ["shoots", "shoots", "reloads", "shoots", "shoots"]


def test_first_aid_saves_some_of_the_dying():
    party, foes = four_against_seven("brp")
    medics = [one | {"skills": [{"name": "First Aid", "score": 45}]} for one in party]
    plain, smart = (
        forecast("brp", medics, foes[:4] + foes[-1:], 400, play=way)["values"] for way in ("plain", "smart")
    )
    assert smart["deadly"][0] < plain["deadly"][0]


def test_it_names_what_it_did_not_use():
    nova, cobra = named("bulletproof", "Nova", notes="Can turn invisible"), named("bulletproof", "Cobra")
    unused = forecast("bulletproof", [nova], [cobra] * 2, 20, **PLAIN)["unused"]
    assert unused[0] == "Nova: Flight, Science, Immunity, plot points and the notes."
    assert unused[1].startswith("Cobra: ")
    assert "Regeneration" in unused[1]


def test_nobody_keeps_shooting_at_solid_cover():
    covered = {"do": "solid_cover", "who": "2"}
    fight = play("vitality", covered, start=lined_up("vitality", named("vitality", "Ysé"), named("vitality", "Raider")))
    told = answer({"forecast": "vitality", "encounter": fight["encounter"], "sample": 0})["rounds"]
    lines = [line for part in told for line in part["lines"]]
    assert has(lines, "Ysé attacks", "Knife")
    assert not has(lines, "Ysé attacks", "Bow")


def from_here(game, cast, *actions, fights=100):
    fight = play(game, *actions, start=lined_up(game, *cast), roll=3)
    return answer({"forecast": game, "encounter": fight["encounter"], "fights": fights})["values"]


def test_a_poison_still_strikes_once_the_last_foe_is_down():
    # Even resisted, it deals 20 to her 14 hit points.
    poisoned = {"do": "poison", "who": "1", "inputs": {"potency": 40, "speed": "fast"}}
    values = from_here("brp", [named("brp", "Aldith"), named("brp", "Brigand")], poisoned)
    assert (values["dead"][0], values["wins"][0] > 0) == (100, True)


def test_a_fire_ends_a_fight_that_nobody_could():
    pebble = {"name": "Pebble", "attribute": "accuracy", "rating": 1}
    cast = [named("bulletproof", "Titan", protection=12, attacks=[pebble]), named("bulletproof", "Golem")]
    burning = {"do": "fire", "who": "2", "inputs": {"rank": 11, "goes_on": True}}
    assert [from_here("bulletproof", cast, *before)["wins"][0] for before in ([], [burning])] == [0, 100]


def test_a_strong_captive_breaks_free():
    held = {"do": "grapple", "who": "2", "inputs": {"target": "1", "dice": "6 6"}}
    cast = [named("bulletproof", "Titan"), named("bulletproof", "Cobra")]
    assert from_here("bulletproof", cast, held, fights=200)["wins"][0] > 80
