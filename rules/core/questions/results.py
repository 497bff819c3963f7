"""The results that a question names, which its answer must then show."""

from collections.abc import Mapping, Sequence, Set

from rules.core.declaring.calculator import Output
from rules.core.questions.words import labelled, phrases


def named_results(
    outputs: Sequence[Output], words: Set[str], said: Set[str], others: Mapping[str, str]
) -> dict[str, list[str]]:
    """For each of `words` that is in a name of any, the outputs that it names best.

    A name counts only if all of it was `said`: "armour" is not "Armour left". `others` are a phrasebook's `results`.
    """
    fits: dict[str, dict[str, tuple[int, bool]]] = {}
    for output in outputs:
        names = (*labelled(output.name, output.label), *phrases(others.get(output.name, "")))
        covered = {word for name in names if name <= said for word in name if word in words}
        for word in covered:
            fits.setdefault(word, {})[output.name] = len(covered), output.main
    return {word: [name for name, fit in own.items() if fit == max(own.values())] for word, own in fits.items()}
