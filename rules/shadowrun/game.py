"""What the site shows of Shadowrun 4."""

from rules.core import Calculator, Game, Subject, Table, Term, Text, Treatment, by_name, declared, metres
from rules.shadowrun import terms
from rules.shadowrun.defence import RANGED_ONLY
from rules.shadowrun.hazards import FALL_BANDS, METRES_PER_EXTRA_BOX, RUIN_FACTOR, fall_damage
from rules.shadowrun.ranged import SITUATIONS
from rules.shadowrun.reference import (
    actions,
    armour,
    attack,
    damage,
    defence,
    edge,
    extended,
    grappling,
    hazards,
    karma,
    melee,
    opposed,
    ranged,
    recoil,
    rulesets,
    sight,
    success,
    teamwork,
    wounds,
)
from rules.shadowrun.reference.tracker import TRACKER
from rules.shadowrun.rulings import RULINGS
from rules.shadowrun.sight import penalty

_REFERENCE = (
    actions,
    success,
    opposed,
    extended,
    teamwork,
    edge,
    attack,
    ranged,
    recoil,
    sight,
    melee,
    grappling,
    defence,
    damage,
    armour,
    wounds,
    hazards,
    karma,
    rulesets,
)
_, _LAST_BAND = max(FALL_BANDS)

_TREATMENTS: dict[Subject, Treatment] = {
    "falling": Treatment(
        Text(
            "A fall deals {least} boxes from {low} and {most} at {high}, then one more for every {step}. Body + half "
            "of Impact armour soaks it.",
            "Une chute inflige {least} cases dès {low} et {most} à {high}, puis une de plus tous les {step}. On "
            "encaisse avec la Constitution et la moitié de l'armure d'Impact.",
            least=fall_damage(1),
            low=metres(1, minimum=True),
            most=fall_damage(_LAST_BAND),
            high=metres(_LAST_BAND),
            step=metres(METRES_PER_EXTRA_BOX),
        ),
        "hazards#fall",
        "fall",
    ),
    "cover": Treatment(
        Text(
            "Against ranged attacks, partial cover gives the defender {partial:+} dice and good cover {good:+}. "
            "Shooting from behind cover is at {shooter:+}.",
            "Contre un tir, un couvert partiel donne {partial:+} dés au défenseur, un bon couvert {good:+}. Tirer "
            "depuis un couvert se fait à {shooter:+}.",
            partial=RANGED_ONLY["partial_cover"],
            good=RANGED_ONLY["good_cover"],
            shooter=SITUATIONS["from_cover"],
        ),
        "defence#modifiers",
        "defence",
    ),
    "darkness": Treatment(
        Text(
            "Blind fire is at {blind:+} dice. From outside the sheet: an attack is at {dark:+} in full darkness, or "
            "{thermal:+} with thermographic vision, and at {dim:+} in partial light.",
            "Un tir au jugé se fait à {blind:+} dés. Hors aide de jeu : on attaque à {dark:+} dans le noir complet, "
            "ou {thermal:+} en vision thermographique, et à {dim:+} dans la pénombre.",
            blind=SITUATIONS["blind_fire"],
            dark=penalty("full_darkness"),
            thermal=penalty("full_darkness", "thermographic"),
            dim=penalty("partial_light"),
        ),
        "ranged#sight",
        "ranged_pool",
    ),
    "fire": Treatment(
        Text(
            "Body + half of Impact armour soaks fire. A Damage Value above {n} × Impact ruins the armour, and the GM "
            "decides whether the fire keeps burning.",
            "Le feu s'encaisse avec la Constitution et la moitié de l'armure d'Impact. Une valeur de dommages "
            "supérieure à {n} × l'Impact détruit l'armure, et le MJ décide si le feu continue.",
            n=RUIN_FACTOR,
        ),
        "hazards#special",
        "special_damage",
    ),
}

GAME = Game(
    id="shadowrun",
    name=Text("Shadowrun 4", "Shadowrun 4"),
    tagline=Text(
        "Cyberpunk and magic, 20th Anniversary edition: handfuls of d6, with or without house rules.",
        "Cyberpunk et magie, édition 20e anniversaire : des poignées de d6, avec ou sans règles maison.",
    ),
    credit=Text(
        "Shadowrun is a trademark of The Topps Company, and the game has no open licence. Our pages state its "
        "mechanics in our own words, after one table's French crib sheet for the 20th Anniversary edition. They are "
        "unofficial and not endorsed, and we claim no permission. Page numbers point into the French book.",
        "Shadowrun est une marque de The Topps Company, et le jeu n'a pas de licence libre. Nos pages en exposent "
        "les mécanismes avec nos propres mots, d'après l'aide de jeu qu'une table a rédigée pour l'édition 20e "
        "anniversaire. Elles ne sont ni officielles ni approuvées, et nous ne nous prévalons d'aucune autorisation. "
        "Les numéros de page renvoient au livre français.",
    ),
    accent=("#00695f", "#5fe0cf"),
    topics=("tests", "edge", "actions", "ranged", "melee", "defence", "damage", "hazards", "advancement", "rulesets"),
    calculators=by_name(Calculator, *_REFERENCE),
    tables=by_name(Table, *_REFERENCE),
    rulings={ruling.id: ruling for ruling in RULINGS},
    terms=declared(Term, terms),
    treatments=_TREATMENTS,
    screen=(
        "budgets",
        "free_actions",
        "simple_actions",
        "complex_actions",
        "edge_uses",
        "ranged_modifiers",
        "bursts",
        "recoil_totals",
        "ranges",
        "visibility",
        "melee_modifiers",
        "defence_pools",
        "defence_modifiers",
        "armour_types",
        "falls",
        "tracks",
    ),
    tracker=TRACKER,
)
