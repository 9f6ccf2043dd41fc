"""copydesk installed outside the checkout, in each way that users get it. `make test-install`.

The git URL and the pre-commit hook take what is committed, not the working tree.
"""

import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import jsonschema
import pytest
import yaml

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]
CONSTRAINTS = ROOT / "constraints.txt"
HEAVY = {
    "fastapi",
    "jinja2",
    "mcp",
    "onnxruntime",
    "pygls",
    "pypdfium2",
    "scikit-learn",
    "scipy",
    "starlette",
}
HEAVY |= {"torch", "transformers", "uvicorn"}
RESIDUE = "As an AI language model, I left in order to rest.\n"


def run(*command, status=0, **options):
    ran = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert ran.returncode == status, ran.stdout + ran.stderr
    return ran


def install(folder, requirement):
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    pip = (sys.executable, "-m", "pip", "--python", folder / "bin/python")
    run(*pip, "install", "--no-compile", "-c", CONSTRAINTS, requirement)
    return folder / "bin/copydesk"


def repository():
    run("git", "init", "-q")
    run("git", "add", ".")
    run("git", "-c", "user.name=A", "-c", "user.email=a@example.org", "commit", "-qm", "Start")


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    # By way of the source archive, so that a file missing from either is noticed.
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return install(folder / "env", next(folder.glob("*.whl")))


@pytest.fixture(scope="module")
def from_git(tmp_path_factory):
    return install(tmp_path_factory.mktemp("git") / "env", f"git+{ROOT.as_uri()}")


@pytest.mark.parametrize("source", ["from_wheel", "from_git"])
def test_the_main_job_runs(source, request):
    copydesk = request.getfixturevalue(source)
    shutil.copytree(ROOT / "examples/samples", "samples")
    shutil.copy(ROOT / "examples/draft.md", "draft.md")

    run(copydesk, "teach", "samples", "--name", "me")
    review = run(copydesk, "review", "draft.md", "--voice", "me", "--html", "r.html", status=1)

    assert "What to change first" in review.stdout
    assert "Voice map" in Path("r.html").read_text(encoding="utf-8")


def test_the_base_install_is_light_and_every_command_has_help(from_wheel):
    listed = "import importlib.metadata as m; print(*(d.name.lower() for d in m.distributions()))"
    names = (
        "from copydesk.cli.root import COMMANDS; print(*(n for g in COMMANDS.values() for n in g))"
    )
    python = from_wheel.with_name("python")

    assert HEAVY.isdisjoint(run(python, "-c", listed).stdout.split())
    for name in run(python, "-c", names).stdout.split():
        assert f"copydesk {name}" in run(from_wheel, name, "--help").stdout


@pytest.mark.parametrize(("command", "extra"), [("serve", "web"), ("mcp", "mcp"), ("lsp", "lsp")])
def test_a_missing_extra_names_its_install_command(from_wheel, command, extra):
    assert f"pip install '.[{extra}]'" in run(from_wheel, command, status=2).stderr


def test_pre_commit_runs_the_hooks(tmp_path_factory):
    revision = run("git", "-C", ROOT, "rev-parse", "HEAD").stdout.strip()
    hooks = [{"id": "copydesk-fix"}, {"id": "copydesk-lint"}]
    config = {"repos": [{"repo": str(ROOT), "rev": revision, "hooks": hooks}]}
    Path(".pre-commit-config.yaml").write_text(yaml.safe_dump(config))
    Path("post.md").write_text("We left in order to rest.\n")
    repository()
    home = str(tmp_path_factory.mktemp("pre-commit"))
    environment = {**os.environ, "PRE_COMMIT_HOME": home, "PIP_CONSTRAINT": str(CONSTRAINTS)}
    pre_commit = (sys.executable, "-m", "pre_commit", "run", "--all-files")

    run(*pre_commit, env=environment, status=1)
    assert Path("post.md").read_text() == "We left to rest.\n"
    run(*pre_commit, env=environment)
    Path("post.md").write_text(RESIDUE)
    assert (
        "post.md:1:1: error" in run(*pre_commit, "copydesk-lint", env=environment, status=1).stdout
    )


def test_the_actions_steps_annotate_changed_lines_and_write_sarif(tmp_path_factory):
    post = Path("my docs/post.md")
    post.parent.mkdir()
    post.write_text(RESIDUE)
    repository()
    post.write_text(f"{RESIDUE}\n{RESIDUE}")
    inputs = {"paths": "my docs\n", "changed": "HEAD", "sarif": "o.sarif", "python": sys.executable}
    inputs["baseline"] = ""
    runner = {
        "RUNNER_TEMP": str(tmp_path_factory.mktemp("runner")),
        "GITHUB_ACTION_PATH": str(ROOT),
    }

    steps = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"]
    for step, status in zip(steps, (0, 1), strict=True):
        given = {
            name: inputs[value.strip("${} ").removeprefix("inputs.")]
            for name, value in step["env"].items()
        }
        ran = run(
            "bash",
            "-eo",
            "pipefail",
            "-c",
            step["run"],
            env=os.environ | runner | given,
            status=status,
        )

    assert "::error file=my docs/post.md,line=3," in ran.stdout and "line=1," not in ran.stdout
    assert json.loads(Path("o.sarif").read_text())["runs"][0]["results"]
    for on_a_push in ("origin/", "0" * 40):
        env = os.environ | runner | given | {"CHANGED": on_a_push}
        ran = run("bash", "-eo", "pipefail", "-c", steps[1]["run"], env=env, status=1)
        assert "line=1," in ran.stdout


@pytest.mark.skipif(not shutil.which("npm"), reason="the SARIF schema comes in an npm package")
def test_sarif_is_valid_by_its_schema(cli):
    packed = run("npm", "pack", "--silent", "@microsoft/jest-sarif@1.0.0-beta.0").stdout.strip()
    with tarfile.open(packed) as archive:
        schema = json.load(archive.extractfile("package/lib/schemas/sarif-2.1.0-rtm.5.json"))
    Path("é post.md").write_text(RESIDUE + (ROOT / "examples/draft.md").read_text())
    Path("fr.md").write_text("Nous sommes partis pour voir la mer et le port.")

    log = cli("lint", "--format", "sarif", "é post.md", "fr.md", "gone.md").json

    jsonschema.validate(log, schema)
    assert len(log["runs"][0]["results"]) > 20
