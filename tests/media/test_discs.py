import numpy as np
import pytest

from multisense.errors import UnsuitableError
from multisense.media import discs
from multisense.media.images import read_grey
from multisense.pathways.registry import read_sample
from tests.drawn_films import dicom, drawn_film, write_disc

FILM, OTHER = drawn_film(), drawn_film(opacity=True)
FIRST = "PT000000/ST000000/SE000000/IM000000"


def is_the_film(path):
    return np.abs(read_grey(read_sample("xray", path).data) - 1.0 * FILM).mean() < 2


@pytest.mark.parametrize("given", [".", "DICOMDIR", ".."])
def test_the_frontal_film_is_taken_from_among_side_views_and_scans(tmp_path, given):
    others = [(OTHER, {"ViewPosition": "LL"}), (OTHER, {"Modality": "CT"})]
    disc = write_disc(tmp_path / "disc", *others, (FILM, {"ViewPosition": "PA"}))
    assert is_the_film(disc / given)


def test_a_disc_mounted_in_lower_case_is_read(tmp_path):
    for path in sorted(write_disc(tmp_path, (FILM, {})).rglob("*"), reverse=True):
        path.rename(path.with_name(path.name.lower()))
    assert is_the_film(tmp_path / "dicomdir")


def test_an_index_leaves_out_films_that_merely_lie_beside_it(tmp_path):
    (write_disc(tmp_path, (FILM, {})) / "stranger.dcm").write_bytes(dicom(OTHER, 8))
    assert is_the_film(tmp_path)


def test_several_films_are_listed_newest_first_and_without_names(tmp_path):
    write_disc(tmp_path, (FILM, {"StudyDate": "20250301"}), (OTHER, {"ViewPosition": "AP"}))
    listed = r"2 films.* 2026-01-05 09:00 AP; .* 2025-03-01 09:00$"
    with pytest.raises(UnsuitableError, match=listed) as error:
        read_sample("xray", tmp_path)
    assert "Okafor" not in str(error.value)


def test_two_patients_always_need_a_choice(tmp_path):
    write_disc(tmp_path, (FILM, {}), (OTHER, {"PatientID": "8", "ViewPosition": "LL"}))
    assert len(discs.films_to_choose_from(tmp_path)) == 2


def test_a_half_copied_disc_is_named(tmp_path):
    (write_disc(tmp_path, (FILM, {}), (OTHER, {})) / FIRST).unlink()
    with pytest.raises(UnsuitableError, match="Copy the whole disc"):
        read_sample("xray", tmp_path)


def test_a_cut_off_index_is_named(tmp_path):
    index = write_disc(tmp_path, (FILM, {}), (OTHER, {})) / "DICOMDIR"
    with pytest.raises(UnsuitableError, match="only a disc's index"):
        read_grey(index.read_bytes())
    index.write_bytes(index.read_bytes()[:-300])
    with pytest.raises(UnsuitableError, match="index is damaged"):
        read_sample("xray", index)


def test_an_index_cannot_lead_off_the_disc(tmp_path):
    (tmp_path / "IM000000").write_bytes(dicom(FILM, 8))
    index = write_disc(tmp_path / "disc", (FILM, {})) / "DICOMDIR"
    own = FIRST.replace("/", "\\").encode()
    index.write_bytes(index.read_bytes().replace(own, b"..\\IM000000".ljust(len(own))))
    with pytest.raises(UnsuitableError, match="missing"):
        read_sample("xray", index)


@pytest.mark.parametrize(("files", "named"), [(2, "no DICOM X-ray"), (4, "over 3 files")])
def test_a_folder_of_other_things_is_refused(tmp_path, monkeypatch, files, named):
    monkeypatch.setattr(discs, "MOST_FILES", 3)
    for number in range(files):
        (tmp_path / f"{number}.txt").write_text("a letter")
    with pytest.raises(UnsuitableError, match=named):
        read_sample("xray", tmp_path)
