"""Calculators and tables for damage, explosions and recovery."""

from fractions import Fraction

from rules.bulletproof import damage, health, tasks, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.bulletproof.reference.shared import (
    ATTACKER,
    ENDURANCE_LOST,
    HIGHEST_ENDURANCE,
    HIGHEST_RATING,
    HIT,
    LAYERS,
    LOST,
    PENETRATING,
    POWER_RANK,
    RATING,
    RESULTS,
    TWO_DICE,
    explain_damage,
    explain_stunning,
    loss_line,
    read_roll,
)
from rules.core import (
    LENGTH,
    Chance,
    Choice,
    Flag,
    Measure,
    Named,
    Output,
    Roll,
    Row,
    Table,
    Text,
    Values,
    Whole,
    Working,
    calculator,
    joined,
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
_ON_TARGET = Text("On target", "Au but")
_PLACED: dict[tasks.Degree, Text] = {"failure": RESULTS["failure"], "success": _ON_TARGET, "extreme": _ON_TARGET}
_TABLED_LOSSES = range(1, 13)
_VESTS = {"light": Text("Light", "Léger"), "normal": Text("Normal", "Normal"), "heavy": Text("Heavy", "Lourd")}

vests = Table(
    "vests",
    Text("Tactical vests", "Gilets tactiques"),
    (Text("Vest", "Gilet"), terms.PROTECTION),
    lambda: (Row(key, (_VESTS[key], protection)) for key, protection in damage.VESTS.items()),
    notes=[
        Text("These values come from outside the Actions chapter.", "Ces valeurs ne viennent pas du chapitre Actions.")
    ],
)

recovery_times = Table(
    "recovery_times",
    Text("Time to heal", "Temps de guérison"),
    (
        ENDURANCE_LOST,
        Text("Still lost after a breather", "Reste après une pause"),
        Text("Days, with care", "Jours, avec soins"),
        Text("Days, without", "Jours, sans soins"),
    ),
    lambda: (
        Row(lost, (lost, *damage.recovery(lost, care=True), damage.recovery(lost, care=False).days))
        for lost in _TABLED_LOSSES
    ),
    rulings=["halves"],
)


@calculator(
    "damage",
    Text("Damage", "Dégâts"),
    rule="damage#rating",
    inputs=[
        Choice("kind", Text("Attack", "Attaque"), KINDS, default="ranged"),
        Whole(
            "rating",
            POWER_RANK,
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
        Whole(
            "lost",
            Text("Endurance already lost", "Endurance déjà perdue"),
            0,
            2 * HIGHEST_ENDURANCE,
            default=0,
            rare=True,
        ),
        PENETRATING,
        Flag("stunning", Text("Stunning attack", "Attaque assommante"), rare=True),
    ],
    outputs=[
        LOST,
        RATING,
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
            "L'arme ({weapon}), ou Vigueur + 1 si c'est plus",
            weapon=rating,
        )
        rating = damage.weapon_rating(rating, brawn)
    else:
        source = POWER_RANK
    work.add("damage_rating", rating, source)
    if overwhelming:
        rating += damage.OVERWHELMING
        work.add(
            "damage_rating",
            damage.OVERWHELMING,
            terms.OVERWHELMING,
            "attacks#extreme",
            ruling="past-14" if rating > TOP_RANK else None,
        )
    if extra_hits:
        rating += damage.PER_EXTRA_HIT * extra_hits
        work.add(
            "damage_rating",
            damage.PER_EXTRA_HIT * extra_hits,
            Text("{n:other hit|other hits} combined", "{n:autre coup combiné|autres coups combinés}", n=extra_hits),
            "attacks#combined",
        )
    dealt = explain_damage(work, rating, protection, penetrating)
    values: Values = {"damage": dealt, "damage_rating": rating, "stunning": stunning}
    if stunning:
        explain_stunning(work)
    if endurance:
        after = health.hurt(health.Health(endurance, lost), dealt, stunning)
        rule = "damage#unconsciousness"
        work.add("endurance_left", endurance - lost, Text("Endurance before the blow", "Endurance avant le coup"), rule)
        work.add("endurance_left", -dealt, ENDURANCE_LOST, rule)
        values |= {"endurance_left": after.left, "state": Named(after.state, STATES[after.state])}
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
        Whole("attribute", ATTACKER, 1, TOP_RANK, default=1),
        PENETRATING,
        TWO_DICE,
    ],
    outputs=[
        RATING,
        LOST,
        Output("full_radius_m", Text("Full force out to", "Pleine force jusqu'à")),
        HIT._replace(main=False),
    ],
    example={"rating": 7, "radius": "20 m", "distance": "12 m", "protection": [2], "attribute": 3},
)
def explosion(
    work: Working,
    rating: int,
    radius: Fraction,
    distance: Fraction,
    protection: tuple[int, ...],
    attribute: int,
    penetrating: bool,
    dice: Roll,
) -> Values:
    aim = Text(
        "The attack roll is against {difficulty}, with no extreme success.",
        "Le jet d'attaque se fait contre {difficulty}, sans succès extrême possible.",
        difficulty=damage.EXPLOSION_DIFFICULTY,
    )
    work.say(aim)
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
    dealt = explain_damage(work, felt, protection, penetrating)
    if rolled := read_roll(dice, attribute, damage.EXPLOSION_DIFFICULTY, _PLACED):
        work.rolled(rolled[1] if rolled[0] == "failure" else joined(rolled[1], loss_line(dealt)))
    hit = Chance(tasks.odds(attribute, damage.EXPLOSION_DIFFICULTY).success)
    return {"damage_rating": felt, "damage": dealt, "full_radius_m": words["half"], "hit": hit}


@calculator(
    "recovery",
    Text("Recovery", "Rétablissement"),
    rule="damage#recovery",
    inputs=[
        Whole("lost", ENDURANCE_LOST, 0, 2 * HIGHEST_ENDURANCE, default=0),
        Flag("care", Text("Long rest or medical care", "Repos prolongé ou soins")),
    ],
    outputs=[
        Output("after_rest", Text("Still lost after a breather", "Reste à guérir après une pause"), main=True),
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
    if lost in _TABLED_LOSSES:
        work.highlight("recovery_times", lost)
    return {"after_rest": result.after_rest, "days": result.days}
