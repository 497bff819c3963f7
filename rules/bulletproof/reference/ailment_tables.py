"""The lists of poisons and radiation, and the odds of each ailment."""

from rules.bulletproof import ailments, terms
from rules.bulletproof.benchmarks import TOP_RANK
from rules.core import Chance, Row, Signed, Table, Text, grid

POISON = Text("Poison", "Poison")
POISONS = {
    "copper_sulphate": Text("Copper(II) sulphate", "Sulfate de cuivre(II)"),
    "lead_arsenate_gas": Text("Lead arsenate, gas", "Arséniate de plomb gazeux"),
    "lead_arsenate_solid": Text("Lead arsenate, solid", "Arséniate de plomb solide"),
    "rattlesnake": Text("Rattlesnake venom", "Venin de crotale"),
    "scorpion": Text("Scorpion venom", "Venin de scorpion"),
    "atropine": Text("Atropine", "Atropine"),
    "paris_green_gas": Text("Paris green, gas", "Vert de Paris gazeux"),
    "paris_green_solid": Text("Paris green, solid", "Vert de Paris solide"),
    "puffer_fish": Text("Puffer fish poison", "Poison du poisson-globe"),
    "arsenic": Text("Arsenic", "Arsenic"),
    "blue_ringed_octopus": Text("Blue-ringed octopus venom", "Venin de pieuvre à anneaux bleus"),
    "tear_gas": Text("Tear gas", "Gaz lacrymogène"),
    "chloroform": Text("Chloroform vapour", "Vapeurs de chloroforme"),
    "cyanide": Text("Cyanide", "Cyanure"),
    "ddt": Text("DDT", "DDT"),
    "mustard_gas": Text("Mustard gas", "Gaz moutarde"),
    "belladonna": Text("Belladonna", "Belladone"),
    "chloral_hydrate": Text("Chloral hydrate", "Hydrate de chloral"),
    "curare": Text("Curare", "Curare"),
    "knockout_gas": Text("Knockout gas", "Gaz soporifique"),
    "cyanogen": Text("Cyanogen", "Cyanogène"),
    "sarin": Text("Sarin nerve agent", "Gaz sarin"),
    "strychnine": Text("Strychnine", "Strychnine"),
    "vx_contact": Text("VX nerve agent, on the skin", "Agent VX, sur la peau"),
    "vx_inhaled": Text("VX nerve agent, breathed in", "Agent VX, respiré"),
}
ROUTES: dict[ailments.Route, Text] = {
    "injected": Text("injected", "injection"),
    "inhaled": Text("inhaled", "inhalation"),
    "ingested": Text("ingested", "ingestion"),
    "contact": Text("contact", "contact"),
}
EFFECTS: dict[ailments.Effect, Text] = {
    "hold": Text("Hold", "Immobilisation"),
    "blindness": Text("Blindness", "Cécité"),
    "non_lethal": Text("non-lethal", "non létal"),
    "corrosive": Text("corrosive", "corrosif"),
}
RADIATION = {
    "fallout": Text("Fresh nuclear fallout", "Retombées nucléaires récentes"),
    "plutonium": Text("A vial of plutonium", "Une fiole de plutonium"),
    "reactor": Text("Inside a reactor", "Dans un réacteur"),
    "nuclear_explosion": Text("A nuclear blast", "Une explosion nucléaire"),
}
GAPS = range(-5, 6)
_LOSSES = (1, 2, 3, 4, 6, 8, 12)

poisons = Table(
    "poisons",
    Text("Poisons by rank", "Les poisons par rang"),
    (POISON, terms.RANK, Text("Route", "Voie"), Text("Also", "En plus")),
    lambda: (
        Row(key, (POISONS[key], row.rank, ROUTES[row.route], tuple(EFFECTS[effect] for effect in row.effects)))
        for key, row in ailments.POISONS.items()
    ),
    notes=[
        Text(
            "Hold and Blindness work as those powers, at the poison's rank.",
            "Immobilisation et Cécité agissent comme ces pouvoirs, au rang du poison.",
        ),
        Text("Non-lethal: Endurance stops at 0.", "Non létal : l'Endurance s'arrête à 0."),
        Text(
            "Corrosive: it burns skin, eyes and any exposed mucous membrane.",
            "Corrosif : il ronge la peau, les yeux et les muqueuses exposées.",
        ),
    ],
    sortable=True,
)

radiation_sources = Table(
    "radiation_sources",
    Text("Sources of radiation", "Sources de radiations"),
    (Text("Source", "Source"), terms.RANK),
    lambda: (Row(key, (RADIATION[key], rank)) for key, rank in ailments.RADIATION.items()),
)


def gap_key(gap: int) -> str:
    return f"{'minus' if gap < 0 else 'plus'}_{abs(gap)}"


def _odds(ailment: ailments.Ailment, title: Text) -> Table:
    gaps = {gap_key(gap): gap for gap in GAPS}
    return grid(
        f"{ailment}_odds",
        title,
        down=(Text("Rank − Brawn", "Rang − Vigueur"), list(gaps)),
        across=(
            Text("Risk of losing at least", "Risque de perdre au moins"),
            _LOSSES,
        ),
        row_label=lambda key: Signed(gaps[key]),
        cell=lambda key, lost: Chance(ailments.losses(ailment, TOP_RANK, TOP_RANK + gaps[key], lost).at_least(lost)),
        notes=[Text("The columns are points of Endurance.", "Les colonnes sont des points d'Endurance.")],
        rulings=["against-rank"],
    )


poison_odds = _odds("poison", Text("Poison with no antidote", "Poison sans antidote"))
chronic_odds = _odds("chronic", Text("Chronic disease with no cure", "Maladie chronique sans remède"))
radiation_odds = _odds(
    "radiation", Text("Radiation (add any treatment to Brawn)", "Radiations (ajoutez le traitement à la Vigueur)")
)
