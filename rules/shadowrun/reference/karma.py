"""The cost of advancement."""

from collections.abc import Iterator

from rules.core import Choice, InputError, Output, Row, Table, Values, Whole, Working, calculator, grid
from rules.shadowrun import karma, t, terms
from rules.shadowrun.reference.notation import Rating
from rules.shadowrun.reference.shared import HIGHEST_ATTRIBUTE, page

_KINDS = {
    "attribute": t("Attribute"),
    "active_skill": t("Active skill"),
    "skill_group": t("Skill group"),
    "knowledge_skill": t("Knowledge or language"),
    "complex_form": t("Complex form"),
    "specialisation": t("Specialisation"),
    "spell": t("Spell"),
    "positive_quality": t("Gain a positive quality"),
    "negative_quality": t("Lose a negative quality"),
}
_RATED = ("kind", tuple(karma.PER_RATING))
_IMPROVEMENT = t("Improvement")


def _cost_rows() -> Iterator[Row]:
    for kind, name in _KINDS.items():
        factor, points = karma.PER_RATING.get(kind), karma.PER_BUILD_POINT.get(kind)
        new = t("BP × {n}", n=points) if points else karma.NEW.get(kind)
        yield Row(kind, (name, new, t("new rating × {n}", n=factor) if factor else None))


karma_costs = Table(
    "karma_costs",
    t("Karma costs"),
    (_IMPROVEMENT, t("To acquire"), t("To raise by 1")),
    _cost_rows,
    [t("BP: the quality's value in Build Points."), page(270)],
)
karma_totals = grid(
    "karma_totals",
    t("Karma from rating 1"),
    down=(_IMPROVEMENT, list(karma.PER_RATING)),
    across=(t("Up to rating"), range(2, 8)),
    cell=lambda kind, target: karma.cost(kind, 1, target),
    row_label=lambda kind: _KINDS[kind],
    notes=[t("To start from a higher rating, subtract the cost in that rating's column.")],
)


@calculator(
    "karma",
    t("Cost in Karma"),
    rule="advancement#karma",
    inputs=[
        Choice("kind", _IMPROVEMENT, _KINDS, default="active_skill"),
        Rating("current", t("Current rating"), 0, HIGHEST_ATTRIBUTE, default=0, when=_RATED, natural=True),
        Rating(
            "target",
            t("Wanted rating"),
            1,
            HIGHEST_ATTRIBUTE,
            natural=True,
            when=_RATED,
            hint=t("Leave empty for the next rating"),
        ),
        Whole(
            "build_points",
            t("Build Points"),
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
    cost = karma.price(kind, current, current, build_points)
    if factor := karma.PER_BUILD_POINT.get(kind):
        work.add("cost", cost, t("{points} BP × {n}", points=build_points, n=factor))
    else:
        work.add("cost", cost, _KINDS[kind])
    return {"cost": cost}


def _explain_ratings(work: Working, kind: str, current: int, target: int) -> int:
    if target < current:
        raise InputError("out_of_range", t("The wanted rating is below the current one."), "target")
    if target == current:
        work.say(t("The character already has that rating."))
    for rating in range(current + 1, target + 1):
        text = t("Rating {n}: {n} × {factor}", n=rating, factor=karma.PER_RATING[kind])
        learnt = rating == 1 and kind in karma.NEW
        work.add(
            "cost",
            karma.step(kind, rating),
            t("Acquired at rating 1") if learnt else text,
        )
    return karma.cost(kind, current, target)
