"""Every row of the book's tables, against what the pages show and the calculators answer."""

import pytest

from rules.bulletproof.game import GAME
from rules.core.wording.locale import Locale
from rules.core.wording.text import show
from rules.core.wording.values import to_data
from tests.questions import reply, rulings, values
from tests.rules.bulletproof import printed


def cells(table):
    return [row.cells for row in GAME.tables[table].rows()]


def figures(table, first=0, last=None):
    return [tuple(map(to_data, row[first:last])) for row in cells(table)]


def test_benchmarks_are_as_printed_but_for_the_speed_of_rank_4():
    for row, (rank, breaks, *amounts, speed) in zip(cells("benchmarks"), printed.BENCHMARKS, strict=True):
        assert (row[0], show(row[1], Locale("fr"))) == (rank, breaks)
        assert [to_data(cell) for cell in row[2:8]] == amounts
        shown = show(row[8], Locale()) if isinstance(speed, str) else to_data(row[8])
        assert shown == (1800 if rank == 4 else speed)


@pytest.mark.parametrize(("column", "place"), [("lifts", 2), ("throws", 3), ("affects", 4)])
def test_a_figure_is_in_its_own_row_and_one_more_is_in_the_next(column, place):
    for row in printed.BENCHMARKS:
        assert values("bulletproof.rank", column=column, quantity=row[place])["rank"] == row[0]
        above = values("bulletproof.rank", column=column, quantity=row[place] + 1)["rank"]
        assert above == (row[0] + 1 if row[0] < 14 else None)


def test_the_51_weights_are_as_printed_and_only_the_shuttle_is_off_its_row():
    assert len(printed.WEIGHTS) == 51
    assert figures("weights", 1) == printed.WEIGHTS
    off = [mass for mass, rank in printed.WEIGHTS if values("bulletproof.rank", quantity=mass)["rank"] != rank]
    assert off == [2_200_000]
    assert values("bulletproof.throw", brawn=11, object="space_shuttle")["mass_rank"] == 10
    assert "named-objects" in rulings("bulletproof.throw", object="space_shuttle")


def test_the_20_speeds_are_as_printed_and_keep_their_ranks_by_name():
    assert len(printed.SPEEDS) == 20
    assert figures("speeds", 1) == printed.SPEEDS
    ruled = set()
    for row, (speed, agility, rank) in zip(GAME.tables["speeds"].rows(), printed.SPEEDS, strict=True):
        by_name = values("bulletproof.rank", column="speed", object=row.key)
        by_figure = values("bulletproof.rank", column="speed", quantity=speed)
        assert (by_name["rank"], by_name.get("agility")) == (rank, agility)
        if "named-objects" in rulings("bulletproof.rank", column="speed", object=row.key):
            ruled.add(row.key)
        assert (by_figure != by_name) == (row.key in ruled)
    assert ruled == {"cheetah", "solar_wind", "light"}


def test_ground_swim_and_jump_tables():
    assert figures("ground_moves") == printed.GROUND
    assert figures("swim_moves") == printed.SWIM
    assert figures("jumps", 0, 2) == [(brawn, brawn) for brawn in range(1, 15)]


def test_difficulties_and_modifiers():
    assert figures("difficulties", 1, 2) == [(None,), (9,), (12,), (15,), (18,), (21,)]
    assert [bonus for (bonus,) in figures("attack_bonuses", 1)] == [0, 1, 3, 3, 3, 6, 6]
    assert [added for (added,) in figures("defence_bonuses", 1)] == [0, 1, 1, 3, 3, 3, 3, 3, 6, 6]


def test_the_25_poisons_and_their_notes():
    notes = {"Hold": "1", "Blindness": "2", "non-lethal": "3", "corrosive": "4"}
    shown = [
        (rank, show(name, Locale())[:3].lower(), route.en, ",".join(notes[effect.en] for effect in effects))
        for name, rank, route, effects in cells("poisons")
    ]
    assert len(shown) == 25
    assert shown == printed.POISONS


def test_fires_and_radiation():
    words = "campfire room house butane warehouse napalm flammable furnace explosive cutting lava volcano sun earth"
    for (name, rank), (expected, word) in zip(cells("fires"), enumerate(words.split(), 1), strict=True):
        assert rank == expected and word in name.en.lower()
    assert figures("radiation_sources", 1) == [(4,), (6,), (8,), (10,)]


def test_falls_by_height():
    assert figures("falls", 1) == [(0, 0), (1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3), (7, 4), (8, 4)]


@pytest.mark.parametrize(
    ("calculator", "field", "table"),
    [("poison", "poison", "poisons"), ("fire", "fire", "fires"), ("radiation", "source", "radiation_sources")],
)
def test_picking_by_name_takes_the_rank_and_lights_the_row(calculator, field, table):
    for row in GAME.tables[table].rows():
        picked = reply(f"bulletproof.{calculator}", rank=1, **{field: row.key})
        assert {"table": f"bulletproof.{table}", "row": row.key} in picked["rows"]
        assert (picked["values"].get("damage_rating") or picked["values"]["difficulty"] - 8) == row.cells[1]
