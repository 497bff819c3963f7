"""Encounter trackers, and the fights that they save."""
