"""Basic Roleplaying: the spot rules of the SRD 1.0, and what a whole fight needs besides."""

from rules.core import Translator

t = Translator.of_package(__name__)
