"""The two condition tracks and their modifier."""

from rules.core import Output, Row, Signed, Table, Values, Whole, Working, calculator
from rules.shadowrun import monitor, t, terms
from rules.shadowrun.monitor import Monitor
from rules.shadowrun.reference.notation import Rating
from rules.shadowrun.reference.shared import (
    EXTRA_BOXES,
    HIGHEST_ATTRIBUTE,
    HIGHEST_DAMAGE,
    OUTSIDE,
    PAIN_TOLERANCE,
    page,
)

_MOST_PHYSICAL = monitor.track(HIGHEST_ATTRIBUTE) + EXTRA_BOXES.maximum + HIGHEST_ATTRIBUTE + 1
_DRAWN = ("physical_track", "stun_track", "overflow", "dead")
PHYSICAL_TICKED = Whole("physical", t("Physical boxes already ticked"), 0, _MOST_PHYSICAL, default=0, rare=True)
STUN_TICKED = Whole("stun", t("Stun boxes already ticked"), 0, HIGHEST_DAMAGE, default=0, rare=True)
_PHYSICAL, _STUN = t("Physical boxes"), t("Stun boxes")

tracks = Table(
    "tracks",
    t("Length of a track"),
    (t("Body or Willpower"), t("Boxes")),
    lambda: [
        Row(monitor.track(low), (t("{a} or {b}", a=low, b=low + 1), monitor.track(low))) for low in range(1, 10, 2)
    ],
    [OUTSIDE, page(163)],
)


@calculator(
    "wounds",
    t("Wounds"),
    rule="damage#wounds",
    inputs=[
        Whole("physical", _PHYSICAL, 0, _MOST_PHYSICAL, default=0),
        Whole("stun", _STUN, 0, HIGHEST_DAMAGE, default=0),
        Rating("body", terms.BODY, 1, HIGHEST_ATTRIBUTE),
        Rating("willpower", terms.WILLPOWER, 1, HIGHEST_ATTRIBUTE),
        EXTRA_BOXES,
        PAIN_TOLERANCE,
    ],
    outputs=[
        Output("modifier", terms.WOUND_MODIFIER, main=True),
        Output("physical_left", t("Physical left"), main=True),
        Output("stun_left", t("Stun left"), main=True),
        Output("physical_track", t("Physical track")),
        Output("stun_track", t("Stun track")),
        Output("overflow", terms.OVERFLOW),
        Output("dead", t("Dead")),
    ],
    example={"physical": 4, "stun": 7, "body": 5, "willpower": 3},
)
def wounds(
    work: Working,
    physical: int,
    stun: int,
    body: int | None,
    willpower: int | None,
    extra_boxes: int,
    pain_tolerance: int,
) -> Values:
    if willpower:
        state = monitor.mark(Monitor(body or 1, willpower, physical), stun, "stun")
        if spilled := stun - state.stun:
            text = t("{n:Stun box runs|Stun boxes run} over into Physical.", n=spilled)
            work.say(text, ruling="full-track")
        physical, stun = state.physical, state.stun
    if pain_tolerance:
        work.say(t("Pain tolerance leaves {n:box|boxes} of each track out of the count.", n=pain_tolerance))
    values: Values = {}
    modifier = 0
    for name, label, boxes, attribute in (("physical", _PHYSICAL, physical, body), ("stun", _STUN, stun, willpower)):
        length = monitor.track(attribute) + extra_boxes * (name == "physical") if attribute else None
        counted = min(boxes, length or boxes)
        modifier += (own := monitor.wound_modifier(counted, pain_tolerance))
        text = t(
            "{label}: {n}, at −1 die for every full {step} boxes",
            label=label,
            n=counted,
            step=monitor.BOXES_PER_PENALTY,
        )
        work.add("modifier", own, text)
        values[f"{name}_left"] = length and length - counted
        if length:
            values[f"{name}_track"] = length
    if body:
        values |= _explain_overflow(work, Monitor(body, willpower or 1, physical, extra_boxes=extra_boxes))
    ticked = Monitor(body or 1, willpower or 1, physical, stun, extra_boxes, pain_tolerance)
    work.draw("tracks", _DRAWN, ticked=ticked, physical=bool(body), stun=bool(willpower))
    if not values.get("dead") and 0 in (values["physical_left"], values["stun_left"]):
        text = t("A track is full: out of the fight.")
        work.say(text, ruling="full-track")
        work.conclude(text)
    return values | {"modifier": Signed(modifier)}


def _explain_overflow(work: Working, state: Monitor) -> Values:
    if state.overflow:
        words: Values = {"n": state.overflow, "body": state.body}
        if state.dead:
            text = t("The overflow of {n} is more than Body {body}: the character is dead.", **words)
        else:
            text = t("The overflow is {n}. The character dies if it goes past {body}.", **words)
        work.say(text, "damage#overflow")
        work.conclude(text)
    return {"overflow": state.overflow, "dead": state.dead}
