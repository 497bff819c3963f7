"""Hit points, the damage bonus, and the other figures that the spot rules ask of a character."""

from rules.brp import character, disease, knockout, situations, t, terms
from rules.brp.reference.shared import FROM_OUTSIDE, characteristic, knockout_tie
from rules.core import OURS, DiceExpression, Named, Output, Percent, Row, Table, Value, Values, Working, calculator


def written_bonus(dice: DiceExpression) -> Value:
    if not dice.groups and not dice.flat:
        return Named("0", t("none"))
    written = f"+{dice}" if dice.minimum() > 0 else str(dice)
    return Named(written.replace("−", "-"), written)


def _bonus(band: character.BonusBand | None) -> Value:
    return written_bonus(band.dice) if band else Named(None, t("off the table"))


damage_bonus = Table(
    "damage_bonus",
    terms.DAMAGE_BONUS,
    (t("STR + SIZ"), t("Bonus")),
    lambda: [Row(band.lowest, (f"{band.lowest}–{band.highest}", _bonus(band))) for band in character.DAMAGE_BONUSES],
    notes=[FROM_OUTSIDE],
)


@calculator(
    "character",
    t("A character's figures"),
    rule="rolls#character",
    inputs=[
        characteristic("strength", terms.STR),
        characteristic("con", terms.CON),
        characteristic("siz", terms.SIZ),
        characteristic("dex", terms.DEX),
    ],
    outputs=[
        Output("hit_points", terms.HIT_POINTS, main=True),
        Output("damage_bonus", terms.DAMAGE_BONUS, main=True),
        Output("dodge", t("Starting Dodge")),
        Output("stamina", terms.STAMINA_ROLL),
        Output("knockout_damage", t("Damage that knocks out")),
        Output("smallest_cover", t("SIZ of smallest cover")),
    ],
    example={"strength": 14, "con": 12, "siz": 13, "dex": 11},
)
def figures(work: Working, strength: int, con: int, siz: int, dex: int) -> Values:
    hit_points, band = character.hit_points(con, siz), character.bonus_band(strength, siz)
    tie = knockout_tie(work, hit_points)
    values: Values = {
        "hit_points": hit_points,
        "damage_bonus": _bonus(band),
        "dodge": Percent(character.base_dodge(dex)),
        "stamina": Percent(disease.stamina(con)),
        "knockout_damage": knockout.needed(hit_points, tie=tie),
        "smallest_cover": situations.smallest_cover(siz),
    }
    words = values | {"con": con, "siz": siz, "total": strength + siz, "times": disease.STAMINA_MULTIPLIER}
    work.say(t("Hit points: ({con} + {siz}) ÷ 2, rounded up, is {hit_points}.", **words))
    work.say(t("Damage bonus for STR + SIZ = {total}: {damage_bonus}.", **words))
    text = t(
        "Dodge starts at DEX {dex} × {times} = {dodge}.", dex=dex, times=character.DODGE_PER_DEX, dodge=values["dodge"]
    )
    work.say(text, "combat#defence")
    work.say(t("Stamina roll: {con} × {times} = {stamina}.", **words), "disease#exposure")
    if tie == OURS:
        text = t("A knockout takes more than half of {hit_points}: {knockout_damage}, after armour.", **words)
    else:
        text = t("A knockout takes half of {hit_points}: {knockout_damage}, after armour.", **words)
    work.say(text, "combat#knockout", "knockout-tie")
    work.say(t("Cover needs at least half of SIZ {siz}: {smallest_cover}.", **words), "combat#cover")
    if band:
        work.highlight("damage_bonus", band.lowest)
    return values
