"""Builds the site, its offline editions and its PDFs from `rules` and `site_src`."""
