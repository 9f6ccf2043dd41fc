import pytest

from copydesk import text
from copydesk.errors import InputError
from copydesk.text import Edit, Span


@pytest.mark.parametrize(
    ("format", "source"),
    [
        ("markdown", "Free. <!-- lock -->Held.<!-- /lock -->"),
        ("markdown", "Free.\n\n<!--LOCK-->\nHeld.\n<!-- /lock -->\n"),
        ("mdx", "Free. {/* lock */}Held.{/* /lock */}"),
        ("html", "<p>Free.<!-- lock --><p>Held.<!-- /lock -->"),
        ("text", "Free. <!-- lock -->Held.<!-- /lock -->"),
        ("rst", "Free.\n\n.. lock\n\nHeld.\n\n.. /lock\n"),
        ("latex", "Free.\n% lock\nHeld.\n% /lock\n"),
    ],
)
def test_no_edit_touches_a_lock(format, source):
    document = text.parse(source, format)
    free, held = (Edit(Span(at, at + 4), "Gone") for at in map(source.index, ("Free", "Held")))

    edited = text.apply_edits(document, [held, free])

    assert edited == (source.replace("Free", "Gone"), (free,), (held,))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("A\n\nB <!-- lock --> C", "3: this lock is never closed"),
        ("A <!-- lock -->\nB <!-- lock -->", "2: a lock opens inside another"),
        ("A <!-- /lock -->", "1: a lock closes here"),
    ],
)
def test_a_broken_lock_names_its_line(source, message):
    with pytest.raises(InputError, match=message):
        text.parse(source)


def test_a_lock_marker_in_code_is_plain_text():
    assert text.parse("Write `<!-- lock -->`.\n\n```\n<!-- lock -->\n```").locks == ()


def test_of_two_overlapping_edits_the_first_wins():
    edits = [Edit(Span(4, 11), "b"), Edit(Span(0, 7), "a")]

    assert text.apply_edits(text.parse("one two six"), edits).source == "a six"


@pytest.mark.parametrize(
    ("source", "fixed"),
    [("> Go in\n> order to see.", "> Go to see."), ("Go in *order* to see.", None)],
)
def test_an_edit_may_cross_a_wrap_but_not_markup(source, fixed):
    document = text.parse(source)

    edit = document.edit(3, 14, "to")

    assert (edit and text.apply_edits(document, [edit]).source) == fixed


def test_shielding_hides_locks_code_and_math_and_puts_them_back():
    document = text.parse("Run `a`.\r\n\r\n<!-- lock -->Keep `b`.<!-- /lock -->\r\n\r\nSo $c$.")
    shielded = text.shield(document)

    assert shielded.text == "Run [[KEEP1]].\n\n[[KEEP2]]\n\nSo [[KEEP3]]."
    assert shielded.restore(shielded.text.replace("Run", "Try")) == "Try" + document.source[3:]
    with pytest.raises(text.DamagedToken, match=r"KEEP2]] is missing; \[\[KEEP1]] is repeated"):
        shielded.restore("[[KEEP1]] [[KEEP1]] [[KEEP3]]")


@pytest.mark.parametrize(
    ("quote", "found"),
    [
        ('we can\'t "stay"   long', "We can’t “stay”\n**long"),
        ("ran `ls` 1.5 times", "ran `ls` 1.5 times"),
        ("We can", None),
        ("5 times", None),
        ("We can’t stay for long", None),
        ("sta", None),
        ("…", None),
    ],
)
def test_a_quote_is_located_only_if_its_words_are_there(quote, found):
    document = text.parse("We can’t “stay”\n**long**. I ran `ls` 1.5 times.")

    span = text.locate(document, quote)

    assert (span and document.quote(span)) == found


def test_a_word_diff_spells_both_texts():
    assert text.word_diff("We met in order to talk.", "We met to chat.") == [
        ("same", "We met "),
        ("removed", "in order "),
        ("same", "to "),
        ("removed", "talk"),
        ("added", "chat"),
        ("same", "."),
    ]


def test_a_pattern_that_backtracks_is_stopped():
    with pytest.raises(InputError, match="marker slow: the pattern ran for over 1 s"):
        text.UserPattern(r"(a|aa)+$", "marker slow").matches("a" * 200 + "!")


@pytest.mark.parametrize(
    ("prose", "language"),
    [
        ("Install now", "en"),
        ("The café on rue de la Paix sells pain au chocolat, and we go there for it.", "en"),
        ("Nous sommes partis tôt pour voir la mer, et le vent était froid.", "fr"),
        ("Wir sind früh aufgebrochen, und der Wind war nicht kalt.", "de"),
        ("私たちは海を見るために早く出発しました。", "ja"),
    ],
)
def test_the_language_is_told(prose, language):
    assert text.identify(prose) == language


def test_a_very_long_paragraph_is_split_into_the_same_sentences():
    sentences = ["Dr. Lee left at 6 a.m. to fish.", "It cost $3.50 in all."] * 900

    assert text.split_sentences(" ".join(sentences)) == sentences


@pytest.mark.parametrize("first", ["It was for me.", "(See the guide.)", "It ran (at last!)"])
def test_a_sentence_can_end_with_me_or_a_bracket(first):
    assert text.split_sentences(f"{first} Odd, that.") == [first, "Odd, that."]
