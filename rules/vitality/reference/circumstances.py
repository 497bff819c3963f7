"""What the game master may weigh on a roll. Only a bonus or a penalty has a figure."""

from collections.abc import Collection, Iterator

from rules.core import Choices, Text, Whole, Working
from rules.vitality import t

_RULE = "attack#circumstances"
MODIFIER = Whole("modifier", t("Bonus or penalty"), -100, 100, default=0)
_NAMED = {
    "advantage": (t("Advantage"), t("the advantage")),
    "disadvantage": (t("Disadvantage"), t("the disadvantage")),
    "darkness": (t("Darkness"), t("the darkness")),
    "wounded": (t("Wounds"), t("the wounds")),
    "burnt": (t("Burnt"), t("the burn")),
}
CIRCUMSTANCES = Choices(
    "circumstances", t("Circumstances"), {name: label for name, (label, _) in _NAMED.items()}, rare=True
)
_ROLLED_WITH = {"advantage": t("The roll has an advantage."), "disadvantage": t("The roll is at a disadvantage.")}


def explain(work: Working, ticked: Collection[str]) -> None:
    if ticked:
        verdict = t(
            "These odds leave out {what}. Our source gives no figure, so the GM decides.",
            what=tuple(_NAMED[name][1] for name in ticked),
        )
        work.say(verdict, _RULE, "circumstances")
        work.conclude(verdict)


def explain_modifier(work: Working, skill: int, modifier: int) -> None:
    if modifier:
        text = t("The GM's bonus or penalty changes the skill of {skill} by {n:+}.", skill=skill, n=modifier)
        work.say(text, _RULE, "circumstances")


def told(ticked: Collection[str]) -> Iterator[Text]:
    """For the log."""
    return (line for name, line in _ROLLED_WITH.items() if name in ticked)
