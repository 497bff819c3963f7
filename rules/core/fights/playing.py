"""What one action does to a fight."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rules.core.characters.reading import NAME, read_character
from rules.core.declaring.switches import Switches
from rules.core.fights import attacking, lineup, turns
from rules.core.fights.combat import AnyCombat
from rules.core.fights.fight import Fight, not_allowed
from rules.core.fights.tracker import Move, Other
from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Field
from rules.core.inputs.reading import Inputs, read_fields
from rules.core.odds.cup import Cup
from rules.core.wording.locale import LANGS, Locale
from rules.core.wording.text import Json, t


class Played(NamedTuple):
    fight: Fight[Any] | None
    """None if nothing has happened yet: an attack whose dice are missing."""
    logged: Json
    attack: attacking.Resolution | None = None


class Referee(NamedTuple):
    combat: AnyCombat
    switches: Switches
    locale: Locale
    cup: Cup | None = None
    """Rolls the dice that an action does not give."""

    def play(self, fight: Fight[Any], action: Json) -> Played:
        if not isinstance(action, dict) or not isinstance(raw := action.get("inputs", {}), dict):
            raise not_allowed()
        name, who = action.get("do"), action.get("who")
        if name == "add":
            played = self._add(fight, action.get("character"), raw)
        elif name == "name":
            title = self._read((NAME,), raw, fight)
            played = Played(fight._replace(title=title.values()["name"] or ""), {"inputs": title.neutral()})
        elif name == "next" and fight.present:
            played = Played(turns.end_group_turn(self.combat, fight), {})
        elif name == "roll_initiative" and fight.present:
            played = self._initiative(fight, raw)
        elif isinstance(who, str) and who in fight.present:
            played = self._by_one(fight, who, action, raw)
            played = played._replace(logged={"who": who} | played.logged)
        else:
            raise not_allowed()
        return played._replace(fight=played.fight and self.settled(played.fight), logged={"do": name} | played.logged)

    def settled(self, fight: Fight[Any]) -> Fight[Any]:
        if not fight.present:
            return fight
        return turns.expire(self.combat, fight._replace(state=self.combat.tracker.settle(fight.state)))

    def _by_one(self, fight: Fight[Any], who: str, action: Json, raw: Mapping[str, Json]) -> Played:
        name, combat = action.get("do"), self.combat
        if name == "resolve":
            return self._resolve(fight, who, raw, action.get("end_turn") is True)
        if name == "remove":
            return Played(lineup.remove(combat.tracker, fight, who), {})
        if name == "correct":
            given = action.get("character", {**fight.plain(who), "name": fight.name(who), **raw})
            return Played(lineup.correct(combat, fight, who, read_character(combat.sheet, given, self.locale)), {})
        if name in ("condition", "end_condition"):
            inputs = self._read(turns.CONDITION, raw, fight)
            text, rounds = inputs.values().values()
            if name == "condition":
                return Played(turns.add_condition(combat, fight, who, text, rounds), {"inputs": inputs.neutral()})
            return Played(turns.end_condition(fight, who, text), {"inputs": inputs.neutral()})
        move = next((move for move in combat.tracker.moves if move.name == name), None)
        if move is None or not move.allowed(fight.state, who):
            raise not_allowed()
        return self._move(move, fight, who, raw)

    def _add(self, fight: Fight[Any], given: Json, raw: Mapping[str, Json]) -> Played:
        combat = self.combat
        plain = None if given is None else read_character(combat.sheet, given, self.locale).plain
        typed = {name: value for name, value in raw.items() if value not in (None, "")}
        known = lineup.joining_inputs(combat, fight, plain) if plain else {}
        inputs = self._read(lineup.joining_fields(combat.tracker), known | typed, fight)
        neutral = inputs.neutral()
        read = lineup.sheet_from(combat, plain or {}, {name: neutral[name] for name in typed} if plain else neutral)
        return Played(lineup.add(combat, fight, read, inputs.values()), {"inputs": neutral})

    def _initiative(self, fight: Fight[Any], raw: Mapping[str, Json]) -> Played:
        initiative = self.combat.initiative
        if not initiative:
            raise not_allowed()
        fields = [replace(initiative.field, name=who, default=None) for who in fight.present]
        scores = turns.initiative_scores(self.combat, fight, self._read(fields, raw, fight).values(), self.cup)
        seated = fight._replace(state=initiative.seat(fight.state, scores, fight.started))
        return Played(seated, {"inputs": {who: str(score) for who, score in scores.items()}})

    def _resolve(self, fight: Fight[Any], who: str, raw: Mapping[str, Json], end_turn: bool) -> Played:
        done = attacking.resolve(self.combat, fight, who, raw, self.switches, self.locale, self.cup)
        if done.fight is None:
            return Played(None, {}, done)
        line, after = attacking.told(fight, done), done.fight
        dice = {roll.field: roll.neutral() for roll in done.solution.inputs.rolls() if roll.taken}
        logged = {
            "inputs": {"target": done.bout.target, "attack": done.bout.attack.name} | dice,
            "told": {lang: line.show(Locale(lang)) for lang in LANGS},
        }
        settled = self.settled(after)
        still_theirs = self.combat.acting(fight.state) == who == self.combat.acting(settled.state)
        same_round = self.combat.round(fight.state) == self.combat.round(settled.state)
        ends = end_turn and still_theirs and same_round
        return Played(turns.end_turn(self.combat, settled) if ends else settled, logged, done)

    def _move(self, move: Move[Any], fight: Fight[Any], who: str, raw: Mapping[str, Json]) -> Played:
        remembered = [field.name for field in move.inputs if field.remembered]
        held = {name: fight.settings[name] for name in remembered if name in fight.settings}
        inputs = self._read(move.inputs, {**held, **raw}, fight)
        neutral, ruled = inputs.neutral(), {"switches": self.switches} if move.ruled else {}
        moved = fight._replace(
            state=move.apply(fight.state, who, **inputs.values(), **ruled),
            started=fight.started or move.on_turn or move.starts,
            settings={**fight.settings, **{name: str(neutral[name]) for name in remembered}},
        )
        return Played(moved, {"inputs": neutral} if neutral else {})

    def _read(self, fields: Sequence[Field], raw: Mapping[str, Json], fight: Fight[Any]) -> Inputs:
        inputs = read_fields(fields, raw, self.locale)
        inputs.check()
        for question in inputs.questions():
            raise InputError("ambiguous", question.message, question.field)
        for field in fields:
            if isinstance(field, Other) and inputs.readings[field.name].value not in (None, *fight.present):
                raise InputError("unknown_option", t("No such combatant."), field.name)
        return inputs
