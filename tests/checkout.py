"""A copy of the sources that a test may break."""

import shutil
import subprocess
import sys

from generator.support.paths import PROJECT


class Checkout:
    def __init__(self, folder):
        self.folder = folder
        for name in ("rules", "generator", "site_src"):
            shutil.copytree(PROJECT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
        for name in ("mkdocs.yml", "pyproject.toml", "README.md"):
            shutil.copy(PROJECT / name, folder)

    def edit(self, path, old, new):
        text = (self.folder / path).read_text("utf-8")
        assert old in text
        (self.folder / path).write_text(text.replace(old, new, 1), "utf-8")

    def paravent(self, *arguments, **options):
        command = [sys.executable, "-m", "generator", *map(str, arguments)]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=300, **options)
