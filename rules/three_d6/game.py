"""What the site shows of 3D6 Système."""

from rules.core import Calculator, Game, Table, Term, Text, Treatment, by_name, declared
from rules.three_d6 import terms
from rules.three_d6.damage import HAZARDS
from rules.three_d6.reference import attack, care, checks, damage, equipment, injury, movement, order, tactics
from rules.three_d6.reference.tracker import TRACKER
from rules.three_d6.rulings import RULINGS

_REFERENCE = (checks, order, attack, tactics, movement, equipment, damage, injury, care)

GAME = Game(
    id="three_d6",
    name=Text("3D6 Système", "3D6 Système"),
    tagline=Text(
        "Three dice, two actions a turn, and triples that change everything.",
        "Trois dés, deux actions par tour, et des triples qui changent tout.",
    ),
    credit=Text(
        "3D6 Système is by François Cedelle, from an idea by CROC. Studio Deadcrows publishes it under the ORC "
        "licence at 3d6.ovh. Our pages cover its combat chapter; they are rewritten and unofficial.",
        "3D6 Système est un jeu de François Cedelle, sur une idée de CROC. Le Studio Deadcrows le publie sous "
        "licence ORC sur 3d6.ovh. Nos pages couvrent son chapitre sur le combat ; elles sont réécrites et non "
        "officielles.",
    ),
    accent=("#b3261e", "#ff9d94"),
    topics=("tests", "combat", "damage", "injury"),
    calculators=by_name(Calculator, *_REFERENCE),
    tables=by_name(Table, *_REFERENCE),
    rulings={ruling.id: ruling for ruling in RULINGS},
    terms=declared(Term, terms),
    treatments={
        "fire": Treatment(
            Text(
                "Fire costs Energy Points every turn until the victim is treated: {torch} for a torch, {campfire} "
                "for a campfire, {lava} for lava. There is no roll.",
                "Le feu coûte des Points d'Énergie à chaque tour, jusqu'aux soins : {torch} pour une torche, "
                "{campfire} pour un feu de camp, {lava} pour de la lave. Il n'y a pas de jet.",
                **HAZARDS,
            ),
            "damage#per-turn",
            "ongoing",
        ),
        "poison": Treatment(
            Text(
                "Poison costs Energy Points every turn until the victim is treated: {venom} for venom, {poison} for "
                "poison, {virulent_poison} for the most virulent. No roll resists it.",
                "Le poison coûte des Points d'Énergie à chaque tour, jusqu'aux soins : {venom} pour un venin, "
                "{poison} pour un poison, {virulent_poison} pour les plus virulents. Aucun jet n'y résiste.",
                **HAZARDS,
            ),
            "damage#per-turn",
            "ongoing",
        ),
    },
    screen=(
        "difficulties",
        "test_odds",
        "ties",
        "actions",
        "hit_odds",
        "moves",
        "rough_moves",
        "weapons",
        "hit_damage",
        "mean_damage",
        "protections",
        "hazards",
        "turns_to_drop",
        "states",
        "care_odds",
        "rest_times",
    ),
    tracker=TRACKER,
)
