"""Basic Roleplaying: the spot rules of the SRD 1.0."""

from rules.core import Translator

t = Translator.of_package(__name__)
