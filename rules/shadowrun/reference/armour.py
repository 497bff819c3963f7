"""Which armour applies, and what it costs to wear."""

from rules.core import (
    OURS,
    Output,
    Row,
    Signed,
    Table,
    Text,
    Values,
    Working,
    calculator,
    grid,
)
from rules.shadowrun import damage, t, terms
from rules.shadowrun.damage import Armour
from rules.shadowrun.reference.notation import Pieces, ratings_of
from rules.shadowrun.reference.shared import (
    ARMOUR_NAME,
    BODY,
    HALF_IMPACT,
    HIGHEST_ARMOUR,
    RULESET,
    Reader,
    page,
)
from rules.shadowrun.rulesets import Ruleset

_ARMOURS = {
    "ballistic": (t("Bullets, bolts, arrows"), terms.BALLISTIC),
    "impact": (
        t("Melee, blunt projectiles, stun rounds, explosives"),
        terms.IMPACT,
    ),
    "acid": (t("Acid"), t("Impact (published rules: half)")),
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


def _pieces(name: str, label: Text) -> Pieces:
    return Pieces(name, label, 0, HIGHEST_ARMOUR, hint=t("Type each piece: 8 4, or 8/6 4/2"))


def encumbrance_reading(work: Reader, body: int, rating: int) -> str:
    differs = damage.encumbrance(body, rating) != damage.encumbrance(body, rating, "full-steps")
    return work.reading("encumbrance") if differs else OURS


@calculator(
    "encumbrance",
    t("Armour and encumbrance"),
    rule="damage#encumbrance",
    inputs=[_pieces("ballistic", terms.BALLISTIC), _pieces("impact", terms.IMPACT), BODY, RULESET],
    outputs=[
        Output("modifier", t("Agility and Reaction"), main=True),
        Output("ballistic", terms.BALLISTIC, main=True),
        Output("impact", terms.IMPACT, main=True),
    ],
    example={"ballistic": [8, 4], "impact": [6, 2], "body": 3},
)
def encumbrance(
    work: Working, ballistic: tuple[int | Armour, ...], impact: tuple[int | Armour, ...], body: int, ruleset: Ruleset
) -> Values:
    pieces = {
        "ballistic": ratings_of(ballistic, impact, "ballistic"),
        "impact": ratings_of(impact, ballistic, "impact"),
    }
    worn = {name: max(ratings, default=0) for name, ratings in pieces.items()}
    weighing = {name: damage.weighing_rating(ratings, ruleset) for name, ratings in pieces.items()}
    rating, limit = max(weighing.values()), damage.ARMOUR_PER_BODY * body
    reading = encumbrance_reading(work, body, rating)
    modifier = damage.encumbrance(body, rating, reading)
    work.say(t("Only the best piece protects: Ballistic {ballistic}, Impact {impact}.", **worn), "damage#armour")
    if weighing != worn:
        text = t("For encumbrance, the pieces add up: Ballistic {ballistic}, Impact {impact}.", **weighing)
        work.say(text, "rulesets#differences")
    work.say(t("With Body {body}, armour up to a rating of {limit} gives no penalty.", body=body, limit=limit))
    if rating > limit:
        words: Values = {"over": rating - limit, "step": damage.ENCUMBRANCE_STEP}
        if reading == OURS:
            text = t("{over:point|points} over the limit: −1 for every {step} points, or part of {step}", **words)
        else:
            text = t("{over:point|points} over the limit: −1 for every full {step} points", **words)
        work.add("modifier", modifier, text, ruling="encumbrance")
    return {"modifier": Signed(modifier), **worn}
