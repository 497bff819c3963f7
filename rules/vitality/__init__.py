"""Vitality: our label for the damage page of an untraced French roll-under game."""
