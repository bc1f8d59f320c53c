"""A whole screening on the paper's stack, written the obvious way.

python -m tests.benchmarks.screening_peer WHISPER.pt BOOSTER.txt ANSWERS FILM COUGH ACCOUNT
"""

import json
import sys
from pathlib import Path

import librosa
import lightgbm

from tests.benchmarks import cough_peer, speech_peers, xray_peer

SIGNS = ("cough", "fever", "breath", "chest")


def load(whisper_checkpoint, booster_file):
    read_film = xray_peer.torchvision_pipeline()
    booster = lightgbm.Booster(model_file=booster_file)
    transcribe = speech_peers.openai_whisper(whisper_checkpoint)

    def screen(answers, film, cough, account):
        given = json.loads(Path(answers).read_bytes())
        words = transcribe(librosa.load(account, sr=cough_peer.RATE)[0], "en").lower()
        return (
            0.4 * read_film(film)[0]
            + 0.2 * cough_peer.score(booster, cough)
            + 0.2 * sum(sign in words for sign in SIGNS) / len(SIGNS)
            + 0.2 * sum(value == "yes" for value in given.values()) / len(given)
        )

    return screen


if __name__ == "__main__":
    print(load(*sys.argv[1:3])(*sys.argv[3:]))
