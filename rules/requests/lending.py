"""The inputs that a character gives to a calculator."""

from rules.catalogue import GAME_IDS, combat, find_calculator, sheet
from rules.core import InputError
from rules.core.answers.reply import Reply
from rules.core.characters.reading import attacks_of, find_attack, read_character
from rules.core.characters.reply import lent
from rules.core.wording.locale import Locale
from rules.core.wording.text import t
from rules.requests.parts import Request

KEYS = ("lend", "role", "character", "attack")


def answer(request: Request, locale: Locale) -> Reply:
    game, calculator = find_calculator(request.given["lend"])
    roles = {role.name: role for role in sheet(game.id).roles.get(calculator.name, ())} if game.id in GAME_IDS else {}
    if not roles:
        raise InputError("unknown_calculator", t("This calculator takes no character."), "lend")
    role, declared = roles[request.one_of("role", list(roles))], sheet(game.id)
    character = read_character(declared, request.given.get("character"), Locale()).record
    if not role.armed:
        return {"inputs": lent(calculator, role.figures(character))}
    attack = attacks_of(declared, character)[find_attack(declared, character, request.optional("attack", str) or "#1")]
    rules = combat(game.id)
    if calculator in rules.calculators and (right := rules.calculator(attack)) is not calculator:
        raise InputError(
            "unknown_option", t("That attack goes in the calculator “{title}”.", title=right.title), "attack"
        )
    return {"inputs": lent(calculator, role.figures(character, attack))}
