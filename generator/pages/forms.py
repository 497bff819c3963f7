"""A calculator's form, already answered."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.pages.environment import render_block
from generator.support.errors import BuildError
from rules import answer
from rules.catalogue import combat, played_ids
from rules.core import Calculator, Choice, Choices, Field, Game, Measure, Number, Rows, Value
from rules.core.answers.reply import Reply
from rules.core.inputs.reading import read_fields
from rules.core.wording.folding import folded
from rules.core.wording.locale import UNITS, Lang, Locale
from rules.core.wording.quantities import Dimension
from rules.core.wording.text import Json, show


class Control(NamedTuple):
    """A field as the template needs it."""

    field: Field
    value: Json
    default: Json
    options: list[tuple[str, Value]]
    hidden: bool
    typed: bool
    """The example gives it. Other boxes open empty, with their default as a placeholder."""
    data: dict[str, str]
    """The data attributes through which the script learns how the field behaves."""

    @property
    def widget(self) -> str:
        return self.data["widget"]


def example_reply(game: Game, calculator: Calculator, example: Mapping[str, Json], lang: Lang, root: str) -> Reply:
    request = {"calculator": f"{game.id}.{calculator.name}", "inputs": dict(example), "lang": lang}
    reply = answer(request | {"typed_in": "en", "html": root})
    if "error" in reply:
        raise BuildError(f"the example of {request['calculator']} is refused: {reply['error']}")
    return reply


def form(game: Game, calculator: Calculator, example: Mapping[str, Json], lang: Lang, root: str) -> str:
    reply = example_reply(game, calculator, example, lang, root)
    every = controls(game, calculator.inputs, example, lang)
    dice = [control for control in every if control.field.widget == "faces"]
    others = [control for control in every if control.field.widget != "faces"]
    rare = [control for control in others if control.field.rare]
    return render_block(
        "form.html",
        lang,
        game=game,
        calculator=calculator,
        reply=reply,
        example=json.dumps({name: _in_address(reply["inputs"][name]) for name in example}, ensure_ascii=False),
        root=root,
        parts=_parts(game, calculator),
        common=[control for control in others if not control.field.rare],
        rare=rare,
        rare_in_use=any(control.typed and control.value != control.default for control in rare),
        dice=dice,
    )


def _in_address(neutral: Json) -> str:
    if isinstance(neutral, list):
        return json.dumps(neutral) if neutral and isinstance(neutral[0], list) else ",".join(neutral)
    return str(int(neutral)) if isinstance(neutral, bool) else str(neutral)


def _parts(game: Game, calculator: Calculator) -> list[Json]:
    """Each part that a character can play in it, and whether that adds a row."""
    parts = combat(game.id).on_page(calculator).parts if game.id in played_ids() else ()
    rows = {field.name for field in calculator.inputs if isinstance(field, Rows)}
    request = {"lend": f"{game.id}.{calculator.name}", "character": {"name": "?"}}
    return [(part, not rows.isdisjoint(answer(request | {"role": part.name}).get("inputs", ()))) for part in parts]


def controls(game: Game, fields: Sequence[Field], example: Mapping[str, Json], lang: Lang) -> list[Control]:
    inputs, defaults = (read_fields(fields, raw, Locale()).neutral() for raw in (example, {}))
    return [_control(game, field, inputs, defaults[field.name], field.name in example, lang) for field in fields]


def _control(game: Game, field: Field, inputs: Mapping[str, Json], default: Json, typed: bool, lang: Lang) -> Control:
    value, data = inputs[field.name], {"name": field.name, "widget": field.widget}
    options = list(field.options.items()) if isinstance(field, Choice | Choices) else []
    if field.widget in ("number", "measure"):
        value, default = _localised(value, lang), _localised(default, lang)
    if field.when:
        data["when"] = json.dumps(field.when)
    if isinstance(field, Number):
        data |= {"min": str(field.minimum), "max": str(field.maximum), "step": str(float(field.step))}
    if isinstance(field, Measure):
        data["units"] = json.dumps(_bare_units(field, lang))
        # A default keeps its unit, since a bare number follows the reader's.
        default = "0" if default.startswith("0 ") else default
    if isinstance(field, Rows):
        data |= {"most": str(field.most), "columns": " ".join(column.name for column in field.columns)}
    if isinstance(field, Choice):
        if field.alphabetical:
            options.sort(key=lambda option: folded(show(option[1], Locale(lang))))
        if field.replaces:
            data["replaces"] = " ".join(field.replaces)
        if field.figures:
            data["figures"] = json.dumps({field.replaces[0]: dict(field.figures)})
    if field.remembered:
        data["setting"] = f"{game.id}.{field.name}"
    hidden = field.when is not None and inputs[field.when[0]] not in field.when[1]
    return Control(field, value, default, options, hidden, typed, data)


def _bare_units(field: Measure, lang: Lang) -> Json:
    """What a bare number means in each system, for each option of the choice that the dimension follows."""
    choice, options = ("", [""]) if isinstance(field.dimension, Dimension) else field.dimension
    names = {}
    for option in options:
        dimension = field.dimension_for({choice: option})
        units = {system: field.unit or dimension.usual_unit(Locale(lang, system)) for system in UNITS}
        names[option] = {system: unit.name(2, Locale(lang)) for system, unit in units.items()}
    return {"follows": choice, "names": names}


def _localised(neutral: str, lang: Lang) -> str:
    return re.sub(r"(?<=\d)\.", ",", neutral) if lang == "fr" else neutral
