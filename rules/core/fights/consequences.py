"""For a power or a rule that the source lacks: the game master picks a test, and what follows from it."""

from collections.abc import Iterator, Mapping

from rules.core.fights.actions import Act
from rules.core.fights.common import ROUNDS
from rules.core.fights.effects import Effect, Heal, Hurt, SetState
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.inputs.fields import Choice, Field, Whole
from rules.core.wording.text import Text, t

_THEN = {"nothing": t("Nothing"), "damage": t("Damage"), "heal": t("Healing"), "state": t("A state")}
NOT_COVERED = t("Our source does not cover this. The game master chooses the test and what follows.")


def consequence_fields(fighter: type[F], label: Text, kinds: Mapping[str, Text] | None = None) -> list[Field]:
    """`label` says when it follows, such as "On a failure". `kinds` are those of `Hurt`, where there are several."""
    counted, stated = ("then", ("damage", "heal")), ("then", ("state",))
    states = {name: state.label for name, state in fighter.STATES.items()}
    return [
        Choice("then", label, _THEN, default="nothing"),
        Whole("then_points", t("Points, after protection"), 0, 999, default=1, when=counted),
        *([Choice("then_kind", t("Kind"), kinds, default=next(iter(kinds)), when=counted)] if kinds else []),
        Choice("then_state", t("State"), states, default=next(iter(states)), when=stated),
        Whole("then_rounds", ROUNDS.label, ROUNDS.minimum, ROUNDS.maximum, when=stated),
    ]


def consequences(act: Act[F, O]) -> Iterator[Effect[F, O]]:
    """For the act's target, once the test has gone the way that brings them about."""
    form, who = act.form, act.target.id
    if form["then"] in ("damage", "heal"):
        yield (Hurt if form["then"] == "damage" else Heal)(who, form["then_points"], form.values.get("then_kind", ""))
    elif form["then"] == "state":
        rounds = form["then_rounds"]
        yield SetState(who, form["then_state"], until=act.fight.after(rounds) if rounds else None)
