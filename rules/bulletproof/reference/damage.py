"""Calculators and tables for damage, explosions and recovery."""

from fractions import Fraction

from rules.bulletproof import damage, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.shared import (
    ENDURANCE_LOST,
    HIGHEST_ENDURANCE,
    HIGHEST_RATING,
    LAYERS,
    PENETRATING,
    explain_damage,
)
from rules.core import (
    LENGTH,
    Choice,
    Flag,
    Measure,
    Named,
    Output,
    Row,
    Table,
    Text,
    Values,
    Whole,
    Working,
    calculator,
    metres,
)

KINDS = {
    "ranged": Text("Power or ranged weapon", "Pouvoir ou arme à distance"),
    "unarmed": Text("Bare hands", "Mains nues"),
    "weapon": Text("Hand-to-hand weapon", "Arme de corps à corps"),
}
STATES: dict[damage.State, Text] = {
    "standing": Text("still standing", "encore debout"),
    "unconscious": Text("unconscious", "inconscient"),
    "dying": Text("probably dead", "probablement mort"),
}
_VESTS = {"light": Text("Light", "Léger"), "normal": Text("Normal", "Normal"), "heavy": Text("Heavy", "Lourd")}
_LOST = Output("damage", ENDURANCE_LOST, main=True)
_RATING = Output("damage_rating", terms.DAMAGE_RATING, main=True)

vests = Table(
    "vests",
    Text("Tactical vests", "Gilets tactiques"),
    (Text("Vest", "Gilet"), terms.PROTECTION),
    lambda: (Row(key, (_VESTS[key], protection)) for key, protection in damage.VESTS.items()),
    notes=[
        Text("These values come from outside the Actions chapter.", "Ces valeurs ne viennent pas du chapitre Actions.")
    ],
)


@calculator(
    "damage",
    Text("Damage", "Dégâts"),
    rule="damage#rating",
    inputs=[
        Choice("kind", Text("Attack", "Attaque"), KINDS, default="ranged"),
        Whole(
            "rating",
            Text("Rank of the power or weapon", "Rang du pouvoir ou de l'arme"),
            0,
            HIGHEST_RATING,
            default=0,
            when=("kind", ("ranged", "weapon")),
        ),
        Whole("brawn", terms.BRAWN, 1, TOP_RANK, default=1, when=("kind", ("unarmed", "weapon"))),
        LAYERS,
        Flag("overwhelming", Text("Overwhelming attack", "Attaque accablante")),
        Whole("extra_hits", Text("Other hits combined with it", "Autres coups combinés"), 0, 100, default=0, rare=True),
        Whole(
            "endurance",
            Text("Target's normal Endurance", "Endurance normale de la cible"),
            1,
            HIGHEST_ENDURANCE,
            rare=True,
        ),
        Whole("lost", Text("Already lost", "Déjà perdue"), 0, 2 * HIGHEST_ENDURANCE, default=0, rare=True),
        PENETRATING,
        Flag("stunning", Text("Stunning attack", "Attaque assommante"), rare=True),
    ],
    outputs=[
        _LOST,
        _RATING,
        Output("stunning", terms.STUNNING),
        Output("endurance_left", Text("Endurance left", "Endurance restante")),
        Output("state", Text("The target is", "Le personnage est")),
    ],
    example={"rating": 8, "protection": [5, 2]},
)
def deal_damage(
    work: Working,
    kind: str,
    rating: int,
    brawn: int,
    protection: tuple[int, ...],
    overwhelming: bool,
    extra_hits: int,
    endurance: int | None,
    lost: int,
    penetrating: bool,
    stunning: bool,
) -> Values:
    if kind == "unarmed":
        rating, stunning = brawn, stunning or damage.stuns(brawn)
        source: Text = terms.BRAWN
    elif kind == "weapon":
        source = Text(
            "The higher of the weapon ({weapon}) and Brawn + 1",
            "Le plus haut de l'arme ({weapon}) et de Vigueur + 1",
            weapon=rating,
        )
        rating = damage.weapon_rating(rating, brawn)
    else:
        source = Text("Rank of the power or weapon", "Rang du pouvoir ou de l'arme")
    work.add("damage_rating", rating, source)
    if overwhelming:
        rating += damage.OVERWHELMING
        work.add(
            "damage_rating", damage.OVERWHELMING, terms.OVERWHELMING, ruling="past-14" if rating > TOP_RANK else None
        )
    if extra_hits:
        rating += damage.PER_EXTRA_HIT * extra_hits
        work.add(
            "damage_rating",
            damage.PER_EXTRA_HIT * extra_hits,
            Text("{n:other hit|other hits} combined", "{n:autre coup combiné|autres coups combinés}", n=extra_hits),
        )
    dealt = explain_damage(work, rating, protection, penetrating)
    values: Values = {"damage": dealt, "damage_rating": rating, "stunning": stunning}
    if stunning:
        work.say(
            Text(
                "Stunning damage: record it apart, it comes back after the fight.",
                "Dégâts assommants : notez-les à part, ils s'effacent après le combat.",
            ),
            "damage#stunning",
            ruling="stunning",
        )
    if endurance:
        state = damage.state(endurance, lost, stunned=dealt) if stunning else damage.state(endurance, lost + dealt)
        rule = "damage#unconsciousness"
        work.add("endurance_left", endurance - lost, Text("Endurance before the blow", "Endurance avant le coup"), rule)
        work.add("endurance_left", -dealt, ENDURANCE_LOST, rule)
        values |= {"endurance_left": endurance - lost - dealt, "state": Named(state, STATES[state])}
    return values


@calculator(
    "explosion",
    Text("Explosion", "Explosion"),
    rule="damage#explosions",
    inputs=[
        Whole("rating", Text("Rating at the centre", "Indice au centre"), 0, HIGHEST_RATING, default=0),
        Measure("radius", Text("Radius", "Rayon"), LENGTH, default=0),
        Measure("distance", Text("Distance from the centre", "Distance au centre"), LENGTH, default=0),
        LAYERS,
        PENETRATING,
    ],
    outputs=[_RATING, _LOST, Output("full_radius_m", Text("Full force out to", "Pleine force jusqu'à"))],
    example={"rating": 7, "radius": "20 m", "distance": "12 m", "protection": [2]},
)
def explosion(
    work: Working, rating: int, radius: Fraction, distance: Fraction, protection: tuple[int, ...], penetrating: bool
) -> Values:
    felt = damage.explosion_rating(rating, radius, distance)
    words: Values = {"distance": metres(distance), "half": metres(radius / 2), "radius": metres(radius)}
    if distance > radius:
        zone = Text(
            "{distance} is outside the {radius} radius", "À {distance}, on est hors du rayon de {radius}", **words
        )
    elif 2 * distance > radius:
        zone = Text(
            "{distance} is past {half}: half, rounded up",
            "À {distance}, on a dépassé {half} : moitié, arrondie au supérieur",
            **words,
        )
    else:
        zone = Text(
            "{distance} is within {half}: full force", "À {distance}, on reste dans les {half} : pleine force", **words
        )
    work.add("damage_rating", rating, Text("Rating at the centre", "Indice au centre"))
    work.add("damage_rating", felt - rating, zone, ruling="blast-radius")
    return {
        "damage_rating": felt,
        "damage": explain_damage(work, felt, protection, penetrating),
        "full_radius_m": words["half"],
    }


@calculator(
    "recovery",
    Text("Recovery", "Rétablissement"),
    rule="damage#recovery",
    inputs=[
        Whole("lost", ENDURANCE_LOST, 0, 2 * HIGHEST_ENDURANCE, default=0),
        Flag("care", Text("Long rest or medical care", "Repos prolongé ou soins")),
    ],
    outputs=[
        Output("after_rest", Text("Still lost after a breather", "Encore perdue après une pause"), main=True),
        Output("days", Text("Days to heal fully", "Jours pour guérir"), main=True),
    ],
    example={"lost": 7, "care": True},
)
def recovery(work: Working, lost: int, care: bool) -> Values:
    result = damage.recovery(lost, care)
    work.add("after_rest", lost, ENDURANCE_LOST)
    work.add(
        "after_rest",
        result.after_rest - lost,
        Text(
            "Half comes back after {n} minutes of rest",
            "La moitié revient après {n} minutes de repos",
            n=damage.REST_MINUTES,
        ),
        ruling="halves" if lost % 2 else None,
    )
    pace = Text("a day", "par jour") if care else Text("a week", "par semaine")
    work.say(
        Text(
            "The rest heals at one point {pace}: {n:day|days}.",
            "Le reste guérit à raison d'un point {pace} : {n:jour|jours}.",
            pace=pace,
            n=result.days,
        )
    )
    return {"after_rest": result.after_rest, "days": result.days}
