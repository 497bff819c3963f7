"""The lists of poisons and radiation, and the odds of each ailment."""

from rules.bulletproof import ailments, t, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.core import Chance, Row, Signed, Table, Text, grid

POISON = t("Poison")
POISONS = {
    "copper_sulphate": t("Copper(II) sulphate"),
    "lead_arsenate_gas": t("Lead arsenate, gas"),
    "lead_arsenate_solid": t("Lead arsenate, solid"),
    "rattlesnake": t("Rattlesnake venom"),
    "scorpion": t("Scorpion venom"),
    "atropine": t("Atropine"),
    "paris_green_gas": t("Paris green, gas"),
    "paris_green_solid": t("Paris green, solid"),
    "puffer_fish": t("Puffer fish poison"),
    "arsenic": t("Arsenic"),
    "blue_ringed_octopus": t("Blue-ringed octopus venom"),
    "tear_gas": t("Tear gas"),
    "chloroform": t("Chloroform vapour"),
    "cyanide": t("Cyanide"),
    "ddt": t("DDT"),
    "mustard_gas": t("Mustard gas"),
    "belladonna": t("Belladonna"),
    "chloral_hydrate": t("Chloral hydrate"),
    "curare": t("Curare"),
    "knockout_gas": t("Knockout gas"),
    "cyanogen": t("Cyanogen"),
    "sarin": t("Sarin nerve agent"),
    "strychnine": t("Strychnine"),
    "vx_contact": t("VX nerve agent, on the skin"),
    "vx_inhaled": t("VX nerve agent, breathed in"),
}
ROUTES: dict[ailments.Route, Text] = {
    "injected": t("injected"),
    "inhaled": t("inhaled"),
    "ingested": t("ingested"),
    "contact": t("contact"),
}
EFFECTS: dict[ailments.Effect, Text] = {
    "hold": t("Hold"),
    "blindness": t("Blindness"),
    "non_lethal": t("non-lethal"),
    "corrosive": t("corrosive"),
}
RADIATION = {
    "fallout": t("Fresh nuclear fallout"),
    "plutonium": t("A vial of plutonium"),
    "reactor": t("Inside a reactor"),
    "nuclear_explosion": t("A nuclear blast"),
}
GAPS = range(-5, 6)
_LOSSES = (1, 2, 3, 4, 6, 8, 12)

poisons = Table(
    "poisons",
    t("Poisons by rank"),
    (POISON, terms.RANK, t("Route"), t("Also")),
    lambda: (
        Row(key, (POISONS[key], row.rank, ROUTES[row.route], tuple(EFFECTS[effect] for effect in row.effects)))
        for key, row in ailments.POISONS.items()
    ),
    notes=[
        t("Hold and Blindness work as those powers, at the poison's rank."),
        t("Non-lethal: Endurance stops at 0."),
        t("Corrosive: it burns skin, eyes and any exposed mucous membrane."),
    ],
    sortable=True,
)

radiation_sources = Table(
    "radiation_sources",
    t("Sources of radiation"),
    (t("Source"), terms.RANK),
    lambda: (Row(key, (RADIATION[key], rank)) for key, rank in ailments.RADIATION.items()),
)


def gap_key(gap: int) -> str:
    return f"{'minus' if gap < 0 else 'plus'}_{abs(gap)}"


def _odds(ailment: ailments.Ailment, title: Text) -> Table:
    gaps = {gap_key(gap): gap for gap in GAPS}
    return grid(
        f"{ailment}_odds",
        title,
        down=(t("Rank − Brawn"), list(gaps)),
        across=(
            t("Risk of losing at least"),
            _LOSSES,
        ),
        row_label=lambda key: Signed(gaps[key]),
        cell=lambda key, lost: Chance(ailments.losses(ailment, TOP_RANK, TOP_RANK + gaps[key], lost).at_least(lost)),
        notes=[t("The columns are points of Endurance.")],
        rulings=["against-rank"],
    )


poison_odds = _odds("poison", t("Poison with no antidote"))
chronic_odds = _odds("chronic", t("Chronic disease with no cure"))
radiation_odds = _odds("radiation", t("Radiation (add any treatment to Brawn)"))
