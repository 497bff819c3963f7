"""The words of a stat block, besides the sheet's own labels."""

from rules.core.importing.vocabulary import Vocabulary

VOCABULARY = Vocabulary(
    figures={
        "brawn": "brn, bra, brw, vig",
        "agility": "agi, agl",
        "reason": "rea, rsn, rai",
        "perception": "per, perc",
        "willpower": "will, wil, vol",
        "prowess": "pro, prw, prow, vai, vail",
        "accuracy": "acc, pré, préc",
        "endurance": "end",
        "protection": "prot, pv, protection value, valeur de protection, armour, armor, armure, invulnerability",
        "super_speed": "superspeed, super-vitesse",
    },
    attack_figures={"rating": "damage rating, dmg, dr, dégât, deg, dommages, niveau de dégâts, valeur de dégâts"},
    damage="rating",
    bare="rating",
    unused="plot points, points d'intrigue",
    shapes={"rating": r"(\d{1,3}) (?:damage|dmg|degats?)(?! ?[:=]? ?\d)"},
    words={
        ("attribute", "accuracy"): "ranged, à distance, distance, tir",
        ("attribute", "prowess"): "melee, hand-to-hand, close, corps à corps, au corps à corps, contact",
        ("penetrating", True): "pénétrant, pénétrants, pénétrantes",
        ("stunning", True): "stun, assommant, assommante",
    },
    guesses={
        ("attribute", "accuracy"): "blast, beam, ray, bolt, gun, pistol, revolver, rifle, shotgun, bow, crossbow, "
        "laser, rayon, décharge, rafale, pistolet, fusil, arc, arbalète"
    },
)
