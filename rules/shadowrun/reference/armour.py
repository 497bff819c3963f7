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
from rules.shadowrun import damage, terms
from rules.shadowrun.reference.shared import (
    ARMOUR_NAME,
    BODY,
    HALF_IMPACT,
    HIGHEST_ARMOUR,
    page,
)

_ARMOURS = {
    "ballistic": (Text("Bullets, bolts, arrows", "Balles et traits d'arc ou d'arbalète"), terms.BALLISTIC),
    "impact": (
        Text(
            "Melee, blunt projectiles, stun rounds, explosives",
            "Mêlée, projectiles contondants, munitions étourdissantes, explosifs",
        ),
        terms.IMPACT,
    ),
    "acid": (Text("Acid", "Acide"), Text("Impact (published game: half)", "Impact (jeu publié : la moitié)")),
    "half_impact": (Text("Falls, fire, lasers, electricity", "Chute, feu, laser, électricité"), HALF_IMPACT),
}

armour_types = Table(
    "armour_types",
    Text("Which armour applies", "Quelle armure appliquer"),
    (Text("Against", "Contre"), ARMOUR_NAME),
    lambda: [Row(key, cells) for key, cells in _ARMOURS.items()],
    [page(160)],
    ["half-armour", "fire-armour"],
)
encumbrance_modifiers = grid(
    "encumbrance_modifiers",
    Text("Agility and Reaction lost to armour", "Malus d'Agilité et de Réaction"),
    down=(terms.BODY, range(1, 8)),
    across=(Text("Higher armour rating", "Indice d'armure le plus haut"), range(4, 17, 2)),
    cell=lambda body, rating: damage.encumbrance(body, rating) or None,
    notes=[Text("An odd rating counts as the next even one.", "Un indice impair compte comme l'indice pair suivant.")],
    rulings=["encumbrance"],
)


def _pieces(name: str, label: Text) -> Wholes:
    return Wholes(name, label, 0, HIGHEST_ARMOUR, hint=Text("Each piece: 8 4", "Chaque pièce : 8 4"))


@calculator(
    "encumbrance",
    Text("Armour and encumbrance", "Armure et encombrement"),
    rule="damage#encumbrance",
    inputs=[_pieces("ballistic", terms.BALLISTIC), _pieces("impact", terms.IMPACT), BODY],
    outputs=[
        Output("modifier", Text("Agility and Reaction", "Agilité et Réaction"), main=True),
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
        Text(
            "For each rating, only the highest counts: Ballistic {ballistic}, Impact {impact}.",
            "Pour chaque indice, seul le plus haut compte : Balistique {ballistic}, Impact {impact}.",
            **worn,
        ),
        "damage#armour",
    )
    work.say(
        Text(
            "Body {body} carries up to {limit} freely.",
            "Avec {body} en Constitution, on porte jusqu'à {limit} sans gêne.",
            body=body,
            limit=limit,
        )
    )
    if modifier:
        text = Text(
            "{over:point|points} over: −1 for every {step}, or part of {step}",
            "{over:point|points} de trop : −1 par tranche de {step} entamée",
            over=rating - limit,
            step=damage.ENCUMBRANCE_STEP,
        )
        work.add("modifier", modifier, text, ruling="encumbrance")
    return {"modifier": Signed(modifier), **worn}
