"""A calculator's answer."""

from rules.catalogue import find_calculator
from rules.core import InputError, Switches
from rules.core.answers.markup import markup
from rules.core.answers.reply import Reply, questions, reply
from rules.core.answers.solving import solve
from rules.core.inputs.reading import read_fields
from rules.core.wording.locale import Locale
from rules.core.wording.text import t
from rules.requests.parts import Request, refusal

KEYS = ("calculator", "inputs", "typed_in", "roll", "keep_dice", "rulings", "html")
NOTHING_TO_ROLL = t("There is nothing to roll here.")


def answer(request: Request, locale: Locale) -> Reply:
    root = request.optional("html", str)
    game, calculator = find_calculator(request.given.get("calculator"))
    raw, seed = request.optional("inputs", dict) or {}, request.optional("roll", int)
    switches = Switches(request.rulings(game), game.id)
    inputs = read_fields(calculator.inputs, raw, request.typist(locale), seed, request.flag("keep_dice"))
    try:
        solution = solve(calculator, inputs, switches)
        worded = reply(game, calculator, solution, locale)
    except InputError as error:
        return refusal(error, locale) | {"inputs": inputs.neutral(), "questions": questions(inputs.questions(), locale)}
    if seed is not None and not worded["outcome"]:
        worded["outcome"] = NOTHING_TO_ROLL.show(locale)
    return worded if root is None else worded | {"html": markup(worded, locale, root, solution.working.sketches)}
