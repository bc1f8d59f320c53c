import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from multisense.packs import hub as hub_module
from multisense.packs import meter


class Hub(ThreadingHTTPServer):
    """Answers as the hub does: large files redirect to storage, small ones have Git's hash."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = {}
        self.sent = 0
        self.cut_after = None
        self.honours_ranges = True
        self.status = None
        self.substitute = None
        self.content_type = "application/octet-stream"
        self.publishes_hashes = True


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        hub, name = self.server, self.path.rpartition("/")[2]
        content = hub.files.get(name)
        if hub.status or content is None:
            return self.answer(hub.status or 404, {"Content-Length": 0})
        if name.endswith((".gguf", ".bin", ".safetensors")) and "/resolve/" in self.path:
            headers = {"Location": f"/storage/{name}", "Content-Length": 0}
            if hub.publishes_hashes:
                headers["X-Linked-Etag"] = f'"{hashlib.sha256(content).hexdigest()}"'
                headers["X-Linked-Size"] = len(content)
            return self.answer(302, headers)
        etag = hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if hub.honours_ranges else 0
        body = (hub.substitute or content)[start:]
        headers = {"Content-Length": len(body), "Content-Type": hub.content_type}
        if hub.publishes_hashes:
            headers["ETag"] = f'"{etag}"'
        self.answer(206 if start else 200, headers)
        return body[: hub.cut_after]

    def do_GET(self):
        if body := self.do_HEAD():
            self.server.sent += len(body)
            self.wfile.write(body)

    def answer(self, status, headers):
        self.send_response(status)
        for key, value in headers.items():
            self.send_header(key, str(value))
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def hub(monkeypatch):
    with Hub() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(hub_module, "RETRY_WAITS_S", (0, 0))
        monkeypatch.setattr(meter, "REPORT_EVERY_S", 0)
        yield server
        server.shutdown()


@pytest.fixture
def gguf(hub):
    """The bytes that the hub gives for the summary model."""
    content = b"GGUF" + hashlib.shake_128(b"seed").digest(300_000)
    hub.files["medgemma-4b-it-Q4_K_M.gguf"] = content
    return content
