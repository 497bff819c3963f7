"""Pyodide's event loop, which is left out."""


def _initialize_event_loop() -> None:
    pass
