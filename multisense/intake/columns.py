"""What each column of a file of visits is: a field, one to pass over, or a likely slip."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from multisense.clinical.protocol import Protocol
from multisense.errors import InputError
from multisense.intake.fields import AGE_NAMES, answer_names
from multisense.language.catalogue import SHIPPED, translator
from multisense.pathways.registry import PATHWAYS
from multisense.tables.headings import field_name, spelt_like
from multisense.tables.values import is_blank, plain, quoted, yes_or_no

FILE_COLUMNS = {pathway.column: name for name, pathway in PATHWAYS.items() if pathway.column}
LABELS = ("id", "name", "village", "clinic_number", "caregiver", "phone", "worker")
DATES = ("visit_date", "birth_date")
DETAILS = (
    *LABELS,
    *DATES,
    "treatment_given",
    "referral_made",
    "referral_answer",
    "outcome",
    "transcript",
    *FILE_COLUMNS,
)
SUBMISSION = "_uuid"
"""The name for the id that KoBo or ODK gave a filled form."""

_SUBMISSION_IDS = ("_uuid", "key", "meta/instanceid", "meta-instanceid", "instanceid")
_FORM_DATES = ("today", "start", "submissiondate", "_submission_time")
_SOMEBODY_ELSE = re.compile(
    r"(?<![a-z])(mother|maternal|father|parent|guardian|caregiver|carer|sibling|household|worker"
    r"|chw|enumerator|interviewer|respondent|facility|m[eè]re|madre|m[aã]e|mama|mlezi)s?(?![a-z])"
)
_FORM_METADATA = re.compile(
    r"_.*|meta[/-].*|start|end|today|key|edits|status|deviceid|username|phonenumber|instanceid"
    r"|submissiondate|submitter(id|name)|attachments(present|expected)|reviewstate|formversion"
)
_OTHER_WORDS = {
    "breaths_per_minute": "rr resp respiration respiratory",
    "spo2": "o2 sao2 sat sats oximetry",
    "systolic": "bp sbp",
    "diastolic": "dbp",
    "pulse": "hr heart",
    "weight_kg": "wt",
    "sex": "gender",
    "convulsions": "danger fit fits",
    "birth_date": "dob born",
    "xray": "cxr film ray",
}
_GENERAL_WORDS = (
    "after before days everything little months number only previous severe test when with years "
    "answer given made referral treatment avec dans jours para sans días dias siku"
)


def fields(protocol: Protocol) -> tuple[str, ...]:
    return (*answer_names(protocol), *DETAILS)


def column_names(
    header: Sequence[object], protocol: Protocol, ignore: Collection[str] = ()
) -> list[str]:
    """A field's name for each heading that names one; `_` and its place for the others."""
    known, ignored = set(fields(protocol)), set(map(field_name, ignore))
    written = list(map(plain, header))
    submission = next((name for name in _SUBMISSION_IDS if name in written), None)
    # KoBo joins a question to its groups with a slash, and ODK Central with a hyphen.
    joint = "[/-]" if "submissiondate" in written else "/"

    def name(text: str) -> str | None:
        if field_name(text) in ignored:
            return None
        if submission and _FORM_METADATA.fullmatch(text):
            return SUBMISSION if text == submission else None
        *groups, last = map(field_name, re.split(joint, text))
        # In "caregiver/name" and "cough/fever", the first word is more than a group.
        plain_groups = all(group not in known or last.startswith(group) for group in groups)
        # "mother/name" and "mother/hiv" are not the child's. The village and the phone are shared.
        if _SOMEBODY_ELSE.search(" ".join(groups)):
            plain_groups = last in ("village", "phone", "caregiver", "worker", *FILE_COLUMNS)
        return next((n for n in (field_name(text), plain_groups and last) if n in known), None)

    names = [text and (name(text) or f"_{place}") for place, text in enumerate(written)]
    if submission and "visit_date" not in names:
        for text in [text for text in _FORM_DATES if text in written and text not in ignored][:1]:
            names[written.index(text)] = "visit_date"
    return names


def passed_over(
    columns: Mapping[str, str],
    rows: Iterable[Mapping[str, object]],
    protocol: Protocol,
    ignore: Collection[str] = (),
) -> tuple[str, ...]:
    """The headings that name no field. `columns` has each heading by its `column_names` name.

    One that may hold a sign or a reading, or may be a slip for a field, raises an `InputError`.
    """
    if doubtful := unexplained(columns, ignore):
        wanted = [n for n in fields(protocol) if n not in columns or n in protocol.question]
        if not columns.keys().isdisjoint(AGE_NAMES):
            wanted = [name for name in wanted if name not in AGE_NAMES]
        words = dict(_telling_words(wanted, protocol))
        for heading in doubtful.values():
            if meant := _meant(heading, wanted, words):
                raise _refusal(heading, f"Did you mean {' or '.join(meant)}?")
        for name in _holding_signs(doubtful, rows):
            raise _refusal(doubtful[name], "It says yes or no, as a danger sign would.")
    return tuple(_unknown(columns).values())


def unexplained(columns: Mapping[str, str], ignore: Collection[str] = ()) -> dict[str, str]:
    """The columns that name no field, but for ignored ones and a form's own bookkeeping."""
    # A form's "select many" question has a column for each choice too, and those are judged.
    parents = {plain(heading).rpartition("/")[0] for heading in columns.values()}
    ignored = set(map(field_name, ignore))
    return {
        name: heading
        for name, heading in _unknown(columns).items()
        if field_name(heading) not in ignored
        and plain(heading) not in parents
        and not (SUBMISSION in columns and _FORM_METADATA.fullmatch(plain(heading)))
    }


def _unknown(columns: Mapping[str, str]) -> dict[str, str]:
    return {n: h for n, h in columns.items() if n.startswith("_") and n != SUBMISSION}


def _refusal(heading: str, why: str) -> InputError:
    return InputError(
        f"{quoted(heading)} is not a known field. {why} "
        f"Rename it, or pass it over with --ignore {quoted(heading)}."
    )


def _telling_words(names: Sequence[str], protocol: Protocol) -> Iterator[tuple[str, str]]:
    """The words that point to each field, in every language. A later pair is the surer."""
    general = _GENERAL_WORDS.split()
    for translate in map(translator, (*SHIPPED, "en")):
        for name in (name for name in reversed(names) if name in protocol.question):
            words = field_name(translate(protocol.question[name].label)).split("_")
            yield from ((word, name) for word in words if len(word) > 3 and word not in general)
    for name in reversed(names):
        words = [w for w in name.split("_") if len(w) > 3 or w in (name, "age")]
        words += _OTHER_WORDS.get(name, "").split()
        yield from ((word, name) for word in words if word not in general)


def _meant(heading: str, names: Sequence[str], words: Mapping[str, str]) -> list[str]:
    from multisense.pathways.speech.findings.lexicon import LANGUAGES
    from multisense.pathways.speech.findings.rules import Rules

    name = field_name(heading.rpartition("/")[2] if "/" in heading[1:-4] else heading)[:200]
    if close := spelt_like(name, names):
        return close
    for word in field_name(heading)[:200].split("_") if "/" not in heading else name.split("_"):
        for known, field in words.items():
            if word == known or (len(word) > 3 and known.startswith(word) and field not in DETAILS):
                return [field]
        if len(word) > 5 and (close := spelt_like(word, words)):
            return [words[close[0]]]
    # The rules alone: the learnt reader guesses at a lone word.
    text = name.replace("_", " ")
    ruled = (r for code in LANGUAGES for r in Rules(text, 0, len(text), code, []).rulings)
    return list(dict.fromkeys(ruling.sign for ruling in ruled if ruling.finding))[:2]


def _holding_signs(names: Collection[str], rows: Iterable[Mapping[str, object]]) -> list[str]:
    """The columns in which most of what is written is a yes or a no, and some is a yes."""
    balance, affirmed = dict.fromkeys(names, 0), set()
    for row in rows:
        for name in (name for name in names if not is_blank(row.get(name))):
            answer = yes_or_no(row[name])
            balance[name] += -1 if answer is None else 1
            affirmed |= {name} if answer else set()
    return [name for name in names if balance[name] > 0 and name in affirmed]
