"""What players call the calculators, their options and their results, in a question typed in a few words."""

from rules.core.questions.phrasebook import ATTACK, CHANCES, DAMAGE, FALL, MEAN_DAMAGE, ROLL, Phrasebook

PHRASEBOOK = Phrasebook(
    names={
        "skill": f"{ROLL}, compétence, percentile",
        "resistance": "resist, résister, resistance table, table de résistance, jet de résistance",
        "opposed": "opposition, contest, opposed test, jet opposé",
        "ambush": "embuscade",
        "character": "personnage",
        "attack": ATTACK,
        "cover": "couvert, couverture, abri",
        "knockout": "knock out, ko",
        "first_aid": "premiers secours, secourisme",
        "rest": "repos, heal, natural healing, convalescence",
        "fall": FALL,
        "exposure": "exposition, catch a disease, attraper une maladie",
        "disease": "maladie, illness",
        "poison": "venom, venin, toxin, toxine, empoisonnement",
    },
    cues={
        "skill": "critical, critique, special, spéciale, fumble, maladresse",
        "attack": "to hit, toucher",
        "character": "str, strength, force, siz, size, tai, taille",
        "poison": "pot, potency, pui, puissance",
    },
    options={
        "circumstances=difficult": "hard, dur",
        "circumstances=ambush": "embuscade",
        "circumstances=backstab": "sneak attack, stab in the back, attaque sournoise, dans le dos",
        "circumstances=cover": "couvert, couverture, abri",
        "circumstances=near_darkness": "dim light, pénombre",
        "circumstances=total_darkness": "pitch dark, pitch black, noir complet, noir total",
        "circumstances=knockout": "ko",
        "weapon=firearm": "gun, pistol, rifle, pistolet, fusil",
        "defence=parry": "parer",
        "dodged": "esquive",
    },
    results={
        "chance": CHANCES,
        "success": f"{CHANCES}, succeed, réussir, réussite",
        "wins": CHANCES,
        "hit": "toucher",
        "special": "critical, critique, spéciale",
        "fumble": "botch, critical failure, échec critique, maladresse",
        "hit_points": "hp, pv, health, santé",
        "unconscious": "inconscient",
        "damage_bonus": "db, bd, bonus aux dommages",
        "dice": DAMAGE,
        "mean_on_hit": MEAN_DAMAGE,
        "full_damage": DAMAGE,
    },
)
