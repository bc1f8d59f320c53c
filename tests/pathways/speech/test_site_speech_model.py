import pytest
from click.testing import CliRunner

from multisense.cli.main import multisense
from multisense.errors import InputError
from multisense.packs import installed, inventory, manifest, site_speech, transfer
from multisense.pathways.speech import spoken_languages
from multisense.pathways.speech.transcript import LANGUAGES
from multisense.research.speech import transcription
from multisense.research.speech.transcription import Recording


@pytest.fixture
def site_model(home, tmp_path, monkeypatch):
    """Installed from a folder by the real command. Converting is tested in tests/packs."""

    def convert(sources, folder, progress):
        for name in ("model.bin", "config.json", "vocabulary.json", "tokenizer.json"):
            (folder / name).write_bytes(b"{}")

    monkeypatch.setattr("multisense.packs.convert.whisper", convert)
    monkeypatch.setattr(transcription.whisper, "load", lambda pack: None)
    (source := tmp_path / "whisper-swahili").mkdir()
    for name in ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors"):
        (source / name).write_bytes(b"{}")
    arguments = ["models", "install", "speech-site", "--from", str(source)]
    assert CliRunner().invoke(multisense, arguments).exit_code == 0
    return source


def tried(monkeypatch, tmp_path, *, clips=20, wrong=0, different=True):
    """Each clip has ten words, and holds what the model hears of them."""
    monkeypatch.setattr(transcription, "_heard", lambda data, *_: data.decode())
    recordings = []
    for number in range(clips):
        said = [f"neno{number * different}x{at}" for at in range(10)]
        (path := tmp_path / f"{number}.wav").write_text(" ".join(said[wrong:]))
        recordings.append(Recording(path, "sw", " ".join(said)))
    return transcription.try_site_model(recordings)[0].offered


def test_a_language_is_offered_only_while_the_sites_clips_support_it(
    site_model, monkeypatch, tmp_path
):
    assert spoken_languages.offered() == LANGUAGES
    assert not tried(monkeypatch, tmp_path, clips=19)
    assert not tried(monkeypatch, tmp_path, different=False)
    assert tried(monkeypatch, tmp_path, wrong=2)
    assert spoken_languages.model_for("sw") == (installed.SITE_SPEECH, ("sw",))
    assert spoken_languages.model_name("sw") == "whisper-swahili int8"
    assert spoken_languages.model_for("fr").pack == installed.SPEECH
    assert not tried(monkeypatch, tmp_path, wrong=3)
    assert spoken_languages.offered() == LANGUAGES


def test_the_result_travels_with_the_pack_and_lapses_with_another_model(site_model, tmp_path):
    site_speech.record({"sw": 0.2})
    stick = transfer.export_pack(site_speech.NAME, tmp_path)
    site_speech.install_from(str(site_model))
    assert "sw" not in spoken_languages.offered()
    transfer.import_pack(stick)
    inventory.verify(site_speech.NAME)
    assert manifest.read(inventory.location(site_speech.NAME)).word_error == {"sw": 0.2}


def test_a_source_that_is_no_model_is_named(home, tmp_path):
    with pytest.raises(InputError, match=r"has no config\.json"):
        site_speech.install_from(str(tmp_path))
    with pytest.raises(InputError, match="neither a folder"):
        site_speech.install_from("../no such thing")
