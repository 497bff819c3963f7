"""The actions that every game has, made from its states and its scene."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from rules.core.fights.actions import WHO, Act, Action, Part
from rules.core.fights.effects import Effect, Heal, Hurt, Note, SetScene, SetState
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.inputs.fields import Choice, Flag, Whole
from rules.core.wording.text import Text, t

ROUNDS = Whole("rounds", t("Rounds, if it ends by itself"), 1, 99)
SCENE = "scene"


def common_actions(fighter: type[F], order: type[O], scene: Sequence[Choice]) -> Iterator[Action[F, O]]:
    def set_state(act: Act[F, O]) -> Iterator[Effect[F, O]]:
        rounds = act.form["rounds"]
        yield SetState(act.who.id, act.form["state"], act.form["on"], act.fight.after(rounds) if rounds else None)

    def set_scene(act: Act[F, O]) -> Iterator[Effect[F, O]]:
        chosen = {field: act.form[field.name] for field in scene}
        yield SetScene({field.name: option for field, option in chosen.items() if option != field.default})
        for field, option in chosen.items():
            if option != act.fight.scene.get(field.name, field.default):
                yield Note(t("The scene changes. {label}: {read}.", label=field.label, read=field.options[option]))

    def mark(act: Act[F, O]) -> Iterator[Effect[F, O]]:
        tracks, points = act.who.tracks(), act.form["points"]
        track = tracks[min(act.form["track"], len(tracks)) - 1]
        yield (Hurt if points > 0 else Heal)(act.who.id, abs(points), track.kind)

    boxes = [Whole("track", t("Track"), 1, 9, default=1), Whole("points", t("Boxes"), -999, 999, default=1)]
    yield Action[F, O]("mark", t("Wounds"), None, options=boxes)(mark)
    if states := {name: state.label for name, state in fighter.STATES.items()}:
        state = Choice("state", t("State"), states, default=next(iter(states)))
        options = [state, Flag("on", t("It holds"), default=True), ROUNDS]
        yield Action[F, O]("set_state", t("Set a state"), "states", options=options)(set_state)
    if scene:
        now: Part[F, O] = Part("who", WHO, lambda one, act: act.fight.scene)
        names = [field.name for field in scene]
        yield Action[F, O](SCENE, t("The scene"), "states", parts=[now], options=scene, quick=names)(set_scene)


def state_action(
    kind: type[Action[F, O]], name: str, label: Text, state: str, on: bool, cost: str | None = None
) -> Action[F, O]:
    """One tap that sets a state or ends it, such as standing up. It leads while the state holds."""
    holds: Callable[..., bool] = lambda fight, one: (state in one.states) != on  # noqa: E731
    leads = holds if not on else lambda fight, one: False
    action = kind(name, label, "states", cost=cost, offered=holds, leads=leads)
    return action(lambda act: [SetState(act.who.id, state, on)])


def scene_words(scene: Sequence[Choice], now: Mapping[str, str]) -> list[Text]:
    return [
        t("{label}: {read}", label=field.label, read=field.options[now[field.name]])
        for field in scene
        if now.get(field.name) in field.options
    ]
