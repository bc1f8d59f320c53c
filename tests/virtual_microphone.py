"""A PulseAudio server for one test, whose microphone hears what is played to it."""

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
