"""Jinja2 pages to plain Markdown, with their calculators, tables and assets."""
