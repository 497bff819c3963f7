"""Where the sheet is silent or disagrees with itself, and what we do about it."""

from rules.shadowrun.rulings import combat, dice, harm

RULINGS = (*dice.RULINGS, *combat.RULINGS, *harm.RULINGS)
