"""Runs against a PulseAudio server of its own, whose microphone hears what is played to it."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import textwrap
import time
from pathlib import Path

import pytest

from multisense.errors import MultiSenseError
from multisense.media import microphone

# In a child, since ALSA reads its settings once and the server must not outlive the test.
PRELUDE = """
import json, os, signal, sys, time
import numpy as np
from multisense.errors import MultiSenseError
from multisense.media import audio
from multisense.media.microphone import Device, Player, Recorder, inputs

def tone(seconds, level=0.3):
    return (level * np.sin(2 * np.pi * 440 * np.arange(seconds * 16000) / 16000)).astype("float32")

def listen(recorder, until):
    blocks, levels, deadline = [], [], time.monotonic() + 30
    while not until():
        assert time.monotonic() < deadline
        time.sleep(0.03)
        blocks.append(recorder.poll())
        levels.append(recorder.level)
    return np.concatenate(blocks), max(levels)

def pitch(samples):
    return float(np.abs(np.fft.rfft(samples)).argmax() * 16000 / len(samples))

def report(**facts):
    print(json.dumps(facts))
"""


@pytest.fixture
def room():
    if not (shutil.which("pulseaudio") and shutil.which("pactl")):
        pytest.skip("needs pulseaudio, libasound2-plugins and libportaudio2")
    with tempfile.TemporaryDirectory() as folder:  # Short, as a socket's path has to be.
        socket = Path(folder, "socket")
        Path(folder, "alsa.conf").write_text(
            "pcm.default { type pulse }\nctl.default { type pulse }"
        )
        env = os.environ | {
            "PULSE_SERVER": f"unix:{socket}",
            "ALSA_CONFIG_PATH": f"{folder}/alsa.conf",
            **dict.fromkeys(("PULSE_RUNTIME_PATH", "PULSE_STATE_PATH", "XDG_CONFIG_HOME"), folder),
        }
        modules = (
            "module-null-sink sink_name=room rate=48000 norewinds=1",
            f"module-native-protocol-unix socket={socket} auth-anonymous=1",
        )
        server = subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={m}" for m in modules)],
            env=env,
            stderr=subprocess.DEVNULL,
        )

        def run(script):
            done = subprocess.run(
                [sys.executable, "-c", PRELUDE + textwrap.dedent(script), str(server.pid)],
                env=env,
                capture_output=True,
                text=True,
                timeout=90,
            )
            assert done.returncode == 0, done.stderr
            return json.loads(done.stdout)

        try:
            while not socket.exists():
                assert server.poll() is None, "pulseaudio did not start"
                time.sleep(0.05)
            subprocess.run(["pactl", "set-default-source", "room.monitor"], env=env, check=True)
            yield run
        finally:
            server.kill()
            server.wait()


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
