"""Small trials, run for real against a scripted model on loopback."""

import re

from copydesk import trial
from copydesk.models import ModelOptions, connect
from support.models import ModelServer, example, inside


def quotes_in(asked):
    """Each quote of a prompt as (number or None, text)."""
    lines = inside("quotes", asked.prompt).splitlines()
    found = (re.fullmatch(r"(?:\[(\d+)\]|-) (?:\(.*?\)+ )?(.*)", line) for line in lines)
    return [(int(match[1]) if match[1] else None, match[2]) for match in found]


def faithful(asked):
    """A writer that restates each quote in a sentence of its own."""
    if "<quotes>" not in asked.prompt:
        return example(asked.schema) if asked.schema else "Ready."
    said = [(n, f"Overall, {quote[0].lower()}{quote[1:-1]}") for n, quote in quotes_in(asked)]
    if asked.schema:
        return {"sentences": [{"cites": [n], "text": f"{words}."} for n, words in said[:3]]}
    return " ".join(f"{words} [{n}]." if n else f"{words}." for n, words in said)


def run(started, server, **options):
    with connect(ModelOptions(model=server.model, endpoint=server.endpoint)) as client:
        asked = trial.RunOptions(model=server.model, endpoint=server.endpoint, **options)
        return trial.run(started, client, asked)


def start(script=faithful, inputs=("library-fines",), arms=("A0", "A3"), seeds=(0,)):
    """Write and run a trial in ./trial."""
    started = trial.init(inputs=inputs, arms=arms, seeds=seeds)
    with ModelServer(script) as server:
        run(started, server)
    return started
