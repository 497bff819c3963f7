"""Text or bytes, handed to the reader of their format."""

import re
from typing import NamedTuple

from rules.core.importing.blocks import read_blocks
from rules.core.importing.documents import read_document
from rules.core.importing.drafts import MAX_FILE_BYTES, Cells, Findings, is_too_large, left_out_remark, too_large
from rules.core.importing.elements import parse_xml
from rules.core.importing.example import example_block
from rules.core.importing.settling import capped, settle
from rules.core.importing.tables import read_table
from rules.core.importing.vocabulary import Lexicon
from rules.core.inputs.errors import InputError
from rules.core.wording.locale import Locale
from rules.core.wording.text import Text, joined, t

_XML = re.compile(r"\s*<(?:\?xml|!|character[\s>/])", re.IGNORECASE)
_FENCED = re.compile(r"```\w{0,20}\r?\n(.*)```", re.DOTALL)
_JSON = re.compile(r'\s*+(?://[^\n]*+\s*+)*+(?:\{\s*["}]|\[\s*[{\["\]])')


class Imported(NamedTuple):
    characters: list[Cells]
    notes: list[Text]


def read_file(source: str | bytes, game_id: str, lexicon: Lexicon, locale: Locale) -> Imported:
    if is_too_large(source) if isinstance(source, str) else len(source) > MAX_FILE_BYTES:
        raise too_large()
    findings = Findings()
    if _XML.match(_opening(source)):
        if lexicon.vocabulary.from_xml is None:
            raise InputError("unknown_format", t("This game imports no XML. Chummer files are for Shadowrun."))
        findings.add(
            lexicon.vocabulary.from_xml(
                parse_xml(source.lstrip("\ufeff \t\r\n") if isinstance(source, str) else source)
            )
        )
    elif _JSON.match(text := _text(source)):
        read_document(text, game_id, findings)
    elif not read_table(text, game_id, lexicon, findings):
        read_blocks(text, lexicon, findings)
    drafts = []
    for draft in findings.drafts:
        if draft.exact or draft.attacks or draft.cells.keys() - {"notes"}:
            drafts.append(draft)
        else:
            findings.left_out += [draft.name] if draft.name else []
            findings.remarks += draft.remarks
    if not drafts:
        example = example_block(lexicon.sheet, locale)
        advice = t("No character was found. Give a name, then figures with their labels, such as:")
        raise InputError("no_character", joined(joined(*findings.remarks[:1], advice), example, separator="\n"))
    settled = [settle(draft, number, lexicon, locale) for number, draft in enumerate(drafts, 1)]
    notes = [note for _, notes in settled for note in notes]
    return Imported(
        [plain for plain, _ in settled], [*notes, *capped(findings.remarks), *left_out_remark(findings.left_out)]
    )


def _opening(source: str | bytes) -> str:
    """Its first ASCII characters, which tell XML in any encoding that the parser reads."""
    start = source[:400] if isinstance(source, str) else source[:400].decode("latin-1")
    return re.sub(r"[^\t-~]", "", start)


def _text(source: str | bytes) -> str:
    try:
        text = source if isinstance(source, str) else source.decode()
    except UnicodeDecodeError:
        message = t("This file is not UTF-8 text. Save it again as UTF-8 (“CSV UTF-8” in a spreadsheet), or paste it.")
        raise InputError("not_utf_8", message) from None
    text = text.lstrip("\ufeff")
    # A chat puts what is shared in it between fences.
    return fenced[1] if (fenced := _FENCED.fullmatch(text.strip())) else text
