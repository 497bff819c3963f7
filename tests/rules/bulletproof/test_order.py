"""The order of play: the book's rounds, then what they leave unsaid."""

import pytest

from rules.bulletproof import order
from rules.bulletproof.initiative import Entrant, by_perception
from tests.questions import error, reply

B, G, M, H = "Blueshift", "Ganyeka", "Monolith", "henchmen"


def start(names):
    return order.next_turn(order.Turns(tuple(names)))


def until(turns, round_number, name):
    for _ in range(100):
        if (turns.round, turns.acting) == (round_number, name):
            return turns
        turns = order.next_turn(turns)
    raise AssertionError(f"{name} has no turn in round {round_number}")


def rounds(turns, last):
    turns = until(turns, last, None)
    taken = [turn for turn in turns.log if turn.kind != "lost"]
    return [tuple(turn.name for turn in taken if turn.round == number) for number in range(1, last + 1)]


def played(names, *events, lang="en"):
    rows = [dict(zip(("kind", "round", "who", "other"), event, strict=False)) for event in events]
    return reply("bulletproof.order", lang, names=names, events=rows)


def listed(answer):
    return [row[1] for row in answer["listings"][0]["rows"]]


def test_the_order_repeats_and_the_environment_closes_each_round():
    fight = start([B, G, M, H])
    assert rounds(fight, 3) == [(B, G, M, H)] * 3
    assert order.next_turn(until(fight, 1, H)).acting is None


def test_the_eight_rounds_of_joining_delaying_and_forcing():
    fight = order.join(until(start([B, G, H]), 2, B), M, after=G)
    fight = order.delay(until(fight, 3, B))
    fight = order.take_delayed(until(fight, 3, M), B)
    fight = order.force(until(fight, 6, G), B)
    usual = (B, G, M, H)
    assert rounds(fight, 8) == [(B, G, H), usual, (G, M, B, H), usual, usual, (B, G, B, M, H), (G, M, H), usual]


def test_the_four_rounds_of_extreme_defences():
    fight = order.reorder(order.force(until(start([B, G, M, H]), 1, G), M), defender=M, attacker=G)
    fight = order.force(until(fight, 3, B), G)
    # The book prints the standing order for round 3, where the log has the forced turn when it is taken.
    assert fight.order == (B, M, G, H)
    fight = order.reorder(fight, defender=G, attacker=B)
    assert rounds(fight, 4) == [(B, G, M, H), (B, M, G, H), (B, G, M, H), (M, G, B, H)]


def test_the_lurking_hero_acts_alone_until_noticed():
    fight = order.join(until(start(["hero"]), 3, "hero"), "gang")
    assert rounds(fight, 4) == [("hero",), ("hero",), ("hero", "gang"), ("hero", "gang")]


def test_two_delay_to_strike_with_a_third():
    fight = order.delay(order.delay(start([B, G, M, H])))
    assert rounds(order.take_delayed(order.take_delayed(fight, B), G), 2) == [(M, B, G, H), (B, G, M, H)]


def test_ties_go_to_players_then_perception_then_entry():
    entrants = [Entrant("a", 2), Entrant("b", 2), Entrant("c", 5), Entrant("d", 1, player=True), Entrant("e", 1, 4)]
    assert by_perception(entrants, [8, 8, 5, 9, 6]) == ("e", "d", "c", "a", "b")


def test_a_newcomer_whose_place_has_passed_waits_a_round():
    assert rounds(order.join(until(start([B, G, H]), 1, H), M, after=B), 2) == [(B, G, H), (B, M, G, H)]


def test_staggering_takes_the_next_turn_once():
    fight = until(start([B, G, M]), 1, G)
    for name in (B, M, M):
        fight = order.stagger(fight, name)
    assert rounds(fight, 3) == [(B, G), (G, M), (B, G, M)]


def test_forcing_while_staggered_costs_the_turn_after():
    assert rounds(order.force(order.stagger(start([B, G]), G), G), 3) == [(B, G), (B,), (B, G)]


def test_a_held_turn_crosses_rounds_but_does_not_pile_up():
    fight = until(order.delay(until(start([B, G]), 1, G)), 2, B)
    assert rounds(order.take_delayed(fight, G), 2) == [(B,), (B, G, G)]
    with pytest.raises(order.NotAllowed, match="nothing_held"):
        order.take_delayed(until(fight, 2, G), G)


@pytest.mark.parametrize(("step", "first"), [(order.force, (G, B)), (order.stagger, (G,))])
def test_a_held_turn_is_the_one_given_up(step, first):
    fight = step(order.delay(start([B, G])), B)
    assert not fight.holding
    assert rounds(fight, 2) == [first, (B, G)]


def test_an_attacker_who_is_already_later_stays_put():
    assert order.reorder(start([B, G, M]), defender=B, attacker=M).order == (B, G, M)


def test_leaving_takes_effect_at_once():
    assert rounds(order.leave(start([B, G, M]), G), 2) == [(B, M), (B, M)]


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        (lambda fight: order.force(order.force(fight, G), G), "forced_twice"),
        (lambda fight: order.join(fight, G), "already_in"),
        (lambda fight: order.stagger(fight, M), "absent"),
        (lambda fight: order.delay(until(fight, 1, None)), "no_turn"),
        (lambda fight: order.reorder(fight, B, B), "same_character"),
    ],
)
def test_forbidden_steps(step, reason):
    with pytest.raises(order.NotAllowed, match=reason):
        step(start([B, G]))


def test_the_calculator_plays_the_eight_rounds():
    answer = played("B, G, M, H", ("join", 2, "M", "G"), ("delay", 3, "b", "m"), ("force", 6, "B", "G"))
    usual = "B → G → M → H"
    assert listed(answer) == [
        "B → G → H",
        usual,
        "G → M → B (delayed) → H",
        usual,
        usual,
        "B → G → B (forced) → M → H",
        "G → M → H",
        usual,
    ]
    assert not answer["verdicts"]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_calculator_plays_the_extreme_defences_in_either_language(lang):
    answer = played(f"{B}, {G}, {M}, {H}", ("force_extreme", 1, "mono", "gan"), ("force_extreme", 3, G, B), lang=lang)
    assert listed(answer)[1] == f"{B} → {M} → {G} → {H}"
    assert answer["values"]["order"] == [M, G, B, H]


def test_events_can_happen_on_a_delayed_turn():
    answer = played("A, B, C", ("delay", 1, "A", "B"), ("stagger", 1, "C", "A"))
    assert listed(answer)[0] == "B → A (delayed)"


@pytest.mark.parametrize(
    ("events", "why"),
    [
        ([("force", 1, "Zed")], "“Zed” does not match"),
        ([("force", 1, "A")], "“A” does not match"),
        ([("force", 1)], "say who"),
        ([("extreme", 1, "Bo")], "on whose turn"),
        ([("force", 1, "Bo", "Bo")], "twice"),
        ([("force", 1, "Bo", "Ada"), ("force", 1, "Bo", "Al")], "only once a round"),
        ([("stagger", 1, "Bo", "Ada"), ("delay", 1, "Bo")], "Bo has no turn"),
        ([("leave", 1, "Bo", "Ada"), ("stagger", 2, "Bo")], "Bo is not in the fight"),
    ],
)
def test_an_event_that_cannot_be_played_is_named_with_its_cause(events, why):
    (verdict,) = played("Ada, Al, Bo", *events)["verdicts"]
    assert verdict.startswith(f"Event {len(events)} is left out") and why in verdict


@pytest.mark.parametrize(
    ("calculator", "field", "typed"),
    [
        ("order", "names", "Bo, bo"),
        ("order", "names", ","),
        ("initiative", "characters", [["Bo", 15]]),
        ("initiative", "characters", [["Bo"], ["bo"]]),
        ("initiative", "characters", [[""]]),
    ],
)
def test_bad_names_are_refused(calculator, field, typed):
    assert error(f"bulletproof.{calculator}", **{field: typed})["field"] == field
