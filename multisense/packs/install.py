"""Downloads a model, converts it for the CPU and installs it."""

import shutil
from pathlib import Path

from multisense.errors import InputError, MultiSenseError
from multisense.packs import catalogue, hub, installed, manifest, staging
from multisense.packs.catalogue import MB, Pack
from multisense.packs.meter import Meter, portion
from multisense.worker import Progress, ignore_progress

# Each entry is a file's alternative names, the preferred one first.
_WEIGHTS = ("model.safetensors", "pytorch_model.bin")
_SOURCES: dict[str, list[tuple[str, ...]]] = {
    "whisper": [("config.json",), ("generation_config.json",), ("tokenizer.json",), _WEIGHTS],
    "onnx": [("onnx/model.onnx",), ("tokenizer.json",)],
    "marian": [("config.json",), ("vocab.json",), ("source.spm",), ("target.spm",), _WEIGHTS],
}


def install(name: str, accepted: bool = False, *, progress: Progress = ignore_progress) -> Path:
    """Install a pack, or replace it, and return its folder.

    `accepted` says that the user agreed to the pack's terms, if it has any. After a failure or a
    cancel, the installed pack is untouched and the next call resumes the download.
    """
    pack = catalogue.pack(name)
    pack.require_consent(accepted)
    return install_pack(name, pack, None, progress)


def install_pack(name: str, pack: Pack, local: Path | None, progress: Progress) -> Path:
    """From the pack's repository, or from a `local` copy of it."""
    with staging.locked(name):
        if local:
            sources = dict(_local(local, names) for names in _SOURCES[pack.kind])
        else:
            sources = _download(pack, staging.downloads(name), portion(progress, 0, 0.9))
        with staging.replacing(name) as folder:
            _build(pack, sources, folder, portion(progress, 0.9, 0.98))
            paths = sorted(folder.iterdir())
            meter = Meter(sum(path.stat().st_size for path in paths), portion(progress, 0.98, 1))
            files = {path.name: manifest.file_checksum(path, meter) for path in paths}
            contents = manifest.Manifest(
                manifest.FORMAT, name, pack.repository, pack.licence, files
            )
            (folder / manifest.FILE_NAME).write_bytes(contents.encode())
    return installed.root() / name


def _local(folder: Path, names: tuple[str, ...]) -> tuple[str, Path]:
    for name in names:
        if (folder / name).is_file():
            return name, folder / name
    raise InputError(f"{folder} has no {' or '.join(names)}.")


def _download(pack: Pack, folder: Path, progress: Progress) -> dict[str, Path]:
    folder.mkdir(exist_ok=True)
    with hub.connect(pack) as repository:
        files = [repository.find(*names) for names in _SOURCES.get(pack.kind, [(pack.gguf,)])]
        total = sum(file.size for file in files)
        if total > pack.size_limit:
            raise MultiSenseError(
                f"The server offers {total // MB} MB for {pack.title}, which should be about "
                f"{pack.download_mb} MB, so it is not downloaded."
            )
        converted = 0 if pack.kind == "gguf" else pack.installed_mb * MB
        staging.require_space(folder, total - sum(f.bytes_in(folder) for f in files) + converted)
        meter = Meter(total, progress)
        return {file.name: repository.fetch(file, folder, meter) for file in files}


def _build(pack: Pack, sources: dict[str, Path], folder: Path, progress: Progress) -> None:
    if pack.kind == "gguf":
        # A link keeps the download if the last step is cancelled, without a second 2.5 GB.
        try:
            (folder / pack.gguf).hardlink_to(sources[pack.gguf])
        except OSError:  # FAT and exFAT have no links.
            shutil.move(sources[pack.gguf], folder / pack.gguf)
        return
    if pack.kind == "onnx":
        for name, source in sources.items():
            shutil.copyfile(source, folder / Path(name).name)
        return
    from multisense.packs import convert

    (convert.whisper if pack.kind == "whisper" else convert.marian)(sources, folder, progress)
