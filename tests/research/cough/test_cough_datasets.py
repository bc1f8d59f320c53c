import json
from collections import Counter

import numpy as np
import pytest

from multisense.errors import InputError
from multisense.media import audio
from multisense.research.cough.datasets import decoded, list_clips
from multisense.research.cough.scores import recall_at_specificity
from multisense.worker import ignore_progress
from tests.pathways.cough.sounds import puffs

CLEAN = "file,label,subject\nclips/a.flac,normal,1\nclips/b.flac,abnormal,2\n"


def write(path, content=b""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def listed(path):
    return [(clip.path.name, clip.subject, clip.abnormal) for clip in list_clips([path])]


@pytest.fixture
def manifest(tmp_path):
    for name in "abcd":
        write(tmp_path / f"clips/{name}.flac")
    return tmp_path / "manifest.csv"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace(",", ";").replace("\n", "\r\n"),
        "March\n\nSubject, Label ,FILE\n1,Normal,clips\\a.flac\n,,\n2,ABNORMAL ,clips/b.flac",
    ],
)
def test_a_manifest_is_read_as_people_save_it(manifest, text):
    write(manifest, text)
    expected = [("a.flac", "1", False), ("b.flac", "2", True)]
    assert listed(manifest) == listed(manifest.parent) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN.replace("abnormal", "sick"), "row 3: the label is 'sick'"),
        (CLEAN.replace("b.flac", "gone.flac"), "row 3: there is no file"),
        (CLEAN.replace(",2", ""), "row 3: no subject"),
        (CLEAN.replace("file", "path"), "no column file"),
        (CLEAN.encode("utf-32"), "UTF-8"),
        ("file,label,subject\n", "lists no recordings"),
    ],
)
def test_a_faulty_manifest_is_refused_with_the_place(manifest, text, cause):
    write(manifest, text)
    with pytest.raises(InputError, match=cause):
        list_clips([manifest])


def test_the_coswara_release_gives_only_its_coughs(tmp_path):
    statuses = {"ann": "healthy", "bo": "positive_mild", "cy": "recovered_full"}
    for person, status in statuses.items():
        folder = tmp_path / "Extracted_data/20200413" / person
        write(folder / "metadata.json", json.dumps({"a": 30, "covid_status": status}))
        for name in ("cough-heavy", "cough-shallow", "._cough-heavy", "breathing-deep"):
            write(folder / f"{name}.wav")
    assert listed(tmp_path) == [
        (f"cough-{effort}.wav", person, abnormal)
        for person, abnormal in (("ann", False), ("bo", True), ("cy", None))
        for effort in ("heavy", "shallow")
    ]


def test_the_coughvid_release_gives_its_sure_coughs(tmp_path):
    folder = tmp_path / "coughvid_20211012"
    rows = ["0,a,0.99,healthy", "1,b,0.8,COVID-19", "2,c,0.9,", "3,d,0.1,symptomatic"]
    write(folder / "metadata_compiled.csv", "\n".join([",uuid,cough_detected,status", *rows]))
    for name in ("a.webm", "a.json", "b.ogg", "c.wav", "d.webm"):
        write(folder / name)
    assert listed(tmp_path) == [("a.webm", "a", False), ("b.ogg", "b", True), ("c.wav", "c", None)]


def test_copies_and_unusable_files_are_counted_and_left_out(manifest):
    write(manifest, CLEAN + "clips/c.flac,normal,3\nclips/d.flac,normal,4\n")
    for name, samples in {"a": puffs([0], 1), "b": puffs([0], 1), "c": np.zeros(999)}.items():
        write(manifest.parent / f"clips/{name}.flac", audio.to_flac(samples))
    left_out = Counter()
    kept = [clip.subject for clip, _ in decoded(list_clips([manifest]), left_out, ignore_progress)]
    assert kept == ["1"]
    assert list(left_out.values()) == [1, 1, 1]


def test_recall_is_read_where_88_of_100_normals_pass():
    scores = [*range(100), 86.5, 87.5, 50, 200]
    assert recall_at_specificity([0] * 100 + [1] * 4, scores) == 0.5
