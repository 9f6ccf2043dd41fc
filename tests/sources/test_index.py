"""Indexing a folder, searching it, and fetching the embedding model."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from subprocess import run
from sys import executable
from uuid import uuid4

import docx
import pytest

from copydesk import sources, store
from copydesk.sources import cache

EXAMPLES = Path(__file__).parents[2] / "examples" / "sources"
IN_OTHER_WORDS = "Is the cafeteria shut?"


@pytest.fixture
def folder():
    return Path(shutil.copytree(EXAMPLES, "sources"))


def worked_on(folder):
    names = set()
    sources.open_index(folder, progress=lambda path, *_: names.add(path.name))
    return names


def test_search_prints_passages_with_their_places(cli, folder):
    ran = cli("search", "Were", "assaults", "reported?", "--sources", folder, "-n", 1)

    assert ran.status == 0
    assert "Harwick transit audit 2025 › Safety" in ran.out
    assert "relit in the same year." in ran.out and "sources/audit.md:18" in ran.out
    assert "copydesk models fetch" in ran.err


def test_search_gives_json_with_the_neighbours(cli, folder):
    found = cli("search", "assaults", "--sources", folder, "--json").json

    [passage] = found["passages"]
    assert (passage["path"], passage["line"], found["ranked_by"]) == (
        "sources/audit.md",
        18,
        "words",
    )
    assert "Quay Street" in passage["before"] and "canteen" in passage["after"]


def test_an_empty_question_cannot_run(cli, folder):
    assert cli("search", " ", "--sources", folder).status == 2


def test_only_the_model_finds_an_answer_in_other_words(cli, folder, request):
    arguments = ("search", IN_OTHER_WORDS, "--sources", folder)
    assert "uses the question's words" in cli(*arguments).out

    request.getfixturevalue("embedding_model")
    found = cli(*arguments, "--json").json

    assert "canteen" in found["passages"][0]["quote"]
    assert found["notices"] == []


def test_with_the_model_a_rare_word_still_counts(folder, embedding_model):
    [hit] = sources.open_index(folder).search("Route N2", 1)

    assert "Route N2" in hit.passage.text


def test_a_search_can_keep_to_one_source(folder):
    index = sources.open_index(folder)

    found = [index.search("ran on time", 1, within=[file])[0].passage for file in index.files]

    assert ["87%" in found[0].text, "74%" in found[1].text] == [True, True]


def test_a_changed_file_costs_only_itself_and_a_moved_one_nothing(folder, embedding_model):
    worked_on(folder)
    (folder / "audit.md").rename(folder / "moved.md")
    assert worked_on(folder) == set()

    with (folder / "survey.txt").open("a") as file:
        file.write(f"\nThe ferry now has the number {uuid4().int}.\n")

    assert worked_on(folder) == {"survey.txt"}
    assert "ferry" in sources.open_index(folder).search("boat", 1)[0].passage.text
    assert sorted(each.name for each in folder.iterdir()) == ["moved.md", "survey.txt"]


def test_a_change_that_keeps_the_size_and_time_is_seen(folder, monkeypatch):
    monkeypatch.setattr(cache, "_SETTLED_SECONDS", -1)
    audit = folder / "audit.md"
    worked_on(folder)
    before = audit.stat()

    audit.write_text(audit.read_text().replace("canteen", "library"))
    os.utime(audit, ns=(before.st_atime_ns, before.st_mtime_ns))

    assert sources.open_index(folder).search("library")


def test_a_damaged_or_unwritable_cache_only_costs_time(folder, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("cache").absolute()))
    worked_on(folder)
    for entry in (store.cache_folder() / "sources").iterdir():
        entry.write_bytes(entry.read_bytes()[:200])
    assert worked_on(folder) == {"audit.md", "survey.txt"}

    monkeypatch.setenv("XDG_CACHE_HOME", str(folder.absolute() / "audit.md"))
    assert sources.open_index(folder).search("canteen")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", "---\ntitle: On weirs\nauthors: [Ann Lee, Bo Cho]\ndate: 2019-03-01\n---\n\n{}"),
        (
            "a.md",
            "---\r\ntitle: On weirs\r\nauthor: Lee, Ann and Cho, Bo\r\nyear: 2019\r\n---\r\n{}",
        ),
        ("a.md", '+++\ntitle = "On weirs"\nauthors = ["Ann Lee", "Bo Cho"]\ndate = 2019\n+++\n{}'),
        ("a.md", "# On weirs\n\nBy Ann Lee and Bo Cho, 4 March 2019\n\n{}"),
        ("a.txt", "On weirs\n\nBy Ann Lee and Bo Cho\n\nMarch 4, 2019\n\n{}"),
        (
            "a.rst",
            "Title: On weirs\nAuthor: Ann Lee <a@b.org>,\n  Bo Cho\nCreated: 4-Mar-2019\n\n{}",
        ),
        (
            "a.tex",
            r"\documentclass{article}\title{On \emph{weirs}}\author{Ann Lee\\Harwick \and Bo Cho}"
            r"\date{March 2019}\begin{document}{}\end{document}",
        ),
        (
            "a.html",
            '<head><title>Journal</title><meta name="citation_title" content="On weirs">'
            '<meta name="citation_author" content="Lee, Ann"><meta name="citation_date" '
            'content="2019/03"><meta name="citation_author" content="Cho, Bo"></head><p>{}',
        ),
    ],
)
def test_a_source_is_cited_by_title_author_and_year(name, content):
    Path(name).write_bytes(content.replace("{}", "The weir held in the flood.").encode())

    assert sources.open_index(Path(name)).files[0].label == "On weirs (Lee and Cho, 2019)"


def test_a_word_file_is_cited_by_its_heading_and_properties():
    memo = docx.Document()
    memo.add_heading("On weirs")
    memo.add_paragraph("The weir held in the flood.")
    memo.core_properties.author, memo.core_properties.title = "Ann Lee", "Old template"
    memo.save("a.docx")

    file = sources.open_index(Path("a.docx")).files[0]

    assert file.label.startswith("On weirs (Lee")
    assert file.passage(0).where == "a.docx, paragraph 2"


@pytest.mark.parametrize(
    "entry",
    [
        "audit, title = {The {A}udit}",
        r"k, title = {The Audit}, file = {Full Text:C\:\\papers\\audit.md:text/plain}",
        "k, title = {Harwick Transit Audit, 2025}",
    ],
    ids=["key", "file", "title"],
)
def test_a_bibliography_describes_the_file_that_it_names(folder, entry):
    author = r"author = {M{\"u}ller, Jo and Bo Cho}, year = 2025"
    (folder / "refs.bib").write_text(f"@broken{{x, title = \n@report{{{entry}, {author}}}\n")

    audit, survey = sources.open_index(folder).files

    assert (audit.details.byline, survey.details.byline) == ("Müller and Cho, 2025", "")


def test_a_project_may_not_name_the_model_but_the_user_may(cli, folder, monkeypatch):
    Path("copydesk.toml").write_text('[sources]\nembedding_model = "model"\n')
    assert "may not set" in cli("search", "buses", "--sources", folder).err

    Path("copydesk.toml").unlink()
    monkeypatch.setenv("COPYDESK_SOURCES_EMBEDDING_MODEL", "nowhere")
    assert "no embedding model is here" in cli("search", "buses", "--sources", folder).err


class Hub(SimpleHTTPRequestHandler):
    """Serves a folder as the model hub serves a model."""

    def translate_path(self, path):
        return super().translate_path(path.partition("/resolve/main")[2])

    def end_headers(self):
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", '"file"')
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def fetch(embedding_model, monkeypatch):
    """Runs `models fetch` against a copy of the model on a loopback server."""
    monkeypatch.delenv("COPYDESK_SOURCES_EMBEDDING_MODEL")
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("cache").absolute()))
    served = shutil.copytree(embedding_model, Path("hub").absolute())
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Hub, directory=served)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "NO_PROXY": "127.0.0.1"}
        command = [executable, "-m", "copydesk", "models", "fetch"]
        yield lambda: run(command, env=os.environ | hub, capture_output=True, text=True)
        server.shutdown()


def test_once_fetched_the_model_serves_with_no_setting(fetch, folder):
    assert not sources.open_index(folder).by_meaning

    assert "Saved" in fetch().stdout

    assert "canteen" in sources.open_index(folder).search(IN_OTHER_WORDS)[0].passage.text
    assert "already" in fetch().stdout


@pytest.mark.parametrize(
    ("spoil", "message"),
    [(Path.unlink, "could not be downloaded"), (lambda path: path.write_text("{}"), "not kept")],
)
def test_a_bad_download_is_refused(fetch, folder, spoil, message):
    spoil(Path("hub/tokenizer.json"))

    ran = fetch()

    assert (ran.returncode, message in ran.stderr) == (2, True)
    assert not sources.open_index(folder).by_meaning


def test_a_figure_in_a_table_is_found_and_quoted_under_its_header(cli, folder):
    table = "| Zone | Adult | Child |\n|--|--|--|\n| Inner | 250 | 125 |\n| Outer | 475 | 210 |\n"
    (folder / "fares.md").write_text(f"# Fares\n\n{table}")

    [hit] = sources.open_index(folder).search("child fare in the outer zone", 1)
    cli("write", "--sources", folder, "--question", "Outer zone child fare?", "--out", "fare.md")

    assert (hit.passage.text, hit.passage.place.line) == ("Outer | 475 | 210", 6)
    assert hit.passage.limiting_lead_in == "Zone | Adult | Child"
    assert "210" in cli("write", "fare.evidence.yaml").out


def test_a_bibliography_entry_that_cannot_be_read_is_named(folder):
    (folder / "refs.bib").write_text("@book{a, title = {A}}\n@book{b title = {B}\n@book{c,}\n")

    index = sources.open_index(folder)

    assert [each.details.key for each in index.bibliography] == ["a", "c"]
    assert sum("refs.bib: skipped the entry on line 2" in each for each in index.notices) == 1


def test_a_numbered_proposal_keeps_its_series(folder):
    (folder / "gil.rst").write_text("Immortal objects follow :pep:`683` and :rfc:`2119#top`.\n")

    [hit] = sources.open_index(folder).search("immortal objects", 1)

    assert hit.passage.text == "Immortal objects follow PEP 683 and RFC 2119."


def test_a_question_has_the_same_hits_after_hundreds_of_others(folder):
    index = sources.open_index(folder)
    first = index.search("Were assaults reported at the relit stops?", 20)

    for number in range(300):
        index.search(f"stop {number}")

    assert len(first) > 1
    assert index.search("Were assaults reported at the relit stops?", 20) == first
