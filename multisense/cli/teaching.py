"""`multisense teaching`: check a lesson, and gather and print a class's marks."""

from datetime import datetime
from pathlib import Path
from random import Random

import click
import msgspec

from multisense.cli.records_options import PATH, echo_table, overwrite_option, printable
from multisense.clinical.signals import Status
from multisense.language.catalogue import ENGLISH
from multisense.policy import site_policy
from multisense.records.folder import check_destination, store_folder
from multisense.teaching import mark_sheet, marks
from multisense.teaching.drill import class_and_action
from multisense.teaching.lesson import read_lesson
from multisense.teaching.questions import assess_cases, questions


@click.group()
def teaching() -> None:
    """Check a lesson, and gather and print marks. No account is needed."""


@teaching.command()
@click.argument("file", type=PATH)
def check(file: Path) -> None:
    """Name the first fault in a lesson, or give each case's result."""
    lesson = read_lesson(file, site_policy())
    policy = lesson.policy or site_policy()
    results = assess_cases(lesson.cases, policy)
    asked = len(questions(lesson.cases, results, Random(0)))
    lines = [f"{lesson.title}: {len(results)} cases, {asked} questions. {policy.protocol.name}."]
    for number, (case, result) in enumerate(zip(lesson.cases, results, strict=True), 1):
        lines.append(f"{number:3}. {case.title}: {class_and_action(result)}")
        refused = (s for s in result.signals.values() if s.status is Status.REFUSED)
        lines += [f"     {signal.label}: {signal.reason}" for signal in refused]
    click.echo("\n".join(map(printable, lines)))


@teaching.command()
@click.argument("places", metavar="FOLDER_OR_FILE...", nargs=-1, required=True, type=PATH)
def gather(places: tuple[Path, ...]) -> None:
    """Add the marks on a stick to this laptop's. Exits 1 if a file could not be read."""
    found = marks.gather(*places)
    click.echo(f"New attempts: {len(found.attempts)}.")
    _report(found)


@teaching.command("marks")
@click.argument("file", metavar="[FILE.pdf]", type=PATH, required=False)
@click.option("--language", default=ENGLISH, help="Of the PDF.")
@click.option("--json", "as_json", is_flag=True)
@overwrite_option
def show_marks(file: Path | None, language: str, as_json: bool, overwrite: bool) -> None:
    """List the marks by trainee and what the class got wrong most, or write them as a PDF."""
    found = marks.kept()
    trainees, mistakes = mark_sheet.trainees(found.attempts), mark_sheet.mistakes(found.attempts)
    if file:
        _write_pdf(found, file, language.lower(), overwrite)
    if as_json:
        click.echo(msgspec.json.encode({"trainees": trainees, "mistakes": mistakes}))
    elif not file:
        headings = zip(map(str, mark_sheet.TRAINEE_HEADINGS), (24, 10, 12, 16, 11, 8), strict=True)
        echo_table(dict(headings), (trainee.row() for trainee in trainees))
        click.echo()
        headings = zip(map(str, mark_sheet.MISTAKE_HEADINGS), (46, 9, 26, 26), strict=True)
        echo_table(dict(headings), (mistake.row() for mistake in mistakes))
    _report(found)


def _write_pdf(found: marks.Reading, file: Path, language: str, overwrite: bool) -> None:
    from multisense.gui.paper import date_writer, start_without_display, write_pdf

    check_destination(file, store_folder(), overwrite=overwrite)
    start_without_display()
    today = date_writer(language)(datetime.now().astimezone().date())
    write_pdf(mark_sheet.printout(found.attempts, language, today), file)


def _report(found: marks.Reading) -> None:
    if found.faults:
        raise click.ClickException("\n".join(map(printable, found.faults)))
