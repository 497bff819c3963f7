"""3D6 Système: the combat chapter."""
