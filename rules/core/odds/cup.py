"""Seeded dice that are quick to roll, and fall alike in every Python."""

from math import floor
from random import Random


class Cup(Random):
    """Each die takes one `random()`, so a calculator rolling them one by one gets the same faces as `faces`."""

    def randint(self, a: int, b: int) -> int:
        return a + int(self.random() * (b - a + 1))

    def faces(self, count: int, sides: int = 6) -> list[int]:
        random = self.random
        return [floor(random() * sides) + 1 for _ in range(count)]
