"""The calculators and tables, with their wording: one module a topic."""
