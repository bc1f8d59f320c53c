import re
from collections import Counter

import numpy as np
import pytest

from multisense.clinical.icd10 import tidy
from multisense.errors import InputError
from multisense.pathways.voice.cascade import TASKS, TERMINALS, Routes
from multisense.pathways.voice.patient import Recipe
from multisense.research.voice import cache, extraction, routing, splits, tasks
from multisense.research.voice.extraction import extract
from multisense.research.voice.manifest import read_manifest
from multisense.research.voice.simulation import simulate
from tests.pathways.voice.voices import recording

RECIPE = Recipe(("librosa",), shortest_s=1)


@pytest.mark.parametrize(
    ("code", "sides", "terminal"),
    [
        ("J18.9", "111111..00.", "pneumonia"),
        ("J13", "111111..001", "pneumonia"),
        ("J12.1", "111111..000", "pneumonia"),
        ("J12.82", "111111..01.", "pneumonia"),
        ("J11.00", "111.....100", "pneumonia"),
        ("J20.9", "111100..00.", "bronchitis"),
        ("J22", "1111.0..00.", "bronchitis"),
        ("J01.90", "1110..1.00.", "sinusitis"),
        ("J02.0", "1110..01001", "strep"),
        ("J02.9", "1110..0000.", "other_infection"),
        ("U07.1", "111.....01.", "other_infection"),
        ("R05.9", "..0........", "mimic"),
        ("J44.9", ".0.........", "chronic"),
        ("K21.9", "0..........", "non_respiratory"),
        ("I10", "...........", None),
    ],
)
def test_a_code_takes_its_side_in_b00_to_b10(code, sides, terminal):
    assert "".join("01."[tasks.rules().label(task, code)] for task in TASKS) == sides
    assert (*TERMINALS, None)[tasks.rules().terminal(code)] == terminal


def test_the_rules_name_only_codes_and_groups_that_exist():
    rules = tasks.rules()
    entries = {entry.removeprefix("-") for group in rules.groups.values() for entry in group}
    for entry in entries - rules.groups.keys():
        assert re.fullmatch(r"[A-Z]\d\d(-[A-Z]\d\d|\.\w+)?", entry)
    sides = {side for task in rules.tasks.values() for side in (task.positive, task.negative)}
    assert sides | set(rules.terminals.values()) <= rules.groups.keys()
    assert (tuple(rules.tasks), set(rules.terminals)) == (TASKS, set(TERMINALS))


def test_codes_as_people_type_them():
    assert {tidy(text) for text in ("J18.9", " j189 ", "J18,9", "J 18.9")} == {"J18.9"}
    with pytest.raises(InputError, match="not an ICD-10 code"):
        tidy("pneumonia")


def test_splits_are_balanced_and_leak_no_patient():
    corpus = simulate(3000).corpus
    # A patient may come back with another illness.
    corpus.codes[::7] = np.random.default_rng(0).permutation(corpus.codes[::7]).tolist()
    vars(corpus).pop("labels")
    found = splits.split_tasks(corpus)
    unseen = np.flatnonzero(~splits.seen(corpus, found))
    cohort = splits.cascade_cohort(corpus, unseen)
    assert tuple(found) == TASKS
    for task, split in found.items():
        labels = corpus.labels[task][np.concatenate([split.learn, split.test])]
        assert labels.mean() == 0.5
        learn, test = set(corpus.patient_of[split.learn]), set(corpus.patient_of[split.test])
        assert len(test) / len(learn | test) == pytest.approx(0.3, abs=0.01)
        assert learn.isdisjoint(test) and learn.isdisjoint(corpus.patient_of[unseen])
        for train, develop in map(split.fold, range(5)):
            assert set(corpus.patient_of[train]).isdisjoint(corpus.patient_of[develop])
    assert len(set(corpus.patient_of[cohort])) == len(cohort)
    counts = np.bincount(corpus.terminals[cohort])
    assert counts.min() > 40 and counts.max() == 108


def test_perfect_gates_always_arrive_and_random_gates_one_time_in_eight():
    corpus = simulate(1000).corpus
    rows = splits.cascade_cohort(corpus, np.arange(1000))
    truth = np.column_stack([corpus.labels[task][rows] for task in TASKS])
    truth[:, :2] = truth[:, :2] != 0  # What the first two tasks never met must pass them.
    truth[:, 3][np.isin(np.array(corpus.codes)[rows], ["J11.1", "U07.1"])] = 0
    perfect = routing.Outputs(np.where(truth == 1, 0.999, 0.001), np.full(11, 0.5))
    found = routing.compare(corpus, rows, Routes.to(np.ones(8, bool)), perfect, perfect)
    assert found.pop("random gates").terminal == pytest.approx(1 / 8, abs=0.005)
    assert [each.both for each in found.values()] == pytest.approx([1, 1, 1])


@pytest.fixture
def listed(tmp_path):
    for name, seed in zip("abcd", (0, 1, 3, 0), strict=True):
        (tmp_path / f"{name}.flac").write_bytes(recording(seed, ill=False))
    (tmp_path / "broken.flac").write_bytes(b"no audio")

    def listed(*rows, header="file,patient,icd10,age"):
        (tmp_path / "manifest.csv").write_text("\n".join([header, *rows]), encoding="utf-8")
        return read_manifest(tmp_path)

    return listed


def test_what_cannot_be_used_is_counted_by_cause(listed):
    recordings = listed(
        *("a.flac;P1;j189;30,5;F", "b.flac;p1;J20;31;F", "d.flac;p2;J20;30;M"),
        *("c.flac;p3;J20;9;M", "c.flac;p4;I10;40;M", "c.flac;p5;;40;M", "broken.flac;p6;J20;40;M"),
        header="\ufeffFile;Subject;ICD-10;Age (years);Gender",
    )
    left_out = Counter()
    corpus = extract(recordings, RECIPE, left_out, jobs=1)
    assert (corpus.codes, corpus.patient_of.tolist()) == (["J18.9", "J20"], [0, 0])
    assert corpus.confounders == {"age": [30.5, 31], "sex": ["F", "F"]}
    assert list(left_out.values()) == [1] * 5
    assert "It is a copy of another recording." in left_out


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("x.flac,p,J18,30", "no file 'x.flac'"),
        ("a.flac,,J18,30", "patient is empty"),
        ("a.flac,p,flu,30", "not an ICD-10 code"),
        ("a.flac,p,J18", "age is empty"),
        ("a.flac,p,J18,9,30", "but no heading"),
    ],
)
def test_a_bad_row_is_named(listed, row, cause):
    with pytest.raises(InputError, match=f"row 2.*{cause}"):
        listed(row)


def test_features_are_computed_once_in_parallel_and_sealed(listed, home, monkeypatch):
    recordings = listed("a.flac,1,J18,30", "b.flac,2,J18,30", "c.flac,3,J20,30")
    first = extract(recordings, RECIPE, Counter(), jobs=2).features
    assert [path.name for path in home.iterdir() if path.is_file()] == [cache.FILE]
    assert first[0, :4].tobytes() not in (home / cache.FILE).read_bytes()
    monkeypatch.setattr(extraction, "_one", lambda *_: "Not in the cache.")
    np.testing.assert_array_equal(extract(recordings, RECIPE, Counter(), jobs=1).features, first)
    with pytest.raises(InputError, match="3 left out: Not in the cache"):
        extract(recordings, Recipe(("librosa",), shortest_s=2), Counter(), jobs=1)
