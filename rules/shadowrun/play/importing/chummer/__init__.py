"""A character saved by Chummer, the character builder for Shadowrun 4."""
