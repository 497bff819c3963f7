"""Addresses that open a calculator on given inputs."""

import base64
import json
import zlib
from urllib.parse import urlencode

from generator.pages.outline import Page
from rules import answer
from rules.catalogue import find_calculator


def spelled(calculator_id, inputs):
    """Every input that can be read, as a link spells it."""

    def spell(value):
        if isinstance(value, list):
            return json.dumps(value) if value and isinstance(value[0], list) else ",".join(value)
        return str(int(value)) if isinstance(value, bool) else value

    neutral = answer({"calculator": calculator_id, "inputs": dict(inputs)}).get("inputs", {})
    return {name: spell(value) for name, value in neutral.items()}


def page_of(calculator_id):
    game, calculator = find_calculator(calculator_id)
    return Page(calculator.rule.partition("#")[0], game).address


def link(calculator_id, texts):
    query = urlencode({f"{calculator_id}.{name}": text for name, text in texts.items()})
    return f"{page_of(calculator_id)}?{query}"


def unpacked(shared):
    """The text that a link holds in its fragment."""
    return zlib.decompress(base64.urlsafe_b64decode(shared.partition("#share=")[2] + "==")).decode()
