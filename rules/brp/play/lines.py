"""The log's short sentences on a d100, which say whose it is."""

from collections.abc import Iterator

from rules.brp import knockout, t
from rules.brp.attacks import Attack, Outcome
from rules.brp.reference.blows import read_damage
from rules.brp.reference.shared import VERBS, face
from rules.brp.rolls import Degree
from rules.core import Text

_ROLLS: dict[Degree, Text] = {
    "fumble": t("{name} fumbles {roll}"),
    "failure": t("{name} fails {roll}"),
    "success": t("{name} makes {roll}"),
    "special": t("{name} makes {roll} with a special success"),
}
_DEFENCES = {"parry": t("the parry"), "dodge": t("the Dodge")}
_THE_ROLL = t("the roll")


def _against(result: Text, roll: int, chance: int) -> Text:
    return t("{result} ({roll} against {chance}%).", result=result, roll=face(roll), chance=chance)


def of_roll(name: str, degree: Degree, roll: int, chance: int, what: Text = _THE_ROLL) -> Text:
    return _against(_ROLLS[degree].filled(name=name, roll=what), roll, chance)


def of_attack(blow: Attack, target: str, roll: int, defence: int | None, outcome: Outcome) -> Iterator[Text | None]:
    covered = outcome.landing == "cover"
    result = t("The shot hits the cover") if covered else VERBS[outcome.degree].filled(subject=t("The attack"))
    yield _against(result, roll, blow.chance())
    if defence and outcome.defence_degree:
        yield of_roll(target, outcome.defence_degree, defence, blow.defence_chance(), _DEFENCES[blow.target.defence])
    if outcome.degree == "special" and outcome.exchange.hit == "ordinary":
        yield t("The attack still lands, as an ordinary hit.")
    if "knockout" not in blow.circumstances or outcome.exchange.hit == "none":
        yield read_damage(outcome)[0]
        return
    needed = knockout.needed(blow.target.hit_points or 0, outcome.stopped, blow.readings.knockout_tie)
    yield t("The blow totals {total}, and a knockout takes {needed}.", total=outcome.total, needed=needed)
    if not outcome.knocked_out:
        yield t("It deals {n} damage.", n=outcome.dealt)
