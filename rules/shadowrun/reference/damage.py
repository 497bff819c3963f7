"""One hit through armour and soak, and the weight of that armour."""

from rules.core import (
    Faces,
    Mean,
    Output,
    Roll,
    Row,
    Signed,
    Table,
    Text,
    Values,
    Whole,
    Wholes,
    Working,
    calculator,
    constant,
    grid,
)
from rules.shadowrun import damage, terms
from rules.shadowrun.damage import Kind, Soak, Weapon
from rules.shadowrun.reference import soaking
from rules.shadowrun.reference.recoil import BURST, SPREAD
from rules.shadowrun.reference.shared import (
    ARMOUR_NAME,
    BODY,
    DV,
    HIGHEST_ARMOUR,
    HIGHEST_DAMAGE,
    NET_HITS,
    RULESET,
    SOAK_DICE,
    edge_input,
    page,
)
from rules.shadowrun.rulesets import Ruleset

_HALF_IMPACT = Text("Half of Impact", "Moitié de l'Impact")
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
    "half_impact": (Text("Falls, fire, lasers, electricity", "Chute, feu, laser, électricité"), _HALF_IMPACT),
}

armour_types = Table(
    "armour_types",
    Text("Which armour applies", "Quelle armure appliquer"),
    (Text("Against", "Contre"), ARMOUR_NAME),
    lambda: [Row(key, cells) for key, cells in _ARMOURS.items()],
    [page(160)],
    ["half-armour", "fire-armour"],
)
soak_means = grid(
    "soak_means",
    Text("Average boxes after the soak roll", "Cases subies en moyenne"),
    down=(DV, range(3, 15)),
    across=(SOAK_DICE, range(3, 19, 3)),
    cell=lambda damage_value, dice: Mean(damage.harm(constant(damage_value), Soak(dice)).boxes.mean()),
    notes=[page(162)],
)
encumbrance_modifiers = grid(
    "encumbrance_modifiers",
    Text("Encumbrance", "Encombrement"),
    down=(terms.BODY, range(1, 8)),
    across=(Text("Higher armour rating", "Indice d'armure le plus haut"), range(4, 17, 2)),
    cell=lambda body, rating: damage.encumbrance(body, rating) or None,
    notes=[Text("An odd rating counts as the next even one.", "Un indice impair compte comme l'indice pair suivant.")],
    rulings=["encumbrance"],
)


@calculator(
    "damage",
    Text("Damage of a hit", "Dommages d'un coup"),
    rule="damage#soak",
    inputs=[
        soaking.BASE,
        NET_HITS,
        soaking.ARMOUR,
        soaking.AP,
        BODY,
        Whole("soak_hits", Text("Soak hits", "Succès pour encaisser"), 0, HIGHEST_DAMAGE, default=0),
        BURST,
        SPREAD,
        RULESET,
        soaking.KIND,
        edge_input(rare=True),
        Faces("soak_roll", Text("Or the dice themselves", "Ou les dés eux-mêmes")),
    ],
    outputs=[
        Output("damage_value", DV, main=True),
        soaking.main(soaking.SOAK_POOL),
        soaking.main(soaking.BOXES),
        soaking.KIND_DEALT,
        soaking.KNOCKED_DOWN,
        Output("mean_boxes", Text("Average boxes, before rolling", "Cases en moyenne, avant le jet")),
        Output("knockdown", Text("Knockdown, before rolling", "Mise à terre, avant le jet")),
    ],
    example={"base": 6, "net_hits": 2, "armour": 6, "ap": -1, "body": 4, "soak_hits": 3},
)
def damage_of_hit(
    work: Working,
    base: int,
    net_hits: int,
    armour: int,
    ap: int,
    body: int,
    soak_hits: int,
    ruleset: Ruleset,
    burst: str,
    spread: str,
    kind: Kind,
    edge: int,
    soak_roll: Roll,
) -> Values:
    weapon = soaking.weapon_of(base, ap, kind, burst, spread)
    soak = Soak(body, weapon.armour_left(armour), edge, ruleset)
    damage_value, dealt = weapon.damage_value(net_hits), weapon.kind_dealt(net_hits, armour)
    _explain_damage_value(work, weapon, net_hits, armour, burst)
    soaking.explain_armour(work, body, armour, weapon)
    soaking.explain_edge(work, soak)
    rolled = soaking.read_soak(soak_roll, soak)
    hits = soak_hits if rolled is None else rolled
    work.add("boxes", damage_value, terms.DAMAGE_VALUE)
    work.add("boxes", -min(hits, damage_value), Text("Soaked by {n:hit|hits}", "Encaissé par {n} succès", n=hits))
    outcome, line = soaking.after_soak(damage_value, hits, soak)
    if rolled is not None:
        work.rolled(line)
    values: Values = {"damage_value": soaking.damage_code(damage_value, dealt), "kind": soaking.named_kind(dealt)}
    return values | outcome | soaking.soak_odds(work, damage_value, soak)


def _explain_damage_value(work: Working, weapon: Weapon, net_hits: int, armour: int, burst: str) -> None:
    work.add("damage_value", weapon.base, soaking.BASE.label)
    work.add("damage_value", net_hits, terms.NET_HITS)
    if weapon.burst_bonus:
        work.add(
            "damage_value",
            weapon.burst_bonus,
            Text(
                "Narrow burst, left out of the comparison with armour",
                "Rafale concentrée, hors comparaison avec l'armure",
            ),
            "ranged#bursts",
            "full-burst" if burst == "full" else None,
        )
    words: Values = {"value": weapon.base + net_hits, "armour": weapon.armour_left(armour)}
    if weapon.kind_dealt(net_hits, armour) == "physical":
        work.say(
            Text(
                "{value} beats armour {armour}: the damage is Physical.",
                "{value} dépasse l'armure de {armour} : les dommages sont physiques.",
                **words,
            )
        )
    elif weapon.kind == "physical":
        work.say(
            Text(
                "{value} does not beat armour {armour}: the damage becomes Stun.",
                "{value} ne dépasse pas l'armure de {armour} : les dommages deviennent étourdissants.",
                **words,
            )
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
            "Only the best piece counts: Ballistic {ballistic}, Impact {impact}.",
            "Seule la meilleure pièce compte : Balistique {ballistic}, Impact {impact}.",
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
            "{over:point|points} over: −1 for each {step} started",
            "{over:point|points} de trop : −1 par tranche de {step} entamée",
            over=rating - limit,
            step=damage.ENCUMBRANCE_STEP,
        )
        work.add("modifier", modifier, text, ruling="encumbrance")
    return {"modifier": Signed(modifier), **worn}
