"""`python -m generator.translating [NAME…]` updates and compiles the catalogues, and lists what is left to do."""

import sys

from generator.translating.catalogues import TRANSLATED, domains, faults, update

if __name__ == "__main__":
    known, left = domains(), []
    if not set(sys.argv[1:]) <= set(known):
        sys.exit(f"the catalogues are: {', '.join(known)}")
    for name in sys.argv[1:] or known:
        for lang in TRANSLATED:
            update(known[name], lang)
            left += [f"{known[name].file(lang, 'po')}: {fault}" for fault in faults(known[name], lang)]
    sys.exit("\n".join(left) or None)
