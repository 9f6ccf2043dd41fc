"""Each page's work, over HTTP, with a scripted model."""

import re
import shutil
import threading
from html import unescape
from pathlib import Path

from copydesk import style, tune
from copydesk.style.guides import fulltext
from support import mimic as scripted, trials, tuning
from support.models import ModelServer, answer_inbox
from support.style import DRAFT, judge, violated
from support.voices import posts
from support.web import EXAMPLES, PATIENCE, example, upload, uploads

FERRY = {"source": DRAFT, "name": "ferry.md"}


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def test_a_judges_orientation_comes_first_then_scores_and_notes(serve):
    quote = "The crew, in a manner of speaking, is tired."
    with ModelServer(judge(lambda *_: violated(quote, "The crew is tired."))) as model:
        app = serve(model)
        job = app.run("/api/style", draft=FERRY, model=app.model)
    assert "passengers" in job["parts"][0] and "4.0" in job["parts"][1]
    assert {(note["quote"], note["judged"]) for note in job["result"]["notes"]} == {(quote, True)}


def test_a_job_can_be_cancelled_and_then_go_on(serve):
    asked, release, script = threading.Event(), threading.Event(), judge()

    def slow(call):
        asked.set()
        release.wait(PATIENCE)
        return script(call)

    with ModelServer(slow) as model:
        app = serve(model)
        started = app.call("/api/style", draft=FERRY, model=app.model)
        assert asked.wait(PATIENCE)
        app.call(f"/api/jobs/{started['job']}/cancel")
        release.set()
        assert app.settle(started)["status"] == "cancelled" and len(model.calls) == 1
        assert app.run(f"/api/jobs/{started['job']}/resume")["status"] == "done"


def test_a_job_waits_for_the_inbox_and_goes_on(serve):
    app = serve("inbox")
    job = app.run("/api/style", draft=FERRY, model="inbox")
    [request] = job["requests"]
    assert job["status"] == "waiting" and "night ferry" in request["text"]
    job = app.run(f"/api/jobs/{job['id']}/resume", replies={request["id"]: "Not JSON."})
    assert "not accepted" in job["problems"][0]
    for _ in range(4):
        if job["status"] == "waiting":
            answer_inbox(judge())
            job = app.run(f"/api/jobs/{job['id']}/resume")
    assert job["status"] == "done" and "passengers" in job["result"]["html"]


def test_scored_revisions_fill_the_history_and_the_heat_map(app):
    assert "No history yet" in app.http.get("/compare/history").text
    for name in ("draft.md", "rewrite.md"):
        app.run("/api/style", draft={"source": example(name), "name": "tools.md"})
    shown = words(app.http.get("/compare/history").text)
    scores = [f"{each.entry.computed:.1f}" for each in style.history("tools.md").revisions]
    assert len(scores) == 2 and all(score in shown for score in scores)
    assert 'class="heat"' in app.http.get("/guides/usage").text


def test_a_comparison_names_the_better_revision_and_a_changed_fact(app):
    a, b = example("draft.md"), example("rewrite.md").replace("143", "134")
    shown = words(app.run("/api/compare", a={"source": a}, b={"source": b})["result"]["html"])
    assert "B is better" in shown and re.search(r"Kind What certain figure [^.]*143", shown)
    assert "The meaning was not read" in shown


def test_guides_are_searched_and_filtered_as_the_library_does(app):
    library = style.shipped_library()
    expected = library.search("passive", library.filter(guides="strunk"))
    html = app.http.get("/api/guides", params={"q": "passive", "guide": "strunk"}).json()["html"]
    assert expected and re.findall("<code>(.*?)</code>", html) == [each.id for each in expected]
    assert "No principle matches" in app.http.get("/guides", params={"q": "zzzz"}).text


def test_a_fetched_text_can_be_read(app, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert "copydesk guides fetch strunk" in app.http.get("/guides/texts").text
    stamp = {"guide": "strunk", "url": "https://example.org/", "fetched": "2026-01-02"}
    fulltext._FORMAT.save(style.full_text_path("strunk"), {**stamp, "text": "One.\n\n<b>Two.</b>"})
    assert "<p>One.</p><p>&lt;b&gt;Two." in app.http.get("/guides/texts/strunk").text


def test_a_voice_is_taught_extended_and_removed(app, cli):
    first, *rest = uploads("samples")
    taught = app.call("/api/voices/teach", name="wren", samples=[first, upload("a.png", "x")])
    assert "Skipped a.png" in taught["html"] and "copydesk-" not in taught["html"]
    assert "1 sample," in app.http.get("/voices/wren").text
    assert "already" in app.refusal("/api/voices/teach", name="wren", samples=rest)
    app.call("/api/voices/teach", name="wren", samples=rest, add=True)
    assert "9 samples," in app.http.get("/voices/wren/samples").text
    draft = {"source": example("draft.md"), "name": "draft.md"}
    Path("draft.md").write_text(draft["source"], encoding="utf-8")
    score = app.call("/api/voices/score", name="wren", draft=draft)["score"]
    assert {"voice": "wren", **score} == cli("score", "draft.md", "--json").json
    app.call("/api/voices/remove", name="wren")
    assert "No voice “wren”" in app.http.get("/voices/wren").text


def test_mimic_shows_the_diff_and_refuses_a_changed_figure(serve):
    script = [scripted.loosened]
    with ModelServer(lambda asked: script[0](asked)) as model:
        app = serve(model)
        app.teach()
        asked = {"name": "wren", "model": app.model}
        job = app.run("/api/voices/mimic", draft={"source": scripted.notice()}, **asked)
        script[0] = lambda asked: scripted.loosened(asked).replace("£480", "£840")
        bad = app.run("/api/voices/mimic", draft={"source": scripted.notice(1)}, **asked)
    assert all(part in job["result"]["html"] for part in ("<del>", "<ins>", "Facts"))
    assert app.http.get(f"/api/jobs/{job['id']}/files/final.md").text == scripted.notice(4)
    assert "No candidate passed" in bad["result"]["html"]
    assert app.http.get(f"/api/jobs/{bad['id']}/files/final.md").status_code == 400


def test_a_portrait_is_drawn_and_shown_as_text(serve):
    snippets = [" ".join(post.prose.split()[20:28]) for post in posts()]
    trait = {"aspect": "opens", "snippets": snippets, "manner": "Start small & stay so."}
    with ModelServer({"traits": [trait]}) as model:
        app = serve(model)
        app.teach()
        assert "Draw a portrait" in app.http.get("/voices/wren").text
        job = app.run("/api/voices/portrait", name="wren", model=app.model)
    assert "Start small &amp; stay so." in job["result"]["html"]
    assert "Start small &amp; stay so." in app.http.get("/voices/wren").text


def test_evidence_goes_in_and_the_command_lines_report_comes_out(serve, cli):
    shutil.copytree(EXAMPLES / "sources", "sources")
    shutil.copy(EXAMPLES / "evidence.yaml", ".")
    with ModelServer(trials.faithful) as model:
        app = serve(model)
        job = app.run("/api/write", evidence={"source": example("evidence.yaml")}, model=app.model)
        cli("write", "evidence.yaml", "--out", "report.md", *model.flags)
    report = app.http.get(f"/api/jobs/{job['id']}/files/report.md")
    assert "Overall, night ridership" in report.text
    assert report.content == Path("report.md").read_bytes()
    assert re.search(r"Verified.{0,80}passed", str(job))
    assert "no evidence yet" in app.refusal("/api/write")


def test_a_provisional_voice_is_explained_without_a_command_line_flag(app):
    app.call("/api/voices/teach", name="wren", samples=uploads("samples"))

    scored = app.call("/api/voices/score", name="wren", draft={"source": example("draft.md")})

    assert "provisional" in scored["html"] and "--impostors" not in scored["html"]
    assert "add other writers" in app.http.get("/voices/wren/draft").text


def test_a_question_and_documents_give_the_command_lines_report(app, cli):
    shutil.copytree(EXAMPLES / "sources", "sources")
    question = "Did the night buses run on time?"
    cli("write", "--sources", "sources", "--question", question, "--out", "report.md")

    def downloads(**documents):
        job = app.run("/api/write/documents", question=question, **documents)
        assert job["status"] == "done", job["message"]
        names = ("report.md", "report.evidence.yaml")
        return [app.http.get(f"/api/jobs/{job['id']}/files/{name}").text for name in names]

    expected = [Path(name).read_text("utf-8") for name in ("report.md", "report.evidence.yaml")]
    assert downloads(folder="sources") == expected
    assert downloads(documents=uploads("sources")) == expected


def test_documents_that_cannot_be_used_are_named_as_they_were_uploaded(app):
    assert "Choose some documents" in app.refusal("/api/write/documents", question="Who came?")
    broken = [upload("minutes.docx", b"not a Word file")]

    job = app.run("/api/write/documents", question="Who came?", documents=broken)

    assert job["status"] == "failed"
    assert "minutes.docx" in job["message"] and "copydesk-" not in job["message"]
    assert "outside" in app.refusal("/api/write/documents", question="Who came?", folder="..")


def test_a_whole_quick_tuning_run_changes_the_skill_only_at_apply(serve):
    tuning.copy_example()
    main, run = Path("release-notes/SKILL.md"), {"skill": "release-notes"}
    original = main.read_bytes()
    with ModelServer(tuning.Author(tuning.NO_HASHES)) as model:
        app = serve(model)
        placing = {**run, "question": "workspace"}
        assert "from here" in app.refusal("/api/tune/answer", **placing, choice="temporary")
        assert "outside" in app.refusal("/api/tune/answer", **placing, choice="custom", path="..")
        while (step := app.call("/api/tune/status", **run))["status"] != "done":
            if step["question"] is None:
                job = app.run("/api/tune/advance", **run, model=app.model, depth="quick")
                assert job["status"] == "done", job["message"]
                continue
            reply = tuning.user(tune.status(tune.locate("release-notes")).question.to_json())
            if not isinstance(reply, str):
                mark = reply["labels"][0]
                reply = {"item": mark["item"], "choice": mark["verdict"], "note": mark["note"]}
            fields = {"choice": reply} if isinstance(reply, str) else reply
            app.call("/api/tune/answer", **run, question=step["question"], **fields)
    assert main.read_bytes() == original and "directional" in step["html"]
    gate = re.search(r'name="question" value="(.*?)"', step["html"])[1]
    assert "backup" in app.call("/api/tune/apply", **run, question=gate)["told"]
    assert main.read_bytes() != original
