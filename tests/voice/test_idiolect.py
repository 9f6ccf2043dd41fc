from pathlib import Path

import pytest

from copydesk import text, voice
from copydesk.errors import InputError
from copydesk.voice.idiolect import split_note

FILE = r"""
author: Ren
markers:
- {id: em-dash, regex: '—|--', essay_target: 8.0, spoken_rate: 2}
- {id: okay, regex: '\bokay\b (case-insensitive)', essay_target: 0.0}
- {id: articles, regex: '\b(the|a|an)\b (case-insensitive; a note)', essay_target: null}
- {id: sentence-length, regex: 'a description (not a pattern', essay_target: 15.0}
"""


def written(content=FILE):
    path = Path("writing-voice/idiolect.yaml")
    path.parent.mkdir(exist_ok=True)
    path.write_text(content, encoding="utf-8")
    return voice.find_idiolect()


def test_the_file_is_found_by_walking_up_from_a_draft():
    assert voice.find_idiolect(Path("posts/2025/draft.md")) is None
    written()
    assert voice.find_idiolect(Path("posts/2025/draft.md")).get("okay").target == 0


def test_null_targets_notes_and_other_keys_are_kept():
    idiolect = written()
    assert idiolect.extra == {"author": "Ren"}
    assert idiolect.get("em-dash").extra == {"spoken_rate": 2}
    assert idiolect.get("articles").target is None
    assert idiolect.get("articles").note == "case-insensitive; a note"


def test_rates_count_only_the_authors_own_prose():
    draft = text.parse('Okay — the pump is **okay** now. She said "okay, fine" and `okay` left.')
    readings = {each.marker.id: each for each in written().measure(draft)}
    assert [draft.quote(span) for span in readings["okay"].spans] == ["Okay", "okay"]
    assert readings["okay"].rate == 200  # 2 in 10 words
    assert readings["sentence-length"].rate == 5


def test_a_pattern_is_case_sensitive_unless_its_note_says_otherwise():
    marker = written(r"markers: [{id: so, regex: '\bSo\b (a note)'}]").get("so")
    assert marker.measure(text.parse("So it is, and so it was.")).count == 1


def test_a_straight_apostrophe_in_a_pattern_finds_a_curly_one():
    marker = written("""markers: [{id: its, regex: "it's"}]""").get("its")
    assert marker.measure(text.parse("Well, it’s late and it's wet.")).count == 2


@pytest.mark.parametrize(
    ("regex", "pattern"),
    [
        (r"\bkind of\b (case-insensitive; hedge (mostly))", r"\bkind of\b"),
        (r"\bright\? (the tag) and some more words", r"\bright\?"),
        (r"\bit (is|was)", r"\bit (is|was)"),
        (r"\bit (is|was)\b (case-insensitive)", r"\bit (is|was)\b"),
        (r", (?:not)", r", (?:not)"),
        (r"\bI (really )?think", r"\bI (really )?think"),
        (r"[ (]so (opens an aside)", r"[ (]so"),
    ],
)
def test_a_note_ends_the_pattern_but_a_group_does_not(regex, pattern):
    assert split_note(regex)[0] == pattern


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("markers:\n- {id: tag, regex: '(right'}", r"yaml:2: marker tag: the pattern is broken"),
        ("markers:\n- {id: tag}", "marker tag has no “regex”"),
        ("markers:\n- {regex: a}", "marker 1 has no “id”"),
        ("markers:\n- {id: a, regex: a, essay_target: often}", "marker a: essay_target should be"),
        ("markers:\n- {id: a, regex: a, essay_target: -1}", "below zero"),
        ("markers:\n- {id: a, regex: a}\n- {id: a, regex: b}", "marker a is given twice"),
        ("marker: []", "no “markers” list"),
    ],
)
def test_a_faulty_file_is_an_error_that_names_the_marker(content, message):
    with pytest.raises(InputError, match=message):
        written(content)
