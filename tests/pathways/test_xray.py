import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from multisense.clinical.signals import Status
from multisense.media.boxes import mirrored
from multisense.media.images import read_grey
from multisense.pathways import registry
from multisense.pathways.sample import Sample
from multisense.pathways.xray import SHIPPED, prepare
from multisense.pathways.xray.lettering import without_lettering
from multisense.pathways.xray.model import Model
from multisense.research.xray.arrivals import ARRIVALS, HALVES
from multisense.research.xray.domains import DOMAINS
from tests.drawn_films import dicom, drawn_film, encoded

NORMAL, ILL = "normal/IM-0240-0001", "pneumonia/person1_bacteria_2"


def analyse(image, age_months=24, **options):
    data = image if isinstance(image, bytes) else encoded(image, compress_level=0)
    return registry.analyse("xray", Sample(data=data, options=options), age_months)


@pytest.fixture(params=[NORMAL, ILL])
def film(request, data):
    return read_grey((data / f"xray/kermany_fullsize/{request.param}.jpeg").read_bytes(), 700)


def test_the_shipped_weights_fit_their_budget():
    assert 0 < sum(path.stat().st_size for path in SHIPPED.glob("*.onnx")) <= 100_000_000


@pytest.mark.parametrize(
    "image",
    [
        np.zeros((300, 300), np.uint8),
        np.full((300, 300), 255, np.uint8),
        np.random.default_rng(0).integers(0, 256, (300, 300), np.uint8),
        np.tile(np.arange(256, dtype=np.uint8), (256, 1)),
        np.kron(np.indices((8, 8)).sum(0) % 2 * 255, np.ones((40, 40))).astype(np.uint8),
    ],
    ids=["black", "white", "noise", "ramp", "chessboard"],
)
def test_what_is_no_chest_is_refused(image):
    signal = analyse(image)
    assert (signal.status, signal.score, signal.positive) == (Status.REFUSED, None, None)
    assert "frontal chest" in str(signal.reason)


def test_a_thumbnail_is_refused():
    assert "too small" in str(analyse(drawn_film(shape=(60, 80))).reason)


@pytest.mark.parametrize("crop", [[0.5, 0, 0.5, 1], [0, 0, 2, 1], "left"])
def test_an_impossible_crop_is_named(crop):
    assert "crop" in str(analyse(drawn_film(), crop=crop).reason)


def test_adjusting_turns_clockwise_then_crops_then_inverts():
    grey = np.array([[1, 2], [3, 4]], np.uint8)
    options = {"turns": 1, "crop": [0, 0, 1, 0.5], "invert": True}
    assert prepare.adjust(grey, options).tolist() == [[252, 254]]


def test_borders_within_borders_are_trimmed():
    framed = np.pad(np.pad(drawn_film(), ((0, 30), (20, 20))), 25, constant_values=255)
    assert np.array_equal(prepare.cut(framed, prepare.content_box(framed)), drawn_film())


def test_a_viewers_text_is_painted_out_and_a_bare_film_is_left_alone(film):
    text = ARRIVALS["text over the film"](film, np.random.default_rng(0))
    bare = np.asarray(Image.fromarray(film).resize(text.shape[::-1]))
    assert without_lettering(bare) is bare
    left = [abs(each.astype(int) - bare) > 50 for each in (text, without_lettering(text))]
    assert (left[1] & left[0]).sum() < 0.05 * left[0].sum()


def test_screening_imports_no_torch():
    code = "import sys, multisense.pathways.xray as x; x.warm(); sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_full_size_films_score_as_their_small_copies_do(data):
    gaps = []
    for original in (data / "xray/kermany_fullsize").glob("*/*.jpeg"):
        label = original.parent.name
        small = analyse((data / f"xray/kermany/train/{label}/{original.stem}.jpg").read_bytes())
        full = analyse(original.read_bytes())
        gaps.append(abs(full.score - small.score))
        assert full.positive == small.positive
    assert np.mean(gaps) < 0.04


@pytest.mark.parametrize(("name", "ill"), [(NORMAL, False), (ILL, True)])
def test_a_film_gives_a_verdict_and_a_heat_map(data, name, ill):
    signal = analyse((data / f"xray/kermany_fullsize/{name}.jpeg").read_bytes())
    assert (signal.status, signal.positive) == (Status.USED, ill)
    assert json.loads(json.dumps(signal.details)) == signal.details
    heat = np.array(signal.details["heat_map"])
    assert heat.shape == (7, 7)
    assert heat.max() == pytest.approx(signal.score, abs=0.01)


def test_clinic_files_score_as_the_clean_film_does(film):
    clean = analyse(film).score
    for variant in (
        np.pad(film, 90),
        np.pad(film, ((20, 200), (150, 0)), constant_values=255),
        encoded(np.pad(film, 77, constant_values=255), "JPEG"),
        film.astype(np.uint16) * 16,
        dicom(4095 - film.astype(np.uint16) * 16, 12, "MONOCHROME1"),
    ):
        assert analyse(variant).score == pytest.approx(clean, abs=0.03)


@pytest.mark.parametrize(("turns", "invert"), [(1, False), (2, False), (0, True), (3, True)])
def test_a_sideways_film_or_a_negative_is_corrected(film, turns, invert):
    sample = Sample(data=encoded(prepare.orient(np.pad(film, (0, 60)), turns, invert), "BMP"))
    signal = registry.analyse("xray", sample, 24)
    assert signal.score == pytest.approx(analyse(film).score, abs=0.03)
    assert any("turned or inverted" in str(caveat) for caveat in signal.caveats)
    upright = prepare.square(prepare.cut(film, analyse(film).details["view"]["box"]))
    shown = prepare.square(prepare.seen(sample, signal.details))
    assert np.abs(shown - 1.0 * upright).mean() < 5


@pytest.mark.parametrize("name", [*ARRIVALS, "photo, uncropped"])
def test_a_film_keeps_its_score_however_it_arrives(film, name):
    bare, arrived = analyse(film), analyse(DOMAINS[name](film, np.random.default_rng(0)))
    assert (arrived.status, arrived.positive) == (Status.USED, bare.positive)
    assert arrived.score == pytest.approx(bare.score, abs=1e-6 if name == "mirrored" else 0.1)


@pytest.mark.parametrize("saved", [lambda grey: grey, lambda grey: dicom(grey * np.uint16(9), 12)])
def test_mirroring_changes_no_score_and_mirrors_the_frame(data, saved):
    for path in sorted((data / "xray/kermany_fullsize").glob("*/*.jpeg"))[1::3]:
        grey = np.asarray(Image.open(path).convert("L").resize((1301, 1100)))
        bare, flipped = analyse(saved(grey)), analyse(saved(grey[:, ::-1]))
        assert flipped.score == pytest.approx(bare.score, abs=1e-6)
        frame = mirrored(bare.details["view"]["box"])
        assert flipped.details["view"]["box"] == pytest.approx(frame)


def test_the_view_is_the_chest_and_not_the_screen(film):
    height, width = film.shape
    screen = np.pad(film, ((0, height), (2 * width, 0)), constant_values=40)
    screen[-50::4, ::9] = 255
    left, top, right, bottom = analyse(film).details["view"]["box"]
    expected = [(2 + left) / 3, top / 2, (2 + right) / 3, bottom / 2]
    assert analyse(screen).details["view"]["box"] == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize("half", HALVES)
def test_half_a_chest_is_refused(film, half):
    assert "frontal" in str(analyse(prepare.cut(film, HALVES[half])).reason)


def test_two_films_in_one_picture_are_refused(film):
    assert "several films" in str(analyse(np.hstack([film, film])).reason)


def test_a_long_strip_is_refused_in_little_memory():
    strip = np.random.default_rng(0).integers(0, 256, (4, 300_000), np.uint8)
    assert "frontal chest" in str(analyse(strip).reason)


@pytest.mark.parametrize(
    ("name", "months", "looks"),
    [(f"kermany/train/{ILL}", 480, "young child"), ("nih/normal/00000002_000", 24, "adult")],
)
def test_a_chest_of_another_age_is_not_used_until_confirmed(data, name, months, looks):
    film = (data / f"xray/{name}.jpg").read_bytes()
    signal = analyse(film, months)
    assert (signal.status, signal.details["questioned"]) == (Status.OUT_OF_SCOPE, True)
    assert looks in str(signal.reason)
    assert analyse(film, months, confirmed=True).status == Status.USED


def test_a_folder_that_the_first_release_trained_still_reads(tmp_path):
    for name in ("children", "check"):
        shutil.copy(SHIPPED / f"resnet18-{name}.onnx", tmp_path)
    head = {"slope": 1.1, "offset": 0.2, "threshold": 0.5, "from_months": 12, "under_months": 72}
    settings = {"name": "site", "heads": {"children": head}, "least_upright": 0.5, "farthest": 1.8}
    (tmp_path / "model.json").write_text(json.dumps(settings))
    clear, hazy = (
        Model(tmp_path).read(prepare.square(drawn_film(opacity=ill)), "children").score
        for ill in (False, True)
    )
    assert 0 < clear < hazy < 1


def test_a_crop_finds_the_film_in_a_busy_scene(film):
    scene = Image.effect_mandelbrot((2100, 2100), (-2, -1.5, 1, 1.5), 20)
    scene.paste(Image.fromarray(film), (700, 700))
    crop = [1 / 3, 1 / 3, (700 + film.shape[1]) / 2100, (700 + film.shape[0]) / 2100]
    assert analyse(scene, crop=crop).score == pytest.approx(analyse(film).score, abs=0.03)


@pytest.mark.parametrize(
    ("months", "used"),
    [(11.9, False), (12, True), (71.9, True), (72, False), (215, False), (216, True)],
)
def test_ages_outside_the_card_keep_their_score(data, months, used):
    film = (data / f"xray/kermany/train/{ILL}.jpg").read_bytes()
    signal = analyse(film, months, confirmed=True)
    assert signal.status == (Status.USED if used else Status.OUT_OF_SCOPE)
    assert signal.score is not None
    assert (signal.reason is None) == used


@pytest.mark.parametrize(
    ("tags", "questioned"),
    [
        ({"PatientAge": "002Y", "PatientSex": "F"}, False),
        ({"PatientAge": "026M", "PatientSex": "O"}, False),
        ({"PatientAge": "000Y", "PatientBirthDate": "19000101"}, False),
        ({"PatientBirthDate": "20230801", "StudyDate": "20260105"}, False),
        ({"PatientAge": "005Y"}, True),
        ({"PatientAge": "006W"}, True),
        ({"PatientBirthDate": "19810801", "StudyDate": "20260105"}, True),
        ({"PatientSex": "M"}, True),
    ],
)
def test_a_dicom_of_another_age_or_sex_is_not_used_until_confirmed(data, tags, questioned):
    film = dicom(read_grey((data / f"xray/kermany/train/{ILL}.jpg").read_bytes()), 8, **tags)
    signal = registry.analyse("xray", Sample(data=film), 30, sex="female")
    assert signal.status == (Status.OUT_OF_SCOPE if questioned else Status.USED)
    assert ("this patient's film" in str(signal.reason)) == questioned
    confirmed = Sample(data=film, options={"confirmed": True})
    assert registry.analyse("xray", confirmed, 30, sex="female").status == Status.USED


def test_a_dicom_with_the_wrong_polarity_tag_is_corrected(data):
    right, wrong = (
        analyse((data / f"xray/formats/cr_chest_{name}_8bit_jpeg.dcm").read_bytes(), 480)
        for name in ("mono2", "retagged_mono1")
    )
    assert wrong.details["view"]["invert"]
    assert wrong.score == pytest.approx(right.score, abs=0.03)


@pytest.mark.parametrize(
    ("pattern", "least", "most"),
    [("not_chest/**/*.jpg", 0.95, 1), ("vqarad_chest/*/*.jpg", 0, 0.05)],
)
def test_the_share_of_images_refused(data, pattern, least, most):
    signals = [analyse(path.read_bytes(), 480) for path in (data / "xray").glob(pattern)]
    assert len(signals) > 100
    assert least <= np.mean([signal.status == Status.REFUSED for signal in signals]) <= most
