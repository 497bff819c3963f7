"""What stat blocks and Chummer's saves have in common, once they are read."""

import re

from rules.core import Text
from rules.core.importing.drafts import Draft, quoted
from rules.shadowrun import t
from rules.shadowrun.play.importing.skill_names import UNARMED
from rules.shadowrun.reference.sight import VISION

SPECIALISATION_DICE = 2
RATED = {"dodge": "dodge", "gymnastics": "gymnastics", UNARMED: "unarmed_skill"}
"""The skills whose rating has a field of its own."""
_VISIONS = {
    "thermographic": r"thermographi",
    "low_light": r"low[ -]?light|vision nocturne",
    "ultrasound": r"ultrasound|ultrason",
}


def needs_pool(attack: str) -> Text:
    return t("{attack} needs a dice pool: none was found for it.", attack=quoted(attack))


def choose_vision(draft: Draft, senses: str) -> None:
    """The sheet holds one. Thermographic vision works in full darkness, and is always on."""
    found = [vision for vision, pattern in _VISIONS.items() if re.search(pattern, senses)]
    if found:
        draft.put("vision", found[0])
    if others := tuple(VISION.options[vision] for vision in found[1:]):
        draft.remark_and_note(t("Other vision, to choose on the sheet when it serves better: {others}.", others=others))


def put_in_order(draft: Draft) -> None:
    """The first attack is the one that a fight offers: a weapon before bare hands, and never a grenade."""
    draft.attacks.sort(key=lambda one: (bool(one.cells.get("area")), one.name.startswith("Unarmed")))
