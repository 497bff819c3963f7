"""The fight's types, for this game."""

from collections.abc import Iterator
from typing import TypeAlias

from rules.core.fights import actions, effects, fight
from rules.three_d6.play.fighter import Fighter
from rules.three_d6.play.order import Order

Fight: TypeAlias = fight.Fight[Fighter, Order]
Act: TypeAlias = actions.Act[Fighter, Order]
Action: TypeAlias = actions.Action[Fighter, Order]
Part: TypeAlias = actions.Part[Fighter, Order]
Effects: TypeAlias = Iterator[effects.Effect[Fighter, Order]]
