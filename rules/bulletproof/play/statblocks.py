"""The words of a stat block, besides the sheet's own labels, and the powers that have a place on the sheet."""

import re

from rules.bulletproof import t
from rules.bulletproof.play.records import ACCURACY, PROWESS, WILLPOWER
from rules.bulletproof.reference.clock import IMMUNITIES
from rules.bulletproof.reference.shared import ATTRIBUTES
from rules.core.importing.drafts import Draft, Entry, Quote, quoted
from rules.core.importing.labels import key, keys, words_of
from rules.core.importing.vocabulary import Clues, Vocabulary, spellings

_MENTAL = "mind blast, mental blast, psychic blast, psionic blast, décharge mentale, rafale mentale, attaque mentale"
_RANGED = (
    "*blast, beam, ray, *bolt, *gun, pistol, revolver, rifle, bow, longbow, crossbow, laser, grenade, thrown, hurled, "
    "rayon, décharge, rafale, pistolet, fusil, arc, arbalète"
)
_CLOSE = (
    "strike, punch, kick, fist, claw, bite, knife, *sword, blade, club, baton, staff, axe, *hammer, unarmed, frappe, "
    "poing, coup, griffe, morsure, couteau, épée, lame, matraque, bâton, hache, marteau, mains nues"
)
_CLUES = {("attribute", WILLPOWER): _MENTAL, ("attribute", ACCURACY): _RANGED, ("attribute", PROWESS): _CLOSE}
_POWERS = Clues(_CLUES)
_NO_ATTACKS = keys(
    "x, vision, sense, senses, shield, resistance, absorption, reflection, deflection, defence, defense, protection, "
    "proof, healing, tractor, bouclier, renvoi, guérison, soins, tracteur"
)
_HEAT = keys("heat, fire, chaleur, feu")
_QUALITIES = {
    "penetrating": keys("penetrating, pénétrant, pénétrante"),
    "stunning": keys("stunning, assommant, assommante"),
}
_EXPLODING = keys("exploding, explosive, explosif")
_LONE_WORD = re.compile(r" ?, ?([^\W\d]{1,20}+)(?= ?(?:[,;.]|\r?$))", re.MULTILINE)


def _prepare(draft: Draft) -> None:
    for power in draft.skills:
        words = set(words_of(power.words))
        if words & {"immunity", "immunite"}:
            _read_immunity(draft, power, words)
        elif not _NO_ATTACKS.intersection(words_of(power.name)) and not power.cells["heading"].startswith(
            ("skill", "competence")
        ):
            _read_attack(draft, power, words)


def _read_immunity(draft: Draft, power: Entry, words: set[str]) -> None:
    named = [name for name, label in IMMUNITIES.items() if {*spellings(name, label), name.removesuffix("s")} & words]
    if named:
        draft.cells["immunities"] = ", ".join(filter(None, [draft.cells.get("immunities"), *named]))
    if words & _HEAT:
        draft.cells.setdefault("heat_immunity", power.cells["score"])


def _read_attack(draft: Draft, power: Entry, words: set[str]) -> None:
    """A power that attacks has its rank as its damage rating, or Brawn + 1 hand to hand if that is more."""
    attribute = _POWERS.in_name(power.name).get("attribute")
    if attribute is None:
        return
    attack = Entry(power.words, power.span)
    attack.quotes, attack.cells = power.quotes, {"name": power.cells["name"], "attribute": attribute}
    attack.cells |= {"rating": power.cells["score"]} | ({"means": "weapon"} if attribute == PROWESS else {})
    words = words | _qualities_after(draft, attack)
    attack.cells |= {name: True for name, said in _QUALITIES.items() if said & words}
    if words & _EXPLODING:
        draft.remarks.append(t("{attack} explodes: type its radius on the sheet.", attack=quoted(power.name)))
    power.quotes, power.cells = [], {}
    draft.arm(attack)


def _qualities_after(draft: Draft, attack: Entry) -> set[str]:
    """As in "Strike 4, stunning"."""
    words, known = set[str](), _EXPLODING.union(*_QUALITIES.values())
    found = attack.span and _LONE_WORD.match(draft.source, attack.span[1])
    while found and (word := key(found[1])) in known:
        words.add(word)
        attack.quotes.append(Quote("", None, found[1], (found.span(1),), is_kept=word in _EXPLODING))
        found = _LONE_WORD.match(draft.source, found.end())
    return words


def _finish(draft: Draft) -> None:
    for attack in draft.attacks:
        if attack.cells and "attribute" not in attack.cells:
            message = t("Which attribute does {attack} use?", attack=quoted(attack.name))
            options = {name: ATTRIBUTES[name] for name in (PROWESS, ACCURACY, WILLPOWER)}
            draft.ask_field(attack, "attribute", message, options)


VOCABULARY = Vocabulary(
    figures={
        "brawn": "brn, bra, brw, vig",
        "agility": "agi, agl",
        "reason": "rea, rsn, rai",
        "perception": "per, perc",
        "willpower": "will, wil, vol",
        "prowess": "pro, prw, prow, vai, vail",
        "accuracy": "acc, pré, préc",
        "endurance": "end",
        "protection": "prot, pv, protection value, valeur de protection, armour, armor, armure, invulnerability, "
        "invulnérabilité",
        "force_field": "forcefield",
        "super_speed": "superspeed, super-vitesse",
        "mass": "weight, poids",
    },
    main=tuple(ATTRIBUTES),
    attack_figures={"rating": "damage rating, dmg, dr, dégât, deg, dommages, niveau de dégâts, valeur de dégâts"},
    needs=("rating",),
    bare="rating",
    unused="plot points, points d'intrigue",
    armour="protection",
    listed=("protection", "force_field", "super_speed", "regeneration", "heat_immunity"),
    shapes={"rating": r"(\d{1,3}) (?:damage|dmg|degats?)(?! ?[:=]? ?\d)"},
    skills=f"{_MENTAL}, blast, strike, flight, super-running, super-jumping, super-swimming, swinging, teleportation, "
    "telekinesis, telepathy, attribute invulnerability, immunity, vol, décharge, téléportation, "
    "télékinésie, télépathie",
    words={
        ("attribute", ACCURACY): "ranged, à distance, distance, tir",
        ("attribute", PROWESS): "melee, hand-to-hand, close, corps à corps, au corps à corps, contact",
        ("attribute", WILLPOWER): "mental",
        ("penetrating", True): "pénétrant, pénétrants, pénétrantes",
        ("stunning", True): "stun, assommant, assommante",
    },
    clues=_CLUES,
    prepare=_prepare,
    finish=_finish,
)
