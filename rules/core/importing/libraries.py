"""The two libraries that open files. Each is imported only when a file needs it."""

import csv
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rules.core.importing.limits import MAX_CELLS, MAX_UNPACKED_BYTES
from rules.core.inputs.errors import InputError
from rules.core.wording.text import t


class MissingLibraryError(InputError):
    """In the browser, the page then fetches the library and asks again."""

    def __init__(self, library: str) -> None:
        super().__init__("missing_library", t("This file needs {library}, which is not installed.", library=library))
        self.library = library


@contextmanager
def _needing(library: str) -> Iterator[None]:
    try:
        yield
    except ImportError:
        raise MissingLibraryError(library) from None


def decoded(data: bytes) -> str | None:
    """Text that is not UTF-8, as a spreadsheet saves it. None if it is no text."""
    with _needing("charset_normalizer"):
        from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    return None if best is None else str(best)


def worksheets(data: bytes) -> list[tuple[str, str]]:
    """The title of each visible sheet of a workbook, and its cells as they would be pasted."""
    with _needing("openpyxl"):
        import zipfile

        from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                message = t("This workbook unpacks to more than {n} MB. Save the characters' sheet as CSV.")
                raise InputError("too_large", message.filled(n=MAX_UNPACKED_BYTES // 10**6))
        # It warns of the styles and extensions that it skips.
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            return list(_as_text([sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]))
    except InputError:
        raise
    # A damaged workbook can make the library raise anything.
    except Exception:
        raise InputError("damaged", t("This workbook is damaged. Save it again, as .xlsx or CSV.")) from None


def _as_text(sheets: list[Any]) -> Iterator[tuple[str, str]]:
    cells = 0
    for sheet in sheets:
        sheet.reset_dimensions()
        rows = []
        for row in sheet.iter_rows():
            if (cells := cells + max(1, len(row))) > MAX_CELLS:
                message = t("This workbook has more than {n} cells. Save the characters' sheet as CSV.", n=MAX_CELLS)
                raise InputError("too_large", message)
            rows.append(list(map(_shown, row)))
        text = io.StringIO()
        csv.writer(text, delimiter="\t").writerows(rows)
        yield sheet.title, text.getvalue()


def _shown(cell: Any) -> str:
    """As the spreadsheet shows it: 45% is stored as 0.45."""
    if type(cell.value) not in (int, float):
        return "" if cell.value is None else str(cell.value)
    is_percentage = "%" in cell.number_format.replace('"%"', "").replace("\\%", "")
    return f"{cell.value * 100:.10g}%" if is_percentage else f"{cell.value:.10g}"
