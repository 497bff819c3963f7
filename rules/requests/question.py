"""The answer to a question typed in a few words, from whichever of a game's calculators fits it best."""

from collections.abc import Iterator, Mapping
from functools import partial

from rules.catalogue import phrasebook
from rules.core import Calculator, Game, InputError, Switches
from rules.core.answers.reply import Reply, reply
from rules.core.answers.solving import solve
from rules.core.inputs.fields import Choice, Choices, Field, Flag, Reading
from rules.core.inputs.parsing import MAX_CHARACTERS
from rules.core.inputs.reading import Inputs, read_fields
from rules.core.questions.filling import fill, is_shown, replaced, said_in
from rules.core.questions.placing import takes_amount
from rules.core.questions.results import named_results
from rules.core.questions.words import Phrase, stem, tokens
from rules.core.wording.locale import MINUS, Locale
from rules.core.wording.text import Json, show, t
from rules.requests.parts import Request, bad_request

KEYS = ("ask", "question", "about", "settings", "rulings")


def answer(request: Request, locale: Locale) -> Reply:
    game, text = request.game("ask"), request.optional("question", str) or ""
    if len(text) > MAX_CHARACTERS:
        raise InputError("too_long", t("{n} characters at most.", n=MAX_CHARACTERS), "question")
    question, settings, rulings = tokens(text), request.settings(game), request.rulings(game)
    book = phrasebook(game.id)
    forms = [
        (calculator, about, filled)
        for calculator, about in _candidates(request, game)
        if (filled := fill(calculator, question, book, about, settings, locale))
    ]
    for calculator, about, filled in sorted(forms, key=lambda form: -form[2].fit):
        results = partial(named_results, words=filled.left_over, said=said_in(question), others=book.results)
        owed = results(calculator.outputs).keys()
        if filled.left_over - about - owed:
            continue
        own_settings = {field.name: settings[field.name] for field in calculator.inputs if field.name in settings}
        inputs = read_fields(calculator.inputs, own_settings | filled.inputs, locale)
        try:
            worded = reply(game, calculator, solve(calculator, inputs, Switches(rulings, game.id)), locale)
        except InputError:
            continue
        named = results([output for output in calculator.outputs if output.name in worded["values"]])
        if named.keys() == owed and (shown := _shown(worded, {name for names in named.values() for name in names})):
            found = {key: worded[key] for key in ("calculator", "title", "values", "verdicts")}
            typed = {name: worded["inputs"][name] for name in filled.inputs}
            understood = list(_understood(calculator, inputs, filled.inputs, locale))
            return {"answer": found | {"shown": shown, "inputs": typed, "understood": understood}}
    return {"answer": None}


def _shown(worded: Reply, named: set[str]) -> list[Json]:
    """What was asked for by name, then the main results."""
    shown = [result for result in worded["shown"] if result["main"] or result["name"] in named]
    return sorted(shown, key=lambda result: result["name"] not in named)


def _candidates(request: Request, game: Game) -> list[tuple[Calculator, Phrase]]:
    about = request.optional("about", dict)
    if about is None:
        about = {one.name: "" for one in sorted(game.calculators.values(), key=lambda one: _page(game, one))}
    if not about.keys() <= game.calculators.keys():
        raise InputError("unknown_calculator", t("No such calculator."), "about")
    if not all(isinstance(words, str) for words in about.values()):
        raise bad_request("about", t("text"))
    return [(game.calculators[name], frozenset(map(stem, words.split()))) for name, words in about.items()]


def _page(game: Game, calculator: Calculator) -> int:
    return list(game.topics).index(calculator.rule.partition("#")[0])


def _understood(calculator: Calculator, inputs: Inputs, given: Mapping[str, Json], locale: Locale) -> Iterator[str]:
    """What was typed, and what the form supplied in place of the rest."""
    values = inputs.values()
    gone = replaced(calculator.inputs, values)
    for field in calculator.inputs:
        reading = inputs.readings[field.name]
        in_view = not field.rare and is_shown(field, values) and field.name not in gone
        matters = field.name in calculator.example or str(field.default) != "0"
        is_subject = field is calculator.inputs[0] and isinstance(field, Choice) and not field.remembered
        if field.name in given or (in_view and (takes_amount(field) or is_subject) and reading.neutral and matters):
            yield _worded(field, reading, locale)


def _worded(field: Field, reading: Reading, locale: Locale) -> str:
    if isinstance(field, Flag):
        return field.label.show(locale)
    if isinstance(field, Choices):
        return show(tuple(field.options[option] for option in reading.value), locale)
    if isinstance(field, Choice):
        read = show(field.options[reading.value], locale)
    elif reading.typed:
        read = " ".join(unit.show(count, locale, places=9) for count, unit in reading.typed)
    else:
        read = reading.neutral.replace("-", MINUS).replace(".", "," if locale.lang == "fr" else ".")
    return t("{label}: {read}", label=field.label, read=read).show(locale)
