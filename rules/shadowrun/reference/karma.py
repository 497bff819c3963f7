"""The cost of advancement."""

from collections.abc import Iterator

from rules.core import Choice, InputError, Output, Row, Table, Text, Values, Whole, Working, calculator, grid
from rules.shadowrun import karma, terms
from rules.shadowrun.reference.shared import HIGHEST_RATING, page

_KINDS = {
    "attribute": Text("Attribute", "Attribut"),
    "active_skill": Text("Active skill", "Compétence active"),
    "skill_group": Text("Skill group", "Groupe de compétences"),
    "knowledge_skill": Text("Knowledge or language", "Connaissance ou langue"),
    "complex_form": Text("Complex form", "Forme complexe"),
    "specialisation": Text("Specialisation", "Spécialisation"),
    "spell": Text("Spell", "Sort"),
    "positive_quality": Text("Gain a positive quality", "Gagner un avantage"),
    "negative_quality": Text("Lose a negative quality", "Perdre un défaut"),
}
_RATED = ("kind", tuple(karma.PER_RATING))
_IMPROVEMENT = Text("Improvement", "Amélioration")


def _cost_rows() -> Iterator[Row]:
    for kind, name in _KINDS.items():
        factor, points = karma.PER_RATING.get(kind), karma.PER_BUILD_POINT.get(kind)
        new = Text("BP × {n}", "PC × {n}", n=points) if points else karma.NEW.get(kind)
        yield Row(kind, (name, new, Text("new rating × {n}", "nouvel indice × {n}", n=factor) if factor else None))


karma_costs = Table(
    "karma_costs",
    Text("Karma costs", "Coûts en Karma"),
    (_IMPROVEMENT, Text("To acquire", "Acquérir"), Text("To raise by 1", "Monter de 1")),
    _cost_rows,
    [Text("BP: the quality's value in Build Points.", "PC : la valeur du trait en points de création."), page(270)],
)
karma_totals = grid(
    "karma_totals",
    Text("Karma from rating 1", "Karma à partir de l'indice 1"),
    down=(_IMPROVEMENT, list(karma.PER_RATING)),
    across=(Text("Up to rating", "Jusqu'à l'indice"), range(2, 8)),
    cell=lambda kind, target: karma.cost(kind, 1, target),
    row_label=lambda kind: _KINDS[kind],
    notes=[
        Text("From a higher rating, subtract its column.", "Pour partir de plus haut, retranchez la colonne de départ.")
    ],
)


@calculator(
    "karma",
    Text("Cost in Karma", "Coût en Karma"),
    rule="advancement#karma",
    inputs=[
        Choice("kind", _IMPROVEMENT, _KINDS, default="active_skill"),
        Whole("current", Text("Current rating", "Indice actuel"), 0, HIGHEST_RATING, default=0, when=_RATED),
        Whole(
            "target",
            Text("Wanted rating", "Indice visé"),
            1,
            HIGHEST_RATING,
            when=_RATED,
            hint=Text("Empty: the next one", "Vide : le suivant"),
        ),
        Whole(
            "build_points",
            Text("Build Points", "Points de création"),
            0,
            100,
            default=0,
            when=("kind", tuple(karma.PER_BUILD_POINT)),
        ),
    ],
    outputs=[Output("cost", terms.KARMA, main=True)],
    example={"kind": "active_skill", "current": 2, "target": 5},
)
def karma_cost(work: Working, kind: str, current: int, target: int | None, build_points: int) -> Values:
    work.highlight("karma_costs", kind)
    if kind in karma.PER_RATING:
        return {"cost": _explain_ratings(work, kind, current, target or current + 1)}
    if factor := karma.PER_BUILD_POINT.get(kind):
        cost = factor * build_points
        work.add("cost", cost, Text("{points} BP × {n}", "{points} PC × {n}", points=build_points, n=factor))
    else:
        cost = karma.NEW[kind]
        work.add("cost", cost, _KINDS[kind])
    return {"cost": cost}


def _explain_ratings(work: Working, kind: str, current: int, target: int) -> int:
    if target < current:
        raise InputError(
            "out_of_range", Text("It is below the current rating.", "Il est inférieur à l'indice actuel."), "target"
        )
    if target == current:
        work.say(Text("The rating is already there.", "L'indice est déjà atteint."))
    for rating in range(current + 1, target + 1):
        text = Text(
            "Rating {n}: {n} × {factor}", "Indice {n} : {n} × {factor}", n=rating, factor=karma.PER_RATING[kind]
        )
        learnt = rating == 1 and kind in karma.NEW
        work.add(
            "cost",
            karma.step(kind, rating),
            Text("Acquired at rating 1", "Acquisition à l'indice 1") if learnt else text,
        )
    return karma.cost(kind, current, target)
