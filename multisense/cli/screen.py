"""`multisense screen`: one visit or a batch file."""

import json
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import click
from msgspec import structs

from multisense import screening
from multisense.clinical import protocol_file
from multisense.clinical.advice import DISCLAIMER
from multisense.clinical.assessment import Policy, format_score
from multisense.errors import InputError
from multisense.intake.entries import BadRow, Batch, Entry, read_visit
from multisense.intake.visits import first_aid_despite, referral_despite, screen_entry
from multisense.language.catalogue import ENGLISH, translator
from multisense.message import Translate
from multisense.pathways.registry import PATHWAYS
from multisense.policy import default_policy, load_profile, site_policy
from multisense.report.narrative import Narrator, has_writer
from multisense.tables.dates import DATE_ORDERS, DateOrder
from multisense.tables.values import quoted

_FILE = click.Path(path_type=Path, readable=False)


def _file_options(command: Callable[..., None]) -> Callable[..., None]:
    for name, pathway in reversed(PATHWAYS.items()):
        if pathway.option_help:
            command = click.option(f"--{name}", type=_FILE, help=pathway.option_help)(command)
    return command


@click.command()
@click.option("--answers", type=_FILE, help="One visit's answers, as JSON.")
@click.option("--batch", type=_FILE, help="Many visits, as CSV or xlsx.")
@_file_options
@click.option("--transcript", help="The spoken account, typed.")
@click.option(
    "--rechecked",
    metavar="NAME",
    multiple=True,
    help="A sign checked again after the account reported it, or a reading taken twice.",
)
@click.option("--ignore", metavar="COLUMN", multiple=True, help="A column to pass over.")
@click.option(
    "--date-order", type=click.Choice(DATE_ORDERS), help="Where the file's dates do not show it."
)
@click.option("--encoding", help="Of a CSV in a code page, such as windows-1256.")
@click.option("--protocol", type=_FILE, metavar="FILE.toml", help="In place of the site's.")
@click.option(
    "--film-confirmed",
    is_flag=True,
    help="The X-ray is this patient's, although its age or sex was questioned.",
)
@click.option("--weights", metavar="PRESET|FILE.toml", help="Default: the site's policy.")
@click.option("--language", default=ENGLISH, metavar="CODE", help="Of the summary.")
@click.option("--speech-language", metavar="CODE", help="Of the account. Default: detect it.")
@click.option(
    "--patient-voice",
    type=click.Choice(["first", "second", "all"]),
    help="Which speaker is the patient, for a site's voice model. Default: work it out.",
)
@click.option(
    "--narrative/--no-narrative",
    default=None,
    help="Wait for an installed language model's summary. Default: yes, but not in a batch.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each visit.")
@click.option("--save", is_flag=True, help="Store each screening before printing it.")
@click.option("--keep-recordings", is_flag=True, help="With --save: there is consent to keep them.")
def screen(
    answers: Path | None,
    batch: Path | None,
    transcript: str | None,
    rechecked: tuple[str, ...],
    ignore: tuple[str, ...],
    date_order: DateOrder | None,
    encoding: str | None,
    protocol: Path | None,
    film_confirmed: bool,
    weights: str | None,
    language: str,
    speech_language: str | None,
    patient_voice: str | None,
    narrative: bool | None,
    as_json: bool,
    save: bool,
    keep_recordings: bool,
    **files: Path | None,
) -> None:
    """Screen one visit, or every row of a batch file."""
    given = {name: path for name, path in files.items() if path}
    if bool(batch) == bool(answers):
        raise click.UsageError("Give either --answers or --batch.")
    if batch and (given or transcript is not None or rechecked or film_confirmed):
        raise click.UsageError(
            "With --batch, files and transcripts go in the batch's columns. "
            "--rechecked and --film-confirmed are for one visit."
        )
    if "speech" in given and transcript is not None:
        raise click.UsageError("Give either --speech or --transcript.")
    language = language.lower()
    translate, (policy, fault) = translator(language), _policy(weights, protocol)
    if unknown := [name for name in rechecked if name not in policy.protocol.question]:
        raise click.UsageError(f"--rechecked: there is no question {quoted(unknown[0])}.")
    entries: Iterable[Entry | BadRow] = ()
    if batch:
        entries = Batch(batch, policy.protocol, ignore, date_order, encoding)
        if entries.encoding_assumed:
            click.echo("Read as Windows-1252. If names look wrong, give --encoding.", err=True)
    elif answers:
        entry = read_visit(answers, policy.protocol, ignore, date_order, encoding)
        entries = [_with_options(entry, given, transcript)]
    if fault:  # The site's rules are unknown, but the guideline's referrals hold everywhere.
        entries = [
            BadRow(each.id, fault, dict(each.answers)) if isinstance(each, Entry) else each
            for each in entries
        ]
    spoken = {"language": speech_language, "patient": patient_voice}
    options: dict[str, dict[str, Any]] = {
        "speech": {name: value.lower() for name, value in spoken.items() if value},
        "xray": {"confirmed": True} if film_confirmed else {},
    }
    failed = reported = False
    with ExitStack() as stack:
        saving = None
        if save:
            from multisense.cli.screen_saving import Saving

            rows = (entry for entry in entries if isinstance(entry, Entry))
            saving = stack.enter_context(closing(Saving(rows if batch else None, keep_recordings)))
        narrates = (not batch if narrative is None else narrative) and has_writer()
        narrator = stack.enter_context(Narrator()) if narrates else None
        for entry in entries:
            if isinstance(entry, BadRow):
                failed = True
                _echo_bad_row(entry, policy, translate, as_json=as_json, alone=not batch)
                continue
            if entry.passed_over and not reported:
                reported = True
                click.echo(f"Not read: {', '.join(map(quoted, entry.passed_over))}.", err=True)
            visit, result = screen_entry(entry, policy, language, options, rechecked)
            if narrator:
                summary = narrator.write(result.assessment, language).future.result()
                result = structs.replace(result, summary=summary)
            saved = saving.save(entry, visit, result) if saving else {}
            failed |= "save_error" in saved
            if as_json:
                unread = {"passed_over": entry.passed_over} if entry.passed_over else {}
                click.echo(
                    _json({"id": entry.id, **screening.as_result(result), **unread, **saved})
                )
            else:
                click.echo(_text(entry, result, saved, translate))
            if "save_error" in saved and (as_json or not batch):
                click.echo(f"Error: not saved. {saved['save_error']}", err=True)
    if failed:
        raise SystemExit(1)


def _policy(weights: str | None, protocol: Path | None) -> tuple[Policy, str]:
    """The policy, and what is wrong if the built-in one stands in for the site's."""
    try:
        policy, fault = site_policy(), ""
    except InputError as error:
        policy, fault = default_policy(), str(error)
    if weights:
        policy = structs.replace(policy, profile=load_profile(weights))
    if protocol:
        policy = structs.replace(policy, protocol_file=protocol_file.read(protocol))
    return policy, fault


def _with_options(
    entry: Entry | BadRow, files: dict[str, Path], transcript: str | None
) -> Entry | BadRow:
    if isinstance(entry, BadRow):
        return entry
    if transcript is None and "speech" not in files:
        transcript = entry.transcript
    return structs.replace(entry, files=entry.files | files, transcript=transcript)


def _echo_bad_row(
    row: BadRow, policy: Policy, translate: Translate, *, as_json: bool, alone: bool
) -> None:
    line: dict[str, Any] = {"id": row.id, "error": row.error}
    if alone or not as_json:
        click.echo(f"Error: {row.error}", err=True)
    if referral := referral_despite(row, policy):
        reasons = [reason.text for reason in referral.reasons if reason.band is referral.band]
        steps = [step.text for step in first_aid_despite(row, policy)]
        line |= {"band": referral.band.value, "action": referral.action.value}
        line |= {"reasons": list(map(str, reasons)), "advice": list(map(str, steps))}
        if not as_json:
            said = " ".join(text.render(translate) for text in (*reasons, *steps))
            click.echo(f"{_heading(row.id)}{referral.action.label.render(translate)}. {said}\n")
    if as_json and (referral or not alone):
        click.echo(_json(line))


def _heading(*labels: str | None) -> str:
    who = "".join(c for c in " ".join(filter(None, labels)) if c.isprintable())
    return f"== {who} ==\n" if who else ""


def _json(result: dict[str, Any]) -> str:
    return json.dumps(result, allow_nan=False)


def _text(
    entry: Entry, result: screening.Screening, saved: dict[str, Any], translate: Translate
) -> str:
    assessment = result.assessment
    fusion = assessment.fusion
    lines = [_heading(entry.id, entry.name) + result.summary.text, ""]
    lines.append(f"{'':10}{'status':14}{'score':>6}{'weight':>8}{'adds':>6}")
    for name, signal in assessment.signals.items():
        score = "-" if signal.score is None else format_score(signal.score)
        shares = (fusion.weights.get(name), fusion.contributions.get(name))
        weight, adds = ("-" if x is None else f"{x:.2f}" for x in shares)
        lines.append(f"{name:10}{signal.status:14}{score:>6}{weight:>8}{adds:>6}")
    lines += ["", DISCLAIMER.render(translate)]
    if saved.get("saved"):
        before = "Already saved" if saved["already_saved"] else "Saved"
        lines.append(f"{before} as {saved['record_id']}. {saved.get('save_error', '')}".strip())
    elif saved:
        lines.append(f"NOT SAVED. {saved['save_error']}")
    return "\n".join(lines) + "\n"
