import msgspec
import pytest

from multisense.clinical.assessment import Policy
from multisense.errors import InputError
from multisense.policy import default_policy, load_profile, presets, site_policy, site_policy_file

WEIGHTS = "xray = 2\nsymptoms = 1\ncough = 0\nspeech = 1\n"


@pytest.mark.parametrize("heading", ["", "[weights]\n", "\ufeff[Weights]\n"])
def test_a_weight_file(tmp_path, heading):
    path = tmp_path / "ours.toml"
    path.write_text(heading + WEIGHTS + "[thresholds]\nmoderate = 0.4", encoding="utf-8")
    profile = load_profile(str(path))
    assert (profile.name, profile.moderate_from, profile.high_from) == ("ours", 0.4, 0.75)
    assert profile.weights == {"xray": 2, "symptoms": 1, "cough": 0, "speech": 1}


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[weights]\nxray = 1", "give a weight for symptoms"),
        (f"[weights]\n{WEIGHTS}xrey = 1", "no signal 'xrey'"),
        (f"{WEIGHTS}[thresholds]\nhigh = 0.2", "thresholds"),
        (f"{WEIGHTS}[thresholds]\nhihg = 0.2", "hihg"),
        ("xray = 0,4", "line 1"),
    ],
)
def test_a_bad_weight_file(tmp_path, text, named):
    (path := tmp_path / "ours.toml").write_text(text)
    with pytest.raises(InputError, match=named):
        load_profile(str(path))


def test_the_site_policy_is_read_and_never_guessed(home):
    assert site_policy() == default_policy()
    home.mkdir()
    chosen = Policy(profile=presets()["balanced"], treat_indrawing=True)
    site_policy_file().write_bytes(msgspec.json.encode(chosen))
    assert site_policy() == chosen
    site_policy_file().write_text("{")
    with pytest.raises(InputError, match="cannot be read"):
        site_policy()
