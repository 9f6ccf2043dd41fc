"""Record what later releases must keep working.

    python scripts/record_release.py interface   # the public functions, commands, flags and routes
    python scripts/record_release.py stored      # a project holding every stored format

The stored project is made once for a version and never changed. Its model is the tests' scripted
one, so it shows the formats and nothing about quality.
"""

import argparse
import contextlib
import io
import os
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

from copydesk import __version__, critic, edit, text, trial, writer
from copydesk.cli.root import run
from copydesk.drafts import results, suggestions
from copydesk.drafts.library import Drafts
from copydesk.store import Project
from copydesk.writer import evidence_versions

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))
from support import interface, style, trials, tuning  # noqa: E402
from support.facts_judge import no_change  # noqa: E402
from support.models import ModelServer  # noqa: E402

# Stands for the project's folder in stored paths. The test puts its own folder back.
PLACEHOLDER = b"/PROJECT"


def command(*arguments: str) -> None:
    with contextlib.redirect_stdout(io.StringIO()):
        if run(arguments) not in (0, 1):
            sys.exit(f"failed: copydesk {' '.join(arguments)}")


def fill_project() -> None:
    examples = ROOT / "examples"
    shutil.copytree(examples / "writing-voice", "writing-voice")
    for name in ("draft.md", "rewrite.md"):
        shutil.copy(examples / name, name)
    command("init")
    command("teach", f"{examples}/samples", "--impostors", f"{examples}/impostors", "--name", "me")

    report = critic.check(text.read("draft.md"))
    critic.decide(report, report.open_flags[0].id, "dismissed")
    command("critic", "draft.md", "--report", "critic.json")

    Path("ferry.md").write_text(style.DRAFT, encoding="utf-8")
    with ModelServer(style.judge()) as server:
        command("style", "ferry.md", *server.flags)
    command("style", "stats")
    command("mimic", "draft.md", "--voice", "me", "--out", "out", "--model", "cmd:cat rewrite.md")

    labelling = trial.Labelling(trials.start())
    for item in labelling.pending():
        answer = "ok" if item.kind == "unit" else "answered"
        labelling.record(item.id, answer, trial.Labeller("scripted", is_model=True))

    tuning.Driver(tuning.Author(tuning.NO_HASHES)).run(until="apply", depth="quick")
    add_drafts(examples)

    command("lint", "draft.md", "--write-baseline", "known.json")
    # Any two folders of twenty texts will do, since only the format is on record.
    folders = "--human", f"{ROOT}/docs", "--machine", f"{ROOT}/tests/facts/rewrites"
    command("refit", *folders, "--out", "calibration.json")
    with ModelServer(no_change) as server:
        command("facts", "calibrate", *server.flags)


def add_drafts(examples: Path) -> None:
    """Work in the web app: unsaved text with an open edit, a Word upload and a past result."""
    project = Project.find()
    shelf = Drafts(project)
    draft = shelf.open("draft.md")
    result = edit.suggest(text.read("draft.md"), rewrite=text.read("rewrite.md"))
    work = suggestions.begun(draft.work, suggestions.keep(project, result))
    shelf.keep(draft.key, suggestions.take(project, work, [1]), draft.revision, "tab")
    shelf.add("upload.docx", (examples / "draft.docx").read_bytes())
    results.keep(project, "compare", "Two revisions", "<p>Kept.</p>", draft="draft.md")
    evidence_versions.keep(writer.Evidence("Why?", quotes=(writer.Quote("Because."),)), project)


def record_stored() -> Path:
    target = ROOT / "tests" / "promises" / f"stored-{__version__}.zip"
    if target.exists():
        sys.exit(f"{target.name} exists, and a release's record is never changed.")
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_CACHE_HOME"] = home
        project = Path(folder).resolve()
        with contextlib.chdir(project):
            fill_project()
        with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
            for path in sorted(filter(Path.is_file, project.rglob("*"))):
                data = path.read_bytes()
                if b"\0" not in data:
                    data = data.replace(bytes(project), PLACEHOLDER)
                archive.writestr(path.relative_to(project).as_posix(), data)
    return target


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("interface", "stored"))
    if parser.parse_args().what == "stored":
        print(f"Wrote {record_stored()}.")
    else:
        current = interface.describe()
        if lost := interface.broken(interface.SNAPSHOT.read_text(encoding="utf-8"), current):
            sys.exit("These would stop working. Restore them first:\n" + "\n".join(lost))
        interface.SNAPSHOT.write_text(current, encoding="utf-8")
        print(f"Wrote {interface.SNAPSHOT}.")


if __name__ == "__main__":
    main()
