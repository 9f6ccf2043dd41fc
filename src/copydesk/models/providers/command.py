"""`cmd:COMMAND`: the prompt on standard input, the reply on standard output, and no shell."""

from __future__ import annotations

import json
import os
import shlex
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

from copydesk.errors import InputError
from copydesk.models.calls import CallBroke, Cancelled, Unreachable
from copydesk.models.providers.base import Call, Completion, Provider
from copydesk.models.secrets import without_keys
from copydesk.text.encoding import MAX_FILE_BYTES, decode


class Command(Provider):
    def __init__(self, command: str, timeout: float) -> None:
        self.name = f"cmd:{command}"
        self.timeout = timeout
        self.arguments = _split(command)
        self._running: set[subprocess.Popen[bytes]] = set()
        self._closed = False

    def send(self, call: Call, max_tokens: int) -> Completion:
        # Files, not pipes: a child that the command leaves behind cannot hold the call open.
        with (
            tempfile.TemporaryFile() as prompt,
            tempfile.TemporaryFile() as reply,
            tempfile.TemporaryFile() as errors,
        ):
            prompt.write(call.whole.encode("utf-8", "replace") + b"\n")
            prompt.seek(0)
            process = self._start(_environment(call, max_tokens), prompt, reply, errors)
            status = self._wait(process, reply, errors)
            if status:
                ended = f"exited with status {status}" if status > 0 else f"got signal {-status}"
                said = _last_words(errors) or _last_words(reply) or "it printed nothing"
                raise CallBroke(
                    f"{self.name} {ended}: {said}\n"
                    "Run the command yourself, with a prompt on its standard input, to see why."
                )
            reply.seek(0)
            return self._completion(reply.read())

    def close(self) -> None:
        self._closed = True
        for process in list(self._running):
            _kill(process)

    def _start(
        self, environment: dict[str, str], stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]
    ) -> subprocess.Popen[bytes]:
        try:
            return subprocess.Popen(
                self.arguments,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                env=environment,
                start_new_session=True,
            )
        except OSError as error:
            raise Unreachable(
                f"{self.name} cannot be started: “{self.arguments[0]}”: {error.strerror}. "
                "Check that the program is installed, executable and on your PATH. "
                "It runs with no shell; for pipes or variables, put them in a script."
            ) from None

    def _wait(self, process: subprocess.Popen[bytes], *outputs: IO[bytes]) -> int:
        self._running.add(process)
        deadline = time.monotonic() + self.timeout
        try:
            while True:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(0.1)
                if self._closed:
                    raise Cancelled
                if any(os.fstat(file.fileno()).st_size > MAX_FILE_BYTES for file in outputs):
                    raise CallBroke(f"{self.name} printed over 20 MB. It should print one reply.")
                if process.returncode is not None:
                    return process.returncode
                if time.monotonic() > deadline:
                    raise CallBroke(
                        f"{self.name} timed out after {self.timeout:g} seconds. Raise --timeout, "
                        "or check that the command is not waiting for you."
                    )
        finally:
            _kill(process)
            process.wait()
            self._running.discard(process)

    def _completion(self, output: bytes) -> Completion:
        try:
            text = decode(output)[0].replace("\r\n", "\n")
        except InputError:
            raise CallBroke(f"{self.name} printed binary data. It should print text.") from None
        with suppress(ValueError, RecursionError):
            envelope = json.loads(text)
            # `claude -p --output-format json` wraps its reply in a record of the session.
            if isinstance(envelope, dict) and envelope.keys() >= {"type", "is_error", "session_id"}:
                text = str(envelope.get("result") or "")
                if envelope["is_error"]:
                    raise CallBroke(f"{self.name} reported an error: {text[:400]}")
                if envelope.get("structured_output") is not None:
                    text = json.dumps(envelope["structured_output"])
        return Completion(text)


def _split(command: str) -> list[str]:
    try:
        if os.name == "nt":  # Backslashes separate folders there.
            arguments = [part.strip('"') for part in shlex.split(command, posix=False)]
        else:
            arguments = shlex.split(command)
    except ValueError as error:
        raise InputError(f"The command after cmd: cannot be read ({error}). Mend it.") from None
    if not arguments:
        raise InputError("cmd: names no command. Write, for example, --model 'cmd:claude -p'.")
    return [str(Path.home()) + part[1:] if part.startswith("~/") else part for part in arguments]


def _environment(call: Call, max_tokens: int) -> dict[str, str]:
    return {
        **os.environ,
        "COPYDESK_CALL_PURPOSE": call.request.purpose,
        "COPYDESK_CALL_ROLE": call.request.role,
        "COPYDESK_CALL_SEED": str(call.seed),
        "COPYDESK_CALL_TEMPERATURE": str(call.temperature),
        "COPYDESK_CALL_MAX_TOKENS": str(max_tokens),
    }


def _kill(process: subprocess.Popen[bytes]) -> None:
    """End a command that is still running, with whatever it started."""
    if process.poll() is None:
        with suppress(OSError):
            if hasattr(os, "killpg"):
                os.killpg(process.pid, signal.SIGKILL)
            else:
                process.kill()


def _last_words(file: IO[bytes]) -> str:
    file.seek(0)
    return without_keys(file.read().decode("utf-8", "replace")).strip()[-600:]
