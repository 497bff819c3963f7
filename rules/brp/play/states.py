"""What a fighter can be, and the light that they fight in."""

from rules.brp import t
from rules.brp.reference.circumstances import NAMES
from rules.core import Choice
from rules.core.fights.fighter import State

KNOCKED_OUT, AMBUSHED, UNAWARE = "knocked_out", "ambushed", "unaware"
COVER, IN_MELEE, ILL = "cover", "in_melee", "ill"

STATES = {
    COVER: State(
        t("in cover"),
        t("{who} takes cover."),
        t("{who} leaves cover."),
        "covered, behind cover, abri, abrité, abritée, couvert, à couvert, couverture",
    ),
    IN_MELEE: State(
        t("in melee"),
        t("{who} is in melee."),
        t("{who} is out of the melee."),
        "melee, engaged, hand to hand, mêlée, engagé, engagée, corps à corps, au corps à corps, au contact",
    ),
    AMBUSHED: State(
        t("ambushed"),
        t("{who} walks into an ambush."),
        t("{who} gets over the surprise."),
        "ambush, surprised, surpris, surprise, embuscade",
    ),
    UNAWARE: State(
        t("open to a backstab"),
        t("{who} loses track of an enemy."),
        t("{who} knows where the enemy is again."),
        "backstab, attaque sournoise, de dos, pris à revers, prise à revers",
    ),
    KNOCKED_OUT: State(
        t("knocked out"),
        t("{who} is knocked out."),
        t("{who} comes round."),
        "ko, k.o, unconscious, assommé, assommée, inconscient, inconsciente",
        lasting=True,
        replaces=(IN_MELEE,),
    ),
    ILL: State(
        t("ill"),
        t("{who} falls ill."),
        t("{who} is well again."),
        "sick, diseased, disease, malade",
        lasting=True,
    ),
}

LIGHT = Choice(
    "light",
    t("Light"),
    {"normal": t("Enough to see by"), **{name: NAMES[name] for name in ("near_darkness", "total_darkness")}},
    default="normal",
)
