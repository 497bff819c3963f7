"""The failure that the command line reports in one line."""


class BuildError(Exception):
    pass
