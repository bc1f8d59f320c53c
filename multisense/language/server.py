"""An OpenAI-compatible server on this computer, such as llama-server or Ollama.

`http.client` is used directly because it reads no proxy variable and follows no redirect.
"""

import http.client
import ipaddress
import re
import socket
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PureWindowsPath
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from multisense.errors import InputError
from multisense.language.chat import Choices, CutShortError, LanguageModelError, Turn
from multisense.locations import home
from multisense.worker import Progress

_LIST_SECONDS = 10
_SILENCE_SECONDS = 300
_ANSWER_TOKENS = 400
_LARGEST_ANSWER = 1_000_000


class _Listed(Struct):
    id: str


class _Listing(Struct):
    data: list[_Listed] | None = None


class _Delta(Struct):
    content: str | None = None


class _Choice(Struct):
    delta: _Delta | None = None
    finish_reason: str | None = None


class _Chunk(Struct):
    choices: list[_Choice]


class Server(Struct, frozen=True):
    url: str
    model: str

    @property
    def name(self) -> str:
        # llama-server names a model by its path.
        return f"{PureWindowsPath(self.model).name} (local server)"

    def prime(self, chat: Sequence[Turn], progress: Progress) -> None:
        """Send the chat now. llama-server and Ollama keep the start of their last prompt."""
        progress(0)
        for _ in self._choices(chat, 1):
            pass

    def reply(
        self, chat: Sequence[Turn], most_tokens: int, progress: Progress, expected: str = ""
    ) -> Generator[str, None, None]:
        progress(0)
        with closing(self._choices(chat, most_tokens)) as choices:
            for choice in choices:
                if choice.delta and choice.delta.content:
                    yield choice.delta.content
                if choice.finish_reason == "stop":
                    return
        raise CutShortError(f"{self.name} did not finish within {most_tokens} tokens.")

    def answer(self, chat: Sequence[Turn], choices: Choices, progress: Progress) -> dict[str, str]:
        progress(0)
        schema = {
            "type": "object",
            "properties": {key: {"type": "string", "enum": each} for key, each in choices.items()},
            "required": list(choices),
            "additionalProperties": False,
        }
        form = {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}}
        pieces = self._choices(chat, _ANSWER_TOKENS, response_format=form)
        text = "".join(piece.delta.content or "" for piece in pieces if piece.delta)
        # A server may ignore the schema.
        with suppress(msgspec.DecodeError):
            answer = msgspec.json.decode(text, type=dict[str, str])
            if all(answer.get(key) in values for key, values in choices.items()):
                return answer
        raise LanguageModelError(f"{self.name} did not keep to the permitted answers.")

    def _choices(
        self, chat: Sequence[Turn], most_tokens: int, **more: object
    ) -> Generator[_Choice, None, None]:
        asked = {"model": self.model, "messages": chat, "max_tokens": most_tokens, **more}
        body = msgspec.json.encode(asked | {"temperature": 0, "stream": True})
        with _request(self.url, "chat/completions", body, _SILENCE_SECONDS) as response:
            room = _LARGEST_ANSWER
            while line := response.readline(room):
                room -= len(line)
                field, _, data = line.partition(b":")
                if field == b"data" and data.strip() != b"[DONE]":
                    yield from msgspec.json.decode(data, type=_Chunk).choices


def chosen_server() -> Server | None:
    try:
        return msgspec.json.decode(_setting().read_bytes(), type=Server)
    except FileNotFoundError:
        return None
    except (OSError, msgspec.DecodeError) as error:
        raise InputError(
            f"{_setting()} cannot be read: {error}. Choose the server again, or forget it."
        ) from error


def has_server() -> bool:
    return _setting().is_file()


def choose_server(url: str, model: str | None = None) -> Server:
    """Use this server from now on. `model` may be left out where it offers only one."""
    url = url.strip() if "://" in url else f"http://{url.strip()}"
    with _request(url, "models", None, _LIST_SECONDS) as response:
        listing = msgspec.json.decode(response.read(_LARGEST_ANSWER), type=_Listing)
    offered = [listed.id for listed in listing.data or ()]
    matching = [name for name in offered if not model or name in (model, f"{model}:latest")]
    if len(matching) != 1:
        raise InputError(f"Name one of the server's models: {', '.join(offered) or 'it has none'}.")
    if re.search(r"[:-]cloud$", matching[0]):
        raise InputError(f"Ollama runs {matching[0]} on another computer; choose a local model.")
    server = Server(url, matching[0])
    home().mkdir(parents=True, exist_ok=True)
    unfinished = _setting().with_suffix(".part")
    unfinished.write_bytes(msgspec.json.encode(server))
    unfinished.replace(_setting())
    return server


def forget_server() -> None:
    _setting().unlink(missing_ok=True)


def _setting() -> Path:
    return home() / "language-server.json"


def _loopback(url: str) -> tuple[tuple[str, ...], int, str]:
    """The addresses to try, the port and the API's path. No name is ever looked up."""
    with suppress(ValueError):
        parts = urlsplit(url)
        host, port = parts.hostname or "", parts.port or 80
        hosts = ("127.0.0.1", "::1") if host == "localhost" else (host,)
        plain = parts.scheme == "http" and "@" not in parts.netloc
        if plain and all(ipaddress.ip_address(address).is_loopback for address in hosts):
            return hosts, port, parts.path.rstrip("/") or "/v1"
    raise InputError(
        f"{url} is refused: patient data stays on this computer, so the server's address must be "
        "like http://127.0.0.1:8080, http://localhost:11434 or http://[::1]:8080."
    )


def _connect(hosts: tuple[str, ...], port: int, seconds: float) -> socket.socket:
    for host in hosts[:-1]:
        with suppress(OSError):
            return socket.create_connection((host, port), seconds)
    return socket.create_connection((hosts[-1], port), seconds)


@contextmanager
def _request(
    url: str, resource: str, body: bytes | None, seconds: float
) -> Iterator[http.client.HTTPResponse]:
    hosts, port, base = _loopback(url)
    try:
        with closing(http.client.HTTPConnection(hosts[0], port)) as connection:
            connection.sock = _connect(hosts, port, seconds)
            method, headers = "POST" if body else "GET", {"Content-Type": "application/json"}
            connection.request(method, f"{base}/{resource}", body, headers)
            with connection.getresponse() as response:
                if response.status != http.client.OK:
                    raise LanguageModelError(f"The server at {url} answered {response.status}.")
                yield response
    except OSError as error:
        raise LanguageModelError(f"The server at {url} cannot be reached: {error}") from error
    except (http.client.HTTPException, msgspec.DecodeError, UnicodeError) as error:
        raise LanguageModelError(f"The server at {url} is not OpenAI-compatible.") from error
