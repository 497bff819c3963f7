"""The circumstances of an attack: their two tables, their boxes to tick and their working."""

from collections.abc import Collection

from rules.bulletproof import attacks, modifiers, t, tasks, terms
from rules.bulletproof.reference.shared import ATTACK_BONUS, DEFENCE_BONUS
from rules.core import OURS, Choices, Row, Signed, Switches, Table, Text, Working

CIRCUMSTANCES = {
    "prone_adjacent": t("Defender prone, attacker adjacent"),
    "unseen_attacker": t("Defender cannot see the attacker"),
    "defender_restrained": t("Defender restrained"),
    "surprised": t("Defender surprised"),
    "defender_blind": t("Defender cannot see at all"),
    "helpless": t("Defender unconscious or helpless"),
    "distracted": t("Defender distracted"),
    "partial_cover": t("Defender in partial cover"),
    "prone_ranged": t("Defender prone, attacked from afar"),
    "unseen_defender": t("Attacker cannot see the defender"),
    "attacker_restrained": t("Attacker restrained"),
    "attacker_running": t("Attacker running"),
    "defender_sprinting": t("Defender sprinting"),
    "held_object": t("Aiming at a held object"),
    "attacker_blind": t("Attacker cannot see at all"),
    "attacker_sprinting": t("Attacker sprinting"),
    "ram": t("Ramming"),
    "sweep": t("Sweep"),
}
_SUMMED = {
    "assists": t("Helpers"),
    "range": t("Past effective range"),
    "bonus": ATTACK_BONUS,
    "modifier": DEFENCE_BONUS,
}
_FAVOURABLE = modifiers.BONUSES | modifiers.MANOEUVRE_BONUSES
_UNFAVOURABLE = modifiers.DIFFICULTY_MODIFIERS | modifiers.MANOEUVRE_MODIFIERS
_RULINGS = {
    "defender_restrained": "restrained",
    "helpless": "restrained",
    "assists": "best-bonus",
    "range": "best-bonus",
}
_RULE = "task-rolls#modifiers"
_HEADINGS = {
    "prone_adjacent": "defence#prone",
    "prone_ranged": "defence#prone",
    "partial_cover": "defence#cover",
    "defender_restrained": "attacks#grapple",
    "attacker_restrained": "attacks#grapple",
    "unseen_attacker": "environment#darkness",
    "unseen_defender": "environment#darkness",
    "defender_blind": "environment#darkness",
    "attacker_blind": "environment#darkness",
    "attacker_running": "movement#paces",
    "attacker_sprinting": "movement#paces",
    "defender_sprinting": "movement#paces",
    "distracted": "attacks#mind-games",
    "ram": "attacks#ram",
    "sweep": "attacks#sweep",
    "assists": "attacks#coordinated",
    "range": "movement#range",
}
_CIRCUMSTANCE = t("Circumstance")

attack_bonuses = Table(
    "attack_bonuses",
    t("Bonuses to the roll"),
    (_CIRCUMSTANCE, ATTACK_BONUS),
    lambda: [
        Row("walking", (t("Defender walking"), Signed(0))),
        *(Row(key, (CIRCUMSTANCES[key], Signed(bonus))) for key, bonus in modifiers.BONUSES.items()),
    ],
    rulings=["restrained", "both-blind"],
)

defence_bonuses = Table(
    "defence_bonuses",
    t("Modifiers to the difficulty"),
    (_CIRCUMSTANCE, DEFENCE_BONUS),
    lambda: [
        Row("walking", (t("Attacker walking"), Signed(0))),
        *(Row(key, (CIRCUMSTANCES[key], Signed(added))) for key, added in modifiers.DIFFICULTY_MODIFIERS.items()),
    ],
)


def _option(key: str) -> Text:
    if key in _FAVOURABLE:
        return t("{name} (roll {n:+})", name=CIRCUMSTANCES[key], n=_FAVOURABLE[key])
    return t("{name} (difficulty {n:+})", name=CIRCUMSTANCES[key], n=_UNFAVOURABLE[key])


def ticks(keys: Collection[str]) -> Choices:
    return Choices("circumstances", t("Circumstances"), {key: _option(key) for key in keys}, rare=True)


TICKED = ticks(CIRCUMSTANCES)
COMMON = Choices(
    "common",
    t("Common circumstances"),
    {
        "partial_cover": t("In cover"),
        "surprised": t("Surprised"),
        "defender_restrained": t("Restrained"),
        "attacker_running": t("Attacker running"),
    },
)
"""The few that the calculator keeps in view. They join those of `TICKED`."""


def table_readings(ticked: Collection[str], switches: Switches) -> attacks.Readings:
    return attacks.Readings(
        switches.reading("restrained", if_it_matters="defender_restrained" in ticked),
        switches.reading("both-blind", if_it_matters=modifiers.neither_sees(ticked)),
    )


def explain_bonus(work: Working, side: modifiers.Side, expertise: bool, both_blind: str = OURS) -> None:
    if both_blind != OURS:
        text = t("Neither can see the other: the attacker keeps the bonus, and takes the difficulty modifier too.")
        work.say(text, "environment#darkness", ruling="both-blind")
    explain_side(work, "bonus", side)
    if expertise:
        work.add("bonus", tasks.EXPERTISE, terms.EXPERTISE, _RULE, ruling="best-bonus")


def explain_side(work: Working, value: str, side: modifiers.Side) -> None:
    """Each circumstance as a term of `value`, struck out unless it is the one that counts."""
    for key, amount in side.amounts.items():
        name = (CIRCUMSTANCES | _SUMMED)[key]
        if key == side.kept:
            work.add(value, amount, name, _HEADINGS.get(key, _RULE), ruling=_RULINGS.get(key))
        else:
            work.strike(amount, name, _RULE, ruling="both-blind" if key in side.void else "best-bonus")
        if key in modifiers.BONUSES or key in modifiers.DIFFICULTY_MODIFIERS:
            work.highlight("attack_bonuses" if value == "bonus" else "defence_bonuses", key)
