"""Resumable, checksummed downloads from the Hugging Face hub, or the mirror in HF_ENDPOINT.

`huggingface_hub` would start a cancelled download again from nothing, check no hash of what came,
and tell the hub which libraries and tools are installed.
"""

import hashlib
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx2

from multisense.errors import MultiSenseError
from multisense.packs.catalogue import Pack
from multisense.packs.meter import CHUNK, Meter

RETRY_WAITS_S = (0.0, 1.0, 3.0, 8.0)
"""Pauses before trying again. The count starts anew whenever more of the file arrives."""

_SHA256_LENGTH = 64


class RemoteFile(NamedTuple):
    name: str
    url: str
    size: int
    digest: str
    """SHA-256, or Git's blob SHA-1, which is what the hub publishes for a small file."""

    def saved_in(self, folder: Path) -> Path:
        # Named by content, so a download is never resumed against a newer version of the file.
        return folder / self.digest

    def bytes_in(self, folder: Path) -> int:
        path = self.saved_in(folder)
        return path.stat().st_size if path.exists() else 0


class Hub:
    def __init__(self, client: httpx2.Client, pack: Pack) -> None:
        self._client = client
        self._pack = pack

    def find(self, *names: str) -> RemoteFile:
        """The first of these files that the repository has, with its size and checksum."""
        for name in names:
            url = f"/{self._pack.repository}/resolve/{self._pack.revision}/{name}"
            if pinned := self._pack.pinned.get(name):
                return RemoteFile(name, url, pinned.size, pinned.sha256)
            response = self._client.head(url, follow_redirects=False)
            # A large file's redirect to storage carries its hash; other redirects are followed.
            if response.is_redirect and "x-linked-size" not in response.headers:
                response = self._client.head(url)
            if response.status_code != httpx2.codes.NOT_FOUND:
                return _described(name, url, response)
        raise MultiSenseError(f"{self._pack.repository} has no {' or '.join(names)}.")

    def fetch(self, file: RemoteFile, folder: Path, meter: Meter) -> Path:
        """Download into a folder, going on from whatever an earlier attempt left there."""
        path = file.saved_in(folder)
        path.touch()
        meter.advance(file.bytes_in(folder))
        failures = 0
        while (before := file.bytes_in(folder)) < file.size:
            try:
                self._append(file, path, meter)
            except (httpx2.TransportError, httpx2.HTTPStatusError) as error:
                if file.bytes_in(folder) > before:
                    failures = 0
                if failures == len(RETRY_WAITS_S) or not _is_transient(error):
                    raise
                time.sleep(RETRY_WAITS_S[failures])
                meter.advance(0)
                failures += 1
        if _digest(path, file) != file.digest:
            path.unlink()
            raise MultiSenseError(
                f"{file.name} does not match its checksum and was discarded. Try again; if it "
                "happens again, the network or the mirror is altering downloads."
            )
        return path

    def _append(self, file: RemoteFile, path: Path, meter: Meter) -> None:
        have = path.stat().st_size
        headers = {"Range": f"bytes={have}-"} if have else {}
        with self._client.stream("GET", file.url, headers=headers) as response:
            response.raise_for_status()
            if response.headers.get("content-type", "").startswith("text/html"):
                raise MultiSenseError(
                    f"A web page came instead of {file.name}. Sign in to the network and try again."
                )
            resumed = response.status_code == httpx2.codes.PARTIAL_CONTENT
            if not resumed:
                meter.advance(-have)
                have = 0
            with path.open("ab" if resumed else "wb") as target:
                for chunk in response.iter_bytes():
                    target.write(chunk)
                    have += len(chunk)
                    meter.advance(len(chunk))
                    if have > file.size:
                        return  # Not the promised file: the checksum will say so.
        if have < file.size:
            raise httpx2.ReadError(f"{file.name} ended early")


@contextmanager
def connect(pack: Pack) -> Iterator[Hub]:
    endpoint = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    try:
        with httpx2.Client(
            base_url=endpoint,
            headers={"Accept-Encoding": "identity"},
            follow_redirects=True,
            timeout=httpx2.Timeout(
                float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", 30)), connect=15
            ),
        ) as client:
            yield Hub(client, pack)
    except httpx2.HTTPStatusError as error:
        raise MultiSenseError(
            f"{endpoint} did not give {pack.repository} (HTTP {error.response.status_code}). "
            "Try later or on another network, or import a pack from another computer."
        ) from error
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise MultiSenseError(
            f"Could not download {pack.title} from {endpoint} ({error}). Check the connection and "
            "try again: the download goes on where it stopped. Without a network, import a pack "
            "from another computer."
        ) from error


def _described(name: str, url: str, response: httpx2.Response) -> RemoteFile:
    if not response.is_redirect:
        response.raise_for_status()
    headers = next((r for r in response.history if "x-linked-size" in r.headers), response).headers
    digest = headers.get("x-linked-etag", headers.get("etag", "")).removeprefix("W/").strip('"')
    size = headers.get("x-linked-size", headers.get("content-length", ""))
    if not (re.fullmatch("[0-9a-f]{40}|[0-9a-f]{64}", digest) and size.isdecimal()):
        raise MultiSenseError(f"The server gives no checksum for {name}, so it is not downloaded.")
    return RemoteFile(name, url, int(size), digest)


def _is_transient(error: httpx2.HTTPError) -> bool:
    if isinstance(error, httpx2.HTTPStatusError):
        return error.response.is_server_error
    return not isinstance(error, httpx2.UnsupportedProtocol)


def _digest(path: Path, file: RemoteFile) -> str:
    if len(file.digest) == _SHA256_LENGTH:
        digest = hashlib.sha256()
    else:
        digest = hashlib.sha1(b"blob %d\0" % file.size)
    with path.open("rb") as source:
        while chunk := source.read(CHUNK):
            digest.update(chunk)
    return digest.hexdigest()
