"""Pyodide imports this as it starts, and uses it only to install packages."""
