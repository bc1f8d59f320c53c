"""`multisense screen`: one visit or a batch file."""

import json
from collections.abc import Iterable
from contextlib import AbstractContextManager, ExitStack
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from msgspec import structs

from multisense import screening
from multisense.clinical.advice import DISCLAIMER
from multisense.clinical.assessment import format_score
from multisense.clinical.protocol_file import built_in
from multisense.intake.entries import BadRow, Entry, read_answers, read_batch
from multisense.intake.visits import screen_entry
from multisense.language.catalogue import ENGLISH, translator
from multisense.message import Translate
from multisense.policy import load_profile, site_policy
from multisense.report.narrative import Narrator, has_writer

if TYPE_CHECKING:
    from multisense.records.store import Store

_FILE = click.Path(path_type=Path, readable=False)


@click.command()
@click.option("--answers", type=_FILE, help="One visit's answers, as JSON.")
@click.option("--batch", type=_FILE, help="Many visits, as CSV or xlsx.")
@click.option("--xray", type=_FILE, help="A frontal chest X-ray.")
@click.option("--cough", type=_FILE, help="A recording of coughs.")
@click.option("--speech", type=_FILE, help="A recording of the spoken account.")
@click.option("--transcript", help="The spoken account, typed.")
@click.option("--lung", type=_FILE, help="A stethoscope recording.")
@click.option(
    "--rechecked",
    type=click.Choice([*built_in().signs, *built_in().numbers]),
    metavar="SIGN",
    multiple=True,
    help="A danger sign that was checked again after the account reported it.",
)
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
    entries = _entries(answers, batch, given, transcript, rechecked)
    language = language.lower()
    translate = translator(language)
    policy = site_policy()
    if weights:
        policy = structs.replace(policy, profile=load_profile(weights))
    options = {"language": speech_language, "patient": patient_voice}
    spoken = {name: value.lower() for name, value in options.items() if value}
    if batch and film_confirmed:
        raise click.UsageError("--film-confirmed is for one visit, not for a batch.")
    film = {"confirmed": True} if film_confirmed else {}
    by_pathway: dict[str, dict[str, Any]] = {"speech": spoken, "xray": film}
    failed = False
    with ExitStack() as stack:
        store = stack.enter_context(_signed_in()) if save else None
        narrates = (not batch if narrative is None else narrative) and has_writer()
        narrator = stack.enter_context(Narrator()) if narrates else None
        for entry in entries:
            if isinstance(entry, BadRow):
                failed = True
                line = _json(structs.asdict(entry)) if as_json else f"Error: {entry.error}"
                click.echo(line, err=not as_json)
                continue
            visit, result = screen_entry(entry, policy, language, by_pathway, rechecked)
            if narrator:
                summary = narrator.write(result.assessment, language).future.result()
                result = structs.replace(result, summary=summary)
            saved = _save(store, entry, visit, result, keep_recordings) if store else {}
            if as_json:
                click.echo(_json({"id": entry.id, **screening.as_result(result), **saved}))
            else:
                click.echo(_text(entry, result, saved, translate))
    if failed:
        raise SystemExit(1)


def _entries(
    answers: Path | None,
    batch: Path | None,
    files: dict[str, Path],
    transcript: str | None,
    rechecked: tuple[str, ...],
) -> Iterable[Entry | BadRow]:
    if batch and not answers:
        if files or transcript is not None or rechecked:
            raise click.UsageError("With --batch, files and transcripts go in the batch's columns.")
        rows = read_batch(batch)
        return chain([next(rows)], rows)  # A bad file is refused before a password is asked for.
    if batch or not answers:
        raise click.UsageError("Give either --answers or --batch.")
    if "speech" in files and transcript is not None:
        raise click.UsageError("Give either --speech or --transcript.")
    entry = read_answers(answers)
    if transcript is None and "speech" not in files:
        transcript = entry.transcript
    return [structs.replace(entry, files=entry.files | files, transcript=transcript)]


def _signed_in() -> "AbstractContextManager[Store]":
    from multisense.cli.records_access import signed_in

    return signed_in()


def _save(
    store: "Store", entry: Entry, visit: screening.Visit, result: screening.Screening, consent: bool
) -> dict[str, str]:
    from multisense.records.patient import Patient

    patient = Patient(name=entry.name or "")
    samples = {name: sample.parts() for name, sample in visit.samples.items()}
    record = store.screenings.save(
        result, samples, patient=patient, row_id=entry.id, consent=consent or None
    )
    return {"record_id": record.id}


def _json(result: dict[str, Any]) -> str:
    return json.dumps(result, allow_nan=False)


def _text(
    entry: Entry, result: screening.Screening, saved: dict[str, str], translate: Translate
) -> str:
    assessment = result.assessment
    fusion = assessment.fusion
    who = "".join(c for c in f"{entry.id or ''} {entry.name or ''}" if c.isprintable()).strip()
    lines = [f"== {who} =="] if who else []
    lines += [result.summary.text, "", f"{'':10}{'status':14}{'score':>6}{'weight':>8}{'adds':>6}"]
    for name, signal in assessment.signals.items():
        score = "-" if signal.score is None else format_score(signal.score)
        shares = (fusion.weights.get(name), fusion.contributions.get(name))
        weight, adds = ("-" if x is None else f"{x:.2f}" for x in shares)
        lines.append(f"{name:10}{signal.status:14}{score:>6}{weight:>8}{adds:>6}")
    lines += [
        "",
        DISCLAIMER.render(translate),
        *(f"Saved as {record}." for record in saved.values()),
    ]
    return "\n".join(lines) + "\n"
