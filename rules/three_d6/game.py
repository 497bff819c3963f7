"""What the site shows of 3D6 Système."""

from rules.core import Calculator, Game, Table, Term, Treatment, by_name, declared
from rules.three_d6 import t, terms
from rules.three_d6.damage import HAZARDS
from rules.three_d6.reference import attack, care, checks, damage, equipment, injury, movement, opposed, order, tactics
from rules.three_d6.rulings import RULINGS

_REFERENCE = (checks, opposed, order, attack, tactics, movement, equipment, damage, injury, care)

GAME = Game(
    id="three_d6",
    name=t("3D6 Système"),
    tagline=t("Three dice, two actions a turn, and triples that change everything."),
    credit=t(
        "3D6 Système is by François Cedelle, from an idea by CROC. Studio Deadcrows publishes it under the ORC "
        "licence at 3d6.ovh. Our pages cover its combat chapter; they are rewritten and unofficial."
    ),
    licences={"ORC License": "https://paizo.com/orclicense"},
    accent=("#b3261e", "#ff9d94"),
    topics=("tests", "combat", "damage", "injury"),
    calculators=by_name(Calculator, *_REFERENCE),
    tables=by_name(Table, *_REFERENCE),
    rulings={ruling.id: ruling for ruling in RULINGS},
    terms=declared(Term, terms),
    treatments={
        "fire": Treatment(
            t(
                "Fire costs Energy Points (a character's health) every turn until the victim is treated: {torch} a "
                "turn for a torch, {campfire} for a campfire, {lava} for lava. There is no roll.",
                **HAZARDS,
            ),
            "damage#per-turn",
            "ongoing",
        ),
        "poison": Treatment(
            t(
                "Poison costs Energy Points (a character's health) every turn until the victim is treated: {venom} a "
                "turn for venom, {poison} for poison, {virulent_poison} for the most virulent. There is no roll to "
                "resist it.",
                **HAZARDS,
            ),
            "damage#per-turn",
            "ongoing",
            {"hazard": "poison"},
        ),
    },
)
