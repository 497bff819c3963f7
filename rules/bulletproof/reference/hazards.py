"""Falls, fires and darkness."""

from collections.abc import Iterator
from fractions import Fraction

from rules.bulletproof import damage, hazards, modifiers, terms
from rules.bulletproof.benchmarks import TOP_RANK, benchmark
from rules.bulletproof.reference.benchmarks import explain_rank
from rules.bulletproof.reference.shared import (
    HIGHEST_ENDURANCE,
    LAYERS,
    LOST,
    NEVER,
    RATING,
    explain_damage,
    rank_input,
)
from rules.core import (
    LENGTH,
    Choice,
    Flag,
    Measure,
    Output,
    Row,
    Table,
    Text,
    Value,
    Values,
    Whole,
    Working,
    calculator,
    grid,
    metres,
)

_FIRES = {
    "campfire": Text("Torch or campfire", "Torche ou feu de camp"),
    "burning_room": Text("Room on fire", "Pièce en feu"),
    "burning_house": Text("House on fire", "Maison en feu"),
    "butane_torch": Text("Butane torch", "Chalumeau au butane"),
    "burning_warehouse": Text("Warehouse on fire", "Entrepôt en feu"),
    "napalm": Text("Napalm or flamethrower", "Napalm ou lance-flammes"),
    "flammable_chemicals": Text("Flammable chemicals ablaze", "Produits inflammables en feu"),
    "blast_furnace": Text("Inside a blast furnace", "Dans un haut fourneau"),
    "explosive_chemicals": Text("Explosive chemicals ablaze", "Produits explosifs en feu"),
    "cutting_torch": Text("Oxy-fuel cutting torch", "Chalumeau oxycoupeur"),
    "lava": Text("Lava", "Lave en fusion"),
    "volcano": Text("Inside a volcano", "Dans un volcan"),
    "sun_surface": Text("The Sun's surface", "Surface du Soleil"),
    "earth_core": Text("The Earth's core", "Noyau de la Terre"),
}
_FIRE = Text("Fire", "Feu")
_HEIGHT = Text("Height", "Hauteur")
_SOFT = Text("Soft surface", "Surface molle")
_SIGHT = (
    Text("Sees the other", "Voit l'autre"),
    Text("Cannot see the other", "Ne voit pas l'autre"),
    Text("Sees nothing", "Ne voit rien"),
)


def _fall_rows() -> Iterator[Row]:
    def row(height: Fraction | int, label: Text) -> Row:
        rating = hazards.fall_rating(height)
        return Row(rating, (label, rating, hazards.fall_rating(height, soft=True)))

    *heights, terminal = (benchmark(rank).throws for rank in range(1, hazards.TERMINAL_RATING + 1))
    shortest = metres(hazards.SHORTEST_FALL)
    yield row(0, Text("Under {height}", "Moins de {height}", height=shortest))
    yield row(heights[0], Text("{height}", "{height}", height=shortest))
    for height in heights[1:]:
        yield row(height, Text("Up to {height}", "Jusqu'à {height}", height=metres(height)))
    yield row(terminal, Text("Over {height}", "Plus de {height}", height=metres(heights[-1])))


def _in_the_dark(attacker: int, defender: int) -> Value:
    circumstances = [
        ("", "unseen_defender", "attacker_blind")[attacker],
        ("", "unseen_attacker", "defender_blind")[defender],
    ]
    if bonus := modifiers.bonuses(circumstances).amount:
        return Text("roll {n:+}", "jet {n:+}", n=bonus)
    modifier = modifiers.difficulty_modifiers(circumstances).amount
    return Text("difficulty {n:+}", "difficulté {n:+}", n=modifier) if modifier else None


falls = Table(
    "falls",
    Text("Damage by height fallen", "Dégâts selon la hauteur de chute"),
    (_HEIGHT, terms.DAMAGE_RATING, _SOFT),
    _fall_rows,
    rulings=["fall"],
)

fires = Table(
    "fires",
    Text("Fires", "Les feux"),
    (_FIRE, terms.RANK),
    lambda: (Row(key, (_FIRES[key], rank)) for key, rank in hazards.FIRES.items()),
    sortable=True,
)

darkness = grid(
    "darkness",
    Text("Fighting in the dark", "Combattre dans le noir"),
    down=(Text("Attacker", "Attaquant"), range(len(_SIGHT))),
    across=(Text("Defender", "Défenseur"), range(len(_SIGHT))),
    row_label=_SIGHT.__getitem__,
    column_label=_SIGHT.__getitem__,
    cell=_in_the_dark,
    rulings=["both-blind"],
)


@calculator(
    "fall",
    Text("Fall", "Chute"),
    rule="environment#falling",
    inputs=[Measure("height", _HEIGHT, LENGTH, default=0), LAYERS, Flag("soft", _SOFT)],
    outputs=[RATING, LOST],
    example={"height": "12 m", "protection": [1]},
)
def fall(work: Working, height: Fraction, protection: tuple[int, ...], soft: bool) -> Values:
    hard, rating = hazards.fall_rating(height), hazards.fall_rating(height, soft)
    if not hard:
        source = Text(
            "Under {height}, a fall is harmless",
            "Sous {height}, une chute est sans danger",
            height=metres(hazards.SHORTEST_FALL),
        )
    elif height > benchmark(hazards.TERMINAL_RATING).throws:
        source = Text("Air resistance caps a fall", "La résistance de l'air plafonne la chute")
    else:
        explain_rank(work, "throws", height)
        source = Text("Rank of the height", "Rang de la hauteur")
    work.add("damage_rating", hard, source, ruling="fall")
    if rating < hard:
        work.add(
            "damage_rating",
            rating - hard,
            Text("A soft surface takes off up to half", "Une surface molle en retire jusqu'à la moitié"),
            ruling="fall",
        )
    work.highlight("falls", hard)
    return {"damage_rating": rating, "damage": explain_damage(work, rating, protection)}


@calculator(
    "fire",
    _FIRE,
    rule="environment#fire",
    inputs=[
        rank_input("rank", Text("Rank of the fire", "Rang du feu")),
        LAYERS,
        Choice("fire", Text("Or a fire by name", "Ou un feu de la liste"), _FIRES, replaces=("rank",)),
        Whole("immunity", Text("Immunity to heat", "Immunité à la chaleur"), 0, TOP_RANK, default=0),
        Whole("endurance", terms.ENDURANCE, 1, HIGHEST_ENDURANCE),
    ],
    outputs=[
        Output("damage", Text("Lost each round", "Perte par round"), main=True),
        Output("rounds_to_drop", Text("Rounds to pass out", "Rounds avant l'inconscience"), main=True),
        Output("rounds_to_die", Text("Rounds to death", "Rounds avant la mort")),
        RATING._replace(main=False),
    ],
    example={"rank": 5, "protection": [2], "endurance": 8},
)
def burn(
    work: Working, rank: int, protection: tuple[int, ...], fire: str | None, immunity: int, endurance: int | None
) -> Values:
    fire = fire or next(key for key, listed in hazards.FIRES.items() if listed == rank)
    rank = hazards.FIRES[fire]
    work.highlight("fires", fire)
    work.say(
        Text("{name}: rank {rank}, every round.", "{name} : rang {rank}, à chaque round.", name=_FIRES[fire], rank=rank)
    )
    if immunity:
        half = hazards.immunity_layer(immunity)
        text = Text(
            "Immunity {rank} is a layer of protection {half}.",
            "Une Immunité de {rank} vaut une couche de protection de {half}.",
            rank=immunity,
            half=half,
        )
        work.say(text, ruling=("halves", "fire-immunity"))
        protection = (*protection, half)
    dealt = explain_damage(work, rank, protection)
    values: Values = {"damage": dealt, "damage_rating": rank}
    if endurance:
        values["rounds_to_drop"] = damage.hits_to_drop(endurance, dealt) or NEVER
        values["rounds_to_die"] = damage.hits_to_drop(damage.fatal_loss(endurance), dealt) or NEVER
    return values
