"""A scripted OpenAI-compatible server on loopback."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(None)
        self._answer(json.dumps({"data": [{"id": name} for name in self.server.models]}))

    def do_POST(self):
        server = self.server
        server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        server.asked.set()
        server.may_answer.wait()
        first, *others = server.reply.split(" ")
        choices = [{"delta": {"content": word}} for word in (first, *(f" {w}" for w in others))]
        choices.append({"delta": {}, "finish_reason": server.finish_reason})
        events = [json.dumps({"choices": [choice]}) for choice in choices] + ["[DONE]"]
        self._answer("".join(f"data: {event}\n\n" for event in events))

    def _answer(self, body):
        self.send_response(self.server.status)
        self.send_header("Location", self.server.location)
        self.end_headers()
        self.wfile.write(self.server.raw or body.encode())

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.models, self.requests = ["medgemma"], []
        self.reply, self.finish_reason = "Hello there.", "stop"
        self.status, self.location, self.raw = 200, "", b""
        self.asked, self.may_answer = threading.Event(), threading.Event()
        self.may_answer.set()

    def handle_error(self, *_):
        """A client that stops reading is no error."""


@contextmanager
def chat_server():
    with _Server() as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server
        finally:
            server.may_answer.set()
            server.shutdown()
            thread.join()
