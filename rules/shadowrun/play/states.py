"""What a fighter can be, and what is true for everybody."""

from rules.core import Choice
from rules.core.fights.fighter import State
from rules.shadowrun import t
from rules.shadowrun.reference.sight import CONDITIONS, VISIBILITY

_LEAVES_COVER = t("{who} leaves cover.")
STATES = {
    "prone": State(
        t("prone"), t("{who} falls prone."), t("{who} gets up."), "on the ground, knocked down, au sol, étendu"
    ),
    "held": State(
        t("in a hold"),
        t("{who} is caught in a hold."),
        t("{who} is out of the hold."),
        "subdued, grappled, restrained, maîtrisé, maîtrisée, agrippé, agrippée, prise",
    ),
    "unaware": State(
        t("unaware"),
        t("{who} does not see the attack coming."),
        t("{who} is on the alert."),
        "surprised, surprise, surpris",
    ),
    "running": State(t("running"), t("{who} runs."), t("{who} stops running."), "run, court, course"),
    "in_melee": State(
        t("in melee"),
        t("{who} is in melee."),
        t("{who} leaves the melee."),
        "melee, engaged, au contact, corps à corps",
    ),
    "aiming": State(t("aiming"), t("{who} takes aim."), t("{who} stops aiming."), "aim, take aim, ajuster, ajuste"),
    "partial_cover": State(
        t("partial cover"),
        t("{who} takes partial cover."),
        _LEAVES_COVER,
        "couvert partiel, couverture partielle",
        replaces=("good_cover",),
    ),
    "good_cover": State(
        t("good cover"),
        t("{who} takes good cover."),
        _LEAVES_COVER,
        "bon couvert, bonne couverture",
        replaces=("partial_cover",),
    ),
    "moving_vehicle": State(
        t("in a moving vehicle"),
        t("{who} is in a moving vehicle."),
        t("{who} is no longer in a moving vehicle."),
        "vehicle, véhicule, en véhicule",
    ),
    "unseen": State(
        t("out of sight"), t("{who} is out of sight."), t("{who} is in sight again."), "invisible, hors de vue"
    ),
    "better_position": State(
        t("better position"),
        t("{who} gains the better position."),
        t("{who} loses the better position."),
        "high ground, superior position, meilleure posture",
    ),
}
CLEAR = "clear"
LIGHT = Choice("light", VISIBILITY.label, {CLEAR: t("Clear"), **CONDITIONS}, default=CLEAR)
