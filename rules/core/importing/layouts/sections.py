"""Headings such as "Weapons:" or "Skills", which say what the text under them lists."""

import re
from typing import NamedTuple

from rules.core.importing.labels import any_of, key, keys
from rules.core.importing.layouts.label_rows import ROLLS, VALUES
from rules.core.importing.marks import find_marks
from rules.core.importing.page import CLAIMED, Page, Stretch, Under
from rules.core.importing.vocabulary import ATTACK_LABELS, SKILL_LABELS

_LISTS: dict[Under, str] = {
    "figures": "attributes, attribute, attributs, attribut, characteristics, characteristic, char, caractéristiques, "
    "caractéristique, caracs, carac, stats, stat, statistics, statistiques, derived, valeurs dérivées, combat, "
    "defence, defences, defense, defenses, info, personal data, profil, profile",
    "attacks": f"{ATTACK_LABELS}, armes de mêlée, armes à distance, armement, natural weapon",
    "skills": f"{SKILL_LABELS}, dice pools, réserves de dés, languages, langues, characteristic rolls",
    "gear": "gear, equipment, équipement, matériel, possessions, inventory, inventaire, cyberware, bioware, "
    "augmentations, cyberware bioware, critter powers, treasure, trésor",
    "prose": "notes, note, description, background, history, historique, personality, personnalité, tactics, tactique, "
    "spells, sorts, sortilèges, magic spells, qualities, traits, avantages, défauts, advantages, complications, "
    "motivations, weaknesses, faiblesses, contacts, vehicles, véhicules, drones, programs, commlink, lifestyles, "
    "knowledge skills, connaissances, compétences de connaissances, adept powers, pouvoirs d'adepte, special, spécial, "
    "comments, commentaires, remarques, limits, concept, magic, spirit magic, battle magic, rune magic, divine magic, "
    "folk magic, rune spells, sorcery, magie, magie de l'esprit, magie spirituelle, magie de bataille, magie runique, "
    "magie divine, sorcellerie",
}
_UNDER = {label: under for under, labels in _LISTS.items() for label in keys(labels)}
_KIND = any_of(keys("base, primary, secondary, derived, other, melee, ranged, missile, natural, combat, main, key"))
_HEADING = rf"(?:{_KIND} )?(?P<label>{any_of(_UNDER)})(?: principales| secondaires| derivees)?(?: ?\([^()]{{0,30}}\))?"
_WITHOUT_COLON = keys("weapons, armes, attacks, attaques, gear, équipement, augmentations, qualities, spells") | keys(
    f"{SKILL_LABELS}, knowledge skills, dice pools"
)
_OPENING = re.compile(rf"\|? ?{_HEADING}(?P<link> ?[:|] ?| ?$| )")
_WITHIN = re.compile(rf"(?<=[\d.%)\]|;,] ){_HEADING}(?P<link> ?: ?)")


class Heading(NamedTuple):
    start: int
    end: int
    under: Under


def heading_at(page: Page, start: int, end: int) -> Heading | None:
    """The heading that opens this line. That of a Roll and Average table is the whole line."""
    line = page.plain[start:end]
    words = set(key(line).split()) if len(line) < 60 else set()
    if words & (ROLLS | VALUES) and words <= ROLLS | VALUES | _UNDER.keys():
        return Heading(start, end, next((_UNDER[word] for word in sorted(words) if word in _UNDER), "figures"))
    if not (found := _OPENING.match(page.plain, start, end)):
        return None
    label = key(found["label"])
    if found["link"] == " " and found.end() < end and not (label in _WITHOUT_COLON and re.search(r"\d", line)):
        return None
    # « Armes automatiques 3 » is a skill.
    if found["link"] == " " and key(re.split(r"[\d(:]", line)[0]) in page.lexicon.skills:
        return None
    # "Attacks per round 2" and "Attacks: 2" are figures.
    if any(mark.start == start and not mark.of_attack for mark in find_marks(page, start, min(end, start + 40))):
        return None
    return Heading(start, found.end(), _UNDER[label])


def sections(page: Page) -> None:
    """Cuts the page into stretches. A list runs to a blank line, or under a title to the next title."""
    lines = list(page.lines())
    under: Under = ""
    title, is_titled, is_empty = "", False, False
    for start, end in lines:
        if not page.plain[start:end].strip(CLAIMED):
            under = under if is_titled or is_empty or start < end else ""
            continue
        opening = heading_at(page, start, end)
        if under and not opening and (page.is_title(start) or _gives_a_figure(page, start, end, under)):
            under = ""
        within = _WITHIN.finditer(page.plain, opening.end if opening else start, end)
        at, is_empty = start, False
        for heading in filter(None, [opening, *(Heading(*one.span(), _UNDER[key(one["label"])]) for one in within)]):
            _add(page, Stretch(at, heading.start, under, title))
            at, under, title = heading.end, heading.under, page.plain[heading.start : heading.end]
            is_titled, is_empty = page.is_title(start), at >= end
            page.headings.append((heading.start, at, at))
            page.claim(heading.start, at)
        _add(page, Stretch(at, end, under, title))
        if at > start and not is_empty and under in ("gear", "prose"):
            under = ""


def _add(page: Page, stretch: Stretch) -> None:
    if stretch.start < stretch.end:
        page.stretches.append(stretch)
        if stretch.under not in ("", "figures"):
            page.headings[-1] = (*page.headings[-1][:2], stretch.end)


def _gives_a_figure(page: Page, start: int, end: int, under: Under) -> bool:
    """Which ends a list, unless a list of skills could hold it."""
    lexicon = page.lexicon
    marks = [mark for mark in find_marks(page, start, end) if not mark.of_attack]
    if sum(mark.field in lexicon.vocabulary.main for mark in marks) > 2:
        return under != "gear" or not re.search(r"[(\[]", page.plain[start : marks[0].start])
    if not marks or re.search(r"\w", page.plain[start : marks[0].start]):
        return lexicon.field_of(page.plain[start:end].partition(":")[0]) == "name"
    return under != "skills" or not (marks[0].field in lexicon.vocabulary.listed or marks[0].label in lexicon.skills)
