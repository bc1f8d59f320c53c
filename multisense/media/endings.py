"""Recordings whose end is not where their header says, as after a crash or half a copy."""

import io
import re
from typing import Literal

import av

# Playlists are formats too: unlisted, they cannot make FFmpeg open another file or an address.
SELF_CONTAINED = {
    "format_whitelist": "wav,w64,flac,mp3,ogg,mov,aac,matroska,amr,aiff,caf,asf",
    "protocol_whitelist": "none",
    # FFmpeg would search 32 packets of a WAV for another format: 11 ms an open, 0.3 ms without.
    "max_probe_packets": "1",
}
# A recorder that cannot go back to the header writes a size near 2 or 4 GB there.
_WAV_SIZE_UNKNOWN = 2**30
_CHUNK_NAME = re.compile(rb"[A-Za-z_][ -~]{3}")
_TAGS = (b"ID3", b"TAG", b"APETAGEX")
_STRAY_BYTES = 512
_ROUNDING_S = 0.2
_BLOCK_HEADER_BYTES = 24


def with_whole_length(data: bytes) -> bytes:
    """A WAV or AIFF file with sound beyond its stated length gets a header that takes it in."""
    if not data.startswith((b"RIFF", b"FORM")):
        return data
    order: Literal["little", "big"] = "little" if data.startswith(b"RIFF") else "big"
    at, size_at = 12, None
    while at + 8 <= len(data):
        name, size = data[at : at + 4], int.from_bytes(data[at + 4 : at + 8], order)
        is_chunk = (
            _CHUNK_NAME.fullmatch(name) and name != b"RIFF" and at + 8 + size <= len(data) + 1
        )
        if size_at and not is_chunk:
            if data.startswith(_TAGS, at) or len(data) - at < _STRAY_BYTES:
                break
            whole = (len(data) - size_at - 4).to_bytes(4, order)
            outer = (len(data) - 8).to_bytes(4, order)
            return b"".join((data[:4], outer, data[8:size_at], whole, data[size_at + 4 :]))
        size_at = at + 4 if name in (b"data", b"SSND") else size_at
        at += 8 + size + size % 2
    return data


def share_of_wav(data: bytes) -> float:
    """How much is there of what a WAV file's header states. 1 for any other file."""
    stated = int.from_bytes(data[4:8], "little")
    known = data.startswith(b"RIFF") and 0 < stated < _WAV_SIZE_UNKNOWN
    return min(len(data) / stated, 1) if known else 1


def is_cut_short(data: bytes) -> bool:
    """Whether it ends before its stated length, or in the middle of a packet."""
    if data.startswith(b"RIFF"):
        return share_of_wav(data) < 1
    if data.startswith(b"OggS"):
        page = data[data.rfind(b"OggS") :]
        return len(page) < 27 or len(page) < 27 + page[26] + sum(page[27 : 27 + page[26]])
    try:
        with av.open(
            io.BytesIO(data), "r", container_options=SELF_CONTAINED, metadata_errors="ignore"
        ) as container:
            track, kind = container.streams.audio[0], container.format.name
            stated_s = (container.duration or 0) / av.time_base
            seconds, sizes, read_to, opening = 0.0, [], 0, b""
            for packet in container.demux():
                read_to = max(read_to, (packet.pos or 0) + packet.size)
                if packet.size and packet.time_base:
                    end = ((packet.pts or 0) + (packet.duration or 0)) * packet.time_base
                    seconds = max(seconds, float(end))
                if packet.size and packet.stream is track:
                    sizes.append(packet.size)
                    opening = bytes(packet)[:6]
    except (av.FFmpegError, ValueError, OSError, OverflowError, IndexError):
        return False  # Decoding refuses it.
    if kind == "aac":  # Each packet begins with its own length.
        return bool(sizes) and sizes[-1] < (int.from_bytes(opening[3:6]) >> 5) % 2**13
    if kind == "mp3" and not re.search(rb"Xing|Info|VBRI", data[:1_000_000]):
        return len(sizes) > 1 and opening[:1] == b"\xff" and sizes[-1] < min(sizes[:-1]) - 1
    if kind.startswith("matroska") and not stated_s:
        return len(data) - read_to > _BLOCK_HEADER_BYTES
    return kind != "amr" and seconds < stated_s - _ROUNDING_S
