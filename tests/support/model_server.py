"""A loopback server that speaks Ollama's, OpenAI's and Anthropic's protocols, faults included."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from copydesk.models.providers.base import Completion

CUT_OFF = Completion('{"verdict": "pa', "cut_off")
REFUSED = Completion("", "refused")
TOO_LONG = Completion("", "too_long")

STALL, DROP, TORN, TRICKLE = object(), object(), object(), object()


@dataclass
class Raw:
    """An HTTP response, exactly as given."""

    status: int
    body: Any = ""
    headers: dict = field(default_factory=dict)


@dataclass
class Asked:
    """One call, as the model saw it."""

    system: str
    prompt: str
    schema: dict | None
    seed: int | None = None
    max_tokens: int | None = None
    request: Any = None
    """The `Request`, for a model in this process."""
    path: str = ""
    body: dict | None = None
    headers: dict | None = None

    @property
    def text(self):
        return f"{self.system}\n\n{self.prompt}"


def as_completion(reply):
    if isinstance(reply, Completion):
        return reply
    return Completion(reply if isinstance(reply, str) else json.dumps(reply))


class ModelServer:
    """`with ModelServer(script) as server: cli("…", *server.flags)`; then see `server.calls`."""

    def __init__(self, script, provider="ollama", name="test", *, context=32768, thinks=False):
        self.script, self.model = script, f"{provider}:{name}"
        self.context, self.thinks = context, thinks
        self.calls, self.faults = [], []
        self.closing = threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.endpoint = f"http://127.0.0.1:{self._http.server_port}"
        self.flags = ("--model", self.model, "--endpoint", self.endpoint)

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()
        if self.faults:
            raise self.faults[0]

    def respond(self, path, body, headers):
        if path == "/api/version":
            return Raw(200, {"version": "0.24.0"})
        if path == "/api/show":
            if body["model"] == "missing":
                return Raw(404, {"error": "model 'missing' not found"})
            capabilities = ["completion", *["thinking"] * self.thinks]
            sizes = {"general.architecture": "llama", "llama.context_length": self.context}
            return Raw(200, {"capabilities": capabilities, "model_info": sizes})
        if path.endswith("/models"):
            listed = {"id": self.model.partition(":")[2], "max_model_len": self.context}
            return Raw(200, {"data": [listed]})
        protocol = next((p for ending, p in _PROTOCOLS.items() if path.endswith(ending)), None)
        if protocol is None:
            return Raw(404, "404 page not found")
        asked = _asked(path, body, headers)
        self.calls.append(asked)
        try:
            reply = self.script(asked) if callable(self.script) else self.script
        except Exception as fault:  # A broken script fails its test when the server closes.
            self.faults.append(fault)
            return Raw(400, {"error": repr(fault)})
        if isinstance(reply, Raw) or type(reply) is object:
            return reply
        reply = as_completion(reply)
        sent = len(asked.text) // 4 if reply.input_tokens is None else reply.input_tokens
        received = len(reply.text) // 4 if reply.output_tokens is None else reply.output_tokens
        return protocol(reply, sent, received)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        owner = self.server.owner
        response = owner.respond(self.path, json.loads(data or "{}"), headers)
        with suppress(OSError):  # The client may have given up.
            if response is STALL:
                owner.closing.wait(30)
            elif response is TORN or response is TRICKLE:
                self._write(200, b'{"message": ', {"Content-Length": "100000"})
                while response is TRICKLE and not owner.closing.wait(0.02):
                    self.wfile.write(b" ")
            elif response is not DROP:
                body = response.body
                data = (body if isinstance(body, str) else json.dumps(body)).encode()
                self._write(response.status, data, response.headers)

    do_GET = do_POST

    def _write(self, status, data, headers):
        self.send_response(status)
        for name, value in {"Content-Length": str(len(data)), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def _asked(path, body, headers):
    def flat(content):
        return content if isinstance(content, str) else "\n\n".join(b["text"] for b in content)

    said = {message["role"]: flat(message["content"]) for message in body["messages"]}
    schema = (
        body.get("format")
        or body.get("response_format", {}).get("json_schema", {}).get("schema")
        or body.get("output_config", {}).get("format", {}).get("schema")
    )
    values = {**body, **body.get("options", {})}
    limit = values.get("num_predict") or values.get("max_completion_tokens") or body["max_tokens"]
    system = said.get("system") or flat(body.get("system", ""))
    return Asked(system, said["user"], schema, values.get("seed"), limit, None, path, body, headers)


def _ollama(reply, sent, received):
    if reply.stop == "too_long":
        return Raw(400, {"error": "the input length exceeds the context length"})
    body = {
        "message": {"role": "assistant", "content": reply.text},
        "done": True,
        "done_reason": "length" if reply.stop == "cut_off" else "stop",
        "prompt_eval_count": sent,
        "eval_count": received,
    }
    return Raw(200, body)


def _openai(reply, sent, received):
    if reply.stop == "too_long":
        return Raw(400, {"error": {"message": "Too many.", "code": "context_length_exceeded"}})
    refusal = "I can't help with that." if reply.stop == "refused" else None
    choice = {
        "message": {"role": "assistant", "content": reply.text or None, "refusal": refusal},
        "finish_reason": "length" if reply.stop == "cut_off" else "stop",
    }
    usage = {"prompt_tokens": sent, "completion_tokens": received}
    return Raw(200, {"choices": [choice], "usage": usage})


def _anthropic(reply, sent, received):
    if reply.stop == "too_long":
        error = {"type": "invalid_request_error", "message": "prompt is too long: 250000 tokens"}
        return Raw(400, {"type": "error", "error": error})
    reasons = {"done": "end_turn", "cut_off": "max_tokens", "refused": "refusal"}
    body = {
        "content": [{"type": "text", "text": reply.text}],
        "stop_reason": reasons[reply.stop],
        "usage": {"input_tokens": sent, "output_tokens": received},
    }
    return Raw(200, body)


_PROTOCOLS = {"/api/chat": _ollama, "/chat/completions": _openai, "/v1/messages": _anthropic}
