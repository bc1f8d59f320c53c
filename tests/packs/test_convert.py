import json
import os
import pickle
import shutil
import subprocess
import sys

import pytest
import torch

from multisense.errors import InputError
from multisense.language import opus
from multisense.packs import checkpoint, convert, installed, inventory, transfer
from multisense.packs.install import install
from multisense.worker import ignore_progress
from tests.language import marian

PAIRS = {"The child has a cough.": "L'enfant a une toux.", "Come back.": "Revenez ici."}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = tmp_path_factory.mktemp("opus")
    model, _ = marian.write_repository(folder, PAIRS)
    return folder, model


def official(source, folder):
    from ctranslate2.converters import TransformersConverter

    TransformersConverter(str(source)).convert(str(folder), quantization="int8")
    return folder


def serve(hub, folder):
    hub.files = {path.name: path.read_bytes() for path in folder.iterdir()}


def test_whisper_is_byte_for_byte_what_the_official_converter_writes(tmp_path):
    from transformers import WhisperConfig, WhisperForConditionalGeneration, WhisperTokenizer

    source, ours = tmp_path / "source", tmp_path / "ours"
    tokenizer = WhisperTokenizer(vocab={letter: n for n, letter in enumerate("abcde")}, merges=[])
    tokenizer.add_tokens(["<|en|>", "<|fr|>"])
    sizes = {"layers": 2, "attention_heads": 2, "ffn_dim": 32}
    torch.manual_seed(0)
    model = WhisperForConditionalGeneration(
        WhisperConfig(
            vocab_size=len(tokenizer),
            d_model=16,
            pad_token_id=0,
            **{f"{side}_{key}": n for side in ("encoder", "decoder") for key, n in sizes.items()},
        )
    )
    for parameter in model.parameters():
        parameter.data.normal_()
    model.save_pretrained(source)
    tokenizer.save_pretrained(source)
    generation = {
        "suppress_tokens": [1],
        "begin_suppress_tokens": [2],
        "alignment_heads": [[1, 0]],
        "lang_to_id": {"<|fr|>": 7, "<|en|>": 6},
    }
    (source / "generation_config.json").write_text(json.dumps(generation))
    ours.mkdir()
    convert.whisper({path.name: path for path in source.iterdir()}, ours, ignore_progress)
    theirs = official(source, tmp_path / "theirs")
    for name in ("model.bin", "vocabulary.json"):
        assert (ours / name).read_bytes() == (theirs / name).read_bytes()
    config = json.loads((ours / "config.json").read_text())
    assert config.items() <= json.loads((theirs / "config.json").read_text()).items()


@pytest.mark.filterwarnings("ignore:Recommended")
def test_marian_is_byte_for_byte_what_the_official_converter_writes(hub, repository, tmp_path):
    serve(hub, repository[0])
    ours, theirs = install("translation-fr"), official(repository[0], tmp_path / "theirs")
    for name in ("model.bin", "shared_vocabulary.json"):
        assert (ours / name).read_bytes() == (theirs / name).read_bytes()
    own, expected = (json.loads((each / "config.json").read_text()) for each in (ours, theirs))
    assert expected.keys() - own.keys() <= {"ctranslate2_version", "loader"}


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize("dtype", [torch.float32, torch.float16])
def test_a_repository_with_only_a_pytorch_file_translates(hub, repository, tmp_path, zipped, dtype):
    folder = shutil.copytree(repository[0], tmp_path / "old")
    (folder / "model.safetensors").unlink()
    state = repository[1].state_dict()
    # The port from Marian left its matrices transposed in memory.
    state.update({k: v.to(dtype).t().contiguous().t() for k, v in state.items()})
    torch.save(state, folder / "pytorch_model.bin", _use_new_zipfile_serialization=zipped)
    for name, load in checkpoint.from_pytorch(folder / "pytorch_model.bin").items():
        assert (load() == state[name].float().numpy()).all()
    serve(hub, folder)
    install("translation-fr")
    assert opus.translate(" ".join(PAIRS), "fr").text == " ".join(PAIRS.values())


def test_without_its_engine_a_translation_pack_installs_and_names_the_extra(
    hub, repository, monkeypatch
):
    serve(hub, repository[0])
    monkeypatch.setitem(sys.modules, "ctranslate2", None)
    install("translation-fr")
    with pytest.raises(opus.TranslationError, match=r'pip install "\.\[translate\]"'):
        opus.translate("Come back.", "fr")


def test_installing_carrying_and_translating_need_no_torch(hub, repository, tmp_path):
    serve(hub, repository[0])
    script = (
        "import sys; sys.modules['torch'] = sys.modules['transformers'] = None\n"
        "from multisense.packs.install import install; install('translation-fr')\n"
        "from multisense.language import opus; print(opus.translate('Come back.', 'fr').text)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "Revenez ici.\n"
    file = transfer.export_pack("translation-fr", tmp_path)
    inventory.remove("translation-fr")
    transfer.import_pack(file)
    assert opus.translate("Come back.", "fr").text == "Revenez ici."


@pytest.mark.parametrize("zipped", [False, True])
def test_code_in_a_checkpoint_is_never_run(hub, repository, tmp_path, zipped):
    class Payload:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    torch.save({"weight": Payload()}, tmp_path / "bin", _use_new_zipfile_serialization=zipped)
    serve(hub, repository[0])
    del hub.files["model.safetensors"]
    hub.files["pytorch_model.bin"] = (tmp_path / "bin").read_bytes()
    with pytest.raises(InputError, match=r"asks to run \w+\.mkdir"):
        install("translation-fr")
    assert not (tmp_path / "ran").exists() and installed.folder("translation-fr") is None


@pytest.mark.parametrize(
    "fault",
    [
        {"model.safetensors": b"not weights"},
        {"model.safetensors": None, "pytorch_model.bin": pickle.dumps([1])},
        {"config.json": b"{}"},
        {"vocab.json": b"<html>"},
    ],
)
def test_another_kind_of_repository_is_a_clear_error(hub, repository, fault):
    serve(hub, repository[0])
    hub.files |= fault
    with pytest.raises(InputError, match="not the expected kind of model"):
        install("translation-fr")
