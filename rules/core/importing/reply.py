"""What an import gives: characters, notes on them, and the questions that are still open."""

from rules.core.answers.reply import Reply
from rules.core.importing.accounts import marked_source
from rules.core.importing.drafts import Findings, Question, quoted
from rules.core.importing.review import review
from rules.core.importing.vocabulary import Lexicon
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, Text, show, t

_MOST_REMARKS = 60
_MOST_QUOTED = 12


def import_reply(findings: Findings, lexicon: Lexicon, locale: Locale, preview: bool) -> Reply:
    """A `preview` adds each character's `source`, `remarks` and `derived` fields, and the `answered` questions."""
    answers, characters, notes, remarks = findings.answers, [], [], []
    asked: dict[str, tuple[Question, list[int]]] = {}
    for place, draft in enumerate(findings.drafts):
        draft.place, draft.answers = place + 1, answers
        characters.append(character := review(draft, lexicon, locale))
        remarks.append(_worded_once(draft.remarks, locale))
        notes += [t("{name}: {remark}", name=character["name"], remark=remark) for remark in remarks[-1]]
        for question in draft.questions.values():
            asked.setdefault(question.id, (question, []))[1].append(place)
    general = _worded_once([*findings.remarks, *_left_out(findings.left_out)], locale)
    questions: dict[bool, list[Json]] = {False: [], True: []}
    for question, places in asked.values():
        questions[answers.get(question.id) in list(question.options)].append(_worded(question, places, locale))
    reply = {"characters": characters, "notes": [note.show(locale) for note in notes] + general}
    reply["questions"] = questions[False]
    if not preview:
        return reply
    previews = [
        {
            "source": [] if one.version else marked_source(one),
            "remarks": own,
            "derived": {name: remark.show(locale) for name, remark in one.derived.items()},
        }
        for one, own in zip(findings.drafts, remarks, strict=True)
    ]
    return reply | {"previews": previews, "remarks": general, "answered": questions[True]}


def _worded(question: Question, places: list[int], locale: Locale) -> Json:
    options = [{"label": show(label, locale), "text": text} for text, label in question.options.items()]
    return {"id": question.id, "characters": places, "message": question.message.show(locale), "options": options}


def _worded_once(remarks: list[Text], locale: Locale) -> list[str]:
    lines = list(dict.fromkeys(remark.show(locale) for remark in remarks))
    more = len(lines) - _MOST_REMARKS
    return lines if more <= 1 else [*lines[:_MOST_REMARKS], t("{n} more notes are not shown.", n=more).show(locale)]


def _left_out(pieces: list[str]) -> list[Text]:
    distinct = list(dict.fromkeys(pieces))
    listed = tuple(map(quoted, distinct[:_MOST_QUOTED]))
    more = (t("{n} more", n=len(distinct) - _MOST_QUOTED),) if len(distinct) > _MOST_QUOTED else ()
    return [t("Left out: {pieces}.", pieces=listed + more)] if distinct else []
