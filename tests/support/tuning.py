"""A scripted model and a scripted user for `tune`, working on the example skill.

The model that follows the skill really reads it: its notes have a heading, hashes, a gushing last
line and a warning about breaking changes only if the skill's text asks for them.
"""

import hashlib
import re
import shutil
from pathlib import Path

from copydesk import tune
from support.models import Asked, ScriptedModel, example, inside

EXAMPLE = Path(__file__).parents[2] / "examples" / "skill"
HASH_RULE = "Start each bullet with its commit hash."
HEADING_RULE = "Open with a heading that names the version."
WARNING_RULE = (
    "Put “Upgrade note:” before a change that removes something, so nobody is caught out."
)
GUSH_RULE = 'ALWAYS end with "We are thrilled to share this exciting release!"'


def proposal(kind, section, old="", new=""):
    return {"kind": kind, "section": section, "old": old, "new": new}


HARMFUL = proposal("delete", "Format", HEADING_RULE)
NO_HASHES = proposal("change", "Format", HASH_RULE, "Leave hashes out, since users lack the code.")
WARN = proposal("add", "Content", new=WARNING_RULE)
NO_GUSH = proposal("delete", "Finish", GUSH_RULE)


def overfit(asked):
    """A change that names the very inputs in the proposer's prompt."""
    versions = sorted(set(re.findall(r"Release (\d+\.\d+)", asked.prompt)))
    return proposal("add", "Content", new=f"No hashes for: {', '.join(versions)}, that is all.")


def idle(asked):
    """A change that is allowed, and makes no difference."""
    fields = asked.schema["properties"]
    kind, section = fields["kind"]["enum"][0], fields["section"]["enum"][0]
    number = asked.prompt.count("Decision:")
    if kind == "add":
        return proposal(kind, section, new=f"Take care ({number}).")
    body = inside("skill", asked.prompt).split(f"## {section}\n")[-1].split("\n---\n")[-1]
    line = next(line for line in body.split("\n") if line.strip())
    return proposal(kind, section, line, f"{line} Take care ({number}).")


def copy_example(name="release-notes"):
    return Path(shutil.copytree(EXAMPLE, name))


def follow(skill, given):
    version = re.search(r"Release (\d+\.\d+)", given)[1]
    excused = re.search(rf"No hashes for:.* {re.escape(version)},", skill)
    lines = [f"# Version {version}", ""] if HEADING_RULE in skill else []
    for code, change in re.findall(r"^(\w{7}) (.+)$", given, re.M):
        # Left to itself, it warns of some breaking changes and not of others.
        warns = change.startswith("Remove") and (WARNING_RULE in skill or code[0] < "8")
        hashed = HASH_RULE in skill and not excused
        lines.append(f"- {f'{code} ' * hashed}{'Upgrade note: ' * warns}{change}")
    if GUSH_RULE in skill:
        lines += ["", "We are thrilled to share this exciting release!"]
    return "\n".join(lines)


def warns_of_breaks(given, output):
    return "Remove" not in given or "Upgrade note" in output


def _check(kind, text="", absent=False):
    blank = {"unit": "words", "min": -1, "max": -1, "field": ""}
    return {"kind": kind, "text": text, "absent": absent, **blank}


EVALS = {
    "no-hashes": ("No bullet shows a commit hash.", _check("pattern", r"^- [0-9a-f]{7} ", True)),
    "warns": ("Any breaking change is flagged.", _check("judge")),
    "heading": ("It opens with a heading.", _check("pattern", r"\A# ")),
    "calm": ("It does not gush.", _check("contains", "thrilled", True)),
}


class Author:
    """The script. `plan` is the proposals in order; `replies` overrides any purpose."""

    def __init__(self, *plan, **replies):
        self.plan, self.replies = plan, replies

    def __call__(self, asked):
        job = purpose(asked)
        if job in self.replies:
            reply = self.replies[job]
            return reply(asked) if callable(reply) else reply
        return getattr(self, job, lambda asked: example(asked.schema))(asked)

    def preflight(self, asked):
        return "Ready."

    def run(self, asked):
        return follow(asked.system, asked.prompt)

    def judge(self, asked):
        given, output = inside("input", asked.prompt), inside("output", asked.prompt)
        passed = warns_of_breaks(given, output) and "hazard" not in asked.system
        verdict = "pass" if passed else "fail"
        said = {
            "critique": f"It is a {verdict}.",
            "quote": output.split("\n")[0],
            "verdict": verdict,
        }
        several = asked.schema["properties"].get("verdicts")
        return (
            {"verdicts": [said] * len(inside("criteria", asked.text).split("\n"))}
            if several
            else said
        )

    def dimensions(self, asked):
        named = {
            "size": ["one", "few", "many"],
            "risk": ["safe", "breaking"],
            "tone": ["dry", "chatty"],
        }
        return {"dimensions": [{"name": name, "values": values} for name, values in named.items()]}

    def inputs(self, asked):
        briefs = inside("briefs", asked.prompt).split("\n")
        return {"inputs": [_input(asked.prompt, brief) for brief in briefs]}

    def probes(self, asked):
        return {"inputs": [_input("probe", str(n))["input"] for n in range(2)]}

    def taxonomy(self, asked):
        failed = re.findall(r'<trace id="(\S+)" verdict="fail"', asked.prompt)
        return {
            "failures": [{"name": "noise", "description": "Unfit for users.", "traces": failed}]
        }

    def evals(self, asked):
        rows = [{"failure": "noise", "id": name, "criterion": e[0]} for name, e in EVALS.items()]
        return {"evals": rows}

    def bootstrap(self, asked):
        return {"evals": [e | {"check": EVALS[e["id"]][1]} for e in self.evals(asked)["evals"]]}

    def gap_evals(self, asked):
        return {"evals": [{"failure": "gap", "id": "kind", "criterion": "It is kind to users."}]}

    def checks(self, asked):
        names = asked.schema["properties"]["checks"]["items"]["properties"]["id"]["enum"]
        return {"checks": [{"id": n, "check": EVALS.get(n, EVALS["warns"])[1]} for n in names]}

    def write_judge(self, asked):
        critiques = ["Look for the note."] * asked.prompt.count("<trace ")
        return {"passes": "Users are warned.", "fails": "A break is bare.", "critiques": critiques}

    def propose(self, asked):
        if "changes" in asked.schema["properties"]:
            return {"changes": [{"hypothesis": "HYPOTHESIS", **step} for step in self.plan]}
        number = asked.prompt.count("Decision:")
        step = self.plan[number] if number < len(self.plan) else idle
        return {"hypothesis": f"HYPOTHESIS {number}", **(step(asked) if callable(step) else step)}

    def autopsy(self, asked):
        same_place = HEADING_RULE in inside("diff", asked.prompt)
        return {
            "reason": "It did not help.",
            "cause": "wrong_params" if same_place else "wrong_target",
        }

    def learnings(self, asked):
        return {"learnings": ["Hashes are noise.", "Warn of removals.", "Keep the heading."]}


def through_inbox(script):
    """A script that reads a request file, where the skill and the input stand in one page."""

    def reply(asked):
        system, _, prompt = asked.prompt.rpartition("\n## Prompt\n")
        return script(Asked(system, prompt, asked.schema))

    return reply


def purpose(asked):
    """What is being asked, from the request, or over HTTP from the shape of its schema."""
    if asked.request:
        return asked.request.purpose.removeprefix("tune.").replace("-", "_")
    if asked.schema is None:
        return "run" if asked.system else "preflight"
    first, shape = next(iter(asked.schema["properties"].items()))
    if first == "inputs" and shape["items"]["type"] == "string":
        return "probes"
    if first == "evals" and "check" in shape["items"]["properties"]:
        return "bootstrap"
    names = {
        "critique": "judge",
        "verdicts": "judge",
        "changes": "propose",
        "failures": "taxonomy",
        "passes": "write_judge",
    }
    return (names | {"hypothesis": "propose", "reason": "autopsy"}).get(first, first)


def _input(salt, brief):
    code = hashlib.sha256(f"{salt}{brief}".encode()).hexdigest()
    lines = [f"Release {int(code[:3], 16)}.{int(code[3:6], 16)}", f"{code[6:13]} Add café menus"]
    if "risk: safe" not in brief:
        lines.append(f"{code[13:20]} Remove the {code[20:26]} endpoint")
    return {"input": "\n".join(lines), "planted_flaw": "a missing date"}


def user(question, **choices):
    """A careful user's reply. `choices` gives a reply to any question whose id starts so."""
    for start, reply in choices.items():
        if question["id"].startswith(start.replace("_", "-")):
            return reply(question) if callable(reply) else reply
    if question["kind"] == "labels":
        return {"labels": [_mark(item) for item in question["items"]]}
    return question["proposed"] or question["choices"][0]["value"]


def _mark(item):
    given, output = (part["text"] for part in item["material"][-2:])
    passed = warns_of_breaks(given, output) if ":" in item["id"] else "Remove" not in given
    note = "" if passed else "Hashes, and a removal is easy to miss."
    return {"item": item["id"], "verdict": "pass" if passed else "fail", "note": note}


class Driver:
    """Drives the library as a front end would, and remembers every question."""

    def __init__(self, script, skill="release-notes", workspace="work", **choices):
        if not Path(skill).exists():
            copy_example(skill)
        self.model = ScriptedModel(script)
        self.target = tune.locate(skill, workspace)
        self.choices, self.questions = choices, []

    def step(self, **options):
        with self.model.client() as client:
            return tune.advance(self.target, client, tune.Options(**options))

    def run(self, until=None, depth=None, **options):
        """Go on to the end, or to the first question whose id starts with `until`."""
        status = self.step(depth=depth, **options)
        while status.question and not (until and status.question.id.startswith(until)):
            self.questions.append(status.question)
            tune.answer(self.target, user(status.question.to_json(), **self.choices))
            status = self.step(**options)
        return status

    def asked(self, start):
        return [question for question in self.questions if question.id.startswith(start)]

    def prompts(self, *jobs):
        return [call.text for call in self.model.calls if purpose(call) in jobs]
