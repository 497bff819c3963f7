"""Bulletproof Blues, second edition: the Actions chapter."""

from rules.core import Translator

t = Translator.of_package(__name__)
