"""Poison against CON and an antidote, for one dose or several."""

from rules.brp import poison, rolls, terms, timing
from rules.brp.reference.rolls import explain_resistance
from rules.brp.reference.shared import (
    DAMAGE_DEALT,
    HIGHEST_CHARACTERISTIC,
    LOSES_ALL,
    MEAN_DAMAGE,
    characteristic,
    face,
)
from rules.core import (
    Bar,
    Chance,
    Choice,
    Distribution,
    Faces,
    Mean,
    Output,
    Percent,
    Roll,
    Row,
    Table,
    Text,
    Values,
    Whole,
    Working,
    breakdown,
    calculator,
    grid,
    half_up,
    seconds,
)

_MOST_DOSES = 20
_MOST_LEVEL_BARS = 6
_TABLED_POTENCIES = range(2, 25, 2)
_FAST = Text("Fast poison", "Poison rapide")
_SLOW = Text("Slow poison", "Poison lent")


def _duration_rows() -> list[Row]:
    def turns(count: int) -> Text:
        return Text("{n:turn|turns}", "{n:tour|tours}", n=count)

    def rounds(count: int) -> Text:
        return Text("{n:round|rounds}", "{n:round|rounds}", n=count)

    antidote = Text("Antidote, beforehand", "Antidote, à l'avance")
    return [
        Row("fast", (_FAST, rounds(poison.FAST_ROUNDS), seconds(poison.ONSET_SECONDS["fast"]))),
        Row("slow", (_SLOW, turns(poison.SLOW_TURNS), seconds(poison.ONSET_SECONDS["slow"]))),
        Row("antidote", (antidote, turns(poison.ANTIDOTE_TURNS), seconds(poison.ANTIDOTE_SECONDS))),
    ]


delays = Table(
    "delays",
    Text("Poison delays", "Délais des poisons"),
    (Text("Substance", "Substance"), Text("Delay", "Délai"), Text("Time", "Durée")),
    _duration_rows,
    notes=[
        Text(
            "From outside the spot rules: a round is {round} and a turn {turn}.",
            "Hors des règles ponctuelles : un round dure {round}, un tour {turn}.",
            round=seconds(timing.ROUND_SECONDS),
            turn=seconds(timing.TURN_SECONDS),
        )
    ],
)

poison_odds = grid(
    "poison",
    Text("Chance that a poison overcomes CON", "Chances qu'un poison l'emporte sur la CON"),
    down=(Text("POT (half)", "PUI (moitié)"), _TABLED_POTENCIES),
    across=(terms.CON, range(6, 19, 2)),
    cell=lambda potency, con: Percent(poison.dose(potency, con).chance),
    row_label=lambda potency: f"{potency} ({half_up(potency)})",
    notes=[
        Text(
            "Each further point of POT adds {n} to the chance, and each point of CON takes off as much.",
            "Chaque point de PUI en plus ajoute {n} aux chances, et chaque point de CON en retire autant.",
            n=rolls.PER_POINT,
        )
    ],
    rulings=["resistance-edges"],
)


@calculator(
    "poison",
    Text("Poison", "Poison"),
    rule="poison#potency",
    inputs=[
        characteristic("potency", Text("Poison's POT", "PUI du poison")),
        characteristic("con", terms.CON),
        Whole("antidote", Text("Antidote's POT", "PUI de l'antidote"), 0, HIGHEST_CHARACTERISTIC, default=0),
        Whole("doses", Text("Doses of poison", "Doses de poison"), 1, _MOST_DOSES, default=1),
        Whole(
            "hit_points",
            Text("Hit points left", "Points de vie restants"),
            1,
            HIGHEST_CHARACTERISTIC,
            hint=Text("Or the characteristic", "Ou la caractéristique"),
        ),
        Choice("speed", Text("Speed", "Vitesse"), {"fast": _FAST, "slow": _SLOW}, default="fast"),
        Faces("dice", Text("A d100 for each dose", "Un d100 par dose"), rolls.SIDES),
    ],
    outputs=[
        Output("chance", Text("Poison wins", "Le poison l'emporte"), main=True),
        Output("full_damage", Text("Damage if it does", "Dégâts dans ce cas"), main=True),
        Output("reduced_damage", Text("Damage if not", "Dégâts sinon"), main=True),
        Output("mean_damage", MEAN_DAMAGE),
        Output("mean_without_antidote", Text("Without the antidote", "Sans l'antidote")),
        Output("loses_all", LOSES_ALL),
        Output("onset_seconds", Text("Takes effect in", "Agit au bout de")),
        Output("damage_dealt", DAMAGE_DEALT),
    ],
    example={"potency": 16, "con": 12, "antidote": 5, "doses": 2, "hit_points": 13},
)
def poisoning(
    work: Working, potency: int, con: int, antidote: int, doses: int, hit_points: int | None, speed: str, dice: Roll
) -> Values:
    dose = poison.dose(potency, con, antidote)
    total = poison.total_damage(dose, doses)
    values: Values = {
        "chance": Percent(dose.chance),
        "full_damage": dose.full_damage,
        "reduced_damage": dose.reduced_damage,
        "mean_damage": Mean(total.mean()),
        "onset_seconds": seconds(poison.ONSET_SECONDS[speed]),
    }
    if antidote:
        _explain_antidote(work, potency, antidote, dose, doses)
        values["mean_without_antidote"] = Mean(poison.total_damage(poison.dose(potency, con), doses).mean())
    _explain_dose(work, dose, con)
    _explain_total(work, total, doses, hit_points)
    if hit_points:
        values["loses_all"] = Chance(total.at_least(hit_points))
    work.say(
        Text("The damage comes after {onset_seconds}.", "Les dégâts surviennent au bout de {onset_seconds}.", **values),
        "poison#onset",
    )
    work.highlight("delays", speed)
    if faces := dice.take(doses):
        values["damage_dealt"] = _read_doses(work, dose, faces, hit_points)
    return values


def _explain_antidote(work: Working, potency: int, antidote: int, dose: poison.Dose, doses: int) -> None:
    text = Text(
        "An antidote of POT {antidote} brings the poison from {potency} down to {left}.",
        "Un antidote de PUI {antidote} ramène le poison de {potency} à {left}.",
        antidote=antidote,
        potency=potency,
        left=dose.full_damage,
    )
    work.say(text, "poison#antidotes", ("antidote", "antidote-doses") if doses > 1 else "antidote")
    work.highlight("delays", "antidote")
    if not dose.full_damage:
        work.conclude(
            Text(
                "The antidote cancels the poison: there is no need to roll.",
                "L'antidote annule le poison : inutile de lancer les dés.",
            )
        )


def _explain_dose(work: Working, dose: poison.Dose, con: int) -> None:
    words: Values = {"full": dose.full_damage, "half": dose.reduced_damage, "con": con}
    work.say(
        Text(
            "Roll for the poison: POT {full} against CON {con}.",
            "On lance pour le poison : PUI {full} contre CON {con}.",
            **words,
        )
    )
    explain_resistance(work, dose.full_damage, con)
    work.say(
        Text(
            "A dose deals {full} if it wins, and otherwise half, rounded up: {half}.",
            "Une dose inflige {full} si elle l'emporte, sinon la moitié arrondie au supérieur : {half}.",
            **words,
        )
    )
    if dose.full_damage in _TABLED_POTENCIES:
        work.highlight("poison", dose.full_damage)


def _explain_total(work: Working, total: Distribution, doses: int, hit_points: int | None) -> None:
    if doses > 1:
        text = Text(
            "Roll separately for each of the {n} doses. In all: {least} to {most} damage, {mean} on average.",
            "Chacune des {n} doses a son propre jet. En tout : de {least} à {most} dégâts, {mean} en moyenne.",
            n=doses,
            least=min(total.weights),
            most=max(total.weights),
            mean=Mean(total.mean()),
        )
        work.say(text, "poison#doses")
        work.conclude(text)
    bars = [
        Bar(points, odds, "bad" if hit_points and points >= hit_points else "good")
        for points, odds in total.chances().items()
    ]
    chart = breakdown(Text("Total damage", "Total des dégâts"), *bars)
    work.chart(chart._replace(upright=len(bars) > _MOST_LEVEL_BARS))


def _read_doses(work: Working, dose: poison.Dose, faces: tuple[int, ...], hit_points: int | None) -> int:
    dealt, wins = sum(map(dose.damage, faces)), sum(map(dose.overcomes, faces))
    if len(faces) > 1:
        result = Text(
            "{wins:dose|doses} of {n} at full strength",
            "{wins:dose|doses} sur {n} à pleine puissance",
            wins=wins,
            n=len(faces),
        )
    else:
        result = (
            Text("The poison wins", "Le poison l'emporte") if wins else Text("The victim resists", "La victime résiste")
        )
    left = Text(" Points left: {n}.", " Points restants : {n}.", n=hit_points - dealt) if hit_points else ""
    work.rolled(
        Text(
            "{result}: {faces} against {chance}%. Damage: {dealt}.{left}",
            "{result} : {faces} contre {chance} %. Dégâts : {dealt}.{left}",
            result=result,
            faces=tuple(map(face, faces)),
            chance=dose.chance,
            dealt=dealt,
            left=left,
        )
    )
    return dealt
