"""Bulletproof Blues, second edition: the Actions chapter."""
