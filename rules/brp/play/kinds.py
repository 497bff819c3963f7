"""The fight's types, for this game."""

from collections.abc import Iterator
from typing import TypeAlias

from rules.brp.play.fighter import Fighter
from rules.brp.play.order import Order
from rules.core.fights import actions, effects, fight

Fight: TypeAlias = fight.Fight[Fighter, Order]
Act: TypeAlias = actions.Act[Fighter, Order]
Action: TypeAlias = actions.Action[Fighter, Order]
Part: TypeAlias = actions.Part[Fighter, Order]
Effects: TypeAlias = Iterator[effects.Effect[Fighter, Order]]
