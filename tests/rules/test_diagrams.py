"""A diagram's figures are its calculator's, and it costs nothing until it is shown."""

import json
import math
import subprocess
import sys
from fractions import Fraction
from itertools import pairwise

import pytest

from rules import answer
from rules.core.diagrams.diagram import drawing, find_diagram
from rules.core.diagrams.pen import Pen
from rules.core.wording.locale import Locale
from rules.shadowrun.diagrams.passes import RUNNERS
from tests.characters import attack, four_against_seven, lined_up
from tests.diagrams import drawn, pictures, plain, sampled
from tests.fights import NEXT, add, combatant, play

# What gets through: its words, the input that is the victim's track, and the values that it must equal, best first.
BLOWS = {
    "brp.attack": ("# HP lost", "hit_points_left", ["damage_dealt"]),
    "brp.cover": ("# HP lost", None, ["damage_dealt"]),
    "brp.fall": ("# HP lost", "hit_points", ["damage_dealt"]),
    "brp.poison": ("# HP lost", "hit_points", ["damage_dealt"]),
    "three_d6.attack": ("# EP lost", "ep", ["damage", "least_damage"]),
    "three_d6.damage": ("# EP lost", "ep", ["damage"]),
    "vitality.attack": ("# lost", "vitality", ["damage_taken"]),
    "vitality.damage": ("# lost", "vitality", ["damage_taken"]),
    "vitality.wear": ("# lost", "vitality", ["damage_taken"]),
    "vitality.fall": ("# lost", "vitality", ["damage_taken"]),
    **{
        f"bulletproof.{name}": ("# lost", None, ["damage_dealt", "damage"])
        for name in ("attack", "damage", "explosion", "thrown", "fall", "fire", "block", "manoeuvre", "combined")
    },
    **{f"shadowrun.{name}": ("# box", None, ["boxes"]) for name in ("attack", "melee", "damage", "fall", "hold")},
}


def each(calculator_id, name):
    found = [(reply, shown[name]) for reply in sampled(calculator_id) if name in (shown := pictures(reply))]
    assert len(found) > 1
    return found


@pytest.mark.parametrize("calculator_id", BLOWS)
def test_what_gets_through_is_the_calculators_damage(calculator_id):
    words, track, names = BLOWS[calculator_id]
    settled = [(reply, blow) for reply, blow in each(calculator_id, "blow") if not blow.title.startswith("Example")]
    assert settled
    for reply, blow in settled:
        dealt = next(reply["values"][name] for name in names if name in reply["values"])
        told = plain(blow.description).replace("stunning", "lost")
        if dealt or blow.shapes("hatch") or blow.shapes("solid"):
            assert words.replace("#", f" {dealt:,}") in f" {told}", reply["inputs"]
        if track and reply["inputs"][track] and dealt:
            assert blow.number("→ #") == int(reply["inputs"][track]) - dealt


def test_a_blow_stands_over_the_cells_that_it_takes():
    # A crossbow's 3 + 2 extra successes, less plate armour's 2.
    blow = drawn("three_d6.damage", successes=3, weapon="crossbow", armour="plate_armour", ep=5)["blow"]
    assert blow.title == "A hit of 5 damage"
    assert {"Protection: 2", "3 EP lost", "EP: 5 → 2", "Weakened: 1 to 2"} < set(blow.words)
    stopped, lost, left = (blow.shapes(style)[0] for style in ("blank", "tinted", "ringed"))
    cell = float(left.get("width"))
    assert (float(stopped.get("width")), float(lost.get("width"))) == pytest.approx((2 * cell, 3 * cell), abs=0.1)
    assert float(left.get("x")) == pytest.approx(float(lost.get("x")) + 3 * cell, abs=0.1)


def test_a_miss_draws_no_blow_and_a_robot_has_no_weakened_zone():
    assert "blow" not in drawn("brp.attack", skill=50, damage="1D8", hit_points_left=9, dice=80)
    assert "blow" not in drawn("bulletproof.attack", defence=9, rating=5, endurance=5, dice="1 2")
    assert "blow" not in drawn("bulletproof.manoeuvre", kind="grapple", brawn=7, protection=[2])
    assert "Weakened" not in drawn("three_d6.state", ep=2, robot=True)["health"].description


@pytest.mark.parametrize(("reading", "fatal"), [("ours", -10), ("kills", -6)])
def test_stunning_damage_pushes_death_further_down_unless_it_kills(reading, fatal):
    blow = drawn("bulletproof.damage", {"rulings": {"stunning": reading}}, rating=2, endurance=6, stunned=4)["blow"]
    assert (blow.number("→ #"), blow.number("Probable death: #")) == (0, fatal)


@pytest.mark.parametrize(
    ("calculator_id", "left"), [("three_d6.state", "ep_left"), ("vitality.wound", "vitality_left")]
)
def test_a_gauge_points_at_what_is_left_and_names_its_zone(calculator_id, left):
    for reply, gauge in each(calculator_id, "health"):
        assert f"left: {reply['values'][left]:,}." in plain(gauge.description)
        bold = " ".join(text.text for text in gauge.shapes("bold"))
        if zone := reply["values"].get("zone"):
            assert f"Zone {zone}:" in bold
        if reply["values"].get("state", "ok") != "ok":
            assert next(value["text"] for value in reply["shown"] if value["name"] == "state") in bold


def test_the_d100_strip_is_cut_as_the_calculator_reads_each_face():
    # Behind cover, 70% is halved to 35%: special to 07, and a fumble from 98.
    strip = drawn("brp.cover", skill=70, dice=50)["d100"]
    assert strip.description == (
        "Special success: 01–07. Success: 08–35. Cover: 36–70. Failure: 71–97. Fumble: 98–00. Rolled: 50."
    )
    assert drawn("brp.cover", skill=100)["d100"].description.endswith("Cover: 51–99. Fumble: 00.")
    for reply, strip in each("brp.skill", "d100"):
        face = float(strip.shapes("frame")[0].get("width")) / 100
        special, success = (sum(float(band.get("width")) for band in strip.shapes(one)) for one in ("solid", "tinted"))
        assert round(special / face) == reply["values"]["special"]
        assert round((special + success) / face) == 100 * Fraction(reply["values"]["success"])
        assert round(float(strip.shapes("ink")[0].get("x")) / face) + 1 == reply["values"]["fumble"]


def test_the_ladder_and_the_flight_are_the_throws():
    for reply, throw in each("bulletproof.throw", "throw"):
        values, steps = reply["values"], [shape for shape in throw.shapes("solid") if shape.get("x") not in (None, "0")]
        if not reply["inputs"]["soft"]:
            assert len(steps) == values["damage_rating"]
        distance = next(value["text"] for value in reply["shown"] if value["name"] == "distance_m")
        assert (plain(distance) in throw.words) == bool(values["distance_m"])
    # Brawn 6 throws rank 0 for 250 m: two pitches and a half.
    throw = drawn("bulletproof.throw", brawn=6, mass=20)["throw"]
    pitches = [float(shape.get("transform")[10:].split()[0]) for shape in throw.shapes("scenery again")]
    assert float(throw.shapes("solid")[-1].get("cx")) == pytest.approx(pitches[1] + (pitches[1] - pitches[0]) / 2, 0.01)
    assert "football pitch" in throw.description
    assert " ft" in plain(drawn("bulletproof.throw", {"units": "imperial"}, brawn=6, mass=20)["throw"].description)


def from_the_centre(blast):
    """Of each target, in radii."""
    (outer,) = blast.shapes("pale")
    centre, *spots = ((float(dot.get("cx")), float(dot.get("cy"))) for dot in (outer, *blast.shapes("token")[::2]))
    return [math.dist(centre, spot) / float(outer.get("r")) for spot in spots]


@pytest.mark.parametrize(("distance", "ring", "ending"), [(10, 0, "loses 5."), (11, 1, "loses 2."), (21, 2, "harmed.")])
def test_a_target_stands_in_the_ring_that_hurts_them(distance, ring, ending):
    blast = drawn("bulletproof.explosion", rating=7, radius=20, distance=distance, protection=[2])["blast"]
    assert plain(blast.description).startswith("Rating 7 out to 10 m. Rating 4 out to 20 m.")
    assert blast.description.endswith(ending)
    assert int(2 * from_the_centre(blast)[0]) == ring


def test_the_tracks_show_the_calculators_boxes_and_modifier():
    for reply, tracks in each("shadowrun.wounds", "tracks"):
        values = reply["values"]
        for name in ("physical", "stun"):
            if length := values.get(f"{name}_track"):
                assert f"{length - values[name + '_left']} of {length}" in tracks.words
        assert ("Dead" in tracks.words) == values.get("dead", False)
        if "physical_track" in values and "stun_track" in values:
            assert sum(int(line.split()[0]) for line in tracks.words if " di" in line) == values["modifier"]


def test_stun_that_its_track_cannot_hold_is_drawn_as_physical():
    blow = drawn("shadowrun.damage", base="6S", body=4, willpower=3, stun=8, physical=1, soak_hits=1)["blow"]
    assert "Stun: 10 of 10, -3 dice. Physical: 4 of 10, -1 die." in plain(blow.description)


@pytest.mark.parametrize("reading", ["ours", "flat"])
def test_the_bullets_that_are_not_greyed_are_the_dice_lost(reading):
    for first, second, compensation in [("short", "long", 3), ("single", "single", 0), ("long", "short", 20)]:
        inputs = {"first": first, "second": second, "compensation": compensation, "heavy": True}
        reply = answer({"calculator": "shadowrun.recoil", "inputs": inputs, "rulings": {"recoil": reading}, "html": ""})
        costly = [shape for shape in pictures(reply)["burst"].shapes("solid") if shape.tag == "path"]
        assert -2 * len(costly) == reply["values"]["first_modifier"] + reply["values"]["second_modifier"]
    # Six bullets: the first is free, and the gear takes three.
    burst = drawn("shadowrun.ranged_pool", burst="long", compensation=2, gyro=1)["burst"]
    assert [shape.get("class") for shape in burst.figure.iter("path")] == ["blank", *["grey"] * 3, *["solid"] * 2]


def test_the_grid_of_passes_is_in_the_trackers_order():
    joining = [add(f"Initiative {score}", initiative=str(score), passes=str(passes)) for score, passes in RUNNERS]
    phases = sum(passes for _, passes in RUNNERS)
    played = [play("shadowrun", *joining, *[NEXT] * done)["heading"] for done in range(phases)]
    grid = plain(drawing(find_diagram("shadowrun", "passes"), {}, Pen(Locale(), 300)).description)
    columns = [column.split(": ") for column in grid.rstrip(".").replace(" and ", ", ").split(". ")]
    assert played == [f"Turn 1, {name.lower()} · {who}" for name, row in columns for who in row.split(", ")]


def preview(game, fight, action, **request):
    asked = {"tracker": game, "encounter": fight["encounter"], "action": action, "preview": True, "html": ""}
    return answer(asked | request)["answer"]


def test_a_blast_in_a_fight_has_every_target_and_names_stay_text():
    grenade = {"name": "Grenade", "attribute": "accuracy", "rating": 6, "radius": 20}
    names = ['<b x="1">Zoé</b>', "Bo & Cy", "W" * 40]
    foes = [{"name": name, "endurance": 9, "protection": 1} for name in names]
    fight = lined_up("bulletproof", {"name": "Ada", "player": True, "attacks": [grenade]}, *foes)
    targets = [{"id": str(who), "distance": far} for who, far in ((2, 15), (3, 5), (4, 30))]
    action = attack("1", targets=targets, dice="6 6")
    assert pictures(preview("bulletproof", fight, action)) == {}
    shown = pictures(preview("bulletproof", fight, action, diagrams=True))
    assert {"Bo & Cy, at 5 m: loses 5", '<b x="1">Zoé</b>, at 15 m: loses 2'} < set(shown["blast"].words)
    assert all(a < b for a, b in pairwise(from_the_centre(shown["blast"])))
    assert "Endurance: 9 → 7" in shown["blow"].words
    assert shown["blow"].title == '<b x="1">Zoé</b> · Damage rating 3'


def test_whoever_leaps_in_the_way_takes_the_blow():
    cast = ({"name": name, "endurance": endurance, "brawn": 5} for name, endurance in (("A", 5), ("B", 6), ("C", 9)))
    action = attack("1", target="2", shield="3")
    blow = pictures(preview("bulletproof", lined_up("bulletproof", *cast), action, diagrams=True))["blow"]
    assert "Endurance: 9 → 4" in blow.words


def test_in_a_fight_the_blow_lands_on_the_victims_own_tracks():
    sam = {"name": "Sam", "body": 4, "willpower": 3}
    hurt = {"do": "damage", "who": "1", "inputs": {"points": "4", "kind": "stun"}}
    fight = play("shadowrun", hurt, start=lined_up("shadowrun", sam))
    fall = {"do": "fall", "who": "1", "inputs": {"height": "5 m", "soak_roll": "1 hit"}}
    blow = pictures(preview("shadowrun", fight, fall, diagrams=True))["blow"]
    assert "Stun: 4 of 10, -1 die. Physical: 3 of 10, -1 die." in plain(blow.description)


LOADED = """
import json, sys
from rules import answer
seen = []
for request in json.loads(sys.argv[1]):
    assert "error" not in answer(request)
    seen.append([name for name in sys.modules if ".diagrams" in name])
print(json.dumps(seen))
"""


def test_a_diagram_is_loaded_only_when_it_is_shown():
    side = [{"name": "Ada", "attacks": [{"name": "Axe", "skill": 50, "damage": "1D8"}]}]
    fight = lined_up("brp", *side, *side)
    tap = {"tracker": "brp", "encounter": fight["encounter"], "action": attack("1", target="2"), "roll": 1}
    requests = [
        {"calculator": "brp.resistance", "html": ""},
        {"calculator": "brp.skill"},
        {"forecast": "brp", "sides": [side, side], "fights": 2, "html": ""},
        tap | {"preview": True, "html": ""},
        {"calculator": "brp.skill", "html": ""},
    ]
    *unshown, shown = json.loads(subprocess.check_output([sys.executable, "-c", LOADED, json.dumps(requests)]))
    assert unshown == [[]] * 4
    assert "rules.brp.diagrams.d100" in shown
    assert not any(name.endswith(("blow", "gauge", "flowchart")) for name in shown)


@pytest.mark.parametrize("game_id", ["bulletproof", "three_d6", "brp", "vitality"])
def test_in_a_fight_the_gauge_ends_where_the_victim_does(game_id):
    party, foes = four_against_seven(game_id)
    fight, compared = lined_up(game_id, party[0], foes[-1]), 0
    for roll in range(12):
        action = attack("1", target="2")
        blow = pictures(preview(game_id, fight, action, diagrams=True, roll=roll)).get("blow")
        before, fight = combatant(fight, 2), play(game_id, action, start=fight, roll=roll)
        if lost := combatant(fight, 2)["lost"] - before["lost"]:
            assert blow.number("# →") - blow.number("→ #") == lost
            assert f"{blow.number('→ #')}/" in plain(json.dumps(combatant(fight, 2), ensure_ascii=False))
            compared += 1
    assert compared
