import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
import yaml

from copydesk import onboarding
from copydesk.onboarding import skill_install
from support import style, tuning
from support.models import Asked, answer_inbox, example, inside
from support.rewrites import editor, is_repair

EXAMPLES = Path(__file__).parents[2] / "examples"
NAMES = [f"copydesk-{name}" for name in ("critic", "edit", "mimic", "style", "tune", "write")]
MIMIC = Path("skills/copydesk-mimic/SKILL.md")


def actions(ran):
    return {skill["name"]: skill["action"] for skill in ran.json["skills"]}


def test_the_skills_go_to_the_projects_folder_from_anywhere_in_it(cli, monkeypatch):
    cli("init")
    Path("posts").mkdir()
    monkeypatch.chdir("posts")

    assert actions(cli("skill", "install", "--json")) == dict.fromkeys(NAMES, "installed")
    assert sorted(path.name for path in Path("../.claude/skills").iterdir()) == NAMES
    assert actions(cli("skill", "install", "--json")) == dict.fromkeys(NAMES, "unchanged")


@pytest.mark.parametrize("folders", [[".agents"], [".agents", ".claude"]])
def test_they_go_to_each_agent_folder_that_the_project_has(cli, folders):
    for folder in folders:
        Path(folder).mkdir()

    cli("skill", "install", "tune")

    assert sorted(path.parts[0] for path in Path().glob(".*/skills/copydesk-tune")) == folders


def test_an_edited_skill_is_kept_unless_forced_and_is_never_lost(cli):
    cli("skill", "install", "mimic", "--to", "skills")
    shipped = MIMIC.read_text("utf-8")
    MIMIC.write_text(shipped + "\nOur voice is called house.\n", "utf-8")
    edited = MIMIC.read_bytes()

    kept = cli("skill", "install", "--to", "skills", "--json")
    assert actions(kept) == dict.fromkeys(NAMES, "installed") | {"copydesk-mimic": "kept"}
    assert "--force" in kept.err and MIMIC.read_bytes() == edited

    [forced] = cli("skill", "install", "mimic", "--to", "skills", "--force", "--json").json[
        "skills"
    ]
    assert MIMIC.read_text("utf-8") == shipped and Path(forced["backup"]).read_bytes() == edited


def test_an_unedited_skill_is_updated_even_if_git_changed_its_line_ends(monkeypatch):
    onboarding.install_skills(Path("skills"))
    MIMIC.write_bytes(MIMIC.read_bytes().replace(b"\n", b"\r\n"))
    newer = shutil.copytree(skill_install._SHIPPED, Path("newer"))
    (newer / "copydesk-mimic" / "SKILL.md").write_text("A later release.\n")
    monkeypatch.setattr(skill_install, "_SHIPPED", newer)

    [skill] = onboarding.install_skills(Path("skills"), ["mimic"])

    assert skill.action == "updated" and MIMIC.read_text() == "A later release.\n"


def test_a_bad_name_or_folder_installs_nothing(cli):
    Path("file").write_text("")
    misspelt = cli("skill", "install", "style", "mimik", "--to", "skills")

    assert misspelt.status == 2 and "copydesk-mimic" in misspelt.err
    assert not Path("skills").exists()
    assert "not a folder" in cli("skill", "install", "--to", "file").err


@pytest.mark.parametrize("name", NAMES)
def test_a_skill_is_short_fits_the_format_and_passes_the_audit(cli, name):
    [skill] = onboarding.install_skills(Path("skills"), [name])
    _, head, body = skill.path.read_text("utf-8").split("---\n", 2)
    fields = yaml.safe_load(head)

    assert fields.keys() == {"name", "description", "license", "compatibility"}
    assert fields["name"] == name and len(fields["description"]) <= 1024
    assert len(body.split()) < 500 and "--model inbox" in body and "exit 3" in body
    assert cli("tune", "audit", skill.path.parent, "--strict").status == 0


def writes_the_rewrite(asked):
    if is_repair(asked):
        return f'<passage number="1">{inside("rewrite", asked.prompt)}</passage>'
    token = re.search(r"^(\S+)\n\nIt's also important", asked.prompt, re.M)[1]
    rewrite = (EXAMPLES / "rewrite.md").read_text("utf-8")
    return re.sub(r"<!-- lock -->.*<!-- /lock -->", lambda _: token, rewrite)


def tightens(passage, prompt):
    return passage.replace("In order to", "To").replace("in order to", "to")


def tunes(asked):
    """The scripted author follows the skill in the system prompt, which a request file merges."""
    skill, _, prompt = asked.prompt.rpartition("\n## Prompt\n")
    return tuning.Author(tuning.NO_HASHES)(Asked(skill, prompt, asked.schema))


SCRIPTS = {
    "copydesk-critic": lambda asked: example(asked.schema),
    "copydesk-edit": editor(lambda draft: tightens(draft, "")),
    "copydesk-mimic": writes_the_rewrite,
    "copydesk-style": style.judge(revise=tightens),
    "copydesk-tune": tunes,
    "copydesk-write": lambda asked: example(asked.schema),
}
# The example draft and the example skill have faults, which these commands are there to find.
FAILS_A_GATE = ("review ", "lint ", "critic draft", "critic gate", "tune audit")


class Agent:
    """Follows a skill to the letter, with a script for its model and for its user."""

    def __init__(self, cli, script):
        self.cli, self.script = cli, script

    def run(self, line):
        for _ in range(60):
            ran = self.cli(*shlex.split(line), stdin="y\n" * 50)
            if ran.status != 3 or not answer_inbox(self.script):
                return ran
        pytest.fail(f"still waiting: {line}")

    def answer_questions(self, waiting, answer, resume):
        while waiting.status == 3:
            Path("reply.json").write_text(json.dumps(tuning.user(waiting.json["question"])))
            assert self.run(answer).status == 0
            waiting = self.run(resume)
        return waiting


@pytest.mark.parametrize("name", NAMES)
def test_every_command_that_a_skill_mentions_runs(cli, name):
    shutil.copytree(EXAMPLES, ".", dirs_exist_ok=True)
    shutil.move("skill", "my-skill")
    [skill] = onboarding.install_skills(Path("skills"), [name])
    page = skill.path.read_text("utf-8")
    lines = re.findall(r"^ +copydesk (.+)$", page, re.M)
    assert lines and "`copydesk " not in page, "a command outside a block would not be run"

    agent, ran = Agent(cli, SCRIPTS[name]), None
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        if line.startswith("tune answer"):
            ran = agent.answer_questions(ran, line, following)
        else:
            ran = agent.run(line)
        waits = line == "tune apply" or "--depth" in line
        assert ran.status == (3 if waits else int(line.startswith(FAILS_A_GATE))), (line, ran)

    helps = "".join(cli(*_command(line), "--help").out for line in lines)
    assert [flag for flag in re.findall(r"`(--[a-z-]+)", page) if flag not in helps] == []


def _command(line):
    """The words that lead to a line's own help."""
    first, second = shlex.split(line)[:2]
    return [first, second] if first in ("critic", "style", "tune") else [first]
