"""How a game declares its calculators, tables and rulings."""
