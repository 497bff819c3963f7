"""Sentences, numbers and quantities, as each reader would write them."""
