"""The site's script, bundled from its modules."""
