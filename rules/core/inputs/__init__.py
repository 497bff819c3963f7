"""Input as people type it: the kinds of field, and how each is read."""
