import csv
from collections import defaultdict

import numpy as np
import pytest
from click.testing import CliRunner
from sklearn.metrics import f1_score

from multisense.cli.main import multisense
from multisense.errors import InputError
from multisense.research import metrics
from multisense.research.xray.domains import DOMAINS
from multisense.research.xray.films import in_split, read_films
from tests.drawn_films import drawn_film, encoded, write_film_folder


@pytest.fixture
def folder(tmp_path):
    return write_film_folder(tmp_path / "films")


def test_ece_is_the_gap_between_confidence_and_accuracy():
    assert metrics.top_label_ece([1, 1, 0, 0], [0.9, 0.9, 0.9, 0.1]) == pytest.approx(0.15)


def test_macro_f1_is_scikit_learns():
    labels, predicted = np.random.default_rng(0).random((2, 50)) < 0.3
    expected = f1_score(labels, predicted, average="macro")
    assert metrics.macro_f1(labels.astype(int), predicted) == pytest.approx(expected)


def test_a_manifest_as_a_spreadsheet_saves_it_reads_the_same(folder):
    clean, manifest = read_films(folder), folder / "manifest.csv"
    text = manifest.read_text().replace(",", ";").replace("label", "Label ").replace(";24", ";24,0")
    manifest.write_bytes((text.replace("normal", "NORMAL") + ";;;\n").encode("utf-8-sig"))
    assert [(f.source, f.label, f.age_months, f.split) for f in read_films(folder)] == [
        (f.source, f.label, f.age_months, f.split) for f in clean
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1.png,pneumonia", "1.png,pnuemonia", "row 3: the label 'pnuemonia'"),
        ("p2,24", "p2,-1", "row 4: age_months"),
        ("0.png", "lost.png", "row 2: there is no file"),
        ("p7,24", "p7,2,5", "row 9: column 5 has a value"),
        ("label", "class", "column label"),
    ],
)
def test_a_bad_manifest_names_the_row(folder, old, new, message):
    manifest = folder / "manifest.csv"
    manifest.write_text(manifest.read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        read_films(folder)


def test_the_kaggle_layout_keeps_test_patients_out_of_training(tmp_path):
    for name in (
        "train/NORMAL/IM-0001-0001.jpeg",
        "chest_xray/train/NORMAL/IM-0001-0001.jpeg",
        "train/NORMAL/._IM-0001-0001.jpeg",
        "train/PNEUMONIA/person1_virus_1.jpeg",
        "test/PNEUMONIA/person1_virus_2.jpeg",
    ):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(encoded(drawn_film(), "JPEG"))
    assert [(f.patient, f.label, f.split == "test") for f in read_films(tmp_path)] == [
        ("person1_virus", "pneumonia", True),
        ("IM-0001", "normal", False),
    ]


def test_medmnist_is_read_with_its_test_split(tmp_path):
    parts = {"images": np.zeros((2, 28, 28), np.uint8), "labels": np.array([[0], [1]])}
    arrays = {f"{s}_{name}": a for s in ("train", "val", "test") for name, a in parts.items()}
    np.savez(tmp_path / "set.npz", **arrays)
    tested = in_split(read_films(tmp_path / "set.npz"), None)
    assert [film.label for film in tested] == ["normal", "pneumonia"]
    assert tested[0].pixels().shape == (224, 224)


@pytest.mark.parametrize("name", ["kermany", "nih"])
def test_no_real_patient_or_duplicate_is_in_two_splits(data, name):
    splits = defaultdict(set)
    for film in read_films(data / "xray" / name):
        splits[film.patient].add(film.split)
        splits["image", film.row.get("duplicate_group") or film.source].add(film.split)
    assert set(map(frozenset, splits.values())) == {
        frozenset([split]) for split in ("train", "validation", "test")
    }


@pytest.mark.parametrize("name", list(DOMAINS)[1:])
def test_each_domain_changes_the_film_repeatably(name):
    first, second = (DOMAINS[name](drawn_film(), np.random.default_rng(1)) for _ in range(2))
    assert np.array_equal(first, second)
    assert not np.array_equal(first, drawn_film())


def test_evaluate_writes_tables_plots_and_predictions(folder, tmp_path):
    out = tmp_path / "out"
    options = ["--out", str(out), "--resamples", "5", "--paper-only"]
    result = CliRunner().invoke(multisense, ["evaluate", "xray", str(folder), *options])
    assert result.exit_code == 0, result.output
    with (out / "children-predictions.csv").open() as file:
        rows = list(csv.DictReader(file))
    area = metrics.auroc([int(r["label"]) for r in rows], [float(r["score"]) for r in rows])
    lines = (out / "report.md").read_text(encoding="utf-8").splitlines()
    table = {
        cells[1]: cells for line in lines if len(cells := line.replace(" ", "").split("|")) > 1
    }
    assert table["clean"][5].startswith(f"{area:.3f}")
    assert {"overall", "blur", "noise", "contrast"} < set(table)
    for plot in ("roc", "reliability"):
        assert (out / f"children-{plot}.png").read_bytes().startswith(b"\x89PNG")
