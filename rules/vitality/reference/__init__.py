"""The calculators and tables of Vitality, in both languages."""
