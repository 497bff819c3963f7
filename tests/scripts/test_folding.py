"""Python and the scripts fold text alike, since a search passes from one to the other."""

import json
import subprocess

import pytest

from generator.support.npm import NODE
from generator.support.paths import SITE_SRC
from rules.core.wording.folding import folded

FOLDED = {
    "Dégâts à l’Été": "degats a l'ete",
    "MANŒUVRE, manœuvre": "manoeuvre, manoeuvre",
    "Ex Æquo, ex æquo, Ǽlfred": "ex aequo, ex aequo, aelfred",
    "E\u0301lise": "elise",
    "1\u202f800\u00a0kg − 2": "1 800 kg - 2",
    "½ 🐉": "½ 🐉",
}
# Latin, Greek and Cyrillic, punctuation and mathematical signs, kana, and full-width forms.
BLOCKS = ((0, 0x530), (0x1E00, 0x2070), (0x2200, 0x2300), (0x3040, 0x3100), (0xFF00, 0xFF60))
IN_NODE = f"""
import {{ readFileSync }} from "node:fs";
import {{ folded }} from {json.dumps((SITE_SRC / "js/page/dom.js").as_uri())};
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(folded)));
"""


@pytest.mark.parametrize(("text", "expected"), FOLDED.items())
def test_folding(text, expected):
    assert folded(text) == expected


def test_the_scripts_fold_as_python_does():
    texts = [*FOLDED, "ΟΔΥΣΣΕΥΣ", *(chr(point) for block in BLOCKS for point in range(*block))]
    command = [*NODE, "--input-type=module", "--eval", IN_NODE]
    done = subprocess.run(command, input=json.dumps(texts), capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stderr
    pairs = zip(texts, json.loads(done.stdout), strict=True)
    assert [(text, theirs) for text, theirs in pairs if theirs != folded(text)] == []
