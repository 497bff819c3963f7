"""Migrations go from JSON to JSON, and nothing of today's can change what they give."""

import ast
import hashlib
import json
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import migrations
from rules.core import InputError
from rules.migrations.patches import difference, patched
from rules.migrations.version_1 import migrate

SAVED = Path(__file__).parent.parent / "saved"
PACKAGE = Path(migrations.__file__).parent
FOR_REFUSALS = {"rules.core.InputError", "rules.core.wording.text.t"}


def live_imports(source):
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{'.' * node.level}{node.module or ''}.{alias.name}" for alias in node.names]
    # With importlib, a module could import what this check cannot see.
    standard = sys.stdlib_module_names - {"importlib"}
    frozen = [name for name in names if name.split(".")[0] in standard or name.startswith("rules.migrations.")]
    return set(names) - set(frozen) - FOR_REFUSALS


@pytest.mark.parametrize("path", sorted(PACKAGE.rglob("*.py")), ids=lambda path: str(path.relative_to(PACKAGE)))
def test_a_migration_imports_nothing_live(path):
    assert live_imports(path.read_text("utf-8")) == set()


@pytest.mark.parametrize(
    "source",
    [
        "from rules.brp import encounter",
        "from rules.core import InputError, Whole",
        "def late():\n    import rules.core.fights.saved",
        "from ... import brp",
        "from importlib import import_module",
    ],
)
def test_a_live_import_is_seen(source):
    assert len(live_imports(source)) == 1


def digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def test_version_1_becomes_just_what_the_release_of_version_2_made_of_it():
    """Each line of v1-to-v2.txt has the digests of a saved fight, and of that fight as commit 4908552 opened it."""
    texts = [path.read_text("utf-8") for path in SAVED.glob("*-v1.json")]
    texts += (SAVED / "random-v1.jsonl").read_text("utf-8").splitlines()
    fights = [json.loads(text)["encounter"] for text in texts]
    pairs = sorted(f"{digest(fight)} {digest(migrate(fight))}" for fight in fights)
    assert pairs == (SAVED / "v1-to-v2.txt").read_text("utf-8").splitlines()


def arrival(**inputs):
    return {"game": "vitality", "actions": [{"do": "add", "inputs": {"name": "Lys", **inputs}}]}


def test_version_1_takes_json_numbers_as_it_takes_their_text():
    as_text = migrate(arrival(vitality="12", armour="2.5", zones="8 4"))
    assert migrate(arrival(vitality=12, armour=2.5, zones=[8, 4])) == as_text
    figures = {"vitality": 12, "armour": 2.5, "initiative": 0, "zones": "8 4"}
    assert as_text["fight"]["sheets"] == [{"name": "Lys", "player": False, **figures, "attacks": [], "notes": ""}]


@pytest.mark.parametrize(
    "inputs",
    [{"vitality": "0"}, {"vitality": True}, {"armour": "2.25"}, {"zones": "8 x"}, {"minion": "?"}, {"speed": "3"}],
    ids=str,
)
def test_version_1_refuses_an_input_that_it_could_not_have_stored(inputs):
    with pytest.raises(InputError, match="damaged at action 1"):
        migrate(arrival(**inputs))


PLAIN = st.recursive(st.integers(0, 2), lambda part: st.lists(part) | st.dictionaries(st.sampled_from("ab"), part))


@given(PLAIN, PLAIN)
def test_a_patch_makes_the_new_of_the_old(old, new):
    assert patched(old, difference(old, new)) == new


@pytest.mark.parametrize(
    "patch",
    [None, [], [0, 1, []], {"turn": [1]}, {"acted": [1, 3, []]}, {"acted": [-1, 1, []]}, {"round": {"0": [1]}}],
    ids=str,
)
def test_a_patch_that_is_not_for_this_data_is_refused(patch):
    with pytest.raises(InputError, match="damaged"):
        patched({"round": 1, "acted": [4, 5]}, patch)
