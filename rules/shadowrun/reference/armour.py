"""Which armour applies, and what it costs to wear."""

from rules.core import (
    Output,
    Row,
    Signed,
    Table,
    Text,
    Values,
    Wholes,
    Working,
    calculator,
    grid,
)
from rules.shadowrun import damage, t, terms
from rules.shadowrun.reference.shared import (
    ARMOUR_NAME,
    BODY,
    HALF_IMPACT,
    HIGHEST_ARMOUR,
    page,
)

_ARMOURS = {
    "ballistic": (t("Bullets, bolts, arrows"), terms.BALLISTIC),
    "impact": (
        t("Melee, blunt projectiles, stun rounds, explosives"),
        terms.IMPACT,
    ),
    "acid": (t("Acid"), t("Impact (published game: half)")),
    "half_impact": (t("Falls, fire, lasers, electricity"), HALF_IMPACT),
}

armour_types = Table(
    "armour_types",
    t("Which armour applies"),
    (t("Against"), ARMOUR_NAME),
    lambda: [Row(key, cells) for key, cells in _ARMOURS.items()],
    [page(160)],
    ["half-armour", "fire-armour"],
)
encumbrance_modifiers = grid(
    "encumbrance_modifiers",
    t("Agility and Reaction lost to armour"),
    down=(terms.BODY, range(1, 8)),
    across=(t("Higher armour rating"), range(4, 17, 2)),
    cell=lambda body, rating: damage.encumbrance(body, rating) or None,
    notes=[t("An odd rating counts as the next even one.")],
    rulings=["encumbrance"],
)


def _pieces(name: str, label: Text) -> Wholes:
    return Wholes(name, label, 0, HIGHEST_ARMOUR, hint=t("Each piece: 8 4"))


@calculator(
    "encumbrance",
    t("Armour and encumbrance"),
    rule="damage#encumbrance",
    inputs=[_pieces("ballistic", terms.BALLISTIC), _pieces("impact", terms.IMPACT), BODY],
    outputs=[
        Output("modifier", t("Agility and Reaction"), main=True),
        Output("ballistic", terms.BALLISTIC, main=True),
        Output("impact", terms.IMPACT, main=True),
    ],
    example={"ballistic": [8, 4], "impact": [6, 2], "body": 3},
)
def encumbrance(work: Working, ballistic: tuple[int, ...], impact: tuple[int, ...], body: int) -> Values:
    worn = {"ballistic": max(ballistic, default=0), "impact": max(impact, default=0)}
    rating, limit = max(worn.values()), damage.ARMOUR_PER_BODY * body
    modifier = damage.encumbrance(body, rating)
    work.say(
        t("For each rating, only the highest counts: Ballistic {ballistic}, Impact {impact}.", **worn), "damage#armour"
    )
    work.say(t("Body {body} carries up to {limit} freely.", body=body, limit=limit))
    if modifier:
        text = t(
            "{over:point|points} over: −1 for every {step}, or part of {step}",
            over=rating - limit,
            step=damage.ENCUMBRANCE_STEP,
        )
        work.add("modifier", modifier, text, ruling="encumbrance")
    return {"modifier": Signed(modifier), **worn}
