"""The two condition tracks and their modifier."""

from rules.core import Output, Row, Signed, Table, Text, Values, Whole, Working, calculator
from rules.shadowrun import condition, terms
from rules.shadowrun.condition import Condition
from rules.shadowrun.reference.shared import HIGHEST_DAMAGE, HIGHEST_RATING, OUTSIDE, page

_PHYSICAL, _STUN = Text("Physical boxes", "Cases physiques"), Text("Stun boxes", "Cases étourdissantes")

tracks = Table(
    "tracks",
    Text("Length of a track", "Longueur d'une piste"),
    (Text("Body or Willpower", "Constitution ou Volonté"), Text("Boxes", "Cases")),
    lambda: [
        Row(condition.track(low), (Text("{a} or {b}", "{a} ou {b}", a=low, b=low + 1), condition.track(low)))
        for low in range(1, 10, 2)
    ],
    [OUTSIDE, page(163)],
)


@calculator(
    "wounds",
    Text("Wounds", "Blessures"),
    rule="damage#wounds",
    inputs=[
        Whole("physical", _PHYSICAL, 0, HIGHEST_DAMAGE, default=0),
        Whole("stun", _STUN, 0, HIGHEST_DAMAGE, default=0),
        Whole("body", terms.BODY, 1, HIGHEST_RATING),
        Whole("willpower", terms.WILLPOWER, 1, HIGHEST_RATING),
    ],
    outputs=[
        Output("modifier", terms.WOUND_MODIFIER, main=True),
        Output("physical_left", Text("Physical left", "Reste en physique"), main=True),
        Output("stun_left", Text("Stun left", "Reste en étourdissant"), main=True),
        Output("physical_track", Text("Physical track", "Piste physique")),
        Output("stun_track", Text("Stun track", "Piste étourdissante")),
    ],
    example={"physical": 4, "stun": 7, "body": 5, "willpower": 3},
)
def wounds(work: Working, physical: int, stun: int, body: int | None, willpower: int | None) -> Values:
    if willpower:
        state = condition.mark(Condition(body or 1, willpower, physical), stun, "stun")
        if spilled := stun - state.stun:
            text = Text(
                "{n:Stun box runs|Stun boxes run} over into Physical.",
                "{n:case étourdissante déborde|cases étourdissantes débordent} sur la piste physique.",
                n=spilled,
            )
            work.say(text, ruling="full-track")
        physical, stun = state.physical, state.stun
    values: Values = {}
    modifier = 0
    for name, label, boxes, attribute in (("physical", _PHYSICAL, physical, body), ("stun", _STUN, stun, willpower)):
        length = condition.track(attribute) if attribute else None
        counted = min(boxes, length or boxes)
        modifier += (own := condition.wound_modifier(counted))
        text = Text(
            "{label}: {n}, at −1 per full {step}",
            "{label} : {n}, à −1 par tranche complète de {step}",
            label=label,
            n=counted,
            step=condition.BOXES_PER_PENALTY,
        )
        work.add("modifier", own, text)
        values[f"{name}_left"] = length and length - counted
        if length:
            values[f"{name}_track"] = length
    if 0 in (values["physical_left"], values["stun_left"]):
        text = Text("A track is full: out of the fight.", "Une piste est pleine : hors de combat.")
        work.say(text, ruling="full-track")
        work.conclude(text)
    return values | {"modifier": Signed(modifier)}
