"""The training loop that every stage shares: seeded, resumable, with averaged weights."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, cast

import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from multisense.errors import InputError

Net = TypeVar("Net", bound=nn.Module)

Report = Callable[[str, int, int, str], None]
"""Told the stage, the steps done, the steps in all, and a note on the last epoch."""

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
SAVE_EVERY_S = 60


@dataclass(frozen=True, kw_only=True)
class Stage:
    name: str
    checkpoint: Path
    identity: str
    """The films and settings. A checkpoint resumes only the run that wrote it."""
    seed: int
    epochs: int
    steps_per_epoch: int
    report: Report


def fit(
    stage: Stage,
    network: Net,
    parameter_groups: Iterable[dict[str, Any]],
    loss: Callable[[float], Tensor],
    validate: Callable[[Net], str],
) -> Net:
    """`loss` draws its own batch and is told the fraction done. Returns the averaged network."""
    total = stage.epochs * stage.steps_per_epoch
    optimiser = torch.optim.AdamW(list(parameter_groups), weight_decay=0.05, fused=True)
    peaks = [group["lr"] for group in optimiser.param_groups]
    decay = max(0.0, 1 - 30 / total)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(decay), use_buffers=True)
    averaged = cast(Net, average.module).eval().requires_grad_(False)
    parts: dict[str, Any] = {"network": network, "average": average, "optimiser": optimiser}
    first_epoch = _resume(stage, parts)
    saved_at = time.monotonic()
    for epoch in range(first_epoch, stage.epochs):
        # Seeding each epoch makes a resumed run the same as an unbroken one.
        torch.manual_seed(stage.seed * 100_003 + epoch)
        network.train()
        for step in range(epoch * stage.steps_per_epoch, (epoch + 1) * stage.steps_per_epoch):
            done = step / total
            rate = min(1, (step + 1) / (0.05 * total)) * (1 + math.cos(math.pi * done)) / 2
            for group, peak in zip(optimiser.param_groups, peaks, strict=True):
                group["lr"] = peak * rate
            optimiser.zero_grad()
            loss(done).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 3)
            optimiser.step()
            if step % 2 == 0 or step == total - 1:
                average.update_parameters(network)
            stage.report(stage.name, step + 1, total, "")
        if time.monotonic() - saved_at > SAVE_EVERY_S or epoch == stage.epochs - 1:
            _save(stage, parts, epoch + 1)
            saved_at = time.monotonic()
        if (epoch + 1) % math.ceil(stage.epochs / 10) == 0:
            stage.report(stage.name, step + 1, total, f"epoch {epoch + 1}: {validate(averaged)}")
    return averaged


def on_device(network: Net) -> Net:
    return network.to(DEVICE, memory_format=torch.channels_last)  # type: ignore[call-overload,no-any-return]


def fast_floats() -> torch.autocast:
    """bfloat16 where the hardware has it. Most laptops' processors are slower in it."""
    native = DEVICE.type == "cuda" or torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=native)


def run(network: nn.Module, films: Tensor) -> tuple[Tensor, Tensor]:
    with fast_floats():
        outputs, features = network(films)
    return outputs.float(), features.float()


@torch.no_grad()
def run_all(network: nn.Module, films: Tensor) -> Tensor:
    """The outputs for any number of 8-bit films."""
    return torch.cat([run(network, batch.to(DEVICE).float())[0] for batch in films.split(128)])


def _resume(stage: Stage, parts: dict[str, Any]) -> int:
    if not stage.checkpoint.exists():
        return 0
    try:
        saved = torch.load(stage.checkpoint, map_location=DEVICE, weights_only=True)
    except Exception as error:
        raise InputError(f"{stage.checkpoint} is damaged. Delete it to start again.") from error
    if saved["identity"] != stage.identity:
        raise InputError(
            f"{stage.checkpoint} is from a run with other films or options. "
            "Repeat that command to resume it, or choose another --out."
        )
    for name, part in parts.items():
        part.load_state_dict(saved[name])
    return int(saved["epochs"])


def _save(stage: Stage, parts: dict[str, Any], epochs: int) -> None:
    stage.checkpoint.parent.mkdir(parents=True, exist_ok=True)
    unfinished = stage.checkpoint.with_suffix(".part")
    state = {name: part.state_dict() for name, part in parts.items()}
    torch.save({**state, "identity": stage.identity, "epochs": epochs}, unfinished)
    unfinished.replace(stage.checkpoint)
