"""What the site shows of Scuffle."""

from rules.core import Calculator, Game, Table, Term, by_name
from rules.scuffle import t
from rules.scuffle.reference import blows
from rules.scuffle.rulings import HALF_MARGIN

GAME = Game(
    id="scuffle",
    name=t("Scuffle"),
    tagline=t("Two dice, one action a round, and a tavern to wreck."),
    credit=t("We invented this game for Paravent's manual."),
    accent=("#a3246c", "#ffa3d1"),
    topics=["blows"],
    calculators=by_name(Calculator, blows),
    tables=by_name(Table, blows),
    rulings={HALF_MARGIN.id: HALF_MARGIN},
    terms=[Term.of(t("Margin"), "blows#strike", t("What the dice and the skill total above the difficulty."))],
)
