"""What `statblocks.py` draws on: the skills and codes of the published game, and Chummer's saves."""
