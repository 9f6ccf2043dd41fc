"""Drafts are kept, saved and edited with nothing lost, and checked as the command line does."""

import json
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from copydesk import style, text
from copydesk.drafts.changes import Changes, applied
from copydesk.drafts.library import Drafts
from copydesk.store import Project
from support.models import ModelServer, example as reply_for
from support.style import DRAFT, judge, violated
from support.web import EXAMPLES, example
from support.web_desk import QUOTED, VANS, Tab, word_file, xml_of

WORDY = "We met in order to talk about the café. It's worth noting that it is a testament to us."
CELL = {"cell_type": "markdown", "metadata": {}, "source": [WORDY]}
FILES = {
    "a.md": f"# Roof\r\n\r\n{WORDY}\r\n\r\n> {QUOTED}\r\n",
    "a.mdx": f"import A from './a'\n\n<A />\n\n{WORDY}\n",
    "a.txt": f"\ufeff{WORDY}\n",
    "a.rst": f"Roof\n====\n\n{WORDY}\n",
    "a.html": f"<h1>Roof</h1><p>{WORDY}</p><pre>{QUOTED}</pre>",
    "a.tex": f"\\section{{Roof}}\n{WORDY} % {QUOTED}\n",
    "a.adoc": f"= Roof\n\n{WORDY}\n",
    "a.ipynb": json.dumps({"cells": [CELL], "metadata": {}, "nbformat": 4}, indent=1),
    "a.docx": None,
}
THREE = (
    "We met in order to talk.\n\nThe fee is £64 a year.\n\n"
    "It leaks due to the fact that it is old.\n"
)


def versions(key):
    drafts = Drafts(Project.find())
    return [drafts.version(each.id).source for each in drafts.versions(key)]


def test_in_each_format_the_desk_finds_what_the_command_line_does(app, cli):
    assert {text.format_of(Path(name)) for name in FILES} == set(text.FORMATS)
    Path("posts").mkdir()
    Path("posts/copydesk.toml").write_text('[lint]\nallow = ["a testament to"]\n')
    shutil.copytree(EXAMPLES / "writing-voice", "posts/writing-voice")

    def said(notes):
        remarks = (each for note in notes for each in (note, *note["also"]))
        return [
            [each[k] for k in ("rule", "line", "column", "quote", "message")] for each in remarks
        ]

    for name, content in FILES.items():
        Path("posts", name).write_bytes(content.encode() if content else word_file())
        reviewed = cli("review", f"posts/{name}", "--json").json["findings"]
        assert reviewed and said(Tab(app, f"posts/{name}").ask("check")["notes"]) == said(reviewed)


def test_a_file_changes_only_when_saved_and_keeps_its_line_ends(app):
    Path("a.md").write_bytes(b"One.\r\n\r\nTwo.\r\n")
    tab = Tab(app, "a.md")
    tab.replace("Two", "Three")
    assert Path("a.md").read_bytes() == b"One.\r\n\r\nTwo.\r\n"
    assert Tab(app, "./a.md").source == "One.\n\nThree.\n"
    tab.save()
    assert Path("a.md").read_bytes() == b"One.\r\n\r\nThree.\r\n"
    Path("a.md").write_text("Four.\n")
    assert Tab(app, "a.md").source == "Four.\n"
    assert versions("a.md") == ["Four.\n", "One.\n\nThree.\n", "One.\n\nTwo.\n"]


def test_a_file_that_changed_on_disk_is_never_overwritten(app):
    Path("a.md").write_text("One.\n")
    tab = Tab(app, "a.md")
    Path("a.md").write_text("Theirs.\n")
    assert tab.type("Mine.\n")["changed_on_disk"]
    assert "changed on disk" in app.refusal("/api/drafts/save", key="a.md")
    assert "exists already" in app.refusal("/api/drafts/save", key="a.md", to="a.md")
    assert Path("a.md").read_text() == "Theirs.\n"
    assert tab.call("open", key="a.md", reread=True)["work"]["source"] == "Theirs.\n"
    assert "Mine.\n" in versions("a.md")


@pytest.mark.parametrize("to", ["../a.md", "copydesk.toml", ".git/a.md", "a.docx", "Makefile"])
def test_a_draft_is_saved_only_as_a_document_in_the_project(app, to):
    tab = Tab(app)
    tab.type("Mine.\n")
    app.refusal("/api/drafts/save", key=tab.key, to=to)
    assert not Path(to).exists()


def test_a_pasted_draft_takes_its_past_into_the_project(app):
    tab = Tab(app)
    tab.type(THREE)
    tab.suggest()
    tab.type("Another text.\n")
    tab.save("posts/roof.md")
    assert Path("posts/roof.md").read_text() == "Another text.\n"
    assert [each.key for each in Drafts(Project.find()).in_progress()] == ["posts/roof.md"]
    assert THREE in versions("posts/roof.md") and "Edit: " in tab.ask("history")["html"]


def test_suggestions_are_taken_around_what_is_typed_meanwhile(app):
    tab = Tab(app)
    tab.type(THREE)
    better = THREE.replace("in order to", "to").replace("due to the fact that", "because")
    first, fee, last = tab.suggest(rewrite=better.replace("£64", "£640"))
    assert fee["faults"] and "held back" in app.refusal(
        "/api/drafts/take", key=tab.key, work=tab.work, ids=[fee["id"]]
    )
    tab.replace("We met in order", "Hello.\n\nWe met so as")
    tab.take(last)
    assert tab.source == "Hello.\n\n" + better.replace("met to", "met so as to")
    refusal = app.refusal("/api/drafts/take", key=tab.key, work=tab.work, ids=[first["id"]])
    assert "yours stay" in refusal


def test_a_rewrite_of_one_passage_leaves_the_rest_alone(app):
    tab = Tab(app)
    tab.type("🚲 " + THREE)
    start = len("🚲 " + THREE[: THREE.index("It leaks")]) + 1
    [only] = tab.suggest(rewrite="It leaks because it is old.", within=[start, len(THREE) + 2])
    assert only["after"] == "It leaks because it is old." and only["start"] == start


@pytest.mark.parametrize(
    "selected", ["The roof is", "The roof is ", "The roof is very old\nBring", None]
)
@pytest.mark.parametrize("new", ["Our roof is", "*Our* roof is"])
def test_a_rewrite_pasted_as_plain_words_keeps_words_formatting(app, selected, new):
    tab = Tab(app, file=("depot.docx", word_file()))
    start = tab.source.index(selected or "")
    [only] = tab.suggest(
        rewrite=(selected or tab.source).replace("The roof is", new),
        within=selected and [start, start + len(selected)],
    )
    assert only["after"] == "Our roof is **very old**"
    assert only["reads"] == "Our roof is very old"
    tab.take(only)
    assert "<w:b/>" in xml_of(tab.download().content)


def test_word_takes_a_removed_paragraph_a_new_one_and_a_filled_cell(app):
    tab = Tab(app, file=("depot.docx", word_file()))
    tab.replace("Bring a ladder\n", "")
    tab.replace("Slates\n", "Slates\n£90")
    tab.replace("a year.", "a year.\nPay by May.")
    assert not tab.ask("check").get("problem")
    assert text.from_bytes(tab.download().content, "docx").source == tab.source


def test_an_edit_that_word_cannot_hold_is_named_at_once_and_bars_unseen_fixes(app):
    tab = Tab(app, file=("depot.docx", word_file()))
    tab.replace("Item\nCost", "ItemCost")
    checked = tab.ask("check")
    assert "paragraph 6" in checked["problem"]
    assert not any(each["fix"]["safe"] for each in checked["notes"] if each["fix"])
    tab.replace("a year.", "a year.\a")
    assert "(“The fee is £64 a year.”)" in tab.download().json()["error"]


def test_each_round_of_suggestions_and_the_typing_between_are_tracked(app):
    tab = Tab(app, file=("depot.docx", word_file()))
    tab.take(*tab.suggest())
    tab.replace("a year", "each year")
    tab.take(*tab.suggest(rewrite=tab.source.replace("The roof is", "The roof's")))
    tab.save("depot.docx")
    tracked = tab.download(tracked=True).content
    assert text.from_bytes(tracked, "docx").source == text.read("depot.docx").source == tab.source
    assert "We met to count" in tab.source and QUOTED in tab.source and "roof's" in tab.source
    assert xml_of(tracked).count("<w:del ") >= 3 and "footnoteReference" in xml_of(tracked)
    assert "<w:del " not in xml_of(Path("depot.docx").read_bytes())
    added = re.findall(r'<w:ins [^>]*author="(\w+)".*?<w:t [^>]*>([^<]*)', xml_of(tracked))
    assert added == [("copydesk", "roof's"), ("Author", "each")]


def test_history_counts_words_as_the_desk_does(app):
    source = "---\ntitle: The old roof\n---\n\nSee [the plan](https://example.org/a/plan).\n"
    tab = Tab(app, file=("a.md", source))
    assert tab.ask("check")["words"] == 3
    assert "Opened, 3 words" in tab.ask("history")["html"]


def test_other_pages_get_a_word_draft_with_its_styles(app):
    from copydesk.web.drafts import Draft

    tab = Tab(app, file=("depot.docx", word_file()))
    tab.replace(VANS, "We counted the vans.")
    kinds = [block.kind for block in Draft(**tab.ask("copy")).parse().blocks]
    assert kinds[0] == "heading" and "item" in kinds


def test_a_judges_notes_outlast_edits_a_computed_score_and_a_restart(serve):
    quote = "The crew, in a manner of speaking, is tired."
    with ModelServer(judge(lambda *_: violated(quote, "The crew is tired."))) as model:
        app = serve(model)
        tab = Tab(app)
        tab.type(DRAFT)
        for name in (app.model, ""):
            assert app.run("/api/style", draft=tab.ask("copy"), model=name)["status"] == "done"
    app.stop()
    tab = Tab(serve(), tab.key)
    tab.type(f"A new opening.\n\n{DRAFT}\nA new ending.\n")
    [note] = [each for each in tab.ask("check")["notes"] if each["judged"]]
    assert tab.source[note["start"] : note["end"]] == quote
    history = tab.ask("history")["html"]
    assert history.count("of an earlier text") == 2
    address = history.split('href="')[2].split('"')[0]
    assert "Judged principles" in tab.app.http.get(address).text


def test_a_comparison_joins_its_own_history_and_unnamed_texts_share_none(app):
    Path("a.md").write_text(example("rewrite.md"), encoding="utf-8")
    app.run("/api/compare", a={"source": example("draft.md")}, b=Tab(app, "a.md").ask("copy"))
    assert len(style.history("a.md").revisions) == 2
    assert "Comparison of" in app.http.get("/compare/history").text
    for source in (THREE, WORDY):
        app.run("/api/style", draft={"source": source})
    assert not style.history("untitled.md").revisions


def test_the_critic_page_finds_a_constitution_below_the_root_and_shows_candidates(app):
    shutil.copytree(EXAMPLES / "writing-voice", "posts/writing-voice")
    for file in Path("posts/writing-voice").glob("*.md"):
        file.write_bytes(file.read_bytes().replace(b"dimensions: {tom-device: off}", b""))
    Path("posts/a.md").write_text("She thinks that the roof is sound. So I expect her to stay.\n")
    assert "Run the critic" in app.http.get("/critic").text
    job = app.run("/api/critic", draft=Tab(app, "posts/a.md").ask("copy"), form="polemic")
    assert "<q>She thinks" in app.call("/api/critic/gate", job=job["id"])["html"]


TEXTS = st.lists(st.sampled_from(["roof", "the", " ", "\n", "\n\n", "🚲", ".", "\r"])).map("".join)


@given(before=TEXTS, after=TEXTS, start=st.integers(0, 30), length=st.integers(1, 6))
def test_changes_give_the_new_text_and_carry_only_the_same_words(before, after, start, length):
    changes, span = Changes(before, after), text.Span(start, start + length)
    assert applied(before, changes.edits) == after
    if span.end <= len(before) and (now := changes.carry(span)):
        assert after[now.start : now.end] == before[span.start : span.end]


def test_a_model_reads_the_argument_and_the_reading_is_kept(serve):
    with ModelServer(lambda asked: reply_for(asked.schema)) as model:
        tab = Tab(serve(model))
        tab.type(example("draft.md"))
        job = tab.app.run("/api/argument", draft=tab.ask("copy"), model=tab.app.model)
    assert job["status"] == "done", job["message"]
    assert "Outline" in job["result"]["html"] and "The argument" in tab.ask("history")["html"]


def test_the_list_of_drafts_shows_an_opening_without_its_front_matter(app):
    Tab(app).type("---\nlayout: post\n---\n\nThe roof leaks.")
    assert " · The roof leaks." in app.http.get("/drafts").text
