import subprocess
import sys

import pytest
from msgspec import structs

from multisense.clinical import protocol_file
from multisense.clinical.account import words_of
from multisense.clinical.answers import Answers
from multisense.clinical.signals import Status
from multisense.errors import InputError
from multisense.media import audio
from multisense.pathways import registry
from multisense.pathways.sample import Sample
from multisense.screening import Visit, assess_visit
from tests.cases import PAPER
from tests.media.recordings import encode, tone

ADULT = 480


def analyse(text=None, data=None, age_months=ADULT, **options):
    return registry.analyse("speech", Sample(text=text, data=data, options=options), age_months)


def test_a_typed_account_is_scored_and_its_findings_can_be_highlighted():
    text = "She has a cough. Any fever? No."
    signal = analyse(text)
    assert signal.status is Status.USED and signal.transcript == text and signal.model is None
    assert signal.findings == {"cough": "affirmed", "fever": "denied"}
    assert signal.score == pytest.approx(2 / 6)
    assert signal.details["language"] == "en"
    shown = {(text[a:b], sign, finding) for a, b, sign, finding in signal.details["highlights"]}
    assert {("cough", "cough", "affirmed"), ("fever", "fever", "denied")} <= shown


def test_denials_score_zero_but_an_account_without_signs_has_no_score():
    assert analyse("He has no cough and no fever.").score == 0
    signal = analyse("We came on the bus this morning.")
    assert (signal.status, signal.score) == (Status.REFUSED, None)
    assert signal.transcript == "We came on the bus this morning."


@pytest.mark.parametrize("language", [None, "de"])
def test_another_language_is_refused_and_keeps_its_words(language):
    text = "Meine Tochter hat seit gestern Fieber und hustet stark."
    signal = analyse(text, language=language)
    assert (signal.status, signal.score, signal.transcript) == (Status.REFUSED, None, text)


@pytest.mark.parametrize("language", ["pt", "PT", "pt-BR", "pt_BR", ""])
def test_a_language_may_be_written_in_the_usual_ways(language):
    signal = analyse("Ela está com febre e não tem tosse.", language=language)
    assert signal.findings == {"fever": "affirmed", "cough": "denied"}


def test_a_part_that_was_not_understood_is_a_caveat_until_it_is_corrected():
    assert "not understood" in str(analyse("He has a cough. […]").caveats[0])
    assert not analyse("He has a cough.").caveats


def test_a_corrected_transcript_takes_the_place_of_the_recording():
    assert analyse("She has a fever.", data=b"never decoded").findings == {"fever": "affirmed"}


def test_without_the_model_audio_is_refused_with_the_command_that_installs_it():
    registry.warm("speech")
    signal = analyse(data=audio.to_flac(tone()))
    assert signal.status is Status.REFUSED
    assert "multisense models install speech" in str(signal.reason)


@pytest.mark.parametrize("kept", [0, 100, 5_000_000])
def test_a_model_that_is_cut_short_is_named(downloaded_speech_model, home, kept):
    folder = home / "models" / "speech"
    folder.mkdir(parents=True)
    for name in ("config.json", "pack.json"):
        (folder / name).write_bytes((downloaded_speech_model / name).read_bytes())
    with (downloaded_speech_model / "model.bin").open("rb") as whole:
        (folder / "model.bin").write_bytes(whole.read(kept))
    assert "A model is damaged" in str(analyse(data=audio.to_flac(tone())).reason)


def test_a_sentence_that_is_not_understood_is_quoted():
    signal = analyse("She has a cough. Sie kann seit gestern nichts mehr trinken.")
    assert signal.findings == {"cough": "affirmed"}
    assert "Sie kann seit gestern nichts mehr trinken" in str(signal.caveats[-1])
    assert signal.details["not_understood"] == [[17, 58]]


def test_a_recording_that_lost_its_end_says_so_even_after_a_correction():
    whole = encode(tone(5, 44_100), 44_100, "mp3", "libmp3lame")
    assert not analyse("He has a cough.", whole).caveats
    assert "end of the recording" in str(analyse("He has a cough.", whole[:20_000]).caveats[0])


def test_speech_in_a_language_that_is_only_read_is_refused_with_the_offer_to_type():
    assert "Type what was said" in str(analyse(data=audio.to_flac(tone()), language="sw").reason)


def screened(text, protocol="", rechecked=(), **answers):
    answers = Answers(age_months=24, **answers)
    visit = Visit(answers=answers, samples={"speech": Sample(text=text)}, rechecked=rechecked)
    return assess_visit(visit, structs.replace(PAPER, protocol_file=protocol))


def test_a_doubtful_danger_sign_is_asked_about_and_counts_for_nothing():
    text = "He has a cough. Maybe he had a fit."
    result, without = (
        screened(text, convulsions=False),
        screened("He has a cough.", convulsions=False),
    )
    account = result.signals["speech"]
    assert (account.doubtful, account.affirmed) == (("convulsions",), ("cough",))
    assert words_of(account, "convulsions") == "a fit" and words_of(account, "cough") == "cough"
    assert result.to_recheck == ("convulsions",) and result.answers["convulsions"] is False
    assert (result.band, account.score) == (without.band, without.signals["speech"].score)
    assert "may mean: convulsions" in " ".join(map(str, result.gaps))
    assert not screened(text, rechecked=("convulsions",), convulsions=False).to_recheck


SITE = """
extends = "who"
name = "Our district"

[[questions]]
name = "stiff_jaw"
type = "yes_no"
section = "danger"
ask = "Cannot open the mouth?"
examples = ["cannot open his mouth", "her jaw is locked", "hawezi kufungua mdomo"]

[[rules]]
id = "stiff-jaw"
when = ["stiff_jaw"]
action = "refer_now"
reason = "Danger sign: stiff jaw."
"""


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("He has a fever and he can't open his mouth.", "affirmed"),
        ("Since yesterday her jaw has been locked.", "affirmed"),
        ("Il ne peut pas ouvrir la bouche.", "affirmed"),
        ("Mtoto hawezi kufungua mdomo wake.", "affirmed"),
        ("Her jaw is not locked.", "denied"),
        ("Jaw locked: no", "denied"),
        ("He can open his mouth.", None),
        ("He has a cough and a sore mouth.", None),
        ("Her brother cannot open his mouth.", None),
    ],
)
def test_a_sites_own_sign_is_heard_from_its_examples(text, finding):
    result = screened(text, SITE)
    found = result.signals["speech"].findings.get("stiff_jaw")
    assert found == finding or (finding, found) == (None, "denied")
    assert "stiff_jaw" in result.to_recheck or finding != "affirmed"


def test_only_a_sign_has_examples():
    with pytest.raises(InputError, match="only a sign"):
        protocol_file.load(f'{SITE}\n[[questions]]\nname = "pulse"\nexamples = ["racing heart"]')


def test_the_windows_side_of_recording_imports_no_model_library_and_typing_no_torch():
    script = """
import sys
from multisense.pathways import sample, speech
assert not {"numpy", "av"} & set(sys.modules)
import multisense.pathways.speech.live, multisense.media.microphone, multisense.media.spectrogram
assert not {"onnxruntime", "onnx", "ctranslate2", "librosa", "torch"} & set(sys.modules)
assert speech.analyse(sample.Sample(text="She has a cough."), 480).score
assert not {"ctranslate2", "transformers", "torch"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
