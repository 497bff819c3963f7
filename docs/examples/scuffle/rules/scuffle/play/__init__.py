"""Characters and fights."""
