"""An attack in a fight: the game's calculator answers it, from the two sheets, and the game applies what happened."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from rules.core.answers.solving import Solution, solve
from rules.core.characters.reading import attacks_of, find_attack
from rules.core.characters.reply import attack_name
from rules.core.declaring.calculator import Calculator
from rules.core.declaring.switches import Switches
from rules.core.fights.combat import AnyBout, AnyCombat, Bout
from rules.core.fights.fight import Fight, character
from rules.core.fights.tracker import Card, Other
from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Line
from rules.core.inputs.reading import Inputs, read_fields
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, Text, Value, joined, show, t

_AIM = (Other("target", t("Target")), Line("attack", t("Attack")))


class Resolution(NamedTuple):
    bout: AnyBout
    calculator: Calculator
    solution: Solution
    options: Inputs
    fight: Fight[Any] | None
    """After the attack. None while dice are missing, or in question."""
    damage: int = 0
    effects: Sequence[Text] = ()


def usual_attack(combat: AnyCombat, fight: Fight[Any], who: str) -> int:
    attacker, last = character(combat, fight.plain(who)).record, fight.member(who).attack
    attacks = attacks_of(combat.sheet, attacker)
    last = last if last < len(attacks) else 0
    wielded = combat.wielded(fight.state, who, attacker, attacks[last])
    return attacks.index(wielded) if wielded != attacks[last] and wielded in attacks else last


def usual_target(combat: AnyCombat, fight: Fight[Any], who: str) -> str | None:
    """The last that they or their group attacked, while that one stands. Or else the first foe standing."""
    member, others = fight.member(who), [other for other in fight.present if other != who]
    mates = [fight.member(other) for other in others if member.group and fight.member(other).group == member.group]
    foes = [other for other in others if fight.is_player(other) != fight.is_player(who)]
    strangers = [other for other in others if fight.member(other).sheet != member.sheet]
    wanted = [member.target, *(mate.target for mate in mates), *foes, *([] if foes else strangers + others)]
    standing = (other for other in wanted if other in others and combat.status(fight.state, other) == "standing")
    return next(standing, next(iter(foes or others), None))


def bout_of(combat: AnyCombat, fight: Fight[Any], who: str, target: str, attack: int, switches: Switches) -> AnyBout:
    attacker, defender = (character(combat, fight.plain(one)).record for one in (who, target))
    weapon = attacks_of(combat.sheet, attacker)[attack]
    return Bout(who, target, attacker, defender, weapon, fight.settings, switches)


def resolve(
    combat: AnyCombat,
    fight: Fight[Any],
    who: str,
    raw: Mapping[str, Json],
    switches: Switches,
    locale: Locale,
    random: Random | None,
) -> Resolution:
    """`random` rolls the dice that were not typed."""
    target, attack = _aim(combat, fight, who, raw, locale)
    given = {name: value for name, value in raw.items() if name not in ("target", "attack") and value not in (None, "")}
    bout = bout_of(combat, fight, who, target, attack, switches)
    bout = bout._replace(attack=combat.wielded(fight.state, who, bout.attacker, bout.attack))
    calculator = combat.calculator(bout.attack)
    fields = (*calculator.inputs, *combat.options)
    typed = read_fields(fields, given, locale)
    typed.check()
    chosen = {
        field.name: str(typed.neutral()[field.name]) for field in fields if field.remembered and field.name in given
    }
    bout = bout._replace(settings={**fight.settings, **chosen})
    held = {field.name: bout.settings[field.name] for field in fields if field.name in bout.settings}
    supplied = combat.supply(fight.state, bout, {name: typed.readings[name].value for name in given})
    every = {**held, **supplied, **given}
    options = read_fields(combat.options, {field.name: every.pop(field.name, None) for field in combat.options}, locale)
    options.check()
    inputs = read_fields(calculator.inputs, every, locale, random, keep_dice=True)
    try:
        solution = solve(calculator, inputs, switches)
    except InputError as error:
        error.questions = inputs.questions()
        raise
    if solution.working.happened is None or inputs.questions():
        return Resolution(bout, calculator, solution, options, None)
    state, damage = combat.apply(fight.state, bout, inputs.values() | options.values(), solution.working.happened)
    after = fight.changed(who, target=target, attack=attack)._replace(state=state, started=True, settings=bout.settings)
    return Resolution(bout, calculator, solution, options, after, damage, _effects(combat, fight, after, who))


def _effects(combat: AnyCombat, before: Fight[Any], after: Fight[Any], who: str) -> list[Text]:
    """What has changed on each combatant's line: "Ada: HP 3/10, prone". The attacker's comes last."""
    old = {card.who: card for card in combat.tracker.view(before.state).cards}
    cards = sorted(combat.tracker.view(after.state).cards, key=lambda card: card.who == who)
    changes = ((card.who, _news(old[card.who], card)) for card in cards)
    return [
        t("{name}: {news}.", name=after.name(one), news=joined(*news, separator=", ")) for one, news in changes if news
    ]


def told(before: Fight[Any], done: Resolution) -> Text:
    """The attack in one line."""
    bout = done.bout
    opening = t(
        "{attacker} attacks {target} ({attack}).",
        attacker=before.name(bout.who),
        target=before.name(bout.target),
        attack=attack_name(bout.attacker, bout.attack),
    )
    return joined(opening, done.solution.working.outcome, *done.effects)


def _aim(combat: AnyCombat, fight: Fight[Any], who: str, raw: Mapping[str, Json], locale: Locale) -> tuple[str, int]:
    aim = read_fields(_AIM, {field.name: raw.get(field.name) for field in _AIM}, locale)
    aim.check()
    target, attack = aim.values().values()
    target = target or usual_target(combat, fight, who)
    if target == who or target not in fight.present:
        raise InputError("unknown_option", t("Choose another combatant as the target."), "target")
    attacker = character(combat, fight.plain(who)).record
    return target, find_attack(combat.sheet, attacker, attack) if attack else usual_attack(combat, fight, who)


def _news(old: Card, new: Card) -> list[Value]:
    def parts(card: Card) -> dict[str, Value]:
        lasting = [
            *(joined(label, value) for label, value in card.figures if label not in card.untold),
            *(tag for tag in card.tags if tag not in card.untold),
        ]
        return {show(part, Locale()): part for part in lasting}

    known = parts(old)
    return [part for words, part in parts(new).items() if words not in known]
