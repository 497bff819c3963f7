"""The rules of five tabletop games, with exact odds and their working, in French and English."""

from rules.catalogue import calculators, games
from rules.requests import answer

__all__ = ["answer", "calculators", "games"]
