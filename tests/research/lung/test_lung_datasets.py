import pytest

from multisense.errors import InputError
from multisense.research.lung.datasets import deal, list_recordings, without_test


def test_icbhi_is_read_as_it_is_published(tmp_path):
    (folder := tmp_path / "ICBHI_final_database").mkdir()
    cycles = {
        "101_1b1_Al_sc_Meditron": "0.036\t0.579\t0\t0\r\n0.579\t2.45\t0\t0\r\n",
        "107_2b3_Pl_mc_AKGC417L": "0.5\t2.5\t1\t1\n2.5\t5\t0\t0\n\n",
    }
    for name, text in cycles.items():
        (folder / f"{name}.wav").touch()
        (folder / f"{name}.txt").write_text(text)
    (folder / "filename_format.txt").write_text("Elements contained in the filenames")
    (tmp_path / "ICBHI_Challenge_diagnosis.txt").write_text("101\tHealthy\n107\tCOPD\n")
    well, ill = list_recordings([tmp_path])
    assert (well.subject, well.facts["breath"], well.facts["diagnosis"]) == (
        "101",
        "clear",
        "healthy",
    )
    assert ill.facts == {
        "breath": "added",
        "crackles": "present",
        "wheeze": "present",
        "extent": "some",
        "diagnosis": "obstructive",
    }
    assert ill.notes == {"site": "Pl", "device": "AKGC417L"}

    (folder / "101_1b1_Al_sc_Meditron.txt").write_text("0\t1\t0\t0\n1\t2\tyes\t0")
    with pytest.raises(InputError, match=r"Meditron\.txt, line 2"):
        list_recordings([tmp_path])


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        ("file,subject,crackles,wheezes\n", "has no recording"),
        ("file,subject\na.wav,1\n", "no column crackles or wheezes"),
        ("file,subject,crackles,wheezes\na.wav,1,,0\n", "row 2: crackles and wheezes"),
        ("file,subject,crackles,wheezes\na.wav,,0,0\n", "row 2: the file and the subject"),
    ],
)
def test_a_faulty_manifest_names_its_fault(tmp_path, manifest, cause):
    (tmp_path / "manifest.csv").write_text(manifest)
    with pytest.raises(InputError, match=cause):
        list_recordings([tmp_path])


def test_flags_may_be_saved_as_decimals(tmp_path):
    rows = "file,subject,crackles,wheezes,exclude\na.wav,1,1.0,0.0,\nb.wav,2,0.0,0.0,1.0\n"
    (tmp_path / "manifest.csv").write_text(rows)
    (kept,) = list_recordings([tmp_path])
    assert (kept.facts["crackles"], kept.facts["wheeze"]) == ("present", "absent")


def test_nobody_is_on_both_sides_of_a_split(data):
    both = list_recordings([data / "lung/sprsound", data / "lung/kauh"])
    assert not any(each.path.name == "P076_E.flac" for each in both)
    hands = {(each.person, hand) for each, hand in zip(both, deal(both, 4), strict=True)}
    assert len(hands) == len({each.person for each in both})
    assert len(without_test(both)) / len(both) == pytest.approx(0.8, abs=0.03)
