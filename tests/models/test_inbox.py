from dataclasses import replace
from pathlib import Path

import pytest

from copydesk.errors import InputError, Waiting
from copydesk.models import ModelOptions, Request, configured_inbox, connect, schemas
from support.models import answer_inbox

WRITE = Request(purpose="mimic/rewrite", system="Keep the facts.", prompt="The café shut at 9.")
JUDGE = replace(WRITE, role="judge", schema=schemas.record(quote=schemas.text("Exact words.")))


def ask(*requests, **options):
    return connect(ModelOptions(model="inbox", **options)).batch(requests)


def waiting(*requests, **options):
    with pytest.raises(Waiting) as raised:
        ask(*requests, **options)
    return [(Path(r["request"]), Path(r["reply"])) for r in raised.value.details["requests"]]


def test_every_ready_request_is_written_and_the_same_call_goes_on():
    beam = [replace(WRITE, seed=seed) for seed in range(4)]

    files = waiting(*beam, beam[0])
    for number, (_, reply) in enumerate(files[:3]):
        reply.write_text(f"Rewrite {number}.\n")
    assert waiting(*beam) == files[3:]
    files[3][1].write_text("Rewrite 3.")

    assert [reply.text for reply in ask(*beam)] == [f"Rewrite {n}." for n in range(4)]
    assert [path.name for path in configured_inbox().folder.iterdir()] == ["answered"]
    assert ask(beam[2])[0].text == "Rewrite 2."


def test_a_request_holds_all_that_its_reader_needs():
    [(request, reply)] = waiting(JUDGE)

    page = request.read_text(encoding="utf-8")

    for needed in (str(reply), "Keep the facts.", "The café shut at 9.", "Exact words."):
        assert needed in page


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("form", ["{}", "```\r\n{}\r\n```\r\n", "\r\n~~~\r\n{}\r\n~~~"])
def test_a_reply_is_accepted_as_editors_save_it(codec, form):
    (_, text), (_, data) = waiting(WRITE, JUDGE)
    text.write_bytes(form.format("The café\r\nshut.").encode(codec))
    data.with_name(data.name + ".txt").write_bytes(form.format('{"quote": "café"}').encode(codec))

    written, judged = ask(WRITE, JUDGE)

    assert (written.text, judged.data) == ("The café\nshut.", {"quote": "café"})


def test_an_empty_file_is_not_yet_a_reply():
    files = waiting(WRITE)
    files[0][1].write_text("\n")

    assert waiting(WRITE) == files


def test_an_invalid_reply_is_explained_and_asked_for_again_in_the_same_place():
    [(request, reply)] = waiting(JUDGE)
    reply.write_text('{"words": "café"}')

    for _ in range(2):  # Running again without answering does not use up the second try.
        with pytest.raises(Waiting, match="'quote' is a required property"):
            ask(JUDGE)
    assert '{"words": "café"}' in request.read_text(encoding="utf-8")
    reply.write_text('{"quote": "shut"}')

    assert ask(JUDGE)[0].data == {"quote": "shut"}


def test_a_second_invalid_reply_fails_the_item():
    for _ in range(2):
        waiting(JUDGE)
        answer_inbox("Looks fine to me.")

    assert ask(JUDGE)[0].kind == "invalid"


def test_max_calls_bounds_the_requests_that_are_written():
    assert len(waiting(*(replace(WRITE, seed=seed) for seed in range(5)), max_calls=2)) == 2


def test_a_request_is_answered_by_its_id_and_by_nothing_else():
    waiting(WRITE)
    inbox = configured_inbox()
    [item] = inbox.pending()

    with pytest.raises(InputError, match="No request"):
        inbox.answer("../draft", "Shut at 9.")
    inbox.answer(item.id, "Shut at 9.")

    assert (inbox.pending(), ask(WRITE)[0].text) == ([], "Shut at 9.")


def test_clearing_a_shared_folder_removes_only_our_requests(cli):
    theirs = Path("leave.request.md")
    theirs.write_text("May I have Friday off?")
    [(request, _)] = waiting(WRITE, inbox=Path())

    assert str(request) in cli("models", "inbox", "--inbox", ".").out
    assert cli("models", "inbox", "--inbox", ".", "--clear", "--json").json["cleared"] == 1
    assert (theirs.exists(), request.exists()) == (True, False)
