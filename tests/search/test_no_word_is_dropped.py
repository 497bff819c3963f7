"""Whatever keyword is added to a question, an answer that still stands accounts for every word of it."""

from importlib import import_module

import pytest

import rules
from generator.search.keywords import game_keywords, spellings
from rules.catalogue import GAME_IDS, game
from rules.core import Choice, Choices, Flag
from rules.core.questions.placing import takes_amount
from rules.core.questions.words import phrases, stem, telling_words
from rules.core.wording.locale import LANGS, Locale
from rules.core.wording.text import show
from tests.search.finding import find_all

# They take no figure, or have nothing to show until dice are typed.
NEVER_ASKED = {"shadowrun.phase", "shadowrun.roll", "vitality.defence"}
MODIFIERS = """
    hard, difficult, easy, advantage, disadvantage, penalty, sneak attack, taser, prone, surprised, dark, blind, aim,
    difficile, facile, avantage, malus, à terre, surpris, obscurité, aveugle, viser
"""


def phrasebook(game_id):
    return import_module(f"rules.{game_id}.reference.phrases").PHRASEBOOK


def stems(*texts):
    worded = (show(text, Locale(lang)) for text in texts for lang in LANGS)
    return {stem(word) for text in worded for word in telling_words(text)}


def askable(game_id):
    for name, calculator in game(game_id).calculators.items():
        if f"{game_id}.{name}" not in NEVER_ASKED and all(field.widget != "rows" for field in calculator.inputs):
            yield calculator


def plain_question(game_id, calculator):
    """Its name and the fewest of its example's figures that get an answer."""
    question = calculator.name.replace("_", " ")
    for field in filter(takes_amount, calculator.inputs):
        if (figure := calculator.example.get(field.name, field.default)) not in (None, ()):
            question += f" {field.name.replace('_', ' ')} {figure[0] if isinstance(figure, list) else figure}"
            if rules.answer({"ask": game_id, "question": question, "about": {calculator.name: ""}})["answer"]:
                return question
    pytest.fail(f"no question reaches {game_id}.{calculator.name}")


def keywords_beside(game_id, calculator, lang):
    """Those of its own section, and of its page as a whole."""
    page = calculator.rule.partition("#")[0]
    topics = game_keywords(game(game_id), lang).topics
    return dict.fromkeys([*topics.get(calculator.rule, []), *topics.get(f"{page}#{page}", [])])


def accounted_for(game_id, calculator, answer, question):
    """The labels of the figures, and whole names of the calculator, the options set and the results shown."""
    book, shown = phrasebook(game_id), {result["name"] for result in answer["shown"]}
    given = [field for field in calculator.inputs if field.name in answer["inputs"]]
    labels, listed = [calculator.name, calculator.title], [book.names.get(calculator.name, "")]
    for field in given:
        chosen = answer["inputs"][field.name]
        listed.append(book.options.get(field.name, ""))
        for option in (chosen if isinstance(chosen, list) else [chosen]) if isinstance(field, Choice | Choices) else ():
            labels += [option, field.options[option]]
            listed.append(book.options.get(f"{field.name}={option}", ""))
    for output in (output for output in calculator.outputs if output.name in shown):
        labels += [output.name, output.label]
        listed.append(book.results.get(output.name, ""))
    names = [stems(show(label, Locale(lang))) for label in labels for lang in LANGS] + list(phrases(",".join(listed)))
    whole = [name for name in names if name <= stems(question)]
    return stems(*(text for field in given for text in (field.name, field.label))).union(*whole)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_keyword_names_the_calculator_sets_an_input_names_a_result_or_leaves_no_answer(site, game_id):
    asked = {}
    for calculator in askable(game_id):
        question = plain_question(game_id, calculator)
        for lang in LANGS:
            for keyword in keywords_beside(game_id, calculator, lang):
                asked[lang, f"{game_keywords(game(game_id), lang).names[0]} {question} {keyword}"] = calculator, keyword
    dropped, answered = [], 0
    for (lang, text), found in find_all(site, list(asked)).items():
        calculator, keyword = asked[lang, text]
        for question in found["questions"]:
            about = {calculator.name: question["about"][calculator.name]}
            if answer := rules.answer(question | {"about": about, "lang": lang})["answer"]:
                answered += 1
                if stems(keyword) - accounted_for(game_id, calculator, answer, text):
                    dropped.append(text)
    assert dropped == []
    assert answered > len(game(game_id).calculators)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_modifier_sets_an_input_or_leaves_no_answer(game_id):
    for calculator in askable(game_id):
        question, request = plain_question(game_id, calculator), {"ask": game_id, "about": {calculator.name: ""}}
        plain = rules.answer(request | {"question": question})["answer"]
        for modifier in MODIFIERS.split(","):
            answer = rules.answer(request | {"question": f"{question} {modifier}"})["answer"]
            assert not answer or answer["inputs"] != plain["inputs"], f"{question} {modifier}"


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_name_of_a_calculator_is_also_one_of_its_options(game_id):
    book = phrasebook(game_id)
    for name, listed in book.names.items():
        options = set()
        for field in game(game_id).calculators[name].inputs:
            for option, label in getattr(field, "options", {}).items():
                if option == field.default:
                    continue
                options |= {*phrases(book.options.get(f"{field.name}={option}", "")), frozenset(stems(option))}
                options |= {frozenset(stems(show(label, Locale(lang)))) for lang in LANGS}
        assert options.isdisjoint(phrases(listed)), name


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_phrasebook_names_only_what_the_game_has(game_id):
    book, calculators = phrasebook(game_id), game(game_id).calculators
    fields = [field for calculator in calculators.values() for field in calculator.inputs]
    options = {f"{field.name}={option}" for field in fields for option in getattr(field, "options", ())}
    assert book.names.keys() | book.cues.keys() <= calculators.keys()
    assert book.options.keys() <= options | {field.name for field in fields if isinstance(field, Flag)}
    assert book.results.keys() <= {output.name for calculator in calculators.values() for output in calculator.outputs}


@pytest.mark.parametrize("lang", LANGS)
def test_no_keyword_holds_a_short_spelling_since_no_query_would_reach_it(lang):
    short = spellings(lang).keys()
    topics = [words for game_id in GAME_IDS for words in game_keywords(game(game_id), lang).topics.values()]
    assert [keyword for words in topics for keyword in words if short & set(keyword.split())] == []
