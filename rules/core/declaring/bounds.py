"""The range of a stored `int`. It is 0 or more, unless it is declared as one of these."""

from typing import Annotated, TypeAlias

LARGEST = 10**9
Positive: TypeAlias = Annotated[int, range(1, LARGEST)]
AnySign: TypeAlias = Annotated[int, range(-LARGEST, LARGEST)]
