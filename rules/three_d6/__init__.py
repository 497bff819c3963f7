"""3D6 Système: the combat chapter."""

from rules.core import Translator

t = Translator.of_package(__name__)
