"""Basic Roleplaying: the spot rules of the SRD 1.0."""
