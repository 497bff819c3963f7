"""Python for the browser: Pyodide, a cut-down standard library and the rules wheel."""
