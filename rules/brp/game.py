"""What the site shows of Basic Roleplaying."""

from rules.brp import t, terms
from rules.brp.falls import DODGED_DICE, METRES_PER_DIE, damage_dice
from rules.brp.poison import ANTIDOTE_SECONDS, ONSET_SECONDS
from rules.brp.reference import (
    attack,
    character,
    circumstances,
    cover,
    defence,
    disease,
    exposure,
    falls,
    injury,
    knockout,
    opposed,
    order,
    poison,
    rolls,
    severity,
    weapons,
)
from rules.brp.rulings import RULINGS
from rules.brp.situations import THIN_WOOD
from rules.core import LENGTH, Calculator, Game, Stride, Subject, Table, Term, Treatment, by_name, declared, seconds

_REFERENCE = (
    rolls,
    opposed,
    character,
    circumstances,
    attack,
    weapons,
    defence,
    cover,
    order,
    knockout,
    injury,
    falls,
    exposure,
    disease,
    severity,
    poison,
)

_TREATMENTS: dict[Subject, Treatment] = {
    "falling": Treatment(
        t(
            "{dice} damage for every {step} fallen, or part of that, with no maximum. A successful Dodge roll may "
            "remove {n:die|dice}.",
            dice=str(damage_dice(METRES_PER_DIE)),
            step=Stride(METRES_PER_DIE, LENGTH),
            n=DODGED_DICE,
        ),
        "falls#fall",
        "fall",
    ),
    "cover": Treatment(
        t(
            "Behind something at least half your size, shots at you have half their chance. A shot that misses only "
            "for that reason hits the cover, and may go through: thin wood stops about {n} points of damage.",
            n=THIN_WOOD,
        ),
        "combat#cover",
        "cover",
    ),
    "darkness": Treatment(
        t(
            "In near darkness, combat rolls are Difficult: they have half their chance. In total darkness, the chance "
            "is also limited to the character's Power (POW), read as a percentage."
        ),
        "combat#darkness",
        "attack",
        {"circumstances": ["near_darkness"]},
    ),
    "poison": Treatment(
        t(
            "Each dose pits its potency (POT) against the victim's Constitution. It deals its whole POT in damage if "
            "it wins, and half if not, after {fast} or {slow}. An antidote taken up to {antidote} earlier lowers the "
            "poison's POT by its own.",
            fast=seconds(ONSET_SECONDS["fast"]),
            slow=seconds(ONSET_SECONDS["slow"]),
            antidote=seconds(ANTIDOTE_SECONDS),
        ),
        "poison#potency",
        "poison",
    ),
}

GAME = Game(
    id="brp",
    name=t("Basic Roleplaying"),
    tagline=t("The d100 system: fights, falls, disease and poison."),
    credit=t(
        "Basic Roleplaying is a trademark of Chaosium Inc. Its System Reference Document (SRD) 1.0 is published "
        "under the BRP Open Game License 1.0. Our source is the SRD's chapter of spot rules, in the French of "
        "basic-roleplaying.fr. We add the SRD's core rules that a fight needs and the figures of its weapons and "
        "armour, and nothing from the 2023 edition. "
        "Our pages state the mechanics in our own words, and are unofficial and not endorsed by Chaosium."
    ),
    licences={"BRP Open Game License 1.0": "https://www.chaosium.com/brp-system-reference-document/"},
    accent=("#9a4a00", "#ffb56b"),
    topics=("rolls", "combat", "injury", "falls", "disease", "poison"),
    calculators=by_name(Calculator, *_REFERENCE),
    tables=by_name(Table, *_REFERENCE),
    rulings={ruling.id: ruling for ruling in RULINGS},
    terms=declared(Term, terms),
    treatments=_TREATMENTS,
)
