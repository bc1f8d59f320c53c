import importlib
import sysconfig
from pathlib import Path

import pytest

from tests.conftest import ROOT


@pytest.fixture
def builder(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "installers")
    return importlib.import_module


@pytest.mark.parametrize(
    ("licence", "refused"),
    [
        ("GPL-3.0-only", True),
        ("MIT AND GPL-2.0-or-later", True),
        ("GNU General Public License v3 or later (GPLv3+)", True),
        ("GNU Lesser General Public License v3 (LGPLv3)", False),
        ("LGPL-3.0-only OR GPL-2.0-only OR GPL-3.0-only", False),
        ("GPL-3.0-only WITH GCC-exception-3.1", False),
    ],
)
def test_a_part_under_the_gpl_alone_is_refused(builder, licence, refused):
    assert builder("notices").is_only_gpl(licence) is refused


def test_the_ffmpeg_in_pyavs_own_wheel_is_refused(builder):
    if not (libraries := Path(sysconfig.get_path("platlib"), "av.libs")).is_dir():
        pytest.skip("needs PyAV's wheel for Linux or Windows")
    found = " ".join(builder("notices").gpl_files(libraries))
    assert "x264" in found and "x265" in found and "avcodec" in found


@pytest.mark.parametrize(
    ("wheels", "own"),
    [
        (b"libavcodec-6f073685.so.62.28.103", b"libavcodec.so.62"),
        (b"swresample-6-dafffe121c7f8dfadcb2c37ccd9b74e3.dll", b"swresample-6.dll"),
    ],
)
def test_renaming_a_library_moves_no_other_byte(builder, wheels, own):
    renamed = builder("ffmpeg").with_plain_names(b"\0" + wheels + b"\0next")
    assert renamed == b"\0" + own.ljust(len(wheels), b"\0") + b"\0next"


def test_the_bundles_ffmpeg_opens_every_format_that_the_app_allows(builder):
    from multisense.media.endings import SELF_CONTAINED

    built = builder("ffmpeg").SETTINGS["parts"]["demuxer"]
    assert set(SELF_CONTAINED["format_whitelist"].split(",")) <= set(built.split(","))
