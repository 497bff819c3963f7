"""Hit points, the damage bonus, and the other figures that the spot rules ask of a character."""

from rules.brp import character, disease, knockout, situations, terms
from rules.brp.reference.shared import FROM_OUTSIDE, characteristic
from rules.core import Named, Output, Percent, Row, Table, Text, Value, Values, Working, calculator


def _bonus(band: character.BonusBand | None) -> Value:
    if band is None:
        return Named(None, Text("off the table", "hors de la table"))
    if not band.dice.groups:
        return Named("0", Text("none", "aucun"))
    written = f"+{band.dice}" if band.dice.minimum() > 0 else str(band.dice)
    return Named(written.replace("−", "-"), written)


damage_bonus = Table(
    "damage_bonus",
    terms.DAMAGE_BONUS,
    (Text("STR + SIZ", "FOR + TAI"), Text("Bonus", "Bonus")),
    lambda: [Row(band.lowest, (f"{band.lowest}–{band.highest}", _bonus(band))) for band in character.DAMAGE_BONUSES],
    notes=[FROM_OUTSIDE],
)


@calculator(
    "character",
    Text("A character's figures", "Valeurs d'un personnage"),
    rule="rolls#character",
    inputs=[characteristic("strength", terms.STR), characteristic("con", terms.CON), characteristic("siz", terms.SIZ)],
    outputs=[
        Output("hit_points", terms.HIT_POINTS, main=True),
        Output("damage_bonus", terms.DAMAGE_BONUS, main=True),
        Output("stamina", terms.STAMINA_ROLL),
        Output("knockout_damage", Text("Damage that knocks out", "Dégâts qui assomment")),
        Output("smallest_cover", Text("SIZ of smallest cover", "TAI du plus petit abri")),
    ],
    example={"strength": 14, "con": 12, "siz": 13},
)
def figures(work: Working, strength: int, con: int, siz: int) -> Values:
    hit_points, band = character.hit_points(con, siz), character.bonus_band(strength, siz)
    values: Values = {
        "hit_points": hit_points,
        "damage_bonus": _bonus(band),
        "stamina": Percent(disease.stamina(con)),
        "knockout_damage": knockout.needed(hit_points),
        "smallest_cover": situations.smallest_cover(siz),
    }
    words = values | {"con": con, "siz": siz, "total": strength + siz, "times": disease.STAMINA_MULTIPLIER}
    work.say(
        Text(
            "Hit points: ({con} + {siz}) ÷ 2, rounded up, is {hit_points}.",
            "Points de vie : ({con} + {siz}) ÷ 2, arrondi au supérieur, soit {hit_points}.",
            **words,
        )
    )
    work.say(
        Text(
            "Damage bonus for STR + SIZ = {total}: {damage_bonus}.",
            "Bonus aux dégâts pour FOR + TAI = {total} : {damage_bonus}.",
            **words,
        )
    )
    work.say(
        Text("Stamina roll: {con} × {times} = {stamina}.", "Test d'Endurance : {con} × {times} = {stamina}.", **words),
        "disease#exposure",
    )
    work.say(
        Text(
            "A knockout takes more than half of {hit_points}: {knockout_damage}, after armour.",
            "Un KO demande plus de la moitié de {hit_points} : {knockout_damage}, armure déduite.",
            **words,
        ),
        "combat#knockout",
        "knockout-tie",
    )
    work.say(
        Text(
            "Cover needs at least half of SIZ {siz}: {smallest_cover}.",
            "Un abri doit faire au moins la moitié de TAI {siz} : {smallest_cover}.",
            **words,
        ),
        "combat#cover",
    )
    if band:
        work.highlight("damage_bonus", band.lowest)
    return values
