"""Characters, and what they do in a fight. Loaded only once one is asked for."""
