"""From inputs to an answer: its working, its wording and its HTML."""
