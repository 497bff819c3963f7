"""The calculators and tables of 3D6 Système, in both languages."""
