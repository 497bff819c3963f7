"""The bullets of a phase, and which of them cost dice."""

from collections.abc import Sequence

from rules.core import Signed, Text, joined
from rules.core.diagrams.diagram import diagram
from rules.core.diagrams.pen import LINE, Pen
from rules.shadowrun import recoil, t, terms
from rules.shadowrun.reference.recoil import Volley

_BULLET = "M0 0V-17Q0-25 5-30Q10-25 10-17V0zM-1 1.5h12v2h-12z"
_TALL, _PITCH, _PAUSE = 35, 21, 0.7


@diagram(terms.RECOIL, calculator="recoil")
def draw(pen: Pen, volleys: Sequence[Volley], heavy: bool) -> Text:
    pitch = min(_PITCH, pen.width / (max(volley.bullets for volley in volleys) + _PAUSE))
    scale, told, seen = pitch / _PITCH * 1.15, [], set()
    for name, bullets, own, built_up, offset, modifier in volleys:
        effect = t("{n:die|dice}", n=Signed(modifier)) if modifier else t("no penalty")
        pen.note(t("{name}: {effect}", name=name, effect=effect), "bold")
        styles = ["blank"] * (bullets - built_up) + ["grey"] * offset + ["solid"] * (built_up - offset)
        foot = pen.y + 3 + _TALL * scale
        for place, style in enumerate(styles):
            x = 1 + pitch * (place + _PAUSE * (0 < bullets - own <= place))
            pen.stamp(_BULLET, x, foot - 4 * scale, scale, style)
        pen.y = foot + 2
        if own < bullets:
            pen.text(0, pen.y, t("{earlier} earlier + {n:bullet|bullets}", earlier=bullets - own, n=own), "faint")
            pen.y += LINE
        pen.y += 7
        seen.update(styles)
        line = t("{name}: {n:bullet|bullets} so far, {offset} compensated, {effect}.")
        told.append(line.filled(name=name, n=bullets, offset=offset, effect=effect))
    each = t("{n:die|dice} each", n=Signed(recoil.modifier(1, heavy=heavy)))
    meanings = {"blank": t("No recoil"), "grey": t("Compensated"), "solid": each}
    pen.key([(style, meaning, "") for style, meaning in meanings.items() if style in seen])
    return joined(*told)
