"""Shadowrun 4, after one table's crib sheet for the 20th Anniversary edition."""

from rules.core import Translator

t = Translator.of_package(__name__)
