"""Vitality: our label for the damage page of an untraced French roll-under game."""

from rules.core import Translator

t = Translator.of_package(__name__)
