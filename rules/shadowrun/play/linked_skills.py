"""The published game's active skills, by the attribute that each goes with."""

from rules.core.wording.folding import folded

# Each skill is its English name, then other spellings after a slash.
BY_ATTRIBUTE = {
    "agility": "pistols/pistolets, automatics/armes automatiques, longarms/fusils, heavy weapons/armes lourdes, "
    "archery/armes de trait, blades/armes tranchantes/lames, clubs/armes contondantes, "
    "unarmed combat/unarmed/combat à mains nues/mains nues, throwing weapons/thrown weapons/throwing/armes de jet, "
    "exotic melee weapon/arme de mêlée exotique, exotic ranged weapon/arme à distance exotique, "
    "escape artist/évasion, forgery/falsification, gunnery/armes de véhicules, gymnastics/gymnastique, infiltration, "
    "locksmith/serrurerie, palming/escamotage",
    "body": "diving/plongée, parachuting/parachutisme",
    "reaction": "dodge/esquive, pilot ground craft/véhicules terrestres, pilot aircraft/véhicules aériens, "
    "pilot watercraft/véhicules aquatiques, pilot anthroform, pilot aerospace, pilot exotic vehicle",
    "strength": "climbing/escalade, running/course, swimming/natation",
    "charisma": "con/escroquerie, etiquette, instruction/enseignement, intimidation, leadership/commandement, "
    "negotiation/négociation",
    "intuition": "perception, artisan/artisanat, assensing/observation astrale, disguise/déguisement, "
    "navigation/orientation, shadowing/filature, tracking/pistage",
    "logic": "armorer/armurerie, chemistry/chimie, computer/informatique, cybercombat, cybertechnology, "
    "data search/recherche de données, demolitions/explosifs, electronic warfare/guerre électronique, "
    "first aid/premiers soins, hacking, hardware, medicine/médecine, software, automotive mechanic, "
    "aeronautics mechanic, industrial mechanic, nautical mechanic",
    "willpower": "astral combat/combat astral, survival/survie",
}
_ATTRIBUTES = {
    folded(name): attribute
    for attribute, skills in BY_ATTRIBUTE.items()
    for skill in skills.split(", ")
    for name in skill.split("/")
}


def linked_attribute(skill: str) -> str | None:
    """In either language, and whatever its specialisation.

    >>> linked_attribute("Négociation (marchandage)"), linked_attribute("Spellcasting")
    ('charisma', None)
    """
    return _ATTRIBUTES.get(folded(skill).partition("(")[0].strip())
