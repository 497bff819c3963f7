"""What a fighter can be, and the light that they fight in."""

from rules.bulletproof import t, terms
from rules.core import Choice
from rules.core.fights.fighter import State

STATES = {
    "prone": State(
        terms.PRONE, t("{who} falls prone."), t("{who} gets up."), "on the ground, knocked down, à terre, couché"
    ),
    "held": State(
        t("Held"),
        t("{who} is held."),
        t("{who} is free."),
        "restrained, grappled, grabbed, agrippé, agrippée, entravé, entravée, saisi, saisie, tenu, tenue",
    ),
    "partial_cover": State(
        t("In cover"),
        t("{who} takes cover."),
        t("{who} leaves cover."),
        "cover, couvert, à couvert, couverture, couverture partielle, abri",
    ),
    "surprised": State(
        t("Surprised"),
        t("{who} is taken by surprise."),
        t("{who} gets over the surprise."),
        "surprise, ambushed, surpris",
    ),
    "distracted": State(
        t("Distracted"),
        t("{who} is distracted."),
        t("{who} is no longer distracted."),
        "distraction, distrait, distraite, diversion",
    ),
    "taunted": State(
        t("Taunted"),
        t("{who} rises to the taunt."),
        t("{who} no longer heeds the taunt."),
        "taunt, provoqué, provoquée",
    ),
    "running": State(t("Running"), t("{who} runs."), t("{who} stops running."), "run, runs, court, en course"),
    "sprinting": State(t("Sprinting"), t("{who} sprints."), t("{who} stops sprinting."), "sprint, sprints, sprinte"),
    "winded": State(
        t("Winded"),
        t("{who} is out of breath."),
        t("{who} gets their breath back."),
        "out of breath, essoufflé, essoufflée",
    ),
    "unseen": State(
        t("Unseen"), t("{who} can no longer be seen."), t("{who} can be seen again."), "invisible, invisibility"
    ),
    "blind": State(
        t("Blind"),
        t("{who} can no longer see."),
        t("{who} can see again."),
        "blinded, blindness, aveugle, aveuglé, aveuglée",
    ),
    "helpless": State(
        t("Helpless"),
        t("{who} can no longer move."),
        t("{who} can move again."),
        "paralysed, paralyzed, asleep, paralysé, paralysée, endormi, endormie",
    ),
    "powers_off": State(t("Powers off"), t("{who}'s powers switch off."), t("{who}'s powers are back on.")),
}
PACES = frozenset({"running", "sprinting"})
UNTIL_THEIR_TURN = PACES | {"powers_off", "surprised"}

LIGHT = Choice(
    "light",
    t("Visibility"),
    {"clear": t("Clear"), "obscured": t("Foes cannot be made out"), "dark": t("Nothing can be seen")},
    default="clear",
)
