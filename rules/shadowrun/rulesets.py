"""The crib sheet has house rules. Wherever it parts from the published game, a rule takes a `Ruleset`."""

from typing import Literal

Ruleset = Literal["sheet", "published"]
RULESETS: tuple[Ruleset, ...] = ("sheet", "published")
