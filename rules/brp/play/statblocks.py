"""The words of a stat block, besides the sheet's own labels, and what it leaves in doubt: its scale and its bonuses."""

import re
from contextlib import suppress

from rules.brp import character, damage, t
from rules.brp.play.hit_locations import LOCATION, other_locations
from rules.brp.play.weapon_names import CLUES
from rules.brp.reference.weapons import weapon_input
from rules.core import DiceExpression, InputError, half_up
from rules.core.importing.drafts import Draft, Entry, quoted
from rules.core.importing.marks import DICE
from rules.core.importing.vocabulary import Vocabulary
from rules.core.inputs.parsing import MAX_CHARACTERS, parse_dice, tidy
from rules.core.wording.folding import folded

CHARACTERISTICS = ("strength", "con", "siz", "int", "pow", "dex")
PERCENTILE_SCALE = 5
"""Call of Cthulhu 7 gives each characteristic as its percentage roll."""
_ABOVE_HUMAN = 25
_LONGEST_ASIDE = 60

_HALF = r"(?:½|1 ?/ ?2|0?[.,]5|half(?: of)?(?: the| its)?|demi|(?:la )?moitie du)"
_BONUS = (
    r"(?:(?:damage|dmg|dam)\.? (?:bonus|modifier|mod)|(?:bonus|modificateur|modif)(?: (?:aux|de) (?:degats|dommages))?"
    r"|impact|imp|d\.?b|b\.?d|dm|md)\b"
)
_SHARE = rf"(?:{_HALF}[ x×*-]{{0,3}})?{_BONUS}(?: ?(?:/ ?2|[x×*] ?{_HALF}|\({_HALF}\)|halved))?"
_PLUS_BONUS = (
    rf"(?: (?:points? (?:de|of) )?(?:degats?|damage|dommages))?,? ?"
    rf"(?:(?:\+|plus) ?(?:{_SHARE}|\({_SHARE}\))|\(\+ ?{_SHARE}\))"
)
_HALF_DICE = r"\+ ?(?:½|1/2) ?(?:\(\d?d\d{1,2}\)|\d?d\d{1,2})"
_DAMAGE = rf"{DICE}(?: ?/ ?{DICE}){{0,3}}(?: ?{_HALF_DICE}|{_PLUS_BONUS})?"
_NO_DAMAGE_BEFORE = "".join(rf"(?<!\b{verb} )" for verb in ("heals", "restores", "costs", "loses", "soigne", "coute"))
_TIMES = "rounds?|minutes?|hours?|heures?|days?|jours?"
_NO_DAMAGE_AFTER = rf"(?:(?:points? (?:of |de ))?san(?:ity|te)?|{_TIMES})\b(?! ?[:=]? ?\d)"
_WITH_FRACTIONS = "|".join(rf"{n}(?=[ /(]{{1,2}}{n // 2}[/ ]{n // PERCENTILE_SCALE}\b)" for n in range(10, 200))
_AND_PARRY = r"[,/ ]{1,3}(?:p|parry|parade) ?:? ?\d{1,3} ?%"
_CHANCE = (
    rf"(?:a|attack|attaque) ?:? ?(\d{{1,3}} ?%){_AND_PARRY}"
    rf"|(?=\d++[ /(]{{1,2}}\d++[/ ]\d)({_WITH_FRACTIONS})(?:[/ ]\d++[/ ]\d++| ?\(\d++/\d++\))"
    r"|(?<!hard )(?<!extreme )(?:\d{1,3} ?%? ?/ ?)?\d{1,4} ?%"
)
"""A percentage, or a number that its half and its fifth follow, as in 40 (20/8). In "A 50% P 35%", the first."""
_CALIBRE = re.compile(r"(?<!\w)\.\d{2,3}\b|\d ?mm\b|\bcal\b")
_RANGE = re.compile(r"\b(?:range|portee)\W{1,3}\d")


def _prepare(draft: Draft) -> None:
    for quote in draft.quoted("damage_bonus"):
        quote.value = re.sub(r"(?i)^(?:none|aucun|n[eé]ant)$", "0", quote.value)
    for quote in draft.quoted("hit_points"):
        # Books give the major wound level after them: half as many.
        if (both := re.fullmatch(r"(\d{1,4}) ?\((\d{1,4})\)", quote.value)) and int(both[2]) == half_up(int(both[1])):
            quote.value = both[1]
    draft.cells |= {name: quotes[0].value for name in ("damage_bonus", "hit_points") if (quotes := draft.quoted(name))}
    for attack in draft.attacks:
        for quote in attack.quoted("skill"):
            quote.is_kept |= bool(re.search(_AND_PARRY, quote.words.lower()))
        for quote in attack.quoted("damage")[:1]:
            if half := re.search(_HALF_DICE, quote.value, re.IGNORECASE):
                dice = re.sub(r"^\+ ?(?:½|1/2)|[ ()]", "", half[0])
                attack.cells["damage"] = quote.value = quote.value.replace(half[0], f"+{dice}/2")


def _finish(draft: Draft) -> None:
    is_scaled = _rescale(draft)
    stated, derived = _dice(draft.cells.get("damage_bonus", "")), _derived_bonus(draft)
    if stated is not None and stated == derived:
        del draft.cells["damage_bonus"]
    for attack in draft.attacks:
        if re.search(r"\d", attack.cells.get("damage", "")):
            _read_damage(draft, attack, derived if stated is None else stated, is_scaled)
            _ask_whose_hit_points(draft, attack)


def _rescale(draft: Draft) -> bool:
    """Whether the scale is settled."""
    given = {name: figure for name in CHARACTERISTICS if (figure := draft.number(name)) is not None}
    if not given or not _looks_percentile(given, draft.number("hit_points")):
        return True
    message = t(
        "Characteristics such as {words} look like Call of Cthulhu 7's, which are {n} times ours. Divide them by {n}?",
        words=quoted(draft.quoted(max(given, key=given.__getitem__))[0].words),
        n=PERCENTILE_SCALE,
    )
    options = {"divide": t("Divide by {n}", n=PERCENTILE_SCALE), "keep": t("Keep them as they are")}
    answer = draft.ask("scale", message, options, shared=True)
    for name, figure in given.items():
        if answer is None:
            draft.drop(name, "asked")
        elif answer == "divide":
            draft.cells[name] = max(1, figure // PERCENTILE_SCALE)
    return answer is not None


def _looks_percentile(given: dict[str, int], hit_points: int | None) -> bool:
    """A monster's STR and SIZ may be huge on either scale, so the others tell. A child's are low, but all in fives."""
    telling = [given[name] for name in ("int", "pow", "dex") if name in given] or [min(given.values())]
    is_mostly_high = 2 * sum(figure >= _ABOVE_HUMAN for figure in given.values()) >= len(given)
    in_fives = len(given) > 3 and hit_points is None and not any(figure % PERCENTILE_SCALE for figure in given.values())
    # There, hit points are a tenth of CON + SIZ.
    is_frail = {"con", "siz"} <= given.keys() and hit_points == (given["con"] + given["siz"]) // 10
    return max(given.values()) >= _ABOVE_HUMAN and (
        is_frail or (is_mostly_high and (in_fives or max(telling) > _ABOVE_HUMAN))
    )


def _read_damage(draft: Draft, attack: Entry, bonus: DiceExpression | None, is_scaled: bool) -> None:
    """Leaves the weapon's own dice, its kind, and its share of the bonus if that is not the usual one."""
    cells, kind = attack.cells, attack.cells.pop("kind", None)
    typed = tidy(cells["damage"][: MAX_CHARACTERS + 1])
    if _CALIBRE.search(attack.name.lower()):
        cells.setdefault("weapon", "firearm")
    # Once folded, it could not be told from a lance.
    elif "lancé" in attack.words.lower():
        cells.setdefault("weapon", "thrown")
    kind = None if kind == "melee" and _RANGE.search(folded(attack.words)) else kind
    dice = _dice(typed)
    share: damage.Share | None = None
    if written := re.search(_PLUS_BONUS, typed):
        cells["damage"] = typed.replace(written[0], "")
        share = "half" if re.search(rf"{_HALF}|/ ?2|halved", written[0]) else "full"
    elif dice and bonus and cells.get("weapon") != "firearm":
        share = _take_bonus_off(draft, attack, dice, bonus)
    if share is None and dice and (said := _about_the_bonus(draft, attack)):
        share = _ask_share(draft, attack, said)
    if "weapon" not in cells and (share == "full" or kind == "melee"):
        cells["weapon"] = "melee"
    if "weapon" not in cells:
        message = t("What kind of weapon is {attack}?", attack=quoted(attack.name or attack.words))
        draft.ask_field(attack, "weapon", message, weapon_input().options)
    is_in_doubt = "weapon" not in cells or (not is_scaled and bonus is None and dice and len(dice.groups) > 1)
    if share is None and (kind == "unaided" or is_in_doubt):
        share = "none"
    elif share is None and dice and cells["weapon"] != "firearm" and _may_hold(dice, bonus):
        message = t(
            "Does the damage of {attack}, {dice}, include the damage bonus?", attack=quoted(attack.name), dice=str(dice)
        )
        answer = draft.ask(f"bonus {draft.attacks.index(attack)}", message, {"yes": t("Yes"), "no": t("No, add it")})
        share = None if answer == "no" else "none"
    if share and ("weapon" not in cells or damage.SHARES[share] != damage.BONUS_SHARES.get(cells["weapon"])):
        cells.setdefault("bonus", share)


def _about_the_bonus(draft: Draft, attack: Entry) -> str:
    """What follows its dice, if that speaks of a bonus in some way that was not read."""
    ends = [span[1] for quote in attack.quoted("damage") for span in quote.spans]
    if not ends:
        return ""
    others = (
        quote.spans[0][0] for entry in draft.entries() if entry is not attack for quote in entry.quotes if quote.spans
    )
    end = min([ends[0] + _LONGEST_ASIDE, *(start for start in others if start >= ends[0])])
    said = re.split(r"[\n;]|\. | or | ou ", draft.source[ends[0] : end])[0].strip(" ,.")
    return said if re.search(rf"(?<![a-z]){_BONUS}", folded(said)) else ""


def _ask_share(draft: Draft, attack: Entry, said: str) -> damage.Share:
    message = t("{attack} says {words}. How much of the damage bonus is added to its dice?")
    options = {"full": t("All of it"), "half": t("Half of it"), "none": t("None of it")}
    topic = f"share {draft.attacks.index(attack)}"
    answer = draft.ask(topic, message.filled(attack=quoted(attack.name), words=quoted(said)), options)
    return next((share for share in damage.SHARES if share == answer), "none")


def _take_bonus_off(draft: Draft, attack: Entry, dice: DiceExpression, bonus: DiceExpression) -> damage.Share | None:
    """If the last of several groups is the bonus, or half of it. Books write half of 1D4 as 1D2."""
    if len(dice.groups) < 2 or len(bonus.groups) != 1 or not damage.can_halve(bonus):
        return None
    count, sides = bonus.groups[0]
    is_missile = attack.cells.get("weapon") in ("thrown", "bow")
    if dice.groups[-1] not in [(count, sides), *([(count, sides // 2), (count // 2, sides)] if is_missile else [])]:
        return None
    scales = dice.scales[:-1]
    attack.cells["damage"] = str(DiceExpression(dice.groups[:-1], dice.flat, scales if set(scales) - {1} else ()))
    remark = t("The damage of {attack} is kept as {kept}, not {typed}: the damage bonus is added in the fight.")
    draft.remarks.append(remark.filled(attack=quoted(attack.name), typed=str(dice), kept=attack.cells["damage"]))
    return "full" if dice.groups[-1] == (count, sides) and not dice.scales else "half"


def _may_hold(dice: DiceExpression, bonus: DiceExpression | None) -> bool:
    if bonus is not None and not bonus.groups:
        return bool(bonus.flat) and (dice.flat == bonus.flat or len(dice.groups) > 1)
    return len(dice.groups) > 1


def _ask_whose_hit_points(draft: Draft, attack: Entry) -> None:
    """As in "Dog: Bite 30% 1D4, HP 8"."""
    if (
        "hit_points" not in attack.cells
        or not attack.span
        or {"hit_points", "con"} & (draft.cells.keys() | draft.missing)
    ):
        return
    message = t("In {attack}, whose are the hit points?", attack=quoted(attack.words))
    options = {"character": draft.name, "weapon": attack.name}
    answer = draft.ask(f"hit points {draft.attacks.index(attack)}", message, options)
    if answer is None:
        attack.drop("hit_points", "asked")
    elif answer == "character":
        draft.cells["hit_points"] = attack.cells.pop("hit_points")


def _derived_bonus(draft: Draft) -> DiceExpression | None:
    strength, siz = draft.number("strength"), draft.number("siz")
    return character.damage_bonus(strength, siz) if strength and siz and min(strength, siz) > 0 else None


def _dice(text: str) -> DiceExpression | None:
    with suppress(InputError):
        return parse_dice(text) if 0 < len(text) <= MAX_CHARACTERS else None
    return None


VOCABULARY = Vocabulary(
    figures={
        "strength": "force",
        "con": "constitution",
        "siz": "size, taille",
        "int": "intelligence",
        "pow": "power, pouvoir",
        "dex": "dexterity, dextérité",
        "hit_points": "hp, hits, hitpoints, pv, pdv, point de vie",
        "armour": "armor, ap, armour points, armor points, pa, points d'armure, protection",
        "dodge": "esquiver",
        "parry": "parer",
        "damage_bonus": "db, bd, dm, md, damage modifier, damage mod, dmg bonus, dam bonus, bonus aux dommages, "
        "bonus de dégâts, bonus dégâts, modificateur de dégâts, modificateur aux dégâts, modificateur aux dommages, "
        "impact",
        "attacks_per_round": "attacks per round, attaques par round",
    },
    main=CHARACTERISTICS,
    attack_figures={
        "skill": "%, chance, score, comp, attack %, att %, a %, skill %, attaque %, to hit, regular",
        "damage": "dmg, dam, dégât, deg, dommages",
        "hit_points": "hp, pv, pdv, hit points, points de vie",
        "ammo": "ammo, shots, munitions",
    },
    needs=("skill", "damage"),
    bare="skill",
    asks_bare=True,
    unused="app, cha, edu, san, appearance, apparence, charisma, charisme, education, sanity, move, mov, mvt, "
    "movement, mouvement, déplacement, mp, pp, pm, magic points, power points, points de magie, points de pouvoir, "
    "build, carrure, major wound, blessure majeure, fatigue, fatigue points, fp, luck",
    armour="armour",
    listed=("dodge", "parry"),
    notation=_DAMAGE,
    shapes={"skill": _CHANCE, "damage": rf"{_NO_DAMAGE_BEFORE}(?>{_DAMAGE})(?! ?{_NO_DAMAGE_AFTER})"},
    words={
        ("weapon", "melee"): "mêlée, contact",
        ("weapon", "thrown"): "jet, lancée, lancer",
        ("weapon", "firearm"): "gun",
        ("length", "medium"): "moyen",
        ("length", "short"): "court",
    },
    clues=CLUES,
    asides=rf"san(?:ity)? (?:loss|cost)|perte de san|{LOCATION}",
    layouts=[other_locations],
    prepare=_prepare,
    finish=_finish,
)
