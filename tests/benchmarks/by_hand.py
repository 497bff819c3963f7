"""Fights played through `rules.answer`, one action at a time, as a tracker's page would."""

import json
from random import Random

from rules import answer
from rules.catalogue import combat
from rules.core.forecast.arena import MAX_ROUNDS
from rules.requests.tracker import open_encounter
from tests.characters import attack, four_against_seven, lined_up
from tests.fights import NEXT

ROLL_INITIATIVE = {"do": "roll_initiative"}


class Table:
    """Four against seven. Each keeps a random foe until it falls, as in a forecast. `requests` can be replayed."""

    def __init__(self, game_id, seed):
        party, foes = four_against_seven(game_id)
        self.game_id, self.combat, self.random = game_id, combat(game_id), Random(seed)
        self.reply = lined_up(game_id, *party, *foes)
        present = self.fight().present
        self.sides = present[: len(party)], present[len(party) :]
        self.requests, self.targets, self.attacks = [], {}, 0

    def fight(self):
        return open_encounter(self.game_id, self.reply["encounter"]).fight

    def request(self, action):
        given = {"tracker": self.game_id, "encounter": self.reply["encounter"], "action": action}
        return given | {"roll": self.random.getrandbits(32)}

    def send(self, request):
        self.reply = answer(request)
        assert "error" not in self.reply, (request["action"], self.reply["error"])
        self.requests.append(json.dumps(request))

    def play_out(self):
        initiative, rolled_in = self.combat.initiative, None
        while self.reply["round"] <= MAX_ROUNDS:
            state = self.fight().state
            standing = [[who for who in side if self.combat.status(state, who) == "standing"] for side in self.sides]
            if not all(standing):
                break
            due = rolled_in is None or (initiative.each_round and rolled_in != self.reply["round"])
            if initiative and initiative.roll and due:
                self.send(self.request(ROLL_INITIATIVE))
                rolled_in = self.reply["round"]
            else:
                self.take_turn(self.reply["acting"], standing)
        return self

    def take_turn(self, who, standing):
        if who not in (*standing[0], *standing[1]):
            return self.send(self.request(NEXT))
        foes = standing[who in self.sides[0]]
        if self.targets.get(who) not in foes:
            self.targets[who] = self.random.choice(foes)
        request = self.request(attack(who, target=self.targets[who]))
        # The look ahead is not among the requests: it only saves a separate "next".
        ahead = answer(request | {"preview": True})
        if not ahead.get("resolved"):
            return self.send(self.request(NEXT))
        request["action"]["end_turn"] = ahead["last_attack"]
        self.attacks += 1
        return self.send(request)
