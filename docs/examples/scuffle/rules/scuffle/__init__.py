"""Scuffle: a tiny game, invented as a pattern for new ones."""

from rules.core import Translator

t = Translator.of_package(__name__)
