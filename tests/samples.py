"""Inputs for any calculator, made from its declaration, so that a new one is tested with no new test code."""

from random import Random

from rules import answer
from rules.core import Choice, Choices, Dice, Faces, Flag, Line, Measure, Number, Rows, Wholes
from rules.core.wording.locale import plain_number


def sample_inputs(calculator, random):
    """Mostly plausible inputs, some left out and some at their limits."""
    inputs = dict(calculator.example) if random.random() < 0.5 else {}
    share = random.choice([0.2, 0.5, 0.9])
    for field in calculator.inputs:
        if random.random() < share and (value := _sample(field, inputs, random)) is not None:
            inputs[field.name] = value
    return inputs


def sample_fields(fields, random):
    return {field.name: _sample(field, {}, random) for field in fields}


def sample_requests(calculator_id, calculator, count, seed=0):
    random = Random(f"{calculator_id} {seed}")
    for inputs in [calculator.example, {}, largest_inputs(calculator_id, calculator)]:
        yield {"calculator": calculator_id, "inputs": dict(inputs)}
    for _ in range(count):
        roll = random.randrange(2**32) if random.random() < 0.5 else None
        yield {"calculator": calculator_id, "inputs": sample_inputs(calculator, random), "roll": roll}


def largest_inputs(calculator_id, calculator):
    """The example, with each input in turn pushed to its limit where the calculator accepts that."""
    inputs = dict(calculator.example)
    for field in calculator.inputs:
        pushed = inputs | {field.name: _largest(field)}
        if pushed[field.name] is not None and "error" not in answer({"calculator": calculator_id, "inputs": pushed}):
            inputs = pushed
    return inputs


def _largest(field):
    if isinstance(field, Wholes):
        return [field.maximum] * field.most
    if isinstance(field, Number) or (isinstance(field, Measure) and field.unit is None):
        return field.maximum
    if isinstance(field, Rows):
        random = Random(0)
        return [
            {
                column.name: f"N{row}" if isinstance(column, Line) else _sample(column, {}, random)
                for column in field.columns
            }
            for row in range(field.most)
        ]
    return "100d100" if isinstance(field, Dice) else None


def _sample(field, inputs, random):
    if isinstance(field, Wholes):
        return [_number(field, random) for _ in range(random.randint(0, min(4, field.most)))]
    if isinstance(field, Number):
        return _number(field, random)
    if isinstance(field, Measure):
        unit = random.choice(field.dimension_for(inputs).units)
        return f"{random.choice([0, 1, 2, 2.5, 3, 7, 12, 50, 400, 90000])} {unit.symbol}"
    if isinstance(field, Flag):
        return random.random() < 0.5
    if isinstance(field, Choice):
        return random.choice(list(field.options))
    if isinstance(field, Choices):
        return random.sample(list(field.options), random.randint(0, min(5, len(field.options))))
    if isinstance(field, Dice):
        return random.choice(["1d6", "1D8+1", "2d6-1d4", "3", "d100", "1d4-6", "12d10+3"])
    if isinstance(field, Rows):
        rows = range(random.randint(1, min(4, field.most)))
        return [sample_fields(field.columns, random) for _ in rows]
    if isinstance(field, Faces):
        return None
    return random.choice([None, None, "Ada, Bo, Cy", "<b>Zoé</b> & {0}", "1"])


def _number(field, random):
    steps = int((field.maximum - field.minimum) / field.step)
    near_zero = int((max(0, field.minimum) - field.minimum) / field.step) + random.randint(-2, 9)
    chosen = random.choice([0, steps, random.randint(0, steps), *[min(steps, max(0, near_zero))] * 7])
    return plain_number(field.minimum + chosen * field.step)
