"""Progress goes to standard error, so that a command's output stays clean."""

import sys


def report(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
