"""What the site shows of Shadowrun 4."""

from rules.core import LENGTH, Calculator, Game, Stride, Subject, Table, Term, Treatment, by_name, declared, metres
from rules.shadowrun import t, terms
from rules.shadowrun.defence import RANGED_ONLY
from rules.shadowrun.hazards import FALL_BANDS, METRES_PER_EXTRA_BOX, RUIN_FACTOR, fall_damage
from rules.shadowrun.ranged import SITUATIONS
from rules.shadowrun.reference import (
    actions,
    armour,
    attack,
    counting,
    damage,
    defence,
    defence_pool,
    edge,
    extended,
    grappling,
    hazards,
    initiative,
    karma,
    melee,
    opposed,
    ranged,
    recoil,
    rulesets,
    shock,
    sight,
    standing,
    success,
    teamwork,
    wounds,
)
from rules.shadowrun.rulings import RULINGS
from rules.shadowrun.sight import penalty

_REFERENCE = (
    actions,
    initiative,
    success,
    counting,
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
    defence_pool,
    damage,
    standing,
    armour,
    wounds,
    hazards,
    shock,
    karma,
    rulesets,
)
_, _LAST_BAND = max(FALL_BANDS)

_TREATMENTS: dict[Subject, Treatment] = {
    "falling": Treatment(
        t(
            "A fall deals {least} boxes of Physical damage (P) from a height of {low}, rising to {most} boxes at "
            "{high}. Above that, add 1 box for every {step} or part of it. Soak them by rolling Body + half of "
            "Impact armour: each hit cancels one box.",
            least=fall_damage(1),
            low=metres(1, minimum=True),
            most=fall_damage(_LAST_BAND),
            high=metres(_LAST_BAND, minimum=True),
            step=Stride(METRES_PER_EXTRA_BOX, LENGTH),
        ),
        "hazards#fall",
        "fall",
    ),
    "cover": Treatment(
        t(
            "Against ranged attacks, partial cover gives the defender {partial:+} dice and good cover {good:+}. "
            "Whoever shoots from behind cover takes {shooter:+} dice.",
            partial=RANGED_ONLY["partial_cover"],
            good=RANGED_ONLY["good_cover"],
            shooter=SITUATIONS["from_cover"],
        ),
        "defence#modifiers",
        "defence",
        {"stance": "normal", "situations": ["good_cover"]},
    ),
    "darkness": Treatment(
        t(
            "Firing blind is at {blind:+} dice. From the published rules: an attack is at {dark:+} dice in full "
            "darkness, or {thermal:+} with thermographic vision, and at {dim:+} in partial light.",
            blind=SITUATIONS["blind_fire"],
            dark=penalty("full_darkness"),
            thermal=penalty("full_darkness", "thermographic"),
            dim=penalty("partial_light"),
        ),
        "ranged#sight",
        "ranged_pool",
        {"visibility": "full_darkness"},
    ),
    "fire": Treatment(
        t(
            "Against fire, roll Body + half of Impact armour: each hit cancels one box of damage. A Damage Value "
            "above {n} × the Impact rating ruins the armour, and the game master decides whether the fire keeps "
            "burning.",
            n=RUIN_FACTOR,
        ),
        "hazards#special",
        "special_damage",
    ),
}

GAME = Game(
    id="shadowrun",
    name=t("Shadowrun 4"),
    tagline=t("Cyberpunk tests and combat, 20th Anniversary edition: handfuls of d6, with or without house rules."),
    credit=t(
        "Shadowrun is a trademark of The Topps Company, and the game has no open licence. Our pages state its"
        " mechanics in our own words, after one table's French crib sheet for the 20th Anniversary edition. "
        "They are unofficial and not endorsed, and we claim no permission. The “core book” is that edition, "
        "in French."
    ),
    accent=("#00695f", "#5fe0cf"),
    topics=("tests", "edge", "actions", "ranged", "melee", "defence", "damage", "hazards", "advancement", "rulesets"),
    calculators=by_name(Calculator, *_REFERENCE),
    tables=by_name(Table, *_REFERENCE),
    rulings={ruling.id: ruling for ruling in RULINGS},
    terms=declared(Term, terms),
    treatments=_TREATMENTS,
)
