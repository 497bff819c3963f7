"""The order of a fight, from a line of names, and the table of actions."""

import re
from itertools import pairwise

from rules.core import InputError, Line, Output, Row, Table, Text, Values, Working, calculator, metres
from rules.three_d6 import checks, combat, terms

KINDS: dict[combat.Kind, Text] = {
    "animal": Text("Animal", "Animal"),
    "robot": Text("Robot", "Robot"),
    "non_human": Text("Non-human", "Non-humain"),
    "human": Text("Human", "Humain"),
    "other": Text("Other", "Autre"),
}
KIND = Text("Kind", "Nature")
# Both languages are always read, so that a link means the same on either site.
_SPELLINGS = {word.lower().replace("-", ""): kind for kind, name in KINDS.items() for word in (name.en, name.fr)}
_REASONS: dict[combat.Tiebreak, Text] = {
    "physical": Text("higher Physical", "Physique plus élevé"),
    "kind": Text("same Physical, so their kinds decide", "à Physique égal, leur nature les départage"),
    "player": Text(
        "same Physical and kind, so the player goes first", "à Physique et nature égaux, priorité au joueur"
    ),
    "entry": Text("a full tie, so the first listed goes first", "égalité parfaite, priorité au premier inscrit"),
}
_ACTIONS: dict[combat.Action, tuple[Text, Text]] = {
    "hit": (
        Text("Hit", "Frapper"),
        Text(
            "A Physical test against a target in range. Once per activation.",
            "Test de Physique contre une cible à portée. Une fois par activation.",
        ),
    ),
    "proficiency": (
        Text("Use a proficiency", "Utiliser une maîtrise"),
        Text("Some cost one action, some both.", "Certaines coûtent une action, d'autres les deux."),
    ),
    "plan": (
        Text("Plan", "Préparer son coup"),
        Text("An advantage on the attack that comes straight after.", "Un avantage à l'attaque qui suit aussitôt."),
    ),
    "defend": (
        Text("Defend", "Se défendre"),
        Text(
            "Hitting you takes one more success for each action spent.",
            "Il faut un succès de plus pour vous toucher, par action dépensée.",
        ),
    ),
    "move": (
        Text("Move", "Se déplacer"),
        Text(
            "{ground}, or {water} in water, or stand up.",
            "{ground}, ou {water} dans l'eau, ou se relever.",
            **{medium: metres(reach) for medium, reach in combat.METRES_PER_ACTION.items()},
        ),
    ),
    "help_or_hinder": (
        Text("Help or hinder", "Aider ou gêner"),
        Text(
            "An advantage for an ally, or a disadvantage for an opponent. No roll.",
            "Un avantage pour un allié, ou un désavantage pour un adversaire. Sans jet.",
        ),
    ),
}

ties = Table(
    "ties",
    Text("Order at equal Physical", "Ordre à Physique égal"),
    (KIND, Text("Place", "Rang")),
    lambda: (Row(kind, (KINDS[kind], place)) for place, kind in enumerate(combat.KINDS, 1)),
    notes=[Text("Then players' characters before the GM's.", "Ensuite, les personnages des joueurs avant ceux du MJ.")],
    rulings=["last-tie"],
)

actions = Table(
    "actions",
    Text("The six actions", "Les six actions"),
    (Text("Action", "Action"), Text("Effect", "Effet")),
    lambda: (Row(action, _ACTIONS[action]) for action in combat.ACTIONS),
    rulings=["help-hinder"],
)


@calculator(
    "order",
    Text("Order of action", "Ordre d'action"),
    rule="combat#order",
    inputs=[
        Line(
            "players",
            Text("Players' characters", "Personnages des joueurs"),
            hint=Text(
                "Name and Physical, with commas between characters",
                "Nom et Physique, avec une virgule entre deux personnages",
            ),
        ),
        Line(
            "others",
            Text("GM's characters", "Personnages du MJ"),
            hint=Text(
                "If not human, add: animal, robot, non-human or other",
                "Au besoin, ajoutez : animal, robot, non-humain ou autre",
            ),
        ),
    ],
    outputs=[
        Output("first", Text("First to act", "Premier à agir"), main=True),
        Output("order", Text("Order", "Ordre")),
    ],
    example={"players": "Nadia 4, Zed 3 robot", "others": "Vito 4, Rex 3 animal"},
)
def order_fight(work: Working, players: str | None, others: str | None) -> Values:
    order = combat.acting_order([*_characters(players, "players"), *_characters(others, "others")])
    work.say(Text("Rank everyone by Physical, highest first.", "Classez tout le monde par Physique décroissant."))
    for first, second in pairwise(order):
        reason = combat.tiebreak(first, second)
        work.say(
            Text("{a} before {b}: {why}.", "{a} avant {b} : {why}.", a=first.name, b=second.name, why=_REASONS[reason]),
            ruling="last-tie" if reason == "entry" else None,
        )
        if reason == "kind":
            work.highlight("ties", first.kind)
            work.highlight("ties", second.kind)
    if order:
        work.listing(
            Text("Each round", "À chaque tour"),
            (Text("Character", "Personnage"), terms.PHYSICAL, KIND),
            ((f"{place}. {who.name}", who.physical, KINDS[who.kind]) for place, who in enumerate(order, 1)),
        )
    return {"first": order[0].name if order else None, "order": tuple(who.name for who in order)}


def _characters(line: str | None, field: str) -> list[combat.Character]:
    return [_character(entry.strip(), field) for entry in re.split("[,;]", line or "") if entry.strip()]


def _character(entry: str, field: str) -> combat.Character:
    """The last number is the Physical, so a name can hold one: "Guard 2 3". The kind may stand on either side of it."""
    found = re.fullmatch(r"(.*?)[ :]*([-−]?\d+(?:\.\d+)?)(\D*)", entry)
    if not found or not found[1]:
        message = Text(
            "“{entry}”: give a name, then a Physical, as in “Nadia 4”.",
            "« {entry} » : indiquez un nom puis un Physique, comme « Nadia 4 ».",
            entry=entry,
        )
        raise InputError("not_a_character", message, field)
    name, physical, stated = found.groups()
    if physical not in map(str, checks.STATS):
        message = Text(
            "“{entry}”: Physical runs from {a} to {b}.",
            "« {entry} » : le Physique va de {a} à {b}.",
            entry=entry,
            a=checks.STATS[0],
            b=checks.STATS[-1],
        )
        raise InputError("out_of_range", message, field)
    kind = _kind(stated) if stated else _kind(re.split(r"(?i)(?<!\bnon) ", name)[-1]) or "human"
    if kind is None:
        message = Text(
            "“{entry}”: the kinds are animal, robot, non-human, human and other.",
            "« {entry} » : les natures sont animal, robot, non-humain, humain et autre.",
            entry=entry,
        )
        raise InputError("unknown_option", message, field)
    return combat.Character(name, int(physical), kind, player=field == "players")


def _kind(words: str) -> combat.Kind | None:
    return _SPELLINGS.get(re.sub(r"[\W_]", "", words.lower()).replace("humaine", "humain"))
