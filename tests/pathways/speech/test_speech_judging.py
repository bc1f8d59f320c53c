"""Cutting and judging, with a scripted Whisper and a detector for which any sound is a voice."""

import numpy as np
import pytest

from multisense.errors import UnsuitableError
from multisense.media.audio import RATE
from multisense.pathways.speech import pauses, whisper
from multisense.pathways.speech.pauses import WHILE_RECORDING, WHOLE_FILE, PauseCutter
from multisense.pathways.speech.transcriber import Transcriber
from multisense.pathways.speech.transcript import LANGUAGES
from multisense.pathways.speech.whisper import Encoding, Reading


@pytest.fixture(autouse=True)
def detector(monkeypatch):
    def detect(samples):
        return samples.reshape(-1, pauses.FRAME).max(axis=1)

    monkeypatch.setattr(pauses, "VoiceDetector", lambda: detect)


def talk(*seconds):
    """Speech and pauses by turns, beginning with speech."""
    parts = [np.full(round(s * RATE), 1 - n % 2, np.float32) for n, s in enumerate(seconds)]
    return np.concatenate(parts)


def cut(samples, pace, block=4000):
    cutter = PauseCutter(pace)
    fed = [p for at in range(0, len(samples), block) for p in cutter.feed(samples[at : at + block])]
    return fed, list(cutter.finish())


def spoken(pieces):
    return [round(float(piece.samples.sum()) / RATE, 2) for piece in pieces]


def test_while_recording_only_the_last_phrase_is_left_for_stop():
    fed, left = cut(talk(3, 0.5, 4, 0.5, 2, 1.5, 3), WHILE_RECORDING)
    assert (spoken(fed), spoken(left)) == ([7, 2], [3])


def test_a_file_is_cut_into_long_pieces_at_its_best_pause():
    fed, left = cut(talk(16, 0.2, 4, 0.8, 4, 0.2, 10), WHOLE_FILE)
    assert spoken(fed + left) == [20, 14]


@pytest.mark.parametrize("pace", [WHOLE_FILE, WHILE_RECORDING])
@pytest.mark.parametrize("block", [333, 16_000, 10**7])
def test_no_speech_is_lost_or_doubled_and_no_piece_is_too_long(pace, block):
    samples = talk(70, *np.random.default_rng(0).exponential(1.5, 60))
    fed, left = cut(samples, pace, block)
    assert sum(int(piece.samples.sum()) for piece in fed + left) == int(samples.sum())
    assert max(piece.seconds for piece in fed + left) <= pace.longest + 0.05


def test_silence_gives_no_piece():
    assert cut(talk(0, 100), WHOLE_FILE) == ([], [])


class Scripted:
    def __init__(self, script):
        self.script, self.contexts = list(script), []

    def encode(self, samples, context_s):
        self.contexts.append(round(context_s))
        self.line = self.script.pop(0)
        languages = dict.fromkeys(LANGUAGES, 0.001) | self.line.get("languages", {"en": 0.99})
        return Encoding([], len(samples) / RATE, languages, self.line.get("no_speech", 0.0))

    def rest(self):
        pass

    def read(self, encoding, language, earlier=""):
        line = self.line
        heard_at = np.arange(0, encoding.seconds * line.get("covered", 1), 0.3).tolist()
        heard_at *= line.get("times", 1)
        return Reading(
            line["text"], line.get("confidence", -0.1), heard_at, line.get("ended", True)
        )


@pytest.fixture
def hear(monkeypatch):
    def hear(samples, *script, language="en"):
        hear.model = Scripted(script)
        monkeypatch.setattr(whisper, "load", lambda pack: hear.model)
        transcriber = Transcriber(language)
        transcriber.feed(samples)
        transcript = transcriber.finish()
        assert not hear.model.script
        return transcript

    return hear


def test_a_good_reading_is_done_once_at_a_short_context(hear):
    assert hear(talk(5), {"text": "She coughs."}) == ("She coughs.", "en")
    assert hear.model.contexts == [10]


@pytest.mark.parametrize(
    "fault", [{"ended": False}, {"covered": 0.4}, {"times": 2}, {"confidence": -0.9}], ids=str
)
def test_a_loop_a_skip_or_a_doubt_is_redone_at_full_length(hear, fault):
    assert hear(talk(5), {"text": "wrong", **fault}, {"text": "right"}).text == "right"
    assert hear.model.contexts == [10, 30]


def test_a_long_piece_that_fails_twice_is_read_in_halves(hear):
    looped = {"text": "on and on", "ended": False}
    heard = hear(talk(6, 0.5, 6), looped, looped, {"text": "First."}, {"text": "Second."})
    assert heard.text == "First. Second."


def test_speech_that_stays_unclear_is_marked_and_not_guessed(hear):
    mumble = {"text": "Thanks for watching.", "confidence": -1.5}
    assert hear(talk(6, 4, 3), {"text": "He coughs."}, mumble, mumble).text == "He coughs. […]"
    with pytest.raises(UnsuitableError, match="No clear speech"):
        hear(talk(3), mumble, mumble)


def test_a_lone_word_is_kept_only_if_it_is_clear(hear):
    question, sneeze = {"text": "Any fever?"}, {"text": "Yeah.", "confidence": -0.7}
    assert hear(talk(2, 4, 0.3), question, {"text": "No."}).text == "Any fever? No."
    assert hear(talk(2, 4, 0.3), question, sneeze).text == "Any fever? […]"
    with pytest.raises(UnsuitableError, match="No clear speech"):
        hear(talk(0.3), sneeze)


def test_a_muffled_voice_counts_only_if_whisper_is_sure_of_its_language(hear):
    muffled = 0.7 * talk(1.5)
    assert hear(muffled, {"text": "He coughs."}).text == "He coughs."
    with pytest.raises(UnsuitableError, match="No clear speech"):
        hear(muffled, {"text": "Cough, cough.", "languages": {"en": 0.6}})


def test_a_fluent_translation_of_another_language_is_refused(hear):
    with pytest.raises(UnsuitableError, match="Type what was said"):
        hear(talk(5), {"text": "My child has a fever.", "languages": {"it": 0.98}})


def test_a_strong_accent_is_accepted_if_the_words_are_clear(hear):
    accent = {"text": "I have a fever.", "languages": {"te": 0.7, "en": 0.06}}
    assert hear(talk(5), accent).text == "I have a fever."
    with pytest.raises(UnsuitableError, match="Type what was said"):
        hear(talk(5), accent | {"confidence": -0.7})


def test_words_in_a_second_language_are_kept(hear):
    french = {"text": "Il tousse.", "languages": {"fr": 0.99}}
    assert hear(talk(8, 4, 3), french, {"text": "A fever."}) == ("Il tousse. A fever.", "fr")


@pytest.mark.parametrize(
    ("tokens", "loops"),
    [([1, 2] * 4, False), ([1, 2] * 11, True), ([*range(12)] * 2, False), ([*range(12)] * 3, True)],
)
def test_a_repeat_is_speech_until_it_goes_on_and_on(tokens, loops):
    assert whisper._loops([99, *tokens]) == loops
