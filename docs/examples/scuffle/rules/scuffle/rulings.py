"""Where the source is silent."""

from rules.core import Ruling
from rules.scuffle import t

HALF_MARGIN = Ruling(
    "half-margin",
    t("How is half the margin rounded?"),
    "blows#strike",
    source=t("A hit adds half its margin to the damage. The text does not say how to round."),
    decision=t("Round down: a margin of 3 adds 1."),
    alternative=t("Round up: a margin of 3 adds 2."),
    switch="round-up",
)
