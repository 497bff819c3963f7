"""A stat block lists ratings, and the sheet holds pools: a skill's is its attribute + its rating."""

import re
from typing import NamedTuple

from rules.core.importing.drafts import Draft, Entry, quoted
from rules.core.importing.labels import key, words_of
from rules.core.inputs.parsing import tidy
from rules.shadowrun import t
from rules.shadowrun.play.importing.common import RATED
from rules.shadowrun.play.importing.skill_names import GROUP_WORDS, GROUPS, SKILLS

SCORE = r"\d{1,2}(?: ?\(\d{1,2}\))?(?:(?: ?\[[^\]]{0,40}\])? pool ?: ?\d{1,2}(?: \(\d{1,2}\))?)?"
"""A rating, perhaps with a figure in brackets. Chummer's text sheet adds the pool."""
_HIGHEST_USUAL_RATING = 6


class Known(NamedTuple):
    name: str
    """As it was written."""
    rating: int | None
    pool: int | None
    specialisation: str = ""


def read_skills(draft: Draft) -> dict[str, Known]:
    """Gives those of the published game, by their English name. A group stands for each of its skills."""
    known: dict[str, Known] = {}
    listed, draft.skills = [skill for skill in draft.skills if skill.cells], []
    are_pools = _are_pools(draft, listed)
    for skill in listed:
        name = " ".join(word for word in key(skill.cells["name"]).split() if word not in GROUP_WORDS)
        found = [_read(draft, skill, member, are_pools) for member in GROUPS.get(name, [skill.cells["name"]])]
        draft.skills.append(skill)
        skill.cells = {}
        for one in found:
            english = SKILLS.get(key(one.name), [""])[0]
            if english and (name not in GROUPS or english not in known):
                known[english] = one._replace(specialisation=_specialisation(skill))
            if one.pool is not None and one.rating != 0:
                draft.skills.append(scored := Entry(skill.words))
                scored.cells = {"name": one.name, "score": one.pool}
        if any(one.pool is None and SKILLS.get(key(one.name), [""])[0] not in RATED for one in found):
            skill.drop_all("asked" if are_pools is None else "left")
    for english, field in RATED.items():
        if english in known and known[english].rating is not None:
            draft.cells.setdefault(field, known[english].rating)
    return known


def _specialisation(skill: Entry) -> str:
    """The key of its singular, from "Pistols (Tasers) 2" or "Pistols 2 (Tasers +2)"."""
    found = re.search(r"[(\[]([^\W\d][^\d()\[\]+]*)", skill.words)
    return singular(found[1]) if found and not GROUP_WORDS.issuperset(words_of(found[1])) else ""


def singular(words: str) -> str:
    return " ".join(word.removesuffix("s") for word in words_of(words))


def _is_among_pools(skill: Entry) -> bool:
    heading = str(skill.cells["heading"])
    return bool(re.search(r"dice|pool|reserve", heading)) and not re.search(r"rating|indice", heading)


def _are_pools(draft: Draft, skills: list[Entry]) -> bool | None:
    """None until it is answered."""
    plain = (one for one in skills if not _is_among_pools(one))
    if not (high := [one for one in plain if (one.number("score") or 0) > _HIGHEST_USUAL_RATING]):
        return False
    message = t("Are skills such as {words} ratings or whole dice pools?", words=quoted(high[0].words))
    answer = draft.ask("skills", message, {"ratings": t("Ratings"), "pools": t("Dice pools")})
    return None if answer is None else answer == "pools"


def _read(draft: Draft, skill: Entry, name: str, are_pools: bool | None) -> Known:
    figures = [int(figure) for figure in re.findall(r"\d+", re.sub(r"\[.*\]", "", skill.cells["score"]))]
    attribute = draft.number(SKILLS.get(key(name), ("", ""))[1])
    if pool := re.search(r"pool\D*(\d+)", tidy(skill.cells["score"])):
        return Known(name, figures[0], int(pool[1]))
    if are_pools or _is_among_pools(skill):
        return Known(name, None if attribute is None else max(0, figures[0] - attribute), figures[0])
    rating = None if are_pools is None else _rating(draft, skill, figures, attribute)
    return Known(name, rating, None if rating is None or attribute is None else attribute + rating)


def _rating(draft: Draft, skill: Entry, figures: list[int], attribute: int | None) -> int | None:
    """The figure in the brackets of "Pistols 3 (7)" is the pool, a specialisation's, or else an augmented rating."""
    first, last = figures[0], figures[-1]
    if attribute is None or last in (first, attribute + first) or ("(" in skill.cells["name"] and last == first + 2):
        return first
    message = t("Which is the rating in {words}?", words=quoted(skill.words))
    answer = draft.ask(f"rating {skill.name}", message, {str(figure): figure for figure in (first, last)})
    return None if answer is None else int(answer)
