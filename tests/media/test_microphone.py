import sys

import pytest

from multisense.errors import MultiSenseError
from multisense.media import microphone


def test_what_is_played_is_recorded_at_the_device_rate(room):
    facts = room("""
        devices = inputs()
        recorder, player = Recorder(devices[0], longest_s=60), Player()
        recorder.start()
        player.play(tone(1))
        assert inputs() == devices  # Listing does not disturb a take.
        live, level = listen(recorder, lambda: not player.playing)
        data = recorder.stop()
        count = len(live) + len(recorder.poll())
        heard = audio.load(data, longest_s=60)
        report(default=devices[0].is_default, rate=recorder.rate, level=level, pitch=pitch(heard),
               live_s=count / recorder.rate, kept_s=len(heard) / 16000, played=player.position_s,
               problem=recorder.problem, too_loud=recorder.too_loud, again=recorder.stop() == data)
    """)
    assert facts["default"] and facts["again"] and facts["rate"] in (44_100, 48_000)
    assert facts["pitch"] == pytest.approx(440, abs=10)
    assert facts["level"] == pytest.approx(0.83, abs=0.05)
    assert facts["live_s"] == pytest.approx(facts["kept_s"], abs=0.001)
    assert facts["played"] == pytest.approx(1, abs=0.001)
    assert not facts["problem"] and not facts["too_loud"]


def test_a_take_ends_at_its_limit_and_warns_of_clipping(room):
    facts = room("""
        recorder, player = Recorder(longest_s=1.5), Player()
        player.play(np.clip(tone(20, level=5), -1, 1))
        recorder.start()
        listen(recorder, lambda: recorder.full)
        player.stop()
        report(seconds=len(audio.decode(recorder.stop(), longest_s=1.5)) / 16000,
               too_loud=recorder.too_loud, problem=recorder.problem, playing=player.playing)
    """)
    assert facts == {"seconds": 1.5, "too_loud": True, "problem": None, "playing": False}


def test_a_microphone_that_goes_halfway_keeps_what_it_heard(room):
    facts = room("""
        recorder, player = Recorder(longest_s=60), Player()
        recorder.start()
        player.play(tone(0.7))
        listen(recorder, lambda: not player.playing and recorder.seconds > 1)
        os.kill(int(sys.argv[1]), signal.SIGKILL)
        listen(recorder, lambda: recorder.problem)
        heard = audio.load(recorder.stop(), longest_s=60)
        refusals = []
        for attempt in (inputs, Recorder(longest_s=60).start, lambda: player.play(tone(1))):
            try:
                attempt()
            except MultiSenseError as error:
                refusals.append(str(error))
        report(problem=str(recorder.problem), seconds=len(heard) / 16000, pitch=pitch(heard),
               refusals=refusals)
    """)
    assert "What it heard is kept" in facts["problem"]
    assert facts["seconds"] > 1 and facts["pitch"] == pytest.approx(440, abs=10)
    listing, recording, playing = facts["refusals"]
    assert "No microphone" in listing and "No microphone" in recording
    assert "cannot be played" in playing


def test_a_chosen_microphone_that_has_gone_is_not_swapped_for_another(room):
    facts = room("""
        try:
            Recorder(Device("USB headset"), longest_s=60).start()
        except MultiSenseError as error:
            report(refusal=str(error))
    """)
    assert "No microphone" in facts["refusal"]


def test_devices_may_be_listed_from_several_threads_at_once(room):
    facts = room("""
        from concurrent.futures import ThreadPoolExecutor
        with ThreadPoolExecutor(4) as pool:
            report(counts=list(pool.map(lambda _: len(inputs()), range(12))))
    """)
    assert facts["counts"] == [1] * 12


def test_without_portaudio_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "sounddevice", None)
    with pytest.raises(MultiSenseError, match="apt install libportaudio2"):
        microphone.inputs()
