"""The published game's active skills, as stat blocks name them, and the weapons that each is for."""

from rules.core.importing.labels import key, keys
from rules.shadowrun.play.linked_skills import BY_ATTRIBUTE

PISTOLS, AUTOMATICS, LONGARMS, HEAVY, ARCHERY = "pistols", "automatics", "longarms", "heavy weapons", "archery"
BLADES, CLUBS, UNARMED, THROWING = "blades", "clubs", "unarmed combat", "throwing weapons"
MELEE = (BLADES, CLUBS, UNARMED)
FIREARMS = (PISTOLS, AUTOMATICS, LONGARMS, HEAVY)
RANGED = (*FIREARMS, ARCHERY, THROWING)

# Each is its English name, then its French one after a slash.
_GROUPS = {
    "firearms/armes à feu": "automatics/armes automatiques, longarms/fusils, pistols/pistolets",
    "close combat/combat rapproché": "blades/armes tranchantes, clubs/armes contondantes, "
    "unarmed combat/combat à mains nues",
    "athletics/athlétisme": "climbing/escalade, gymnastics/gymnastique, running/course, swimming/natation",
    "stealth/furtivité": "disguise/déguisement, infiltration/infiltration, palming/escamotage, shadowing/filature",
    "influence": "con/escroquerie, etiquette/étiquette, leadership/commandement, negotiation/négociation",
    "outdoors/plein air": "navigation/orientation, survival/survie, tracking/pistage",
}

SKILLS = {
    key(name): (skill.partition("/")[0], attribute)
    for attribute, skills in BY_ATTRIBUTE.items()
    for skill in skills.split(", ")
    for name in skill.split("/")
}
"""By any of its names: its English name and its attribute."""
GROUPS = {
    key(name): [skill.split("/")[language].capitalize() for skill in skills.split(", ")]
    for group, skills in _GROUPS.items()
    for language, name in enumerate(group.split("/"))
}
"""The skills of each group, in the language of its name."""
GROUP_WORDS = keys("skill, group, groupe, gc, de, compétences")

WEAPONS = {
    HEAVY: "machine gun, lmg, mmg, hmg, launcher, assault cannon, mitrailleuse, lance-grenades, lance-missiles, "
    "lance-roquettes, canon d'assaut, minigrenade",
    AUTOMATICS: "machine pistol, submachine gun, smg, assault rifle, battle rifle, carbine, mitraillette, "
    "pistolet mitrailleur, pistolet auto, pistolet automatique, fusil d'assaut",
    LONGARMS: "shotgun, sport rifle, sports rifle, sporting rifle, sniper rifle, hunting rifle, fusil de chasse, "
    "fusil de précision, fusil à pompe",
    PISTOLS: "pistol, heavy pistol, light pistol, hold-out, holdout, hold-out pistol, taser, revolver, pistolet, "
    "pistolet lourd, pistolet léger, pistolet de poche",
    ARCHERY: "bow, crossbow, arc, arbalète",
    THROWING: "throwing, throwing weapon, thrown, shuriken, grenade, de lancer, de jet, arme de jet",
    BLADES: "blade, knife, *sword, katana, axe, machete, lame, arme tranchante, couteau, épée, sabre, hache",
    CLUBS: "club, baton, staff, sap, arme contondante, *matraque, gourdin, bâton",
    UNARMED: "unarmed, fist, punch, kick, bite, claw, glove, natural weapon, poing, mains nues, gant, morsure, griffe",
}
"""Their categories and usual names. The first skill that fits counts."""
