"""A chat endpoint on loopback that grades as it is told to."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def completion(content, finish_reason="stop"):
    return 200, {"choices": [{"message": {"content": content}, "finish_reason": finish_reason}]}


def candidates_in(request):
    listed = request["messages"][-1]["content"].partition("\nCandidates:\n")[2]
    return [json.loads(line) for line in listed.split("\n") if line.startswith("{")]


class FakeModel:
    """`grades` go by "#number"; the rest get 0. `replies` are used first: (status, body[, headers])."""

    def __init__(self):
        self.grades, self.replies, self.requests, self.headers = {}, [], [], []
        self.answering = threading.Event()
        self.answering.set()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.model = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()

    def environment(self):
        return {"DEJABUG_REVIEW_URL": self.url, "DEJABUG_REVIEW_MODEL": "judge"}

    def answer(self, request):
        if self.replies:
            return self.replies.pop(0)
        numbers = {each["id"]: each.get("issue") or each["pull_request"] for each in candidates_in(request)}
        return completion(json.dumps({name: self.grades.get(number, 0) for name, number in numbers.items()}))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        model = self.server.model
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        model.requests.append(request)
        model.headers.append(self.headers)
        if not model.answering.is_set():
            model.answering.wait()
            return
        status, body, *more = model.answer(request) if self.path == "/v1/chat/completions" else (404, {})
        data = json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(data), **dict(*more)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass
