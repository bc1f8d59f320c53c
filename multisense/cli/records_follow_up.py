"""The `records` commands for what comes after the advice."""

from datetime import date
from pathlib import Path
from typing import Any

import click

from multisense.cli.records_access import signed_in
from multisense.cli.records_options import (
    PATH,
    Day,
    OneOf,
    as_json_option,
    echo_json,
    echo_records,
    echo_rest,
    echo_standing,
    echo_table,
    filtered,
    limit_option,
    marked_name,
    offset_option,
    overwrite_option,
    screening_argument,
)
from multisense.clinic.route_list import route_list
from multisense.clinic.work import Task, todays_work
from multisense.errors import InputError
from multisense.language.catalogue import ENGLISH
from multisense.records.events import Arrival, Course, Diagnosis
from multisense.records.folder import check_destination
from multisense.records.history import steps
from multisense.records.letterhead import letterhead
from multisense.records.record import as_json
from multisense.records.screenings import NewCourse
from multisense.records.search import Filter


class CourseOrNone(click.Choice[str]):
    def __init__(self) -> None:
        super().__init__([*(course.value for course in Course), "none"], case_sensitive=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        chosen = super().convert(value, param, ctx)
        return "" if chosen == "none" else Course(chosen)


course_option = click.option("--course", type=CourseOrNone(), help="none takes it back.")


@click.command()
@filtered
@click.option("--task", "tasks", type=OneOf(Task), multiple=True)
@limit_option
@offset_option
@as_json_option
def today(wanted: Filter, tasks: tuple[Task, ...], limit: int, offset: int, as_lines: bool) -> None:
    """Today's work, most urgent first: referrals, messages, checks, unfinished visits."""
    with signed_in() as store:
        work = todays_work(store, wanted, tasks or tuple(Task), offset, limit)
    rows = []
    for job in work.items:
        record, patient = job.record, job.record.patient
        if as_lines:
            echo_json({"task": job.task} | as_json(record))
        who = (marked_name(record), patient.village, patient.caregiver, patient.phone)
        rows.append((job.task, record.code, *who, job.detail(work.day)))
    if not as_lines:
        widths = {"task": 10, "code": 9, "name": 20, "village": 12, "caregiver": 16, "phone": 13}
        echo_table(widths | {"": 0}, rows)
    echo_rest(len(work.items), work.total)


@click.command("route-list")
@click.argument("file", metavar="FILE.pdf", type=PATH)
@filtered
@click.option("--language", default=ENGLISH, metavar="CODE")
@overwrite_option
def write_route_list(file: Path, wanted: Filter, language: str, overwrite: bool) -> None:
    """Write today's home visits as a PDF, village by village."""
    from multisense.gui.paper import date_writer, start_without_display, write_pdf

    with signed_in() as store:
        check_destination(file, store.session.folder, overwrite=overwrite)
        start_without_display()
        page = route_list(store, wanted, language.lower(), date_writer(language.lower()))
        write_pdf(page, file, letterhead(store).paper)


@click.command("follow-ups")
@click.option("--by", type=Day(), help="Due on or before this day.  [default: today]")
@filtered
@limit_option
@offset_option
@as_json_option
def follow_ups(by: date | None, wanted: Filter, limit: int, offset: int, as_lines: bool) -> None:
    """Referrals, treatment checks and unfinished visits that are due or overdue."""
    with signed_in() as store:
        page = store.search.follow_ups(by, offset, limit, wanted)
        echo_records(page.items, as_lines=as_lines)
        echo_rest(len(page.items), page.total)


@click.command()
@screening_argument
@click.argument("answer", type=OneOf(Arrival))
@click.option("--note", help="Such as why the patient did not go.")
@click.option("--diagnosis", type=OneOf(Diagnosis), help="The hospital's.")
@click.option("--treatment", help="The hospital's.")
@course_option
def referral(screening_id: str, answer: Arrival, **told: Any) -> None:
    """Record what came of a referral. Unless the patient arrived, it is due again tomorrow."""
    with signed_in() as store:
        echo_standing(store.screenings.answer_referral(screening_id, answer, **told))


@click.command()
@screening_argument
@click.argument("diagnosis", type=OneOf(Diagnosis), required=False)
@course_option
@click.option("--icd10", metavar="CODE", help="Such as J18.9.")
@click.option("--note")
def outcome(screening_id: str, **told: Any) -> None:
    """Record the confirmed outcome. What is not given stays as it is."""
    if all(part is None for part in told.values()):
        raise click.UsageError("Give a diagnosis, or one of the options.")
    with signed_in() as store:
        echo_standing(store.screenings.confirm_outcome(screening_id, **told))


@click.command("course")
@screening_argument
@click.argument("course", type=CourseOrNone())
def record_course(screening_id: str, course: NewCourse) -> None:
    """Report a recovery, an admission or a death, which closes the follow-up."""
    with signed_in() as store:
        echo_standing(store.screenings.record_course(screening_id, course))


@click.command()
@screening_argument
@click.argument("step_ids", metavar="[STEP]...", nargs=-1)
@click.option("--undo", is_flag=True, help="They were not given after all.")
def given(screening_id: str, step_ids: tuple[str, ...], undo: bool) -> None:
    """Record medicines or steps of first aid as given, and list them all."""
    with signed_in() as store:
        record = store.screenings.open(screening_id)
        known = dict.fromkeys(record.given, "") | steps(record)
        if unknown := [step for step in step_ids if step not in known]:
            raise InputError(f"There is no step {unknown[0]!r}. There are: {', '.join(known)}.")
        for step in step_ids:
            record = store.screenings.record_given(record.id, step, not undo)
    times = {step: f"{at:%Y-%m-%d %H:%M}" for step, at in record.given.items()}
    rows = ((step, times.get(step), text) for step, text in known.items())
    echo_table({"step": 20, "given": 16, "": 0}, rows)


@click.command()
@screening_argument
def acknowledge(screening_id: str) -> None:
    """Mark the reviewer's messages on a screening as read."""
    with signed_in() as store:
        echo_standing(store.screenings.acknowledge(screening_id))


@click.command("close-follow-up")
@screening_argument
@click.argument("reason")
def close_follow_up(screening_id: str, reason: str) -> None:
    """Take a patient who will not be seen again off the list."""
    with signed_in() as store:
        echo_standing(store.screenings.close_follow_up(screening_id, reason))


COMMANDS = [
    *(today, write_route_list, follow_ups, referral, outcome, record_course, given),
    *(acknowledge, close_follow_up),
]
