"""The games' tables, as a reader who counts in feet and pounds sees them."""

import re

import pytest

from rules import answer, games
from rules.catalogue import game
from rules.core import Quantity
from rules.core.wording.locale import Locale
from rules.core.wording.text import show
from tests.questions import values

IMPERIAL = Locale("en", "imperial")


@pytest.mark.parametrize("owner", games(), ids=lambda owner: owner.id)
def test_two_figures_of_a_column_never_convert_to_the_same(owner):
    for table in owner.tables.values():
        for column in zip(*(row.cells for row in table.rows()), strict=True):
            pairs = {(show(cell, Locale()), show(cell, IMPERIAL)) for cell in column if isinstance(cell, Quantity)}
            assert len({imperial for _, imperial in pairs}) == len(pairs), table.name


def test_a_typed_height_keeps_its_digits_and_a_benchmark_stays_rough():
    def shown(calculator, **inputs):
        reply = answer({"calculator": calculator, "inputs": inputs, "units": "imperial"})
        return {value["name"]: value["text"].split() for value in reply["shown"]}

    assert shown("compare.fall", height="8 m")["height_m"] == ["26.2", "ft"]
    assert shown("compare.fall", height="26.25 ft")["height_m"] == ["26.25", "ft"]
    assert shown("bulletproof.throw", brawn=5, mass="100 kg")["distance_m"] == ["25", "ft"]


def test_every_whole_foot_is_in_one_row_of_vitalitys_falls_and_the_calculator_agrees():
    rows = list(game("vitality").tables["falls"].rows())
    edges = [[int(feet) for feet in re.findall(r"[\d.]+", show(row.cells[0], IMPERIAL))] for row in rows]
    assert edges == [[10], [10, 17], [17, 20], [20, 30], [30, 33], [33]]
    costs = [None] * 10 + ["1D10"] * 10 + ["2D12"] * 10 + ["3D10"] * 3 + [None]
    for feet, dice in enumerate(costs):
        fall = values("vitality.fall", height=f"{feet} ft")
        assert (fall["dice"], fall["lethal"]) == (dice, feet == 33)
