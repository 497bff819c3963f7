"""What holds for characters in every game's fights. Each game's own tests check its rules."""

import pytest

from rules import answer
from rules.catalogue import GAME_IDS, combat, game, sheet
from rules.core import Number
from rules.core.fights.lineup import joining_fields
from tests.characters import attack, joins, lined_up, samples
from tests.fights import NEXT, UNDO, add, combatant, move, play, refusal

every_game = pytest.mark.parametrize("game_id", GAME_IDS)


def skirmish(game_id):
    party, foes = samples(game_id)
    return lined_up(game_id, party[0], party[1], foes[0], foes[1])


def until_somebody_acts(game_id, fight):
    return fight if fight["acting"] else until_somebody_acts(game_id, play(game_id, NEXT, start=fight))


@every_game
def test_the_samples_are_whole_in_both_languages(game_id):
    for lang in ("en", "fr"):
        party, foes = samples(game_id, lang)
        assert len(party) == 4
        assert len(foes) >= 2
        assert not any(shown["missing"] for shown in answer({"sheets": game_id, "lang": lang})["shown"])


@every_game
def test_a_name_is_enough_to_fight(game_id):
    fight = play(game_id, joins({"name": "Ada"}), add("Bo"))
    assert play(game_id, attack(1), attack(2), start=fight, roll=1)["resolved"]
    assert answer({"sheets": game_id, "characters": [{"name": "Ada"}]})["shown"][0]["missing"]


@every_game
def test_a_sheet_and_the_form_that_adds_a_combatant_take_the_same_numbers(game_id):
    on_sheet = {field.name: field for field in sheet(game_id).fields}
    for field in joining_fields(combat(game_id)):
        if isinstance(field, Number) and field.name in on_sheet:
            assert (field.minimum, field.maximum) == (on_sheet[field.name].minimum, on_sheet[field.name].maximum)


@every_game
def test_every_part_fills_its_calculator(game_id):
    for name, calculator in game(game_id).calculators.items():
        for character in (one for side in samples(game_id) for one in side):
            for part in combat(game_id).on_page(calculator).parts:
                lent = answer({"lend": f"{game_id}.{name}", "role": part.name, "character": character})
                if "error" in lent:
                    # Shadowrun has one calculator for shots and one for melee.
                    assert (game_id, lent["error"]["field"]) == ("shadowrun", "attack")
                    continue
                reply = answer({"calculator": f"{game_id}.{name}", "inputs": {**calculator.example, **lent["inputs"]}})
                assert reply.get("error", {}).get("field") not in lent["inputs"], (name, part.name, reply["error"])


@every_game
def test_with_no_dice_an_attack_gives_the_odds_and_changes_nothing(game_id):
    fight = skirmish(game_id)
    asked = play(game_id, attack(1, target="3"), start=fight)
    assert asked["answer"]["values"]
    assert not asked["resolved"]
    assert asked["encounter"] == fight["encounter"]


@every_game
def test_a_previewed_roll_applies_as_shown_and_one_undo_takes_it_back(game_id):
    fight = until_somebody_acts(game_id, skirmish(game_id))
    for seed in range(15):
        shown = play(game_id, attack(fight["acting"]), start=fight, roll=seed, preview=True)
        assert "encounter" not in shown
        dice = {roll["field"]: shown["answer"]["inputs"][roll["field"]] for roll in shown["answer"]["dice"]}
        done = play(game_id, attack(fight["acting"], end_turn=True, **dice), start=fight)
        assert (done["effects"], done["answer"]["outcome"]) == (shown["effects"], shown["answer"]["outcome"])
        if combat(game_id).named["resolve"][0].tells:
            assert next(iter(dice.values())) in done["log"][-1]
        else:
            assert done["answer"]["outcome"] in done["log"][-1]
        assert done["acting"] != fight["acting"]
        assert play(game_id, UNDO, start=done)["encounter"]["fight"] == fight["encounter"]["fight"]


@every_game
def test_the_weapon_and_target_last_used_are_offered_again(game_id):
    party, foes = samples(game_id)
    armed = party[0] | {"attacks": [party[0]["attacks"][0], party[1]["attacks"][0] | {"name": "Spare"}]}
    fight = lined_up(game_id, armed, party[1], foes[1], foes[1])
    assert play(game_id, {"do": "name"}, start=fight, selected="1")["aims"]["1"]["target"] == "3"
    fight = play(game_id, attack(1, target="4", attack="spare"), start=fight, roll=3, selected="1")
    aim = fight["aims"]["1"]
    assert (aim["attack"], aim["target"]) == (1, "3" if combatant(fight, 4)["out"] else "4")
    assert refusal(game_id, fight, attack(1, attack="Nothing"))["field"] == "attack"
    assert refusal(game_id, fight, attack(1, target="1"))["field"] == "target"


@every_game
def test_a_correction_keeps_the_wounds_and_a_name_stays_unique(game_id):
    fight = play(game_id, move("damage", 1, points="4"), start=skirmish(game_id), whole=True)
    renamed = play(game_id, move("correct", 1, name=combatant(fight, 2)["name"]), start=fight)
    assert combatant(renamed, 1)["name"] == combatant(fight, 2)["name"] + " 2"
    assert combatant(renamed, 1)["figures"] == combatant(fight, 1)["figures"]
    other = samples(game_id)[1][1]
    corrected = play(game_id, {"do": "correct", "who": "1", "character": other}, start=fight, whole=True)
    hurt, fresh = (corrected["sheets"][who]["tracks"] for who in "14")
    assert [track["boxes"] for track in hurt] == [track["boxes"] for track in fresh]
    assert (
        sum(track["ticked"] for track in hurt) == sum(track["ticked"] for track in fight["sheets"]["1"]["tracks"]) > 0
    )


@every_game
def test_the_party_starts_the_next_fight_as_it_left_the_last(game_id):
    last = play(
        game_id,
        move("damage", 1, points="4"),
        move("condition", 1, text="cursed"),
        NEXT,
        start=skirmish(game_id),
        whole=True,
    )
    party, foes = samples(game_id)
    prepared = lined_up(game_id, party[0], foes[0])
    fight = play(game_id, {"do": "bring_party", "from": last["encounter"]}, start=prepared, whole=True)
    assert sorted(one["name"] for one in fight["combatants"]) == sorted(one["name"] for one in (*party[:2], foes[0]))
    (who,) = (one["id"] for one in fight["combatants"] if one["name"] == party[0]["name"])
    assert fight["sheets"][who]["tracks"] == last["sheets"]["1"]["tracks"]
    assert [held["text"] for held in combatant(fight, who)["conditions"]] == ["cursed"]


@every_game
@pytest.mark.parametrize(("here", "sent"), [(0, 1), (40, 1), (1, 40)])
def test_a_players_wounds_reach_a_fight_under_way_in_place(game_id, here, sent):
    party, foes = samples(game_id)
    fight = play(game_id, *map(joins, [*party, foes[0]]), NEXT)
    acting = fight["acting"] if combatant(fight, fight["acting"])["player"] else "1"
    fight = play(game_id, move("mark", acting, points=here), start=fight)
    own = play(game_id, joins(party[int(acting) - 1]), move("mark", 1, points=sent))
    brought = play(game_id, {"do": "bring_party", "from": own["encounter"]}, start=fight)
    assert sorted(one["id"] for one in brought["combatants"]) == list("12345")
    assert [combatant(brought, acting)[name] for name in ("lost", "out")] == [
        combatant(own, 1)[name] for name in ("lost", "out")
    ]
    if here + sent == 1:
        assert brought["heading"] == fight["heading"]
    assert play(game_id, *[NEXT] * 8, start=brought)["round"] > brought["round"]


@every_game
def test_a_group_ends_its_turn_as_one(game_id):
    party, foes = samples(game_id)
    fight = play(game_id, joins(party[0]), joins(foes[0], copies=3, group=True))
    if (initiative := combat(game_id).initiative) and initiative.roll:
        fight = play(game_id, {"do": "roll_initiative"}, start=fight, roll=5)
    turns = []
    while fight["round"] == 1:
        turns.append(fight["acting"])
        fight = play(game_id, NEXT, start=fight)
    assert {"1", "2"} == set(turns) - {None}


@every_game
def test_a_condition_lasts_its_rounds_from_the_turn_in_which_it_began(game_id):
    fight = play(game_id, add("A"), add("B"), NEXT, move("condition", 1, text="<dazzled>", rounds="2"))
    began = fight["acting"]
    while combatant(fight, 1)["conditions"]:
        fight = play(game_id, NEXT, start=fight)
    assert (fight["round"], fight["acting"]) == (3, began)


@pytest.mark.parametrize("game_id", ["bulletproof", "shadowrun"])
def test_initiative_is_offered_until_it_is_rolled_and_again_for_a_newcomer(game_id):
    party, foes = samples(game_id)
    lined = lined_up(game_id, party[0], foes[0])
    rolled = play(game_id, {"do": "roll_initiative"}, start=lined, roll=5)
    joined, undone = (play(game_id, action, start=rolled) for action in (joins(foes[1]), UNDO))
    assert [fight["initiative_due"] for fight in (lined, rolled, joined, undone)] == [True, False, True, True]


@pytest.mark.parametrize("game_id", [game_id for game_id in GAME_IDS if game_id not in ("brp", "three_d6")])
def test_typed_initiative_sets_the_order(game_id):
    scores = {"1": "3", "2": "11", "3": "7", "4": "9"}
    fight = play(game_id, {"do": "roll_initiative", "inputs": scores}, start=skirmish(game_id))
    assert ([one["id"] for one in fight["combatants"]], fight["acting"]) == (["2", "4", "3", "1"], "2")
    assert "11" in [figure["text"] for figure in combatant(fight, 2)["figures"]]
