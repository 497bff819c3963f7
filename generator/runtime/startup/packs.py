"""Finds the modules of `rules` that travel in packs of their own: one for each game, and one for playing."""

import json
import os
import sys
import zipimport
from binascii import crc32
from typing import Any


class Unfetched(BaseException):
    """Names the pack that a request needs. Not an `Exception`, so that no rule mistakes it for bad input."""


class Packs:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        sys.path.insert(0, self.archive("rules"))
        listed = json.loads(zipimport.zipimporter(self.archive("rules")).get_data("packs.json"))
        self.homes: dict[str, str] = listed["homes"]
        self.unchecked: dict[str, int] = listed["checksums"]

    def archive(self, pack: str) -> str:
        return f"{self.folder}/{pack}.zip"

    def check(self, pack: str) -> None:
        """The site may have been updated since Python started."""
        with open(self.archive(pack), "rb") as archive:
            if crc32(archive.read()) != self.unchecked[pack]:
                raise ImportError(f"{pack}.pack is from another build")
        del self.unchecked[pack]

    def find_spec(self, name: str, path: object = None, target: object = None) -> Any:
        if name not in self.homes:
            return None
        pack = self.homes[name]
        if not os.path.exists(archive := self.archive(pack)):
            raise Unfetched(pack)
        if pack in self.unchecked:
            self.check(pack)
        return zipimport.zipimporter("/".join([archive, *name.split(".")[:-1]])).find_spec(name)
