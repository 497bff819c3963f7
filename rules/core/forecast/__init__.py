"""Whole fights played many times over: the one place where we sample."""
