"""Pyodide's package installer, which is left out."""


class Folder:
    def __str__(self) -> str:
        return "/usr/lib"


SITE_PACKAGES = DSO_DIR = Folder()


def init_loaded_packages() -> None:
    pass
