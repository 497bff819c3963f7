"""The defence pools and their modifiers."""

from rules.core import Choices, Row, Signed, Table, Whole, Working
from rules.shadowrun import defence, recoil, t
from rules.shadowrun.reference.ranged import WOUNDS
from rules.shadowrun.reference.rolling import Entry, Modifiers
from rules.shadowrun.reference.shared import page

RATINGS = {
    "reaction": t("Reaction"),
    "dodge": t("Dodge"),
    "melee": t("Melee skill"),
    "gymnastics": t("Gymnastics"),
}
STANCES = {
    "normal": t("Ordinary"),
    "full_dodge": t("Full dodge"),
    "full_parry": t("Full parry"),
    "acrobatic": t("Acrobatic"),
}
_FORMULAS = {
    "normal": (RATINGS["reaction"], t("Reaction + Dodge or Melee")),
    "full_dodge": (
        t("Reaction + Dodge"),
        t("Ordinary pool + Dodge"),
    ),
    "full_parry": (None, t("Reaction + twice Melee")),
    "acrobatic": (
        t("Reaction + Gymnastics"),
        t("Ordinary pool + Gymnastics"),
    ),
}
STANCE_RULINGS = {"full_parry": "full-parry", "acrobatic": "acrobatic"}
AGAINST = {
    "ranged": t.context("what is defended against", "Ranged attack"),
    "melee": t.context("what is defended against", "Melee attack"),
}
DEFENCE = t("Defence")
_SITUATIONS = {
    "prone": t("Defender prone"),
    "moving_vehicle": t("In a moving vehicle"),
    "partial_cover": t("Ranged: partial cover"),
    "good_cover": t("Ranged: good cover"),
    "running": t("Ranged: defender running"),
    "in_melee": t("Ranged: defender in melee"),
    "medium_spread": t("Ranged: medium shot spread"),
    "wide_spread": t("Ranged: wide shot spread"),
    "area_attack": t("Ranged: grenade or missile"),
    "receiving_charge": t("Melee: receiving a charge"),
}
_WIDE_BURSTS = {
    "short": t("Ranged: wide short burst"),
    "long": t("Ranged: wide long burst"),
    "full": t("Ranged: wide full burst"),
}
_ORDERED = [
    (key, Entry(label, Signed(defence.SITUATIONS[key]), "charge" if key == "receiving_charge" else None))
    for key, label in _SITUATIONS.items()
]

MODIFIERS = Modifiers(
    "defence_modifiers",
    "defence#modifiers",
    {
        "unaware": Entry(t("Unaware of the attack"), t("no defence")),
        "wounds": WOUNDS,
        "earlier_defences": Entry(t("Defences since last acting"), t("{n:+} each", n=defence.PER_EARLIER_DEFENCE)),
        **dict(_ORDERED[:-1]),
        **{
            f"wide_{burst}": Entry(label, Signed(-recoil.BURSTS[burst]), "full-burst" if burst == "full" else None)
            for burst, label in _WIDE_BURSTS.items()
        },
        **dict(_ORDERED[-1:]),
        "reach": Entry(t("Melee: Reach"), t("±1 per point")),
    },
)
defence_modifiers = MODIFIERS.as_table(t("Defence modifiers"), [page(159)])
defence_pools = Table(
    "defence_pools",
    t("Defence pools"),
    (DEFENCE, *AGAINST.values()),
    lambda: [Row(stance, (STANCES[stance], *cells)) for stance, cells in _FORMULAS.items()],
    [t("All but the first take a Complex Action.")],
    list(STANCE_RULINGS.values()),
)

EARLIER_DEFENCES = Whole("earlier_defences", t("Earlier defences"), 0, 99, default=0, rare=True)


def situations_input(name: str, *keys: str) -> Choices:
    return Choices(name, t("The defender"), MODIFIERS.options("unaware", *defence.ALWAYS, *keys), rare=True)


def note_unaware(work: Working, edge: int, situations: tuple[str, ...]) -> None:
    if edge != defence.edge_allowed(edge, situations):
        work.conclude(t("A defender who is unaware makes no roll, so the Edge is not spent."))
