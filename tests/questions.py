"""Short ways to put a question to `rules.answer`."""

from rules import answer


def reply(calculator, lang="en", **inputs):
    answered = answer({"calculator": calculator, "inputs": inputs, "lang": lang})
    assert "error" not in answered, answered["error"]
    return answered


def values(calculator, lang="en", **inputs):
    return reply(calculator, lang, **inputs)["values"]


def error(calculator, lang="en", **inputs):
    return answer({"calculator": calculator, "inputs": inputs, "lang": lang})["error"]


def rulings(calculator, **inputs):
    """The ids of the rulings that an answer links to."""
    return {ruling["id"] for step in reply(calculator, **inputs)["steps"] for ruling in step["rulings"]}
