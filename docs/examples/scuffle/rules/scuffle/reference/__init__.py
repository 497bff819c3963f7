"""The calculators and tables."""
