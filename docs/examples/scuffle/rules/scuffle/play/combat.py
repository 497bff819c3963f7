"""This game's fights."""

from rules.core.fights.combat import Combat, Tactics
from rules.scuffle import t
from rules.scuffle.play.actions import attack, guard
from rules.scuffle.play.fighter import Fighter, Order
from rules.scuffle.play.sheet import SPEED, STAMINA
from rules.scuffle.reference.blows import read_blow

TACTICS = Tactics[Fighter, Order](
    t("Nobody goes on guard."),
    mean=lambda act: act.read(read_blow).losses().mean(),
    can_hurt=lambda act: act.read(read_blow).losses().at_least(1) > 0,
    deaths=False,
)

COMBAT = Combat(
    "scuffle",
    Fighter,
    Order,
    actions=[attack, guard],
    tactics=TACTICS,
    guide=t("The highest Speed goes first. On their turn, a character attacks or goes on guard."),
    rule="blows#turns",
    joining=[STAMINA, SPEED],
)
