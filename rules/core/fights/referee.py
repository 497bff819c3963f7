"""What one request does to a fight."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple

from rules.core.characters.reading import NAME, read_character
from rules.core.fights import aims, conditions, lineup, turns
from rules.core.fights.actions import Other
from rules.core.fights.combat import Combat
from rules.core.fights.common import SCENE
from rules.core.fights.fight import Fight, not_allowed
from rules.core.fights.fighter import F
from rules.core.fights.order import O
from rules.core.fights.performance import Performance
from rules.core.fights.players import public_record
from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Field
from rules.core.inputs.reading import Inputs, read_fields
from rules.core.odds.cup import Cup
from rules.core.wording.locale import LANGS, Locale
from rules.core.wording.text import Json, Text, joined, t


class Played(NamedTuple, Generic[F, O]):
    logged: Json
    """None if nothing has happened yet, as dice are missing."""
    performance: Performance[F, O] | None = None


class Referee(NamedTuple, Generic[F, O]):
    combat: Combat[F, O]
    fight: Fight[F, O]
    """It is changed, even by a request that ends in an error."""
    locale: Locale
    cup: Cup | None = None

    def play(self, request: Json) -> Played[F, O]:
        if not isinstance(request, dict) or not isinstance(raw := request.get("inputs", {}), dict):
            raise not_allowed()
        if not isinstance(name := request.get("do"), str) or not (self.fight.present or name in ("add", "name")):
            raise not_allowed()
        if name in self.combat.named:
            return self._perform(name, request, raw)
        text = self._read(conditions.CONDITION, raw).values()["text"] if name == "condition" else None
        if text and (meant := conditions.action_named(self.combat, text)):
            return self._perform(meant, request, {})
        if name == "next":
            return Played({"do": name} | _told(turns.end_group_turn(self.combat, self.fight)))
        logged = {"do": name} | self._command(name, request, raw)
        if self.fight.present:
            turns.settle(self.combat, self.fight)
        return Played(logged)

    def _perform(self, name: str, request: Json, raw: Mapping[str, Json]) -> Played[F, O]:
        combat, fight = self.combat, self.fight
        if not (cast := aims.members(fight, request.get("who") or (name == SCENE and fight.present[0]))):
            raise not_allowed()
        action, done = combat.named[name][0], Performance(combat, fight, self.locale, self.cup)
        several = isinstance(request.get("who"), list) and (len(cast) > 1 or not action.target)
        acting, now = fight.order.acting(), fight.order.round()
        if action.together:
            done.play([run for who, own in cast for run in done.prepare(name, who, {**raw, **own}, several=True)])
        # A rest for the whole party passes over those who have no need of it.
        cast = [one for one in cast if action.offered(fight, fight.fighters[one.id])] or cast
        for who, own in cast:
            if not action.together:
                done.play(done.prepare(name, who, {**self._due(name, who, request), **raw, **own}, several))
            if done.resolved:
                done.lines.extend(turns.settle(combat, fight))
        if done.resolved and request.get("end_turn") is True and any(one.id == acting for one in cast):
            # Only now, as the end of a turn changes the others' dice. What costs nothing takes no later turn.
            spent = {acting, *(run.act.who.id for run in done.runs if action.on_turn or run.is_paid_for)}
            while (who := fight.order.acting() or "") in spent and fight.order.round() == now:
                spent -= {who}
                done.lines.extend(turns.end_turn(combat, fight))
        return Played(_logged(done) | {"public": public_record(done)} if done.resolved else None, done)

    def _due(self, name: str, who: str, request: Json) -> Mapping[str, str]:
        if request.get("due") is not True:
            return {}
        for waiting in turns.due(self.fight):
            if waiting[:2] == (who, name):
                return turns.take_due(self.fight, waiting)
        raise not_allowed()

    def _command(self, name: str, request: Json, raw: Mapping[str, Json]) -> Json:
        """Gives what the log keeps of it."""
        combat, fight, who = self.combat, self.fight, request.get("who")
        if name == "add":
            return {"inputs": self._add(request.get("character"), raw)}
        if name == "name":
            title = self._read((NAME,), raw)
            fight.title = title.values()["name"] or ""
            return {"inputs": title.neutral()}
        if name == "roll_initiative":
            return {"inputs": self._initiative(raw)}
        if not isinstance(who, str) or not (one := fight.fighters.get(who)):
            raise not_allowed()
        if name == "remove":
            lineup.remove(combat, fight, one)
        elif name in ("hide", "reveal"):
            one.hidden = name == "hide"
        elif name == "correct":
            given = request.get("character", {**fight.plain(one), "name": one.name, **raw})
            lineup.correct(fight, one, read_character(one.SHEET, given, self.locale).plain)
        elif name in ("condition", "end_condition"):
            inputs = self._read(conditions.CONDITION, raw)
            text, rounds = inputs.values().values()
            line = conditions.add(fight, one, text, rounds) if name == "condition" else conditions.end(fight, one, text)
            return {"who": who, "inputs": inputs.neutral()} | _told([line] if line else [])
        else:
            raise not_allowed()
        return {"who": who}

    def _add(self, given: Json, raw: Mapping[str, Json]) -> Json:
        combat = self.combat
        plain = None if given is None else read_character(combat.fighter.SHEET, given, self.locale).plain
        typed = {name: value for name, value in raw.items() if value not in (None, "")}
        known = lineup.joining_inputs(combat, self.fight, plain) if plain else {}
        inputs = self._read(lineup.joining_fields(combat), known | typed)
        neutral = inputs.neutral()
        sheet = lineup.sheet_from(combat, plain or {}, {name: neutral[name] for name in typed} if plain else neutral)
        lineup.add(combat, self.fight, sheet, inputs.values())
        return neutral

    def _initiative(self, raw: Mapping[str, Json]) -> Json:
        initiative, fight = self.combat.initiative, self.fight
        if not initiative:
            raise not_allowed()
        typed = self._read([replace(initiative.field, name=who, default=None) for who in fight.present], raw)
        if not (scores := turns.initiative_scores(initiative, fight, typed.values(), self.cup, fight.present)):
            raise InputError("missing", t("Type at least one score."), "action")
        initiative.seat(fight.order, scores, fight.started)
        return {who: str(score) for who, score in scores.items()}

    def _read(self, fields: Sequence[Field], raw: Mapping[str, Json]) -> Inputs:
        inputs = read_fields(fields, raw, self.locale)
        inputs.check()
        for question in inputs.questions():
            raise InputError("ambiguous", question.message, question.field)
        for field in fields:
            if isinstance(field, Other) and inputs.readings[field.name].value not in (None, *self.fight.present):
                raise InputError("unknown_option", t("No such combatant."), field.name)
        return inputs


def _logged(done: Performance[F, O]) -> Json:
    """The first fighter's choices and dice, and the whole of it in words."""
    _, action, act, inputs, _, _ = done.runs[0]
    neutral = inputs.neutral()
    kept = {name: neutral[name] for name in (neutral if not action.calculator else act.form.given)}
    kept |= {roll.field: roll.neutral() for roll in inputs.rolls() if roll.taken} | dict(act.form.picks)
    kept |= {"target": act.target.id} if action.target else {}
    kept |= {"attack": act.who.attacks[act.who.attack].name} if action.armed else {}
    kept = {name: value for name, value in kept.items() if action.fields.get(name, NAME).widget != "rows"}
    who = {} if action.name == SCENE else {"who": act.who.id}
    return {"do": action.name} | who | ({"inputs": kept} if kept else {}) | _told(done.lines)


def _told(lines: list[Text]) -> Json:
    """Worded as it happens, so that no later rule changes the story."""
    return {"told": {lang: joined(*lines).show(Locale(lang)) for lang in LANGS}} if lines else {}
