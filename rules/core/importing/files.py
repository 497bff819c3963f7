"""Text or bytes, handed to the reader of their format."""

import re
from collections.abc import Mapping

from rules.core.importing.blocks import read_blocks
from rules.core.importing.documents import read_document
from rules.core.importing.drafts import Draft, Findings
from rules.core.importing.elements import parse_xml
from rules.core.importing.example import example_block
from rules.core.importing.libraries import decoded, worksheets
from rules.core.importing.limits import is_too_large, too_large
from rules.core.importing.tables import check_headed, read_table
from rules.core.importing.vocabulary import Lexicon
from rules.core.inputs.errors import InputError
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, joined, t

_OPENING = 2_000
_XML = re.compile(r"\s*<(?:\?xml|!|character[\s>/])", re.IGNORECASE)
_WEB_PAGE = re.compile(
    r"<!doctype html|<html[\s>]|^\s*<(?:head|body|meta|div|section|article|table|tr|ul|p|span|h\d)[\s>]"
    r"|</(?:td|th|div|p|li|span)>\s*<|<\w+ (?:class|style|id|href)=[\"']",
    re.IGNORECASE,
)
_FENCED = re.compile(r"```\w{0,20}\r?\n(.*)```", re.DOTALL)
_JSON = re.compile(r'\s*+(?://[^\n]*+\s*+)*+(?:\{\s*["}]|\[\s*(?:[{"\]]|\[\s*["\d{\[]))')
_CODE = re.compile(r"""\{\s*+["']?\w++["']? ?[:=] ?["'\d\[{]""")
_ZIP = b"PK\x03\x04"
_SAVE_AGAIN = t("Spreadsheets in .xls or .ods are not read. Save it as .xlsx or CSV, or paste its cells.")
_PASTE = t("This file is neither text nor a spreadsheet. Open it, then copy the stat block and paste it.")


def read_file(
    source: str | bytes, game_id: str, lexicon: Lexicon, answers: Mapping[str, Json], locale: Locale
) -> Findings:
    if is_too_large(source):
        raise too_large()
    findings, opening = Findings(answers), _opening(source)
    if (
        _WEB_PAGE.search(opening)
        and not _JSON.match(opening)
        and "Paravent" not in opening
        and "<character" not in opening
    ):
        message = t("This is the source of a web page. Open the page, then copy the stat block and paste it.")
        raise InputError("web_page", message)
    if _XML.match(opening):
        if lexicon.vocabulary.from_xml is None:
            raise InputError("unknown_format", t("This game imports no XML. Chummer files are for Shadowrun."))
        root = parse_xml(source.lstrip("\ufeff \t\r\n") if isinstance(source, str) else source)
        findings.add(lexicon.vocabulary.from_xml(root))
    elif isinstance(source, bytes) and source.startswith(_ZIP):
        _read_workbook(source, game_id, lexicon, findings)
    else:
        _read_text(_text(source), game_id, lexicon, findings)
    for draft in findings.drafts:
        if not _is_a_character(draft):
            findings.left_out += [draft.name] if draft.name else []
            findings.remarks += draft.remarks
    findings.drafts = list(filter(_is_a_character, findings.drafts))
    if not findings.drafts:
        advice = t("No character was found. Give a name, then figures with their labels, such as:")
        example = example_block(lexicon.sheet, locale)
        raise InputError("no_character", joined(joined(*findings.remarks[:1], advice), example, separator="\n"))
    return findings


def _is_a_character(draft: Draft) -> bool:
    return draft.exact or bool(draft.attacks or draft.cells.keys() - {"name", "notes", "heading"})


def _read_text(text: str, game_id: str, lexicon: Lexicon, findings: Findings) -> None:
    if _JSON.match(text):
        read_document(text, game_id, lexicon, findings)
    elif not read_table(text, game_id, lexicon, findings):
        if _CODE.search(text, 0, _OPENING):
            message = t("This is another program's code or data. Paste a stat block, or the cells of a table.")
            raise InputError("unknown_format", message)
        drafts = read_blocks(text, lexicon, findings.answers)
        if not any(draft.cells.keys() - {"name"} for draft in drafts):
            check_headed(text, lexicon)
        for draft in drafts:
            findings.add(draft)


def _read_workbook(data: bytes, game_id: str, lexicon: Lexicon, findings: Findings) -> None:
    if b"opendocument.spreadsheet" in data[:_OPENING]:
        raise InputError("unknown_format", _SAVE_AGAIN)
    if b"xl/" not in data:
        raise InputError("unknown_format", _PASTE)
    refusals = []
    for title, text in worksheets(data):
        before = len(findings.drafts)
        try:
            _read_text(text, game_id, lexicon, findings)
        except InputError as error:
            if error.code != "no_headings":
                raise
            refusals.append(error)
        if len(findings.drafts) == before and text.strip():
            findings.remarks.append(t("No character was found on the sheet “{title}”.", title=title))
    if refusals and not findings.drafts:
        raise refusals[0]


def _opening(source: str | bytes) -> str:
    """Its first ASCII characters, which tell XML in any encoding that the parser reads."""
    start = source[:_OPENING] if isinstance(source, str) else source[:_OPENING].decode("latin-1")
    return re.sub(r"[^\t-~]", "", start)


def _text(source: str | bytes) -> str:
    if isinstance(source, bytes) and source.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("unknown_format", _SAVE_AGAIN)
    text = source if isinstance(source, str) else _decoded(source)
    if text is None or text.startswith(("%PDF", "{\\rtf")):
        raise InputError("unknown_format", _PASTE)
    text = text.lstrip("\ufeff")
    # A chat puts what is shared in it between fences.
    return fenced[1] if (fenced := _FENCED.fullmatch(text.strip())) else text


def _decoded(data: bytes) -> str | None:
    """UTF-8 needs no library."""
    try:
        return decoded(data) if b"\0" in data else data.decode()
    except UnicodeDecodeError:
        return decoded(data)
