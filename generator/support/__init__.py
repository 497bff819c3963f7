"""Plumbing that every part of the build shares."""
