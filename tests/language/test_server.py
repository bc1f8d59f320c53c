import shutil
import socket
import subprocess
import time
from contextlib import suppress

import pytest

from multisense.errors import InputError
from multisense.language.chat import CutShortError, LanguageModelError, Turn
from multisense.language.server import Server, choose_server, chosen_server, forget_server
from multisense.language.writer import has_writer, language_model
from multisense.worker import ignore_progress
from tests.language.chat_server import chat_server
from tests.language.stand_in_writers import smollm_or_skip

CHAT = [Turn("user", "What is the capital of France?")]


@pytest.fixture
def server():
    with chat_server() as running:
        yield running


def reply(model, most_tokens=40):
    return "".join(model.reply(CHAT, most_tokens, ignore_progress))


@pytest.mark.parametrize(
    "url",
    [
        "http://192.0.2.1:8080",
        "http://[2001:db8::1]:8080",
        "http://clinic.invalid",
        "http://localhost.clinic.invalid",
        "http://127.0.0.1.clinic.invalid",
        "http://127.0.0.1@clinic.invalid",
        "http://clinic.invalid#@127.0.0.1",
        "http://clinic.invalid\\@127.0.0.1",
        "https://127.0.0.1",
        "http://127.0.0.1:port",
        "http://",
    ],
)
def test_any_other_address_is_refused_before_a_socket_is_made(url, monkeypatch):
    for name in ("socket", "getaddrinfo", "create_connection"):
        monkeypatch.setattr(socket, name, lambda *_: pytest.fail("it used the network"))
    with pytest.raises(InputError, match="stays on this computer"):
        choose_server(url)
    with pytest.raises(InputError, match="stays on this computer"):
        reply(Server(url, "written into the settings file"))


@pytest.mark.parametrize(
    "form", ["http://127.0.0.1:{}", "localhost:{}", " http://LOCALHOST:{}/v1/"]
)
def test_a_chosen_server_writes_until_it_is_forgotten(server, form):
    assert not has_writer()
    choose_server(form.format(server.server_port))
    assert has_writer()
    assert reply(language_model()) == "Hello there."
    assert server.requests[-1]["model"] == "medgemma"
    forget_server()
    assert chosen_server() is None


def test_proxy_variables_are_ignored(server, monkeypatch):
    with chat_server() as proxy:
        for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert reply(choose_server(server.url)) == "Hello there."
        assert proxy.requests == []


def test_a_redirect_is_not_followed(server):
    chosen = choose_server(server.url)
    with chat_server() as elsewhere:
        server.status, server.location = 307, f"{elsewhere.url}/v1/chat/completions"
        with pytest.raises(LanguageModelError, match="answered 307"):
            reply(chosen)
        assert elsewhere.requests == []


def test_one_of_several_models_must_be_named_and_be_local(server):
    server.models = ["medgemma:latest", "large:120b-cloud"]
    with pytest.raises(InputError, match="medgemma:latest, large:120b-cloud"):
        choose_server(server.url)
    with pytest.raises(InputError, match="another computer"):
        choose_server(server.url, "large:120b-cloud")
    assert chosen_server() is None
    assert choose_server(server.url, "medgemma").model == "medgemma:latest"


@pytest.mark.parametrize("finish_reason", ["length", None])
def test_a_reply_that_stops_early_is_an_error(server, finish_reason):
    server.finish_reason = finish_reason
    with pytest.raises(CutShortError):
        reply(choose_server(server.url))


def test_another_kind_of_server_is_named_as_such(server):
    server.raw = b"<html>A printer</html>"
    with pytest.raises(LanguageModelError, match="not OpenAI-compatible"):
        choose_server(server.url)


def test_a_damaged_setting_names_its_file_and_can_be_forgotten(home):
    home.mkdir()
    (home / "language-server.json").write_text("{")
    with pytest.raises(InputError, match=r"language-server\.json"):
        language_model()
    forget_server()
    assert not has_writer()


@pytest.mark.skipif(not shutil.which("llama-server"), reason="needs llama-server on PATH")
def test_a_real_llama_server():
    gguf = smollm_or_skip()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["llama-server", "-m", gguf, "--port", str(port), "-c", "512", "-t", "1"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            while not chosen_server():
                assert process.poll() is None
                time.sleep(0.1)
                with suppress(LanguageModelError):
                    choose_server(f"http://127.0.0.1:{port}")
            model = language_model()
            model.prime(CHAT, ignore_progress)
            assert "Paris" in reply(model, 200)
            assert model.name == f"{gguf.name} (local server)"
            with pytest.raises(CutShortError):
                reply(model, 2)
        finally:
            process.kill()
