import ast
import subprocess
import sys
from pathlib import Path

import pytest

import rules
from generator.runtime.libraries import LIBRARIES
from rules import answer
from rules.catalogue import GAME_IDS
from tests.questions import error, reply, values

THROW = {"calculator": "bulletproof.throw"}
PACKAGE = Path(rules.__file__).parent


@pytest.mark.parametrize(
    ("asked", "field", "code"),
    [
        (None, "request", "bad_request"),
        ({}, "calculator", "unknown_calculator"),
        ({"calculator": "core.dice"}, "calculator", "unknown_calculator"),
        (THROW | {"lang": "de"}, "lang", "bad_request"),
        (THROW | {"inputs": []}, "inputs", "bad_request"),
        (THROW | {"input": {}}, "request", "bad_request"),
        (THROW | {"inputs": {"weight": 1}}, "weight", "unknown_input"),
        (THROW | {"inputs": {"brawn": 15}}, "brawn", "out_of_range"),
        (THROW | {"inputs": {"brawn": True}}, "brawn", "not_a_number"),
        (THROW | {"inputs": {"brawn": 10**5000}}, "brawn", "too_long"),
        (THROW | {"inputs": {"mass": float("nan")}}, "mass", "not_a_number"),
        (THROW | {"inputs": {"mass": "1" * 201}}, "mass", "too_long"),
        (THROW | {"inputs": {"object": "moon"}}, "object", "unknown_option"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_is_named(asked, field, code):
    refusal = answer(asked)["error"]
    assert (refusal["field"], refusal["code"]) == (field, code)


def test_an_error_is_in_the_readers_language_and_names_the_limit():
    assert error("bulletproof.throw", "fr", brawn="15")["message"] == "De 1 à 14."


def test_json_numbers_do_not_follow_the_language():
    assert reply("bulletproof.throw", "fr", mass=1.125)["inputs"]["mass"] == "1.125 kg"


def test_the_answer_shows_how_it_read_a_quantity_and_gives_it_back_neutral():
    answered = reply("bulletproof.throw", "fr", brawn="+8", mass="1,800 T")
    assert answered["readings"] == ["Masse\u00a0: 1,8\u00a0t = 1\u202f800\u00a0kg"]
    assert (answered["inputs"]["brawn"], answered["inputs"]["mass"]) == ("8", "1.8 t")


def test_a_bare_number_is_in_the_readers_units():
    assert answer(THROW | {"inputs": {"mass": "100"}, "units": "imperial"})["values"]["mass_rank"] == 1
    assert values("bulletproof.throw", mass="100")["mass_rank"] == 2


def test_typed_text_never_becomes_markup():
    refusal = error("bulletproof.throw", mass="5 <i>{x}")
    assert "<i>{x}" in refusal["message"]
    html = answer(THROW | {"html": '"><script>'})["html"]
    assert "<script>" not in "".join(html.values())


def test_real_dice_must_fit_the_roll():
    assert values("bulletproof.task", attribute=4, difficulty=12, dice="6 5")["degree"] == "extreme"
    assert error("bulletproof.task", dice="6 5 4")["code"] == "wrong_count"


def test_rules_runs_from_a_bare_checkout_and_loads_only_the_game_asked_for():
    script = f"import sys, rules; rules.answer({THROW}); print(*[g for g in {GAME_IDS} if 'rules.' + g in sys.modules])"
    done = subprocess.run([sys.executable, "-S", "-c", script], cwd=PACKAGE.parent, capture_output=True, text=True)
    assert done.stdout.split() == ["bulletproof"], done.stderr


def imported(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (name.name for name in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


@pytest.mark.parametrize("folder", ["core", *GAME_IDS])
def test_imports_go_one_way(folder):
    modules = {module for path in (PACKAGE / folder).rglob("*.py") for module in imported(path)}
    outside = {module for module in modules if module.split(".")[0] not in sys.stdlib_module_names}
    allowed = {"rules.core", f"rules.{folder}", *(LIBRARIES if folder == "core" else ())}
    assert {".".join(module.split(".")[:2]) for module in outside} <= allowed


def test_stored_choices_are_worded_and_those_that_mean_nothing_left_out():
    good = {"units": "imperial", "shadowrun.ruleset": "published", "ruling.brp.severity": "ours"}
    bad = {"vitality.points_per_level": "0", "ruling.brp.severity.x": "ours", "ruling.brp.antidote": "no", "a": [1]}
    worded = answer({"choices": good | bad})["choices"]
    assert worded.keys() == good.keys()
    assert worded["units"] == {"label": "Units", "text": "feet and pounds"}
