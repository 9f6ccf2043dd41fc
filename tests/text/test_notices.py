"""What a run says about the files that it met: skipped, included, oddly named or mistyped."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from copydesk import lint, store, text
from copydesk.errors import InputError
from copydesk.store import files

WEIR = "The new weir reduced flooding in order to spare the lower town.\n"
odd_names = pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")


def write(contents):
    for name, content in contents.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(content, encoding="utf-8")


def run(*arguments):
    command = [sys.executable, "-m", "copydesk", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_a_folder_counts_the_prose_that_it_skipped():
    write({"d/a.md": WEIR, "d/b.odt": "", "d/c.ODT": "", "d/e/f.typ": "", "d/g.png": ""})

    ran = run("lint", "d")

    assert ran.returncode == 0
    assert "d: skipped 3 files" in ran.stderr and "(2 .odt, 1 .typ)" in ran.stderr


def test_only_the_inputs_that_were_not_checked_are_named():
    main = "\\input{parts/one}\n\\include{two.tex}\n% \\input{old}\n\\input three\n"
    write({"p/main.tex": main, "p/parts/one.tex": "\\input{two}", "p/two.tex": WEIR})

    def named(path):
        results = lint.check_paths([Path(path)])
        notices = [notice for file in results.files for notice in file.record["notices"]]
        return [notice.split("“")[1].split("”")[0] for notice in notices]

    assert named("p/main.tex") == ["parts/one", "two.tex", "three"]
    assert named("p") == ["three"]


def test_an_include_from_a_named_folder_is_found_in_the_run():
    write({"d/a.adoc": "include::partial$b.adoc[]\ninclude::{x}/c.adoc[]", "d/p/b.adoc": WEIR})

    [notice] = lint.check_paths([Path("d")]).files[0].record["notices"]

    assert "c.adoc" in notice


@odd_names
def test_a_file_name_cannot_start_a_line():
    write({"d/a\nFORGED.md": WEIR, "d/b\nFORGED.md": "\0", "d/c\nFORGED.odt": ""})

    for command in (
        "lint d",
        "lint --diff d",
        "teach d --name x",
        "write --sources d --question weir",
    ):
        ran = run(*command.split())
        assert "\\nFORGED" in ran.stdout + ran.stderr
        assert "\nFORGED" not in ran.stdout + ran.stderr
    assert lint.check_paths([Path("d")]).files[0].path == "d/a\nFORGED.md"


@odd_names
def test_a_source_whose_name_is_not_utf8_is_quoted_and_found_again():
    write({os.fsdecode(b"d/caf\xe9.md"): WEIR})

    assert run("write", "--sources", "d", "--question", "weir", "--out", "r.md").returncode == 0
    again = run("write", "r.evidence.yaml")

    assert again.returncode == 0 and WEIR.strip() in again.stdout


@pytest.mark.parametrize(
    ("settings", "line"),
    [
        ('# mine\n\n[lint]\nexclude = [\n  "a",\n]\nthreshold = "high"', 7),
        ("[lint]\ncheck-quotes = true\nthreshold = -1", 3),
        ("[lint]\nexclude = '''\nfail_on = 1\n'''\n\"fail_on\" = 'never'", 5),
        ("\nlint.treshold = 3", 2),
        ("\n\nlint = { threshold = [] }", 3),
        ("\nlint = 3", 2),
        ("\nvoice = []", 2),
        ("\n\n[lnit]", 3),
        ("[lint]\n\ndisable = ['no-such-rule']", 3),
    ],
)
def test_a_bad_setting_names_its_line(settings, line):
    write({"copydesk.toml": settings, "a.md": WEIR})

    with pytest.raises(InputError, match=f"copydesk.toml:{line}: "):
        lint.check_paths([Path("a.md")])


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_the_next_fix_removes_what_a_killed_one_left():
    write({"d/a.md": WEIR})
    killed = (
        "import os; from copydesk import lint, text; os.fsync = lambda _: os.kill(os.getpid(), 9);"
        "lint.fix(text.read('d/a.md'), in_place=True)"
    )
    subprocess.run([sys.executable, "-c", killed])
    assert len(list(Path("d").iterdir())) == 2
    write({"d/a.md": "Mended by hand."})

    run("lint", "--fix", "d")

    assert list(Path("d").iterdir()) == [Path("d/a.md")]


def test_a_write_under_way_is_not_taken_for_a_leftover(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: files.remove_leftovers.__wrapped__(Path()))

    store.write_atomic(Path("a.md"), "Whole.")

    assert Path("a.md").read_text() == "Whole."


@pytest.mark.parametrize(
    ("items", "english"),
    [
        ("Faster search, Smaller downloads, Fewer crashes, Clearer warnings, Offline mode", True),
        ("Price per user, Cost per month, Seats per team", True),
        ("Nopeampi haku, Pienemmät lataukset, Vähemmän kaatumisia, Selkeät varoitukset", False),
        ("Recherche plus rapide, Moins de pannes, Messages de la semaine", False),
    ],
)
def test_a_terse_list_is_judged_by_its_spelling(items, english):
    assert (
        text.parse("".join(f"- {item}\n" for item in items.split(", ")) * 5).is_english == english
    )
