"""The same situation under each game. It sits above the games, and reads only what they declare."""

from rules.core import Translator

t = Translator.of_package(__name__)
