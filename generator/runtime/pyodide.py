"""The pinned Pyodide release."""

from generator.support.npm import Package

PYODIDE = Package(
    "pyodide", "0.29.5", "TkYrUv9m8QmfImADKRmpwZulL48E0uUaBSO+dvRQKyAJc0qh9gu7jn8btyHPh3NZm1r2IH2YrJhIr7Q2B9urAw=="
)
PYODIDE_PYTHON = (3, 13)
PYODIDE_FOLDER = f"pyodide-{PYODIDE.version}"
