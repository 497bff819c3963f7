"""Every switch, in every calculator that it bears on.

Each game's tests have a table of figures worked by hand. Here we check that those tables leave no calculator out, and
that no calculator keeps the table's reading from a rule function.
"""

import inspect
import sys
from contextlib import contextmanager
from functools import cache, reduce
from importlib import import_module

import pytest

from rules import answer, games
from rules.brp.reference import rolls as skill_rolls
from rules.catalogue import GAME_IDS, game
from rules.core import OURS
from tests.rules.brp.test_switches import CHANGES as BRP
from tests.rules.bulletproof.test_switches import SWITCHED as BULLETPROOF
from tests.rules.shadowrun.test_switches import SWITCHED as SHADOWRUN
from tests.rules.three_d6.test_readings import SWITCHED as THREE_D6
from tests.rules.vitality.test_readings import SWITCHED as VITALITY
from tests.samples import sample_requests

WORKED = {"brp": BRP, "bulletproof": BULLETPROOF, "shadowrun": SHADOWRUN, "three_d6": THREE_D6, "vitality": VITALITY}
SAMPLES = 15
# Where each reading takes effect, as "module.function parameter". A parameter that is a record names its field too.
READERS = {
    "brp": {
        "special-rounding": ["rolls.highest_special rounding"],
        "resistance-edges": ["rolls.resistance edges"],
        "total-darkness": ["situations.darkness_limit darkness"],
        "into-melee": ["situations._melee_penalty into_melee"],
        "knockout-tie": ["knockout.needed tie"],
        "antidote": ["poison.rolled_potency lowers"],
        "severity": [
            "disease.seconds_per_point losses",
            "disease.Drain.lost_by self.losses",
            "disease.Drain.dead_from self.losses",
        ],
    },
    "bulletproof": {
        "no-margin": ["throwing.distance no_margin"],
        "running-jump": ["movement.jump running_jump"],
        "restrained": ["modifiers.bonuses restrained"],
        "both-blind": ["modifiers.bonuses both_blind"],
        "reorder": ["order.reorder reading"],
        "ranged-defence": ["attacks.defence ranged_defence"],
        "stunning": ["damage.state stunning"],
        "fall": ["hazards.fall_rating fall", "hazards.softened fall"],
        "against-rank": ["ailments.first_difficulty against_rank"],
    },
    "shadowrun": {
        "untrained-cap": ["pools.hit_cap readings.untrained_cap"],
        "edge-cap": ["pools.build readings.edge_cap"],
        "group-test": ["opposed.group_bonus reading"],
        "full-burst": ["recoil.burst_effect reading"],
        "recoil": ["recoil.built_up reading"],
        "full-parry": ["defence.ratings_rolled parry_reading"],
        "encumbrance": ["damage.encumbrance reading"],
        "half-armour": ["hazards.half rounding"],
        "fire-armour": ["hazards.halves_armour fire_reading"],
        "fall": ["hazards.whole_metres reading"],
    },
    "three_d6": {
        "extra-successes": ["damage.Attack.extra self.reading"],
        "critical-damage": ["damage.Attack.doubled self.critical_damage"],
        "protection": ["damage.worn_protection reading"],
    },
    "vitality": {
        "armour-points": ["damage.Armour.stops reading"],
        "wear-order": ["damage.Armour.met_by reading"],
        "wound": ["damage.least_wounding reading"],
        "fall": ["falls.band reading"],
    },
}
every_game = pytest.mark.parametrize("game_id", GAME_IDS)


def modules_of(game_id):
    return [module for name, module in sys.modules.items() if name.startswith(f"rules.{game_id}.")]


def forget(game_id):
    """A cached result would hide a call, or outlive it."""
    for module in modules_of(game_id):
        for item in vars(module).values():
            for cached in (item, *(vars(item).values() if isinstance(item, type) else ())):
                if hasattr(cached := getattr(cached, "fget", cached), "cache_clear"):
                    cached.cache_clear()


def always_reading(function, parameter, reading):
    signature, (name, _, field) = inspect.signature(function), parameter.partition(".")

    def forced(*args, **kwargs):
        call = signature.bind(*args, **kwargs)
        call.apply_defaults()
        call.arguments[name] = call.arguments[name]._replace(**{field: reading}) if field else reading
        return function(*call.args, **call.kwargs)

    forced.__signature__ = signature
    return forced


@contextmanager
def forcing(game_id, table):
    """The rule functions follow these readings, whatever their callers pass or leave out."""
    with pytest.MonkeyPatch.context() as patch:
        for ruling, reading in table.items():
            for path, parameter in map(str.split, READERS[game_id][ruling]):
                module, *classes, name = path.split(".")
                owner = reduce(getattr, classes, import_module(f"rules.{game_id}.{module}"))
                function = getattr(owner, name)
                forced = always_reading(function, parameter, reading)
                for holder in (owner, *modules_of(game_id)):
                    if vars(holder).get(name) is function:
                        patch.setattr(holder, name, forced)
        forget(game_id)
        try:
            yield
        finally:
            forget(game_id)


def other_readings(game_id):
    return {ruling.id: ruling.switch for ruling in game(game_id).switches().values()}


def worked_request(game_id, calculator, inputs):
    return {"calculator": f"{game_id}.{calculator}", "inputs": inputs}


@cache
def answered(game_id):
    """Requests, with their replies for a table that reads every ruling the other way."""
    requests = [worked_request(game_id, calculator, inputs) for _, calculator, inputs, *_ in WORKED[game_id]]
    for name, calculator in game(game_id).calculators.items():
        # The third is at the input limits, and slow.
        sampled = list(sample_requests(f"{game_id}.{name}", calculator, SAMPLES))
        requests += sampled[:2] + sampled[3:]
    return with_replies(requests, other_readings(game_id))


def with_replies(requests, table):
    return [(request, answer(request | {"rulings": table})) for request in requests]


def figures(reply):
    return reply.get("values"), [listing["rows"] for listing in reply.get("listings", [])]


def disobeying(game_id, pairs, table):
    with forcing(game_id, table):
        forced = with_replies([request for request, _ in pairs], table)
    return [
        request for (request, free), (_, bound) in zip(pairs, forced, strict=True) if figures(free) != figures(bound)
    ]


def test_every_switch_has_its_readers():
    listed = {f"{game_id}.{ruling}" for game_id, readers in READERS.items() for ruling in readers}
    assert listed == {name for one in games() for name in one.switches()}


@every_game
def test_each_calculator_that_asks_for_a_reading_has_a_worked_case_of_it(game_id):
    asked = {(one["id"], reply["calculator"]) for _, reply in answered(game_id) for one in reply.get("switches", [])}
    assert asked == {(f"{game_id}.{ruling}", f"{game_id}.{name}") for ruling, name, *_ in WORKED[game_id]}


@every_game
def test_no_calculator_keeps_the_tables_reading_from_a_rule_function(game_id):
    assert disobeying(game_id, answered(game_id), other_readings(game_id)) == []


@every_game
def test_forcing_a_reading_changes_each_worked_case(game_id):
    """Or else READERS misses a function, and the test above could not see a caller of it."""
    for ruling, reading in other_readings(game_id).items():
        cases = [worked_request(game_id, name, inputs) for own, name, inputs, *_ in WORKED[game_id] if own == ruling]
        ours = with_replies(cases, {})
        with forcing(game_id, {ruling: reading}):
            assert [request for request, reply in ours if figures(answer(request)) == figures(reply)] == [], ruling


def test_a_reading_that_is_left_out_is_caught(monkeypatch):
    table, request = {"resistance-edges": "never-certain"}, worked_request("brp", "resistance", {"passive": 30})
    assert disobeying("brp", with_replies([request], table), table) == []
    monkeypatch.setattr(skill_rolls, "resistance_edges", lambda *_: OURS)
    assert disobeying("brp", with_replies([request], table), table) == [request]
