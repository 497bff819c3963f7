"""The browser's Python runs this as it starts."""

import gc
import zipimport

gc.disable()

_read = vars(zipimport)["_get_module_code"]
_last: dict[tuple[str, str, str], object] = {}


def _get_module_code(importer: zipimport.zipimporter, name: str) -> object:
    """zipimport reads each module twice: once to learn its file name, once to run it."""
    key = importer.archive, importer.prefix, name
    return _last.pop(key) if key in _last else _last.setdefault(key, _read(importer, name))


vars(zipimport)["_get_module_code"] = _get_module_code
