"""Pyodide's loader, less the work that only compiled extensions would need. We load none."""

from generator.support.errors import BuildError

# Each text is found once in the pinned release.
_CUTS = {
    # It gives each of 9,700 exports an address, after listing those that have one.
    "updateGOT(relocated,replace);return relocated": "return relocated",
    "updateTableMap(0,wasmTable.length)": "",
    # It compiles a small module for each of 274 OpenGL functions.
    "of Object.entries(GOT)){if(entry.value==0){": (
        'of Object.entries(GOT)){if(entry.value==0&&!symName.startsWith("emscripten_gl")){'
    ),
}


def without_linking(script: str) -> str:
    for whole, cut in _CUTS.items():
        if script.count(whole) != 1:
            raise BuildError(f"Pyodide's loader has changed: revise `{whole}` in generator/runtime/linking.py")
        script = script.replace(whole, cut)
    return script
