"""The words of a stat block, besides the sheet's own labels."""

from rules.core.importing.vocabulary import Vocabulary

VOCABULARY = Vocabulary(
    figures={
        "physical": "p, phy, phys",
        "mental": "m, men, ment",
        "social": "s, soc",
        "ep": "pe, energy, énergie, point d'énergie",
        "protection": "prot, armour, armor, armure",
    },
    main=("physical", "mental", "social"),
    attack_figures={"base": "damage, dmg, dam, dégâts, dégât, deg, dommages", "power_factor": "pf, fp"},
    needs=("base",),
    bare="base",
    armour="protection",
    shapes={"base": r"(\d{1,3}) (?:damage|dmg|degats?)(?! ?[:=]? ?\d)"},
)
