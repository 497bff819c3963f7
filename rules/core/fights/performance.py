"""An action as the tracker plays it: its calculator answers, and its effects are applied and told."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from rules.core.answers.solving import Solution, solve
from rules.core.characters.reply import attack_name
from rules.core.declaring.switches import Switches
from rules.core.fights import aims
from rules.core.fights.actions import Act, Action, Other
from rules.core.fights.combat import Combat
from rules.core.fights.dice import Awaited, DiceSource
from rules.core.fights.effects import Effect, Note, Spend, Warn
from rules.core.fights.fight import Fight, not_allowed
from rules.core.fights.fighter import F
from rules.core.fights.forms import fill
from rules.core.fights.order import O
from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Choice, Line, Measure
from rules.core.inputs.reading import Inputs, read_fields
from rules.core.odds.cup import Cup
from rules.core.wording.locale import Locale
from rules.core.wording.quantities import Quantity
from rules.core.wording.text import Json, Text, Value, t


class Run(NamedTuple, Generic[F, O]):
    """One answer of the calculator: there is one for each who takes part."""

    member: str
    action: Action[F, O]
    act: Act[F, O]
    inputs: Inputs
    solution: Solution | None
    effects: list[Effect[F, O]]
    """Up to the roll that is awaited, if one is."""

    @property
    def is_paid_for(self) -> bool:
        return any(isinstance(effect, Spend) and effect.who == self.act.who.id for effect in self.effects)


@dataclass(eq=False, repr=False)
class Performance(Generic[F, O]):
    """It changes `fight`. Unless it ends `resolved`, that must be a copy which is then dropped."""

    combat: Combat[F, O]
    fight: Fight[F, O]
    locale: Locale
    cup: Cup | None
    """Rolls the dice that were not typed."""
    runs: list[Run[F, O]] = field(default_factory=list)
    awaited: list[Awaited] = field(default_factory=list)
    resolved: bool = True
    in_turn: bool = False
    """The first who took part was acting."""
    warnings: list[Warn] = field(default_factory=list)
    lines: list[Text] = field(default_factory=list)
    """Its sentences in the log, with those of whatever falls due after it."""
    own_lines: list[Text] = field(default_factory=list)
    openings: list[Text] = field(default_factory=list)
    """Who does what, for each of them, worded before the effects changed anything."""
    news: list[Text] = field(default_factory=list)
    """Those of them that come from the effects."""

    def prepare(self, name: str, who: str, raw: Mapping[str, Json], several: bool = False) -> list[Run[F, O]]:
        """One fighter's part in it, on each of their targets. `several` others do it too."""
        one, raw = self.fight.fighters[who], {key: given for key, given in raw.items() if given not in (None, "")}
        armed = self.combat.named[name][0].armed
        action = aims.take_up(self.combat, name, one, raw.pop("attack", None) if armed else None)
        if not action.offered(self.fight, one):
            raise not_allowed()
        if not (part := action.target):
            return [self._run(who, action, Act(self.fight, one, one), raw)]
        runs: list[Run[F, O]] = []
        # A calculator may have an input of that name, which is then a number.
        listed = "targets" not in action.fields or isinstance(raw.get("targets"), list)
        targets = aims.targets(
            self.fight, one, part, raw.pop("target", None), raw.pop("targets", None) if listed else None
        )
        for target in targets:
            act = Act(self.fight, one, self.fight.fighters[target.id])
            act.first, act.count = not runs, len(targets)
            own = {key: given for key, given in target.inputs.items() if given not in (None, "")}
            runs.append(self._run(who if several else target.id, action, act, raw | own))
            rolled = [roll for roll in runs[-1].inputs.rolls() if roll.field in action.shared and roll.taken]
            raw |= {roll.field: roll.neutral() for roll in rolled if roll.neutral()}
        return runs

    def play(self, runs: list[Run[F, O]]) -> None:
        """Every effect is worked out before the first is applied."""
        action, awaited = runs[0].action, len(self.awaited)
        self.in_turn |= not self.runs and self.fight.order.acting() == runs[0].act.who.id
        self.runs += runs
        for run in runs:
            run.act.team = [other.act for other in runs] if action.together else ()
            if run.act.first:
                self._charge(run)
        for run in runs[: 1 if action.together else None]:
            try:
                for effect in action.effects(run.act):
                    run.effects.append(effect)
            except Awaited as missing:
                self.awaited.append(missing)
        effects = [effect for run in runs for effect in run.effects]
        self.warnings += [effect for effect in effects if isinstance(effect, Warn) and effect not in self.warnings]
        if len(self.awaited) > awaited or any(run.inputs.questions() for run in runs):
            self.resolved = False
            self.news += [effect.text for effect in effects if isinstance(effect, Note)]
            return
        opening = [_opening_words(runs)] if action.says else []
        self.openings += opening
        lines = opening + _outcomes(runs)
        for effect in effects:
            effect.apply(self.fight)
            if told := effect.told(self.fight):
                lines.append(told)
                self.news.append(told)
        self.lines += lines
        self.own_lines += lines
        self.fight.started |= action.starts or action.on_turn or action.cost is not None
        for run in reversed(runs) if action.target and action.target.among == "foes" else ():
            run.act.who.target = run.act.target.id

    def _charge(self, run: Run[F, O]) -> None:
        act, cost = run.act, run.action.cost
        if (cost := cost(act) if callable(cost) else cost) is None:
            return
        if act.who.status != "standing" and not self.fight.order.owes(act.who):
            run.effects.append(Warn("out", t("{name} is out of the fight.", name=act.who.name)))
        elif objection := self.fight.order.objection(act.who, cost):
            run.effects.append(Warn("cost", objection))
        run.effects.append(Spend(act.who.id, cost, act.target.id))

    def _run(self, member: str, action: Action[F, O], act: Act[F, O], raw: dict[str, Json]) -> Run[F, O]:
        # Its own, so that the answer lists the rulings that it leant on and no others.
        act.switches = Switches(self.fight.rulings, self.combat.game)
        try:
            inputs = self._inputs(action, act, raw)
            solution = self._solution(action, inputs, act.switches)
        except InputError as error:
            error.who = member
            raise
        act.switches = self.fight.switches
        act.dice = DiceSource(member, {roll.field: roll for roll in inputs.rolls()})
        return Run(member, action, act, inputs, solution, [])

    def _inputs(self, action: Action[F, O], act: Act[F, O], raw: dict[str, Json]) -> Inputs:
        pick_fields = [Line(name, pick.label) for name, (_, pick) in action.picks.items()]
        picks = read_fields(pick_fields, {name: raw.pop(name, None) for name in action.picks}, self.locale)
        picks.check()
        fields = list(action.fields.values())
        typed = read_fields(fields, raw | dict(action.fixed), self.locale)
        typed.check()
        given = {name: typed.readings[name].value for name in raw.keys() - action.fixed.keys()}
        for name, value in given.items():
            if isinstance(action.fields[name], Other) and value not in self.fight.fighters:
                raise InputError("unknown_option", t("No such combatant."), name)
            if action.fields[name].remembered:
                self.fight.settings = {**self.fight.settings, name: str(typed.readings[name].neutral)}
        form = fill(action, act, given, picks.values()).form
        ticks = {name: form[name] for name in given if action.fields[name].widget == "choices"}
        every = form.supplied | {name: raw[name] for name in given} | ticks
        return read_fields(fields, every, self.locale, self.cup, keep_dice=True, neutral=every.keys() - given.keys())

    def _solution(self, action: Action[F, O], inputs: Inputs, switches: Switches) -> Solution | None:
        inputs.check()
        if not action.calculator:
            return None
        try:
            return solve(action.calculator, inputs.only(action.calculator.inputs), switches)
        except InputError as error:
            error.questions = inputs.questions()
            raise


def _opening_words(runs: list[Run[F, O]]) -> Text:
    action, act = runs[0].action, runs[0].act
    who, targets = (tuple({getattr(run.act, part).name: 0 for run in runs}) for part in ("who", "target"))
    names = {"who": who, "target": targets, "attack": attack_name(act.who.sheet, act.who.weapon)}
    says = action.says(act) if callable(action.says) else action.says or action.label
    return says.filled(**_worded(action, act) | names | dict(says.values))


def _outcomes(runs: list[Run[F, O]]) -> list[Text]:
    """What came of the dice."""
    if tells := runs[0].action.tells:
        return list({line.show(Locale()): line for run in runs for line in tells(run.act) if line}.values())
    told = [(run, outcome) for run in runs if run.solution and (outcome := run.solution.working.outcome)]
    taken = {roll.field for run in runs for roll in run.inputs.rolls() if roll.taken}
    if (
        len(told) == len(runs)
        and taken <= set(runs[0].action.shared)
        and len({one.show(Locale()) for _, one in told}) == 1
    ):
        return [told[0][1]]
    named = (t("{label} — {read}", label=run.act.fight.name(run.member), read=outcome) for run, outcome in told)
    return list(named if len(runs) > 1 else (outcome for _, outcome in told))


def _worded(action: Action[F, O], act: Act[F, O]) -> dict[str, Value]:
    values = act.form.values
    worded: dict[str, Value] = dict(values)
    for name, one in action.fields.items():
        if isinstance(one, Choice):
            worded[name] = one.options.get(values[name])
        elif isinstance(one, Measure) and values[name] is not None:
            worded[name] = Quantity(values[name], one.dimension_for(values))
    for name, (place, pick) in action.picks.items():
        names = (pick.names or pick.options)((act.who, act.target)[place])
        worded[name] = names.get(act.form.picks[name], act.form.picks[name])
    return worded
