"""The parts of a save that every figure draws on: its improvements, its skills and its gear."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rules.core.importing.elements import Element


class Skill(NamedTuple):
    name: str
    rating: int
    pool: int | None
    """Unwounded."""
    specialisation: str


class Save:
    def __init__(self, root: Element) -> None:
        self.root = root
        self.attributes = {one.text("name"): one.text("totalvalue") for one in root.all("attributes/attribute")}
        self._improvements: dict[str, list[Element]] = {}
        for one in switched_on(root.all("improvements/improvement"), "enabled"):
            self._improvements.setdefault(one.text("improvementttype"), []).append(one)
        self.gear = {one.text("guid"): one for gears in root.all("gears") for one in gears.within("gear")}
        items = (one for tag in ("cyberware", "gear") for one in root.within(tag))
        self.lists_smartlink = any(one.text("name") == "Smartlink" for one in items)
        self.wounds = self.improvement("ConditionMonitor")
        self.skills = [self._skill(one) for one in root.all("skills/skill") if one.text("knowledge") != "True"]

    def improvements(self, *kinds: str) -> list[Element]:
        return [one for kind in kinds for one in self._improvements.get(kind, ())]

    def improvement(self, *kinds: str) -> int:
        return best_of_each((one.text("unique"), number(one, "val")) for one in self.improvements(*kinds))

    def attribute(self, name: str) -> int | None:
        figure = self.attributes.get(name, "")
        return int(figure) if re.fullmatch(r"\d{1,3}", figure) else None

    def _skill(self, saved: Element) -> Skill:
        """Its total holds the wound modifier, and stops at 0."""
        rating, total = number(saved, "rating"), number(saved, "totalvalue")
        if total or not self.wounds:
            pool = total - self.wounds
        else:
            attribute = self.attribute(saved.text("attribute")) or 0
            pool = attribute + rating if rating else max(0, attribute - 1) * (saved.text("default") == "True")
        return Skill(saved.text("name"), rating, pool if saved.text("totalvalue") else None, saved.text("spec"))


def number(element: Element | None, tag: str) -> int:
    found = element and re.fullmatch(r"[+-]?\d{1,6}", element.text(tag))
    return int(found[0]) if found else 0


def switched_on(elements: Iterable[Element], switch: str) -> list[Element]:
    """Older files have no such switch, and everything counts."""
    return [one for one in elements if one.text(switch) != "False"]


def best_of_each(figures: Iterable[tuple[str, int]]) -> int:
    """Their sum, in which those that share a group count once."""
    alone, best = 0, dict[str, int]()
    for group, figure in figures:
        if group in ("", "0"):
            alone += figure
        else:
            best[group] = max(figure, best.get(group, figure))
    return alone + sum(best.values())
