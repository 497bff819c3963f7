"""Where the rules are silent or disagree with themselves, and what we do about it."""

from rules.brp.rulings import combat, hazards, rolls

RULINGS = (*rolls.RULINGS, *combat.RULINGS, *hazards.RULINGS)
