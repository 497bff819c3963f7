"""Pictures of rules, as SVG. Nothing here is loaded until one is shown."""
