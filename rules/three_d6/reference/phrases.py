"""What players call the calculators, their options and their results, in a question typed in a few words."""

from rules.core.questions.phrasebook import ATTACK, CHANCES, DAMAGE, MEAN_DAMAGE, ROLL, Phrasebook

PHRASEBOOK = Phrasebook(
    names={
        "test": ROLL,
        "opposed": "opposed, contest, opposition, opposé",
        "attack": ATTACK,
        "movement": "move, se déplacer, mouvement",
        "damage": "dommages",
        "ongoing": "ongoing damage, dégâts continus",
        "recovery": "recover, rest, repos, récupération, récupérer, guérison",
        "care": "heal, first aid, soin, soigner, premiers soins",
    },
    cues={},
    options={
        "weapon=unarmed": "punch, kick, fist, coup de poing, coup de pied, mains nues",
        "medium=water": "swim, nager",
        "medium=air": "fly, voler",
        "hazard=asphyxiation": "suffocation, suffocate",
        "hazard=drowning": "noyer",
        "prone": "à terre",
        "critical": "critique",
    },
    results={
        "success": f"{CHANCES}, succeed, réussir",
        "hit": f"{CHANCES}, toucher",
        "critical_failure": "fumble, botch, maladresse",
        "damage": DAMAGE,
        "mean_damage": MEAN_DAMAGE,
    },
)
