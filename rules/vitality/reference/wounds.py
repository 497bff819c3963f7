"""Whether a loss of vitality is also a wound."""

from rules.core import OURS, Flag, Named, Output, Roll, Text, Values, Whole, Working, calculator
from rules.vitality import damage, t, terms
from rules.vitality.reference import readings, shared

LOCATION_ROLL = Output("location", t("Location roll"))
_UNKNOWN = Named(None, t("unknown"))


@calculator(
    "wound",
    t("Is it a wound?"),
    rule="damage#wounds",
    inputs=[
        Whole("vitality", t("Vitality before the hit"), 1, shared.HIGHEST_POINTS, default=1),
        Whole("lost", shared.VITALITY_LOST, 0, shared.HIGHEST_POINTS, default=0),
        shared.zones_input(),
        Flag("minion", terms.MINION),
        shared.LOCATION,
    ],
    outputs=[
        Output("wound", t("Wound"), main=True),
        Output("vitality_left", shared.VITALITY_LEFT, main=True),
        Output("zone", t("Wound zone reached")),
        LOCATION_ROLL,
    ],
    example={"vitality": 17, "lost": 8, "zones": [15, 10, 5]},
)
def check_wound(
    work: Working, vitality: int, lost: int, zones: tuple[int, ...], minion: bool, location_die: Roll
) -> Values:
    left = vitality - lost
    work.add("vitality_left", vitality, terms.VITALITY)
    work.add("vitality_left", -lost, shared.VITALITY_LOST)
    work.draw("health", vitality=vitality, lost=lost, zones=zones)
    if left <= 0:
        work.conclude(t("No vitality is left. Coma and death are on a page that we do not have."))
    if lost and not zones:
        work.conclude(t("Our source does not give the wound zones. Take them from your sheet."))
        return {"wound": _UNKNOWN, "vitality_left": left}
    reading = readings.of_wounds(work.switches, vitality, zones, lost)
    if not (zone := damage.wound_zone(vitality, lost, zones, reading)):
        if reading != OURS:
            reason = t("A vitality of {n} is in the same wound zone as before, so there is no new wound.", n=left)
        else:
            reason = t("A vitality of {n} is above every wound zone.", n=left) if lost else t("No damage, so no wound.")
        work.say(reason, ruling="wound")
        return {"wound": False, "vitality_left": left}
    work.say(
        t(
            "A vitality of {n} is in wound zone {zone} of {count}, counting from the mildest.",
            n=left,
            zone=zone,
            count=len(set(zones)),
        ),
        ruling="wound",
    )
    values: Values = {"wound": not minion, "vitality_left": left, "zone": zone}
    if minion:
        work.conclude(t("A minion has no wound to resolve: the GM describes the hit."))
        return values
    work.say(t("The zone sets how severe the wound is, and a D20 says where it is on the body."))
    line, located = read_location(zone, location_die)
    if located:
        work.rolled(line)
    return values | located


def read_location(zone: int, location_die: Roll) -> tuple[Text, Values]:
    """The last step of any loss that wounds."""
    if not (faces := location_die.take(1)):
        return t("That is a wound in zone {zone}: roll a D20 for its location.", zone=zone), {}
    line = t("That is a wound in zone {zone}, with {n} on the D20 for its location.", zone=zone, n=faces[0])
    return line, {"location": faces[0]}
