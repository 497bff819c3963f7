"""Whether a loss of vitality is also a wound."""

from rules.core import Faces, Flag, Named, Output, Roll, Text, Values, Whole, Working, calculator
from rules.vitality import damage, terms
from rules.vitality.reference import shared

_UNKNOWN = Named(None, Text("unknown", "à voir"))


@calculator(
    "wound",
    Text("Is it a wound?", "Y a-t-il blessure ?"),
    rule="damage#wounds",
    inputs=[
        Whole(
            "vitality", Text("Vitality before the hit", "Vitalité avant le coup"), 1, shared.HIGHEST_POINTS, default=1
        ),
        Whole("lost", shared.VITALITY_LOST, 0, shared.HIGHEST_POINTS, default=0),
        shared.zones_input(),
        Flag("minion", terms.MINION),
        Faces("location_die", Text("Location D20", "D20 de localisation"), damage.LOCATION_DIE),
    ],
    outputs=[
        Output("wound", Text("Wound", "Blessure"), main=True),
        Output("vitality_left", shared.VITALITY_LEFT, main=True),
        Output("zone", Text("Wound zone reached", "Zone de blessure atteinte")),
        Output("location", Text("Location roll", "Jet de localisation")),
    ],
    example={"vitality": 17, "lost": 8, "zones": [15, 10, 5]},
)
def check_wound(
    work: Working, vitality: int, lost: int, zones: tuple[int, ...], minion: bool, location_die: Roll
) -> Values:
    left = vitality - lost
    work.add("vitality_left", vitality, terms.VITALITY)
    work.add("vitality_left", -lost, shared.VITALITY_LOST)
    if left <= 0:
        work.conclude(
            Text(
                "No vitality is left. Coma and death are on a page that we do not have.",
                "Il ne reste plus de vitalité. Le coma et la mort figurent sur une page que nous n'avons pas.",
            )
        )
    if lost and not zones:
        work.conclude(
            Text(
                "The source does not give the wound zones. Take them from your sheet.",
                "La source ne donne pas les zones de blessure. Prenez celles de votre fiche.",
            )
        )
        return {"wound": _UNKNOWN, "vitality_left": left}
    if not damage.wounds(vitality, lost, zones):
        reason = (
            Text("{n} is above every wound zone.", "{n} reste au-dessus des zones de blessure.", n=left)
            if lost
            else Text("No damage, so no wound.", "Pas de dégâts, donc pas de blessure.")
        )
        work.say(reason, ruling="wound")
        return {"wound": False, "vitality_left": left}
    zone = damage.zone(left, zones)
    work.say(
        Text(
            "{n} is in wound zone {zone} of {count}, counting from the mildest.",
            "{n} tombe dans la zone de blessure {zone} sur {count}, en partant de la plus légère.",
            n=left,
            zone=zone,
            count=len(set(zones)),
        ),
        ruling="wound",
    )
    values: Values = {"wound": not minion, "vitality_left": left, "zone": zone}
    if minion:
        work.conclude(
            Text(
                "A minion has no wound to resolve: the GM describes the hit.",
                "Pas de blessure à résoudre pour un sbire : le MJ décrit le coup.",
            )
        )
        return values
    work.say(
        Text(
            "The zone sets its severity, and a D20 its location.",
            "La zone en fixe la gravité, et un D20 la localisation.",
        )
    )
    if faces := location_die.take(1):
        values["location"] = faces[0]
        work.rolled(
            Text(
                "A zone {zone} wound. Look up {n} in your location table.",
                "Blessure de zone {zone}. Cherchez {n} dans votre table de localisation.",
                zone=zone,
                n=faces[0],
            )
        )
    return values
