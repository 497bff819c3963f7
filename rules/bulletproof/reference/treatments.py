"""This game's side of the comparison pages."""

from rules.bulletproof import hazards, t, tasks
from rules.bulletproof.benchmarks import TOP_RANK, benchmark
from rules.bulletproof.modifiers import BONUSES, DIFFICULTY_MODIFIERS
from rules.core import Subject, Treatment, metres

_SOME_HEIGHT = benchmark(4).throws

TREATMENTS: dict[Subject, Treatment] = {
    "falling": Treatment(
        t(
            "No dice: the height gives the damage, from 1 at {shortest} to {some} at {height}, and {top} at most. "
            "Protection comes off it, and a soft surface removes up to half.",
            shortest=metres(hazards.SHORTEST_FALL),
            some=hazards.fall_rating(_SOME_HEIGHT),
            height=metres(_SOME_HEIGHT),
            top=hazards.TERMINAL_RATING,
        ),
        "environment#falling",
        "fall",
    ),
    "cover": Treatment(
        t(
            "Hiding half of the body or more adds {n} to the difficulty of a 2d6 attack. It does not stack with "
            "other modifiers. A character can also give up their next turn to dive behind something.",
            n=DIFFICULTY_MODIFIERS["partial_cover"],
        ),
        "defence#cover",
        "attack",
        {"circumstances": ["partial_cover"]},
    ),
    "darkness": Treatment(
        t(
            "An attacker who cannot see the target adds {unseen} to the difficulty of their 2d6 roll, or {blind} if "
            "they see nothing at all. One who sees without being seen gets {hidden:+} to the roll, or {helpless:+} "
            "against a blind target.",
            unseen=DIFFICULTY_MODIFIERS["unseen_defender"],
            blind=DIFFICULTY_MODIFIERS["attacker_blind"],
            hidden=BONUSES["unseen_attacker"],
            helpless=BONUSES["defender_blind"],
        ),
        "environment#darkness",
        "attack",
        {"circumstances": ["unseen_defender"]},
    ),
    "fire": Treatment(
        t(
            "Each round costs the fire's rank in Endurance, less protection: {camp} for a campfire, {house} for a "
            "house on fire, {top} at the Earth's core. There is no roll.",
            camp=hazards.FIRES["campfire"],
            house=hazards.FIRES["burning_house"],
            top=TOP_RANK,
        ),
        "environment#fire",
        "fire",
    ),
    "poison": Treatment(
        t(
            "Roll 2d6 + Brawn against {base} + the poison's rank, every round, minute or hour. Each failure costs 1 "
            "Endurance, whatever the armour. The first success, or an antidote, ends it.",
            base=tasks.OPPOSED_BASE,
        ),
        "environment#poisons",
        "poison",
    ),
}
