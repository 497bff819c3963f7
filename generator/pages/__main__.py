"""`python -m generator.pages LANG FOLDER [--preview]` writes a language's Markdown and prints its MkDocs settings."""

import json
import sys
from pathlib import Path

from generator.pages.stage import stage
from generator.support.errors import BuildError
from rules.core.wording.locale import LANGS

if __name__ == "__main__":
    try:
        lang = next((lang for lang in LANGS if lang == sys.argv[1]), None)
        if lang is None:
            raise BuildError(f"the language is one of {', '.join(LANGS)}, not {sys.argv[1]}")
        print(json.dumps(stage(lang, Path(sys.argv[2]), preview="--preview" in sys.argv)))
    except BuildError as error:
        sys.exit(str(error))
