"""What a game master types on a combatant: a state if it names one, or else a reminder."""

from rules.core.fights.combat import Combat
from rules.core.fights.common import ROUNDS
from rules.core.fights.effects import Condition, Effect, SetState, Stop
from rules.core.fights.fight import Fight, not_allowed
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Line
from rules.core.wording.folding import folded
from rules.core.wording.locale import LANGS, Locale
from rules.core.wording.text import Text, t

MAX_CONDITIONS = 12
CONDITION = (Line("text", t("Condition")), ROUNDS)


def add(fight: Fight[F, O], one: F, text: str | None, rounds: int | None) -> Text | None:
    """Gives its sentence in the log, as `end` does."""
    if not text:
        raise InputError("missing", t("Say what the condition is."), "text")
    ends = fight.after(rounds) if rounds else None
    if state := _state_named(one, text):
        return _applied(SetState(one.id, state, True, ends), fight)
    others = tuple(held for held in fight.conditions if (held.who, held.text) != (one.id, text))
    if sum(held.who == one.id and not held.state for held in others) >= MAX_CONDITIONS:
        raise InputError("too_many", t("{n} conditions at most.", n=MAX_CONDITIONS), "text")
    fight.conditions = (*others, Condition(one.id, text, ends))
    return t("{name} gets a reminder: {text}.", name=one.name, text=text)


def end(fight: Fight[F, O], one: F, text: str | None) -> Text | None:
    """`text` is a reminder, a state, or the name of an action that is due later."""
    kept = tuple(held for held in fight.conditions if (held.who, held.text) != (one.id, text))
    if kept != fight.conditions:
        fight.conditions = kept
        return t("{name} is rid of a reminder: {text}.", name=one.name, text=text)
    if text and (state := _state_named(one, text)) and state in one.states:
        return _applied(SetState(one.id, state, on=False), fight)
    if text and any(waiting[:2] == (one.id, text) for waiting in fight.ongoing):
        return _applied(Stop(one.id, text), fight)
    raise not_allowed()


def _applied(effect: Effect[F, O], fight: Fight[F, O]) -> Text | None:
    effect.apply(fight)
    return effect.told(fight)


def action_named(combat: Combat[F, O], text: str) -> str | None:
    named = (one for one in combat.actions if one.words and _plain(text) in map(_plain, one.words.split(",")))
    return next((action.name for action in named), None)


def _state_named(one: F, text: str) -> str | None:
    for name, state in one.STATES.items():
        labels = (state.label.show(Locale(lang)) for lang in LANGS)
        if _plain(text) in map(_plain, (name, *labels, *state.words.split(","))):
            return name
    return None


def _plain(words: str) -> str:
    return " ".join(folded(words).replace("_", " ").replace("’", "'").strip(" .!").split()) or words + "."
