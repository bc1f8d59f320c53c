"""The limits that docs/ states, each tried by the real command under a cap on memory and time."""

import json
import os
import subprocess
import sys
import wave
import zipfile

import openpyxl
import pytest
from PIL import Image

from tests.mutations import unzipped, zipped
from tests.packs.test_pack_transfer import SPEECH

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")

MB = 1_000_000
CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_DATA, (600_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
from multisense.cli.main import main
main()
"""
SCREEN = ("screen", "--json", "--answers", "answers.json")


@pytest.fixture(autouse=True)
def in_a_folder_with_answers(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "answers.json").write_text('{"age_months": 30, "convulsions": "yes"}')


def run(*arguments):
    done = subprocess.run(
        [sys.executable, "-c", CAPPED, *arguments],
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # Its buffers grow with the cores.
        capture_output=True,
        text=True,
    )
    assert done.returncode >= 0, "it ran into a cap"
    assert "Traceback" not in done.stderr, done.stderr
    return done


def of_size(size):
    def write(path):
        with path.open("wb") as file:
            file.truncate(size)

    return write


def holding(text, then="", times=0):
    return lambda path: path.write_text(text + then * times)


def silence(seconds):
    def write(path):
        with wave.open(str(path), "wb") as sound:
            sound.setparams((1, 2, 8000, 0, "NONE", ""))
            sound.writeframes(bytes(2 * 8000 * seconds))

    return write


def large_once_unpacked(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(100 * MB + 1))


def row_far_down(path):
    workbook = openpyxl.Workbook()
    for row in (["age_years"], [3]):
        workbook.active.append(row)
    workbook.save(path)
    parts, sheet = unzipped(path), "xl/worksheets/sheet1.xml"
    parts[sheet] = parts[sheet].replace(b'<row r="2"', b'<row r="9999999999"')
    path.write_bytes(zipped(parts))


def pack_of_a_terabyte(path):
    listed = {name: {"size": 10**12, "sha256": ""} for name in SPEECH}
    listing = {"format": 1, "name": "speech", "source": "", "licence": "", "files": listed}
    path.write_bytes(zipped({"pack.json": json.dumps(listing)}))


BATCH = ("screen", "--batch")
FILES = {
    "answers.json": (SCREEN[:-1], of_size(MB + 1), "limit of 1 MB"),
    "name.json": (
        SCREEN[:-1],
        holding(json.dumps({"age_years": 3, "name": "x" * 201})),
        "200 characters",
    ),
    "weights.toml": ((*SCREEN, "--weights"), of_size(100_001), "limit of 100"),
    "visits.csv": (BATCH, of_size(100 * MB + 1), "limit of 100 MB"),
    "visits.xlsx": (BATCH, large_once_unpacked, "limit of 100 MB"),
    "late-header.csv": (BATCH, holding("title\n" * 50 + "age_years\n3\n"), "first 50 rows"),
    "long-row.csv": (BATCH, holding("age_years\n", ",", 60 * MB), "row 2"),
    "tall-row.csv": (BATCH, holding("age_years\n", '"ab\n",', 10 * MB), "1,000,000 characters"),
    "wide-row.csv": (BATCH, holding("age_years\n3", ",", 16_384), "16,384 cells"),
    "far-row.xlsx": (BATCH, row_far_down, "row past 1,048,576"),
    "scores.csv": (("audit",), of_size(100 * MB + 1), "limit of 100 MB"),
    "speech.mspack": (("models", "import"), pack_of_a_terabyte, "at most"),
    "sw.po": (("languages", "check"), of_size(2 * MB + 1), "limit of 2 MB"),
    "sentences.csv": (
        ("models", "check", "--language", "fr", "--test-file"),
        of_size(5 * MB + 1),
        "limit of 5 MB",
    ),
    "tasks.toml": (("lung", "chest.wav", "--tasks"), of_size(200_001), "limit of 200 kB"),
}
SAMPLES = {
    "large.png": ("xray", of_size(200 * MB + 1), "limit of 200 MB"),
    "wide.png": ("xray", lambda path: Image.new("1", (8125, 8001)).save(path), "65 megapixels"),
    "cough.wav": ("cough", silence(62), "longer than 60 seconds"),
    "chest.wav": ("lung", silence(122), "longer than 2 minutes"),
    "account.wav": ("speech", silence(20 * 60 + 2), "longer than 20 minutes"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_over_its_limit_is_refused(tmp_path, name):
    command, write, named = FILES[name]
    write(tmp_path / name)
    done = run(*command, name)
    assert done.returncode == 1
    assert named in done.stdout + done.stderr


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_over_its_limit_is_refused_and_the_advice_still_comes(tmp_path, name):
    pathway, write, named = SAMPLES[name]
    write(tmp_path / name)
    result = json.loads(run(*SCREEN, f"--{pathway}", name).stdout)
    assert result["band"] == "URGENT"
    assert named in result["signals"][pathway]["reason"]


@pytest.mark.parametrize("phrase", ["no fever, cough and ", "not ", "a", "fever? no. "])
def test_the_longest_transcript_is_read_within_the_caps(phrase):
    text = ("She has a wheeze. " + phrase * 100_000)[:100_000]
    result = json.loads(run(*SCREEN, "--transcript", text).stdout)
    assert result["signals"]["speech"]["findings"]["wheeze"] == "affirmed"


def test_the_largest_picture_is_read_within_the_caps():
    Image.new("RGBA", (8125, 8000), "grey").save("blank.png", compress_level=1)
    reason = json.loads(run(*SCREEN, "--xray", "blank.png").stdout)["signals"]["xray"]["reason"]
    assert "chest X-ray" in reason
