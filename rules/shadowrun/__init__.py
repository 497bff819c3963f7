"""Shadowrun 4, after one table's crib sheet for the 20th Anniversary edition."""
