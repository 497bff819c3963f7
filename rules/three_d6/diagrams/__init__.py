"""Its diagrams, one to a module. Each is loaded when it is first drawn."""
