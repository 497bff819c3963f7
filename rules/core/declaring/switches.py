"""A table's own readings of the rulings that can be switched."""

from collections.abc import Mapping

OURS = "ours"


class Switches:
    """`chosen` gives readings by "game.ruling". It notes each one asked for, since the answer leans on it."""

    def __init__(self, chosen: Mapping[str, str] | None = None, game: str = "") -> None:
        self.chosen, self.game = chosen or {}, game
        self.used: dict[str, str] = {}

    def reading(self, ruling: str, if_it_matters: object = True) -> str:
        """`ours`, or the ruling's `switch`. Ask only where the two could differ for these inputs."""
        if not if_it_matters:
            return OURS
        name = f"{self.game}.{ruling}"
        return self.used.setdefault(name, self.chosen.get(name, OURS))

    def of(self, game: str) -> "Switches":
        """The same table, for another game's rules."""
        other = Switches(self.chosen, game)
        other.used = self.used
        return other
