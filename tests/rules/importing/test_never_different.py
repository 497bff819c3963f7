"""Whatever the layout, a figure comes back right, asked about or missing. It never comes back different."""

from random import Random

import pytest

from tests.imports import imported
from tests.rules.importing.renderings import (
    ATTACK_FIELDS,
    GAMES,
    LAYOUTS,
    NAMES,
    random_character,
    spreadsheet,
    stat_block,
)

ROUNDS = 4


def compared(game, reply, characters):
    """Each figure as it was drawn, and as it came back or None. Nothing else may have come."""
    assert [one["name"] for one in reply["characters"]] == [one["name"] for one in characters]
    derived = [note for note in reply["notes"] if "works out at" in note]
    for found, drawn in zip(reply["characters"], characters, strict=True):
        invented = {name for name, value in found.items() if type(value) is int} - drawn["figures"].keys()
        assert invented <= ({"dodge"} if derived else set())
        yield from ((n, found.get(field)) for field, n in drawn["figures"].items() if field)
        attacks = {attack["name"]: attack for attack in found["attacks"]}
        skills = {skill["name"]: skill["score"] for skill in found.get("skills", ())}
        assert len(attacks) == len(found["attacks"])
        for attack in drawn["attacks"]:
            back = _named(attacks, attack["name"]) or {}
            yield from ((attack[field], back.get(field)) for field in ATTACK_FIELDS[game])
        yield from ((n, _named(skills, name)) for name, n in drawn["skills"].items())
        assert not attacks
        assert not skills


def _named(found, name):
    """Where a line is wrapped within a name, its first words may be left in the notes."""
    return found.pop(next((other for other in found if f" {name}".endswith(f" {other}")), None), None)


def drawn_characters(game, random):
    return [random_character(game, random, name) for name in random.sample(NAMES, random.randint(1, 3))]


def check(game, text, characters):
    """Gives how many figures came back, and of how many."""
    try:
        figures = list(compared(game, imported(game, text), characters))
        assert [(drawn, back) for drawn, back in figures if back not in (drawn, None)] == []
    except (AssertionError, KeyError) as error:
        error.add_note(text)
        raise
    return sum(back is not None for _, back in figures), len(figures)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("wrapped", [False, True], ids=["whole", "wrapped"])
def test_stat_blocks(game, wrapped, rounds=ROUNDS):
    counts = []
    for layout in LAYOUTS:
        for seed in range(rounds):
            random = Random(f"{game} {layout} {seed}")
            characters, width = drawn_characters(game, random), random.randint(18, 50) * wrapped
            text = "\n\n".join(stat_block(game, one, layout, random, width) for one in characters)
            counts.append(check(game, text, characters))
    back, drawn = map(sum, zip(*counts, strict=True))
    assert back >= 0.95 * drawn


@pytest.mark.parametrize("game", GAMES)
def test_spreadsheets(game):
    for seed in range(ROUNDS):
        random = Random(seed)
        characters = [one | {"skills": {}} for one in drawn_characters(game, random)]
        back, drawn = check(game, spreadsheet(game, characters, random), characters)
        assert back == drawn
