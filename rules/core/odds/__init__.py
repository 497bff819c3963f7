"""Exact odds of dice."""
