"""An action's dice, as the rules ask for them."""

from rules.shadowrun import pools
from rules.shadowrun.play.kinds import Act
from rules.shadowrun.pools import Pool


def dice_of(act: Act) -> pools.Dice:
    source = act.dice

    def take(name: str, pool: Pool) -> pools.Rolled:
        plain = pool.explosion == "none"
        if (counted := source.hits(name, pool.dice, None if plain else pools.most_counted(pool))) is not None:
            return counted
        return source.faces(name, pool.dice if plain else lambda faces: pools.faces_needed(pool, faces), or_hits=True)

    return take
