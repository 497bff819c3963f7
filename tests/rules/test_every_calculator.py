"""What holds for every declared calculator, whatever it is asked."""

import json
import re
from fractions import Fraction
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.pages.outline import all_pages
from generator.pages.render import render_page
from rules import answer, calculators
from rules.catalogue import find_calculator, game
from rules.core import Faces
from rules.requests.calculation import NOTHING_TO_ROLL
from tests.samples import sample_requests
from tests.strategies import ANYTHING

every_calculator = pytest.mark.parametrize("calculator_id", calculators())
SAMPLES = 80


@cache
def answered(calculator_id):
    requests = sample_requests(calculator_id, calculators()[calculator_id], SAMPLES)
    pairs = [(request, answer(request)) for request in requests]
    return [(request, reply) for request, reply in pairs if "error" not in reply]


@cache
def headings(address):
    page = next(page for page in all_pages() if page.address == address)
    return set(re.findall(r"\{#([\w-]+)\}", render_page(page, "en")))


@cache
def row_keys(table_id):
    game_id, name = table_id.split(".")
    return {str(row.key) for row in game(game_id).tables[name].rows()}


@every_calculator
def test_the_example_the_defaults_and_most_plausible_inputs_are_answered(calculator_id):
    requests = [request["inputs"] for request, _ in answered(calculator_id)]
    assert requests[:2] == [calculators()[calculator_id].example, {}]
    assert len(requests) > SAMPLES / 3


@every_calculator
def test_every_value_is_declared_and_one_to_three_stand_out(calculator_id):
    for request, reply in answered(calculator_id):
        assert {value["name"] for value in reply["shown"]} == set(reply["values"]), request
        assert 1 <= sum(value["main"] for value in reply["shown"]) <= 3, request
        assert json.loads(json.dumps(reply, allow_nan=False)) == reply


@every_calculator
def test_steps_add_up_to_the_result(calculator_id):
    for request, reply in answered(calculator_id):
        assert reply["steps"], request
        for name in {step.get("adds_to") for step in reply["steps"]} - {None}:
            total = sum(step["amount"] for step in reply["steps"] if step.get("adds_to") == name)
            assert total == pytest.approx(reply["values"][name]), (name, request)


@every_calculator
def test_distributions_sum_to_one(calculator_id):
    for request, reply in answered(calculator_id):
        for chart in reply["charts"]:
            chances = [Fraction(bar["chance"]) for bar in chart["bars"]]
            assert chances and all(0 <= chance <= 1 for chance in chances), request
            assert not chart["whole"] or sum(chances) == 1, request


@every_calculator
def test_language_and_units_change_no_value(calculator_id):
    for _, reply in answered(calculator_id)[: SAMPLES // 2]:
        request = {"calculator": calculator_id, "inputs": reply["inputs"], "typed_in": "en"}
        french = answer(request | {"lang": "fr", "units": "imperial", "html": ""})
        assert french.get("values") == reply["values"], request
        assert french["inputs"] == reply["inputs"]
        assert "<b>Zoé" not in "".join(french["html"].values())


@every_calculator
def test_steps_and_highlights_point_to_things_that_exist(calculator_id):
    owner, calculator = find_calculator(calculator_id)
    replies = [reply for _, reply in answered(calculator_id)]
    for rule in {owner.address(calculator.rule), *(step["rule"] for reply in replies for step in reply["steps"])}:
        address, heading = rule.split("#")
        assert heading in headings(address), rule
    for reply in replies:
        for lit in reply["rows"]:
            assert lit["row"] in row_keys(lit["table"]), lit


@pytest.mark.parametrize(
    "calculator_id",
    [name for name, found in calculators().items() if any(isinstance(field, Faces) for field in found.inputs)],
)
def test_a_roll_says_what_came_of_it_and_follows_its_seed(calculator_id):
    request = {"calculator": calculator_id, "inputs": dict(calculators()[calculator_id].example)}
    replies = [answer(request | {"roll": seed}) for seed in range(8)]
    assert all(reply["outcome"] not in (None, NOTHING_TO_ROLL.en) for reply in replies)
    assert len({json.dumps(reply["inputs"]) for reply in replies}) > 1
    assert answer(request | {"roll": 0}) == replies[0]


@given(junk=st.lists(ANYTHING, min_size=1, max_size=2), lang=st.sampled_from(["en", "fr"]), seed=st.integers())
def test_any_input_gives_values_or_a_named_error(junk, lang, seed):
    """Each draw goes to every calculator, since drawing takes far longer than answering."""
    for calculator_id, calculator in calculators().items():
        names, random = [field.name for field in calculator.inputs], Random(f"{calculator_id} {seed} {junk!a}")
        inputs = dict(calculator.example) | {random.choice(names): value for value in junk}
        reply = answer({"calculator": calculator_id, "inputs": inputs, "lang": lang})
        json.dumps(reply, allow_nan=False)
        named = "error" in reply and reply["error"]["field"] in names and reply["error"]["message"]
        assert "values" in reply or named, (calculator_id, inputs)


@given(ANYTHING | st.dictionaries(st.sampled_from(["inputs", "lang", "units", "roll", "html", "x"]), ANYTHING))
def test_any_request_gives_values_or_a_named_error(asked):
    if isinstance(asked, dict):
        asked = asked | {"calculator": "bulletproof.task"}
    reply = answer(asked)
    assert "values" in reply or (reply["error"]["code"] and reply["error"]["message"])
