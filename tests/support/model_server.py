"""A loopback server that speaks Ollama's, OpenAI's and Anthropic's protocols, faults included."""

import json
import ssl
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from copydesk.models.providers.base import Completion

CUT_OFF = Completion('{"verdict": "pa', "cut_off")
REFUSED = Completion("", "refused")
TOO_LONG = Completion("", "too_long")

STALL, DROP, TORN, TRICKLE, SLOW_HEADERS = (object() for _ in range(5))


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
    """`with ModelServer(script) as server: cli("…", *server.flags)`; then see `server.calls`.

    `thinking_tokens` are spent before each reply, out of its limit. `refuses` lists the efforts and
    kinds of thinking that the model answers with 400. With `lm_studio`, a schema's reply comes as
    reasoning. `certificate`, from trustme, turns on HTTPS.
    """

    def __init__(
        self,
        script,
        provider="ollama",
        name="test",
        *,
        context=32768,
        thinks=False,
        thinking_tokens=0,
        refuses=(),
        lm_studio=False,
        certificate=None,
    ):
        self.thinking_tokens, self.refuses, self.lm_studio = thinking_tokens, refuses, lm_studio
        self.script, self.model = script, f"{provider}:{name}"
        self.context, self.thinks = context, thinks
        self.calls, self.faults = [], []
        self.closing = threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        if certificate:
            secure = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            certificate.configure_cert(secure)
            self._http.socket = secure.wrap_socket(self._http.socket, server_side=True)
        self.endpoint = f"{'https' if certificate else 'http'}://127.0.0.1:{self._http.server_port}"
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
        if refusal := self._refusal(body):
            return Raw(400, {"error": {"type": "invalid_request_error", "message": refusal}})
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
        if self.thinking_tokens >= asked.max_tokens:
            reply, received = Completion("", "cut_off"), 0
        response = protocol(reply, sent, received + min(self.thinking_tokens, asked.max_tokens))
        if protocol is _openai and response.status == 200:
            message = response.body["choices"][0]["message"]
            if self.lm_studio and asked.schema:
                message.update(content="", reasoning_content=reply.text)
            elif self.thinking_tokens or self.lm_studio:
                message["reasoning_content"] = "Let me think."
        return response

    def _refusal(self, body):
        """Why this model will not think as it is asked to, as its service would put it."""
        effort, kind = body.get("reasoning_effort"), body.get("thinking", {}).get("type")
        if effort and "reasoning_effort" in self.refuses:
            return "Unrecognized request argument supplied: reasoning_effort"
        if effort in self.refuses and self.model.startswith("gemini:"):
            return "Budget 0 is invalid. This model only works in thinking mode."
        if effort in self.refuses:
            levels = ("none", "minimal", "low", "medium", "high", "xhigh")
            supported = ", ".join(f"'{each}'" for each in levels if each not in self.refuses)
            return (
                f"Unsupported value: 'reasoning_effort' does not support '{effort}' with this "
                f"model. Supported values are: {supported}."
            )
        if kind in self.refuses:
            return f'"thinking.type.{kind}" is not supported for this model.'
        if body.get("output_config", {}).get("effort") in self.refuses:
            return "This model does not support the effort parameter."
        return None


def gemini_limit(period, delay):
    """Gemini's 429, which gives its wait in the body. `period` is “Minute” or “Day”."""
    quota = {"quotaId": f"GenerateRequestsPer{period}PerProjectPerModel-FreeTier"}
    details = [
        {"@type": "type.googleapis.com/google.rpc.QuotaFailure", "violations": [quota]},
        {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": delay},
    ]
    error = {"message": "Quota exceeded.", "status": "RESOURCE_EXHAUSTED", "details": details}
    return Raw(429, [{"error": error}])


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        owner = self.server.owner
        response = owner.respond(self.path, json.loads(data or "{}"), headers)
        with suppress(OSError):  # The client may have given up.
            if response is STALL:
                owner.closing.wait(30)
            elif response is SLOW_HEADERS:
                self.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
                while not owner.closing.wait(0.02):
                    self.wfile.write(b"a")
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
