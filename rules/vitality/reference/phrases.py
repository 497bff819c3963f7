"""What players call the calculators, their options and their results, in a question typed in a few words."""

from rules.core.questions.phrasebook import ATTACK, CHANCES, DAMAGE, FALL, MEAN_DAMAGE, Phrasebook

PHRASEBOOK = Phrasebook(
    names={
        "attack": ATTACK,
        "damage": "dommages",
        "wear": "usure",
        "wound": "blessure",
        "fall": FALL,
    },
    cues={},
    options={
        "type=piercing": "perçant",
        "type=burning": "fire, feu",
        "type=corrosive": "acid, acide",
        "type=explosive": "explosion",
        "type=electric": "electricity, électricité",
        "defence=block": "bloquer",
    },
    results={
        "hit": f"{CHANCES}, hit, toucher",
        "dice": DAMAGE,
        "mean_damage": MEAN_DAMAGE,
        "damage_taken": DAMAGE,
    },
)
