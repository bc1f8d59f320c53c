"""Scores with their possible confounders, as `multisense audit` reads them."""

import csv
from collections.abc import Sequence
from pathlib import Path

from multisense.records.exports.line_list import csv_cell
from multisense.research.lung.analyses import Trial


def write_scores(path: Path, trials: Sequence[Trial]) -> None:
    rows = [
        {"patient": recording.person, "label": int(truth), "score": f"{chance:.6f}"}
        | {k: csv_cell(v) for k, v in {"dataset": recording.dataset, **recording.notes}.items()}
        for trial in trials
        for (recording, _), truth, chance in zip(
            trial.cases, trial.leads.truth, trial.chances, strict=True
        )
    ]
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, list(dict.fromkeys(name for row in rows for name in row)))
        table.writeheader()
        table.writerows(rows)
