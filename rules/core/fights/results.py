"""Word an action for one reader: its odds, what came of its dice, and what it does."""

from collections.abc import Iterator, Sequence

from rules.core.answers.markup import markup
from rules.core.answers.reply import Reply, questions, reply
from rules.core.answers.working import Sketch
from rules.core.declaring.game import Game
from rules.core.fights import aims
from rules.core.fights.actions import Other
from rules.core.fights.dice import Awaited
from rules.core.fights.effects import Offer
from rules.core.fights.fight import Fight
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.fights.performance import Performance, Run
from rules.core.inputs.fields import Faces
from rules.core.odds.dice import DiceExpression
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json


def performance_reply(
    game: Game, done: Performance[F, O], root: str | None, locale: Locale, before: Fight[F, O] | None = None
) -> Reply:
    """`answer` is the calculator's own reply, for the first whose dice are missing, or else for the first of all.

    It has its diagrams only if they are asked for, by giving the fight as it was `before`.
    """
    waiting = [one.who for one in done.awaited] + [run.member for run in done.runs if run.inputs.questions()]
    place = next((place for place, run in enumerate(done.runs) if run.member in waiting), 0)
    sketches = _sketches(done.runs[place], done.runs, before) if before else ()
    passed_on = [effect for effect in done.runs[0].effects if isinstance(effect, Offer) and effect.who]
    results = [
        _result(game, run, passed_on, root, locale, sketches if at == place else ()) for at, run in enumerate(done.runs)
    ]
    action, act = done.runs[0].action, done.runs[0].act
    return {
        "resolved": done.resolved,
        "warnings": [{"code": code, "message": message.show(locale)} for code, message in done.warnings],
        "effects": [line.show(locale) for line in done.news],
        "awaits": _awaited(done, done.awaited[0], locale) if done.awaited else None,
        "invites": next((_awaited(done, die, locale) for die in _invited(done)), None),
        "results": results,
        "options": results[place]["options"],
        "last_attack": done.resolved and done.in_turn and not aims.can_attack(done.fight, act.who),
    } | ({"answer": results[place]["answer"]} if action.calculator else {})


def _sketches(shown: Run[F, O], runs: Sequence[Run[F, O]], before: Fight[F, O]) -> list[Sketch]:
    every = [
        (before.fighters[run.act.target.id], sketch, _others(run, before))
        for run in (shown, *(run for run in runs if run is not shown))
        if run.solution
        for sketch in run.solution.working.sketches
    ]
    return [
        sketch._replace(struck=[(one, own.figures, others) for one, own, others in every if own.name == sketch.name])
        for sketch in (shown.solution.working.sketches if shown.solution else ())
    ]


def _others(run: Run[F, O], before: Fight[F, O]) -> dict[str, F]:
    named = (name for name, field in run.action.fields.items() if isinstance(field, Other))
    return {name: before.fighters[who] for name in named if (who := run.act.form.values.get(name)) in before.fighters}


def _result(
    game: Game, run: Run[F, O], passed_on: Sequence[Offer], root: str | None, locale: Locale, sketches: Sequence[Sketch]
) -> Json:
    member, action, act, inputs, solution, effects = run
    neutral = inputs.neutral()
    offered = {effect.option for effect in effects if isinstance(effect, Offer) and not effect.who}
    offered |= {offer.option for offer in passed_on if offer.who == member}
    # A choice can call for more dice. It stays in view while they are awaited.
    hidden = {name for name in action.offers if name not in offered and not _is_chosen(run, name)}
    options = [*(field.name for field in action.options), *action.offers]
    worded = {
        "id": member,
        "who": act.who.id,
        "target": act.target.id,
        "inputs": neutral,
        "options": {name: neutral[name] for name in options if name not in hidden},
        "picks": dict(act.form.picks),
        "supplied": {
            name: list(raw) if action.fields[name].widget == "choices" else None
            for name, raw in act.form.supplied.items()
        },
        "rolls": [
            {"field": roll.field, "label": action.fields[roll.field].label.show(locale), "text": roll.neutral()}
            for roll in inputs.rolls()
            if roll.taken and roll.neutral()
        ],
        "questions": questions(inputs.questions(), locale),
        "values": {},
    }
    if not (action.calculator and solution):
        return worded
    answer = reply(game, action.calculator, solution, locale)
    answer |= {} if root is None else {"html": markup(answer, locale, root, sketches)}
    return worded | {"values": answer["values"], "answer": answer}


def _is_chosen(run: Run[F, O], name: str) -> bool:
    return name in run.act.form.given and bool(run.act.form[name] != run.action.defaults[name])


def _awaited(done: Performance[F, O], missing: Awaited, locale: Locale) -> Json:
    bare = missing.dice._replace(flat=0)
    run = next((run for run in done.runs if run.member == missing.who), done.runs[0])
    hits = [0, run.act.dice.most_hits.get(missing.field, len(bare.sides()))]
    return {
        "id": missing.who,
        "field": missing.field,
        "label": run.action.fields[missing.field].label.show(locale),
        "dice": str(bare),
        "sides": list(bare.sides()),
        "totals": hits if missing.takes == "hits" else [bare.minimum(), bare.maximum()],
        "flat": missing.dice.flat,
        "scoring": missing.scoring,
        # Nobody can be asked to total dice that are halved or taken away.
        "takes": "faces" if bare.scales or any(count < 0 for count, _ in bare.groups) else missing.takes,
    }


def _invited(done: Performance[F, O]) -> Iterator[Awaited]:
    """The dice that are on offer, and that the action can do without."""
    for run in done.runs:
        for name in (effect.option for effect in run.effects if isinstance(effect, Offer)):
            if isinstance(field := run.action.fields[name], Faces) and not run.act.dice.rolls[name].neutral():
                yield Awaited(run.member, name, DiceExpression(((1, field.sides),)), "total")
