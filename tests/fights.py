"""A short fight in each game: each action, with the heading and the line of text that it should leave.

The expectations are worked by hand from the rules. Combatants are numbered as they are added.
"""

from rules import answer
from rules.catalogue import combat
from rules.core.fights.actions import Other
from rules.requests.tracker import open_encounter
from tests.samples import sample_fields


def add(name, **sheet):
    return {"do": "add", "inputs": {"name": name, **sheet}}


def move(name, who, /, **inputs):
    return {"do": name, "who": str(who), "inputs": inputs}


NEXT, UNDO, REDO = {"do": "next"}, {"do": "undo"}, {"do": "redo"}

FIGHTS = {
    "bulletproof": [
        (add("Cobra", endurance="6", roll="11"), "Round 1 · Cobra", "Cobra Endurance 6/6"),
        (add("Nova", endurance="7", roll="11", player=True), "Round 1 · Nova", "Nova Endurance 7/7"),
        (add("Titan", endurance="9"), "Round 1 · Nova", "Titan Endurance 9/9"),
        (move("delay", 2), "Round 1 · Cobra", "Nova Endurance 7/7 Init. 11 Plot 1 Holding a turn"),
        (move("force", 3), "Round 1 · Cobra", "Titan Endurance 9/9 Skips 1 turn"),
        (move("reorder", 3, attacker="1"), "Round 1 · Cobra", "Titan Endurance 9/9 Skips 1 turn"),
        (move("take_delayed", 2), "Round 1 · Cobra", "Nova Endurance 7/7"),
        (move("damage", 1, points="4"), "Round 1 · Cobra", "Cobra Endurance 2/6"),
        (NEXT, "Round 1 · the environment", "Titan Endurance 9/9"),
        (NEXT, "Round 2 · Nova", "Nova Endurance 7/7"),
        (move("stun", 1, points="9"), "Round 2 · Nova", "Cobra Endurance −7/6 Init. 11 Unconscious 9 stunning damage"),
        (NEXT, "Round 2 · Titan", "Titan Endurance 9/9"),
        (NEXT, "Round 2 · the environment", "Titan Endurance 9/9"),
        (move("rest", 1), "Round 2 · the environment", "Cobra Endurance 4/6"),
    ],
    "shadowrun": [
        (add("Ganger", initiative="7", body="4", willpower="3"), "Turn 1, pass 1 · Ganger", "Physical 0/10 Stun 0/10"),
        (add("Sam", initiative="12", passes="2", body="5", willpower="4"), "Turn 1, pass 1 · Sam", "Physical 0/11"),
        (move("damage", 1, points="7", soak_hits="3"), "Turn 1, pass 1 · Sam", "Physical 4/10 Stun 0/10 Wounds −1"),
        (NEXT, "Turn 1, pass 1 · Ganger", "prone"),
        (move("damage", 2, points="3", kind="stun"), "Turn 1, pass 1 · Ganger", "Physical 0/11 Stun 3/10 Wounds −1"),
        (NEXT, "Turn 1, pass 2 · Sam", "Stun 3/10"),
        (move("damage", 1, points="12", kind="stun"), "Turn 1, pass 2 · Sam", "Physical 6/10 Stun 10/10 Wounds −5"),
        (NEXT, "Turn 2, pass 1 · Sam", "Stun 10/10"),
    ],
    "three_d6": [
        (add("Thug", physical="3", ep="5"), "Round 1 · Thug", "EP 5/5"),
        (add("Jules", physical="3", ep="6", player=True), "Round 1 · Jules", "EP 6/6"),
        (add("Wolf", physical="3", ep="4", kind="animal"), "Round 1 · Wolf", "EP 4/4"),
        (move("hit", 3), "Round 1 · Wolf", "EP 4/4 1 action left"),
        (move("react", 1), "Round 1 · Wolf", "EP 5/5 3 successes to hit"),
        (move("defend", 3), "Round 1 · Wolf", "2 successes to hit"),
        (NEXT, "Round 1 · Jules", "EP 6/6"),
        (move("damage", 3, points="2"), "Round 1 · Jules", "EP 2/4 Weakened"),
        (NEXT, "Round 1 · Thug", "EP 5/5 0 actions left"),
        (move("damage", 3, points="3"), "Round 1 · Thug", "EP −1/4 Critical condition"),
    ],
    "brp": [
        (add("Ada", dex="14", hit_points="12"), "Round 1 · Ada", "Ada"),
        (add("Goblin", dex="11", hit_points="8", copies="2"), "Round 1 · Ada", "Goblin 2 simultaneous"),
        (move("change_weapon", 1), "Round 1 · Ada", "Ada Rank 9 will act at rank 9"),
        (NEXT, "Round 1 · Goblin 1", "Ada Rank 9"),
        (move("damage", 1, points="5"), "Round 1 · Goblin 1", "HP 7/12"),
        (move("knock_out", 3), "Round 1 · Goblin 1", "Goblin 2 knocked out"),
        (NEXT, "Round 1 · Ada", "Ada Rank 9"),
        (NEXT, "Round 2 · Ada", "Ada HP 7/12"),
        (move("move_half", 1), "Round 2 · Ada", "Ada Rank 7 HP 7/12 will act at rank 7"),
        (move("damage", 2, points="8"), "Round 2 · Ada", "Goblin 1 HP 0/8 dies at the end of the round"),
        (NEXT, "Round 3 · Ada", "Goblin 1 HP 0/8 dead"),
    ],
    "vitality": [
        (add("Guard", vitality="12", armour="3"), "Round 1 · Guard", "Armour 3 Vitality 12/12"),
        (add("Lys", vitality="9", initiative="5"), "Round 1 · Lys", "Armour 0 Vitality 9/9"),
        (move("attack", 2), "Round 1 · Lys", "Vitality 9/9 Init. 5 1 dodge"),
        (move("dodge", 1), "Round 1 · Lys", "Vitality 12/12 dodge or block"),
        (move("damage", 1, points="6", type="powder"), "Round 1 · Lys", "Armour 2.5 Vitality 9/12"),
        (NEXT, "Round 1 · Guard", "Armour 2.5"),
        (move("attack", 1), "Round 1 · Guard", "Vitality 9/12 no defence"),
        (NEXT, "Round 2 · Lys", "Vitality 9/12"),
    ],
}


def play(game, *actions, start=None, **request):
    """The reply after these actions, all of which must be accepted."""
    reply = start or answer({"tracker": game})
    for action in actions:
        reply = answer({"tracker": game, "encounter": reply["encounter"], "action": action} | request)
        assert "error" not in reply, (action, reply["error"])
    return reply


def combatant(fight, who):
    (found,) = (one for one in fight["combatants"] if one["id"] == str(who))
    return found


def refusal(game, start, action):
    return answer({"tracker": game, "encounter": start["encounter"], "action": action})["error"]


def version_1(game, actions):
    return {"format": "paravent-encounter", "version": 1, "game": game, "actions": list(actions)}


def random_action(game, reply, random):
    """Any that the game has, mostly with inputs that fit. Its dice are left to the request's `roll`."""
    ids, rules = [combatant["id"] for combatant in reply["combatants"]], combat(game)
    choice = random.random()
    if not ids or choice < 0.08:
        return {"do": "add", "inputs": sample_fields(rules.joining, random) | {"name": "<b>Zoé</b> {0}"}}
    if choice < 0.3:
        return {"do": "next"}
    if choice < 0.33:
        return {"do": "remove", "who": random.choice(ids)}
    if reply["due"] and choice < 0.6:
        return random.choice(reply["due"]) | {"due": True}
    acting = reply["acting"] or ids[0]
    leading = reply["leading"].get(acting)
    if leading and choice < 0.4:
        return {"do": random.choice(leading), "who": acting}
    chosen = random.choice(random.choice([named for named in rules.named.values() if named[0].group]))
    wanted = [
        field for field in chosen.fields.values() if field.name in (chosen.quick or ()) or field in chosen.options
    ]
    example = chosen.calculator.example if chosen.calculator else {}
    inputs = {
        name: example[name] for name in example if chosen.fields[name].widget == "measure" and random.random() < 0.8
    }
    inputs |= sample_fields([field for field in wanted if not chosen.calculator or random.random() < 0.3], random)
    inputs |= {field.name: random.choice(ids) for field in wanted if isinstance(field, Other)}
    if chosen.target and random.random() < 0.7:
        several = random.sample(ids, random.randint(1, min(3, len(ids))))
        inputs |= {"targets": several} if chosen.target.many else {"target": several[0]}
    who = acting if chosen.on_turn or random.random() < 0.4 else random.choice(ids)
    if (out := [one["id"] for one in reply["combatants"] if one["out"]]) and chosen.group == "care" and choice < 0.8:
        who, inputs = (who, inputs | {"target": random.choice(out)}) if chosen.target else (random.choice(out), inputs)
    # What is seldom on offer would otherwise hardly ever be played.
    fight = open_encounter(rules, reply["encounter"] | {"undo": [], "redo": []}).fight
    if not chosen.offered(fight, fight.fighters[who]):
        who = next((other for other in ids if chosen.offered(fight, fight.fighters[other])), who)
    if chosen.together or random.random() < 0.1:
        who = random.sample(ids, min(2, len(ids)))
    return {"do": chosen.name, "who": who, "inputs": inputs}
