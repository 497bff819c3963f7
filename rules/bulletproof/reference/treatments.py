"""This game's side of the comparison pages."""

from rules.bulletproof import hazards, tasks
from rules.bulletproof.benchmarks import TOP_RANK, benchmark
from rules.bulletproof.modifiers import BONUSES, DIFFICULTY_MODIFIERS
from rules.core import Subject, Text, Treatment, metres

_SOME_HEIGHT = benchmark(4).throws

TREATMENTS: dict[Subject, Treatment] = {
    "falling": Treatment(
        Text(
            "No dice: the height's rank is the damage rating, from 1 at {shortest} to {some} at {height}, and {top} "
            "at most. Protection comes off, and a soft surface removes up to half.",
            "Pas de dés : le rang de la hauteur sert d'indice de dégâts, de 1 pour {shortest} à {some} pour "
            "{height}, et {top} au plus. La protection se retranche, et une surface molle en retire jusqu'à la "
            "moitié.",
            shortest=metres(hazards.SHORTEST_FALL),
            some=hazards.fall_rating(_SOME_HEIGHT),
            height=metres(_SOME_HEIGHT),
            top=hazards.TERMINAL_RATING,
        ),
        "environment#falling",
        "fall",
    ),
    "cover": Treatment(
        Text(
            "Hiding half of the body or more adds {n} to the difficulty of a 2d6 attack. It does not stack with "
            "other modifiers. A character can also give up their next turn to dive behind something.",
            "Cacher au moins la moitié du corps ajoute {n} à la difficulté d'une attaque à 2d6, sans cumul avec les "
            "autres modificateurs. On peut aussi sacrifier son prochain tour pour plonger à couvert.",
            n=DIFFICULTY_MODIFIERS["partial_cover"],
        ),
        "defence#cover",
        "attack",
    ),
    "darkness": Treatment(
        Text(
            "An attacker who cannot see the target takes {unseen:+} difficulty on 2d6, or {blind:+} if they see "
            "nothing at all. One who sees without being seen gets {hidden:+} to the roll, or {helpless:+} against a "
            "blind target.",
            "L'attaquant qui ne voit pas sa cible subit {unseen:+} en difficulté sur 2d6, ou {blind:+} s'il ne voit "
            "rien. Celui qui voit sans être vu gagne {hidden:+} au jet, ou {helpless:+} contre une cible aveugle.",
            unseen=DIFFICULTY_MODIFIERS["unseen_defender"],
            blind=DIFFICULTY_MODIFIERS["attacker_blind"],
            hidden=BONUSES["unseen_attacker"],
            helpless=BONUSES["defender_blind"],
        ),
        "environment#darkness",
        "attack",
    ),
    "fire": Treatment(
        Text(
            "Each round costs the fire's rank in Endurance, less protection: {camp} for a campfire, {house} for a "
            "house on fire, {top} at the Earth's core. There is no roll.",
            "Chaque round coûte le rang du feu en Endurance, moins la protection : {camp} pour un feu de camp, "
            "{house} pour une maison en feu, {top} au centre de la Terre. Aucun jet.",
            camp=hazards.FIRES["campfire"],
            house=hazards.FIRES["burning_house"],
            top=TOP_RANK,
        ),
        "environment#fire",
        "fire",
    ),
    "poison": Treatment(
        Text(
            "Roll 2d6 + Brawn against {base} + the poison's rank, every round, minute or hour. Each failure costs 1 "
            "Endurance, whatever the armour. The first success, or an antidote, ends it.",
            "Lancez 2d6 + Vigueur contre {base} + le rang du poison, chaque round, minute ou heure. Tout échec coûte "
            "1 point d'Endurance, quelle que soit l'armure. La première réussite, ou un antidote, y met fin.",
            base=tasks.OPPOSED_BASE,
        ),
        "environment#poisons",
        "poison",
    ),
}
