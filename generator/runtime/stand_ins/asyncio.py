"""`rules` never waits, so the browser's Python has no event loop."""

from typing import NoReturn


def get_event_loop() -> NoReturn:
    raise RuntimeError("this runtime has no event loop")
