"""A question in a few words, put to a game's calculators."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rules
from rules.catalogue import GAME_IDS, game


def ask(game_id, question, **rest):
    return rules.answer({"ask": game_id, "question": question, **rest})["answer"]


def test_the_answer_is_the_calculators_own():
    answer = ask("bulletproof", "vigueur 8 lance 2 t", lang="fr")
    assert (answer["calculator"], answer["inputs"]) == ("bulletproof.throw", {"brawn": "8", "mass": "2 t"})
    assert answer["values"]["distance_m"] == 8
    assert [line.split() for line in answer["understood"]] == [["Vigueur", ":", "8"], ["Masse", ":", "2", "t"]]


def test_it_says_which_figures_it_supplied():
    answer = ask("shadowrun", "2d6")
    assert answer["understood"] == ["Dice pool: 2", "Threshold: 1"]
    assert answer["values"]["success"] == "5/9"


def test_a_bare_number_is_in_the_readers_units():
    assert ask("brp", "fall 12")["values"]["dice"] == "4D6"
    assert ask("brp", "fall 12", units="imperial")["inputs"] == {"height": "12 ft"}


def test_it_follows_the_tables_readings_and_settings():
    ours, theirs = (ask("vitality", "fall 8.5 m", rulings=chosen) for chosen in ({}, {"fall": "round-up"}))
    assert (ours["values"]["dice"], theirs["values"]["dice"]) == ("2D12", "3D10")
    assert "your table" in theirs["verdicts"][-1]
    # The house rules cap the hits at twice the skill.
    capped = "test 12 threshold 3 skill 1"
    assert ask("shadowrun", capped)["values"]["success"] == "0"
    published = ask("shadowrun", "test 3 threshold 3", settings={"ruleset": "published"})
    assert published["values"]["success"] == "1/27"
    assert ask("shadowrun", capped, settings={"ruleset": "published"}) is None


def test_a_callers_words_name_the_subject():
    assert ask("brp", "plummet 12 m") is None
    assert ask("brp", "plummet 12 m", about={"fall": "plummet"})["calculator"] == "brp.fall"


@pytest.mark.parametrize(
    ("wrong", "field"),
    [
        ({"ask": "chess"}, "ask"),
        ({"question": 12}, "question"),
        ({"question": "1" * 201}, "question"),
        ({"about": {"juggle": ""}}, "about"),
        ({"about": {"fall": 3}}, "about"),
    ],
)
def test_a_bad_request_names_its_fault(wrong, field):
    assert rules.answer({"ask": "brp", "question": "fall 12 m"} | wrong)["error"]["field"] == field


@pytest.mark.parametrize("game_id", GAME_IDS)
@given(data=st.data())
def test_any_question_gets_every_number_placed_or_no_answer(game_id, data):
    calculator = data.draw(st.sampled_from(list(game(game_id).calculators.values())))
    labels = st.sampled_from([field.label.en for field in calculator.inputs])
    amounts = st.sampled_from(["3", "7", "-1", "2.5", "12 m", "2 t", "4d6", "60%", "5P", "8/6", "1,800", "½", "<b>1"])
    parts = data.draw(st.lists(st.tuples(labels, amounts), min_size=1, max_size=3))
    answer = ask(game_id, " ".join([calculator.name, *(f"{label} {amount}" for label, amount in parts)])[:200])
    if answer:
        assert len(answer["inputs"]) >= len(parts)
        assert rules.answer({key: answer[key] for key in ("calculator", "inputs")})["values"] == answer["values"]
