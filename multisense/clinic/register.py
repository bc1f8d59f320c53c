"""Takes in a paper register's spreadsheet: its columns, a preview, then the visits."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from multisense.clinical.assessment import Policy, assess
from multisense.clinical.bands import Action
from multisense.clinical.protocol import Protocol
from multisense.errors import InputError
from multisense.intake import columns
from multisense.intake.entries import BadRow, Batch, Entry
from multisense.intake.fields import AGE_NAMES
from multisense.intake.layout import Column, Layout, survey
from multisense.intake.visits import referral_despite, screen_entry
from multisense.language.catalogue import SHIPPED, translator
from multisense.message import Message, say
from multisense.records import names
from multisense.records.batches import registered, row_sources, save_entry, save_outcome
from multisense.records.database import set_setting, setting
from multisense.records.errors import ForbiddenError
from multisense.records.follow_up import SAME_ILLNESS_DAYS
from multisense.records.history import FIELDS
from multisense.records.record import FollowUp
from multisense.records.roles import Permission
from multisense.records.screenings import ErasedError
from multisense.records.search import Filter
from multisense.records.session import all_accounts
from multisense.records.store import Store
from multisense.tables.dates import DateOrder
from multisense.tables.headings import field_name
from multisense.worker import Progress, ignore_progress

STALE_DAYS = 14
"""A check that was due longer ago than this can be closed as the register comes in."""
_OLDEST = timedelta(6 * 365)
"""An Ethiopian date, read as Gregorian, lies seven or eight years back."""
_USUAL_HEADINGS = {
    "visit_date": "date day date_seen date_of_visit fecha data tarehe तारीख التاريخ",
    "name": "child patient child_name child_s_name patient_name name_of_child",
    "worker": "chw chv vht hsa hew seen_by",
    "birth_date": "dob",
    "sex": "gender",
    "breaths_per_minute": "rr resp_rate respiratory_rate",
    "temperature": "temp",
    "treatment_given": "treatment drug drugs medicine medicines rx",
    "referral_made": "referred",
}
_REMEMBERED = "register_columns"


class Row(Struct, frozen=True, kw_only=True):
    line: int
    """As a spreadsheet numbers it."""
    entry: Entry | None = None
    """None where it cannot be read."""
    village: str = ""
    """As the list spells it."""
    source: str | None = None
    action: Action | None = None
    classes: tuple[Message, ...] = ()
    fault: Message | None = None
    saved: bool = False
    """By an earlier import."""


class Preview(Struct, frozen=True):
    rows: list[Row]
    new_villages: list[str]
    new_workers: list[str]

    @property
    def new(self) -> int:
        return sum(not (row.fault or row.saved) for row in self.rows)

    @property
    def faulty(self) -> int:
        return sum(bool(row.fault) for row in self.rows)


class Imported(Struct, frozen=True):
    new: int
    known: int
    left_out: int


def field_labels(protocol: Protocol) -> dict[str, Message]:
    """What a column can be. Films and recordings come in by `multisense screen --batch`."""
    labels = {
        "visit_date": say("Date of the visit"),
        "name": FIELDS["name"],
        "age_months": say("Age in months"),
        "age_years": say("Age in years"),
        "age_days": say("Age in days"),
        **{n: FIELDS[n] for n in ("birth_date", "village", "clinic_number", "caregiver", "phone")},
        "worker": say("Health worker"),
        "treatment_given": say("Medicines given"),
        "referral_made": say("Referred (yes or no)"),
        "referral_answer": say("The referral's answer"),
        "outcome": say("Outcome"),
        "id": say("Number of the row"),
        columns.SUBMISSION: say("Id of the form"),
    }
    return labels | {name: protocol.label(name) for name in protocol.question if name not in labels}


def open_register(store: Store, path: Path, protocol: Protocol, encoding: str | None) -> Layout:
    """With each column as it was last imported, or else as its heading says."""
    layout, offered = survey(path, protocol, encoding), field_labels(protocol)
    translators = [translator(language) for language in (*SHIPPED, "en")]
    guesses = {
        field_name(label.render(t)): name for name, label in offered.items() for t in translators
    }
    guesses |= {
        heading: name for name, usual in _USUAL_HEADINGS.items() for heading in usual.split()
    }
    remembered = _remembered(store)

    def placed(column: Column) -> Column:
        heading = field_name(column.heading)
        field = remembered.get(
            heading, guesses.get(heading) if column.field is None else column.field
        )
        return structs.replace(column, field=field if field in (None, *offered) else "")

    return structs.replace(layout, columns=tuple(map(placed, layout.columns)))


def preview(
    store: Store,
    layout: Layout,
    policy: Policy,
    date_order: DateOrder | None = None,
    progress: Progress = ignore_progress,
) -> Preview:
    """Stores nothing."""
    _check(layout.columns, policy.protocol)
    batch = Batch(layout.path, policy.protocol, date_order=date_order, layout=layout)
    read, lines = list(batch), batch.lines()
    sources = row_sources(store, (each for each in read if isinstance(each, Entry)))
    villages, today = store.villages.known(), store.clock.today()
    with store.session.reading(Permission.REVIEW) as db:
        accounts = [account.name for account in all_accounts(db)]
    workers = {names.key(name): name for name in (*store.search.workers(), *accounts)}
    known = {"village": villages, "worker": workers}
    new: dict[str, dict[str, str]] = {"village": {}, "worker": {}}

    def row(position: int, entry: Entry | BadRow) -> Row:
        progress(position / len(read))
        line = lines[position - 1]
        if isinstance(entry, BadRow):
            urgent = referral_despite(entry, policy)
            fault = _by_heading(entry.cause or say("{text}", text=entry.error), layout)
            return Row(line=line, fault=fault, action=urgent.action if urgent else None)
        labels = dict(entry.labels)
        spelt = {}
        for kind in known.keys() & labels.keys():
            key = names.key(labels[kind])
            spelt[kind] = known[kind].get(key) or new[kind].setdefault(key, labels[kind])
        # The village is stored as it was written, so that undoing a tidying reaches it.
        labels |= {kind: name for kind, name in spelt.items() if kind == "worker"}
        source, assessment = sources[position], assess(entry.answers, {}, policy)
        found = Row(
            line=line,
            entry=structs.replace(entry, labels=labels),
            village=spelt.get("village", ""),
            source=source,
            action=assessment.action,
            classes=tuple(each.label for each in assessment.classes),
            fault=_date_fault(entry.visit_date, today),
        )
        try:
            return structs.replace(found, saved=bool(store.screenings.saved_from(source)))
        except ErasedError as error:
            return Row(line=line, fault=error.message)

    rows = [row(position, entry) for position, entry in enumerate(read, 1)]
    rows = list(_without_doubles(store, rows))
    return Preview(rows, sorted(new["village"].values()), sorted(new["worker"].values()))


def import_register(
    store: Store,
    layout: Layout,
    shown: Preview,
    policy: Policy,
    language: str,
    *,
    close_stale: bool = False,
    progress: Progress = ignore_progress,
) -> Imported:
    """Saves the previewed rows that have no fault. If it is stopped, running it again goes on."""
    if not store.account.may(Permission.REVIEW):
        raise ForbiddenError
    _remember(store, layout.columns)
    stale = store.clock.today() - timedelta(STALE_DAYS)
    repeats: Counter[bool] = Counter()
    for entry, source in _sound(shown.rows, progress):
        visit, screening = screen_entry(entry, policy, language, {})
        earlier = _followed(store, entry)
        record, repeated = save_entry(
            store, entry, visit, screening, source=source, follows=earlier
        )
        record = save_outcome(store, entry, record)
        repeats[repeated] += 1
        # A referral stays open: only an answer closes one.
        lapsed = record.follow_up is not FollowUp.REFERRAL and record.due and record.due < stale
        if close_stale and lapsed and not repeated:
            store.screenings.close_follow_up(record.id, "From a paper register")
    return Imported(repeats[False], repeats[True], shown.faulty)


def _without_doubles(store: Store, rows: list[Row]) -> Iterator[Row]:
    """A visit may be typed twice, changed since an import, or be on a laptop as well as on paper.

    It is taken for one by its day and name, unless the village, number or age tell them apart.
    """
    new = {r.line: r.entry for r in rows if r.entry and r.entry.name and not (r.fault or r.saved)}
    days = [entry.visit_date for entry in new.values() if entry.visit_date]
    seen: dict[tuple[date | None, str], list[tuple[float, str, str]]] = defaultdict(list)
    for record in store.search.every(Filter(since=min(days), until=max(days))) if days else ():
        who, age = record.patient, record.screening.assessment.answers.age_months
        seen[record.at.date(), names.key(who.name)].append((age, who.village, who.clinic_number))
    double = say("This patient already has a visit on that day. If it is another, add to the name.")
    for row in rows:
        if entry := new.get(row.line):
            namesakes = seen[entry.visit_date, names.key(entry.name or "")]
            this = (entry.answers.age_months, row.village, entry.labels.get("clinic_number", ""))
            if any(_alike(this, other) for other in namesakes):
                yield structs.replace(row, fault=double)
                continue
            namesakes.append(this)
        yield row


def _alike(one: tuple[float, str, str], other: tuple[float, str, str]) -> bool:
    given = (pair for pair in zip(one[1:], other[1:], strict=True) if all(pair))
    return abs(one[0] - other[0]) < 12 and all(names.key(a) == names.key(b) for a, b in given)


def _followed(store: Store, entry: Entry) -> str | None:
    """The patient's last visit, if it was for the same illness."""
    if not (day := entry.visit_date) or not (patient := registered(store, entry)):
        return None
    visits = reversed(store.patients.visits(patient))
    return next((v.id for v in visits if 0 < (day - v.at.date()).days <= SAME_ILLNESS_DAYS), None)


def _sound(rows: Sequence[Row], progress: Progress) -> Iterator[tuple[Entry, str | None]]:
    """Oldest first, so that a patient's details end as the latest visit gave them."""
    sound = [(row.entry, row.source) for row in rows if row.entry and not row.fault]
    for done, each in enumerate(sorted(sound, key=lambda each: each[0].visit_date or date.min)):
        progress(done / len(sound))
        yield each


def _check(chosen: Sequence[Column], protocol: Protocol) -> None:
    fields = Counter(column.field for column in chosen if column.field)
    if undecided := [column.heading for column in chosen if column.field is None]:
        raise InputError(say("Say what the column “{name}” holds.", name=undecided[0]))
    if twice := [field for field, times in fields.items() if times > 1]:
        label = field_labels(protocol)[twice[0]]
        raise InputError(say("Two columns are given as: {name}.", name=label))
    if "visit_date" not in fields or fields.keys().isdisjoint((*AGE_NAMES, "birth_date")):
        raise InputError(say("Choose the columns with the date of the visit and the age."))


def _by_heading(fault: Message, layout: Layout) -> Message:
    """With the column called as the file calls it."""
    headings, values = {c.field: c.heading for c in layout.columns}, dict(fault.values)
    for key in values.keys() & {"name", "text"}:
        field, space, rest = str(values[key]).partition(" ")
        if field in headings:
            values[key] = headings[field] + space + rest
    return Message(fault.text, values)


def _date_fault(day: date | None, today: date) -> Message | None:
    if day is None:
        return say("The date of the visit is missing.")
    if not today - _OLDEST <= day <= today:
        return say("A visit cannot be dated {day}. Use the Gregorian calendar.", day=str(day))
    return None


def _remembered(store: Store) -> dict[str, str]:
    with store.session.reading(Permission.REVIEW) as db:
        return msgspec.json.decode(setting(db, _REMEMBERED) or "{}", type=dict[str, str])


def _remember(store: Store, chosen: Sequence[Column]) -> None:
    fields = _remembered(store) | {field_name(c.heading): c.field for c in chosen if c.examples}
    with store.session.writing(Permission.REVIEW) as db:
        set_setting(db, _REMEMBERED, msgspec.json.encode(fields).decode())
