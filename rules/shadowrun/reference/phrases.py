"""What players call the calculators, their options and their results, in a question typed in a few words."""

from rules.core.questions.phrasebook import ATTACK, DAMAGE, FALL, MEAN_DAMAGE, ODDS, ROLL, Phrasebook

PHRASEBOOK = Phrasebook(
    names={
        "test": f"{ROLL}, success test",
        "opposed": "opposition, opposé, opposed roll, jet opposé, contest",
        "extended": "étendu",
        "attack": f"{ATTACK}, ranged, shoot, shot, tir, tirer",
        "blast": "grenade, missile, explosion",
        "melee": "close combat, hand to hand, corps à corps",
        "takedown": "trip, subdue, grapple, renverser, maîtriser, lutte",
        "defence": "defend, se défendre",
        "damage": "dégâts, dommages",
        "encumbrance": "encombrement",
        "fall": FALL,
        "shock": "choc, electric shock, choc électrique",
        "karma": "xp, experience, improve, raise, améliorer, augmenter",
    },
    cues={
        "test": f"{ODDS}, pool, réserve, threshold, seuil, hits, succès, glitch, complication",
        "initiative": "intuition",
        "damage": "soak, encaisser, dv, vd",
    },
    options={
        "burst=full": "full auto",
        "source=fire": "burn, flames, flammes",
        "source=electricity": "electric, électrique, taser, lightning, foudre",
        "situations=smartgun": "smartlink",
        "situations=two_weapons": "dual wield, akimbo",
        "defender_situations=unaware": "surprised, surpris",
        "defender_situations=prone": "à terre",
        "defaulting": "untrained, unskilled, défausse",
        "full_defence": "défense totale",
        "kind=active_skill": "skill, compétence",
        "ruleset=published": "official, officielles",
    },
    results={
        "success": f"{ODDS}, succeed, réussir",
        "hit": f"{ODDS}, toucher",
        "critical_glitch": "fumble, botch, critical failure",
        "damage_value": DAMAGE,
        "mean_boxes": MEAN_DAMAGE,
        "soak_dice": "soak, encaisser, encaissement",
        "mean_hits": "hits, succès",
        "cost": "coût",
    },
)
