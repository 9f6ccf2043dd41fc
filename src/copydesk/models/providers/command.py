"""`cmd:COMMAND`: the prompt on standard input, the reply on standard output, and no shell."""

from __future__ import annotations

import json
import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from typing import IO, Any

import oslex

from copydesk.errors import InputError
from copydesk.models.calls import CallBroke, Cancelled, Unreachable
from copydesk.models.providers.base import Call, Completion, Provider, Stop
from copydesk.models.secrets import without_keys
from copydesk.text.encoding import MAX_FILE_BYTES, decode

_STOPS: dict[str, Stop] = {"max_tokens": "cut_off", "refusal": "refused"}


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
            reply.seek(0)
            output = reply.read()
            # An agent's record says more than its status, which is 1 for a reply that was cut off.
            if (record := _agent_record(output)) and (record["is_error"] or not status):
                return self._from_record(record)
            if status:
                ended = f"exited with status {status}" if status > 0 else f"got signal {-status}"
                said = _last_words(errors) or _last_words(reply) or "it printed nothing"
                raise CallBroke(
                    f"{self.name} {ended}: {said}\n"
                    "Run the command yourself, with a prompt on its standard input, to see why."
                )
        try:
            return Completion(decode(output)[0].replace("\r\n", "\n"))
        except InputError:
            raise CallBroke(f"{self.name} printed binary data. It should print text.") from None

    def close(self) -> None:
        self._closed = True
        for process in list(self._running):
            _kill(process)

    def _start(
        self, environment: dict[str, str], stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]
    ) -> subprocess.Popen[bytes]:
        program, *arguments = self.arguments
        try:
            return subprocess.Popen(
                # On Windows, only a search of PATH finds a script such as npm's claude.cmd.
                [shutil.which(program) or program, *arguments],
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                env=environment,
                start_new_session=True,
            )
        except OSError as error:
            raise Unreachable(
                f"{self.name} cannot be started: “{program}”: {error.strerror}. "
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

    def _from_record(self, record: dict[str, Any]) -> Completion:
        text, reason = str(record.get("result") or ""), str(record.get("stop_reason"))
        if record["is_error"] and "output token maximum" in text:
            reason = "max_tokens"
        if reason in _STOPS:
            return Completion(text, _STOPS[reason], detail=f"stop_reason is {reason}")
        if record["is_error"]:
            words = text or record.get("errors") or record.get("subtype")
            raise CallBroke(f"{self.name} reported an error: {without_keys(str(words))[:400]}")
        structured = record.get("structured_output")
        return Completion(text if structured is None else json.dumps(structured))


def _agent_record(output: bytes) -> dict[str, Any] | None:
    """The result in what `claude -p --output-format json` prints.

    That is one record or, in verbose mode, an array of all the session's events.
    """
    with suppress(ValueError, RecursionError):
        printed = json.loads(output)
        for event in reversed(printed if isinstance(printed, list) else [printed]):
            if isinstance(event, dict) and event.keys() >= {"type", "is_error", "session_id"}:
                return event
    return None


def _split(command: str) -> list[str]:
    try:
        arguments = oslex.split(command, ms_like_cmd=False)  # No shell reads it.
    except ValueError as error:
        raise InputError(f"The command after cmd: cannot be read ({error}). Mend it.") from None
    if not arguments:
        raise InputError(f"cmd: names no command. Write --model {oslex.quote('cmd:A COMMAND')}.")
    return [os.path.expanduser(part) for part in arguments]  # noqa: PTH111 (most are no path)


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
