"""Where the Actions chapter is silent or disagrees with itself, and what we do about it."""

from rules.bulletproof.rulings import combat, harm, measures

RULINGS = (*measures.RULINGS, *combat.RULINGS, *harm.RULINGS)
