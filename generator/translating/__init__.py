"""The gettext catalogues: the words of the site, and the upkeep of every catalogue."""
