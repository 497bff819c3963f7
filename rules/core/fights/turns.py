"""Time in a fight. The tracker and the forecast both pass it here."""

from collections.abc import Collection, Iterable, Mapping

from rules.core.fights.combat import Combat
from rules.core.fights.effects import Ongoing, SetState, Unlink
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import Initiative, O
from rules.core.fights.performance import Performance
from rules.core.inputs.errors import InputError
from rules.core.odds.cup import Cup
from rules.core.wording.locale import Locale
from rules.core.wording.text import Text


def end_turn(combat: Combat[F, O], fight: Fight[F, O], cup: Cup | None = None) -> list[Text]:
    fight.started = True
    fight.order.advance()
    return settle(combat, fight, cup)


def settle(combat: Combat[F, O], fight: Fight[F, O], cup: Cup | None = None) -> list[Text]:
    """After anything has happened. Gives the sentences for what has fallen due."""
    order = fight.order
    order.settle()
    if not (fight.conditions or fight.links or fight.ongoing or order.news):
        return []
    earlier, order.news = order.news, ()
    lines = [line for waiting in due(fight) for line in _play_due(combat, fight, waiting, cup)]
    if lines:
        order.settle()
    lines, order.news = [*earlier, *lines, *order.news], ()
    ended = [held for held in fight.conditions if held.ends and fight.has_come(held.ends)]
    fight.conditions = tuple(held for held in fight.conditions if held not in ended)
    for held in ended:
        if held.state:
            SetState(held.who, held.state, on=False).apply(fight)
    for link in fight.links:
        if fight.fighters[link.by].status != "standing":
            Unlink(*link[:3]).apply(fight)
    return lines


def due(fight: Fight[F, O]) -> list[Ongoing]:
    return [waiting for waiting in fight.ongoing if fight.has_come(waiting.due)]


def take_due(fight: Fight[F, O], waiting: Ongoing) -> Mapping[str, str]:
    place = fight.ongoing.index(waiting)
    fight.ongoing = fight.ongoing[:place] + fight.ongoing[place + 1 :]
    return waiting.inputs


def play_ahead(combat: Combat[F, O], fight: Fight[F, O], names: Collection[str], cup: Cup) -> list[Text]:
    """Whatever of these is still to fall due, at once."""
    ahead = [waiting for waiting in fight.ongoing if waiting.do in names]
    return [line for waiting in ahead for line in _play_due(combat, fight, waiting, cup)]


def _play_due(combat: Combat[F, O], fight: Fight[F, O], waiting: Ongoing, cup: Cup | None) -> list[Text]:
    """One that needs dice, or that can no longer be played, stays for the game master."""
    before, done = fight.ongoing, Performance(combat, fight, Locale(), cup)
    if waiting not in before or waiting.do not in combat.named:
        return []
    try:
        done.play(done.prepare(waiting.do, waiting.who, take_due(fight, waiting)))
    except InputError:
        done.resolved = False
    if not done.resolved:
        fight.ongoing = before
    return done.lines


def end_group_turn(combat: Combat[F, O], fight: Fight[F, O]) -> list[Text]:
    """End a turn, and those of the same group that follow it."""
    who, number, done = fight.order.acting(), fight.order.round(), set()
    group = who and fight.fighters[who].group
    lines = []
    while True:
        done.add(who)
        lines += end_turn(combat, fight)
        who = fight.order.acting()
        if not (group and who and fight.fighters[who].group == group and fight.order.round() == number) or who in done:
            return lines


def initiative_scores(
    initiative: Initiative[F, O],
    fight: Fight[F, O],
    typed: Mapping[str, int | None],
    cup: Cup | None,
    ids: Iterable[str],
) -> dict[str, int]:
    """The scores that were typed, and with a `cup` the others rolled. A group shares one."""
    roll, scores = initiative.roll, {}
    shared = {fight.fighters[who].group or who: score for who, score in typed.items() if score is not None}
    for who in ids:
        one = fight.fighters[who]
        group = one.group or who
        if group not in shared and roll and cup:
            shared[group] = roll(one, cup)
        if group in shared:
            scores[who] = shared[group]
    return scores
