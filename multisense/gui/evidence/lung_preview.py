"""The picture of a lung sound. It is made in the worker process, so the window loads no decoder."""

from multisense.gui.evidence.previews import LONGEST_SOUND_S, Pixels

_RANGE_DB = 55
_MOST_COLUMNS = 2000


def low_band(data: bytes) -> tuple[Pixels, float]:
    """What the encoder sees, up to 1.8 kHz, and the length in seconds."""
    import numpy as np

    from multisense.media import audio
    from multisense.pathways.lung.spectra import spectra

    samples = audio.decode(data, longest_s=LONGEST_SOUND_S)
    decibels = spectra(samples)[0, ::-1]
    decibels = decibels[:, :: -(-decibels.shape[1] // _MOST_COLUMNS)]
    shown = np.clip(1 + (decibels - np.quantile(decibels, 0.998)) / _RANGE_DB, 0, 1)
    levels = (shown * 255).astype("uint8")
    return Pixels(levels.tobytes(), levels.shape[1], levels.shape[0]), len(samples) / audio.RATE
