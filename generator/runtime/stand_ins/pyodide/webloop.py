"""Pyodide's event loop, which is left out."""

from importlib import import_module

# A snapshot can be made only if Python holds these JavaScript objects, in the order that the real loop takes them.
_HELD = (
    import_module("pyodide_js._api").scheduleCallback,
    import_module("pyodide_js")._api,
    import_module("pyodide_js").loadedPackages,
)


def _initialize_event_loop() -> None:
    pass
