"""Whatever a model returns, and whatever the evidence holds, only code makes figures and markup."""

import itertools
import re

import pyromark
from hypothesis import given, strategies as st
from lxml import html

from copydesk import text, writer
from support.evidence import GOOD, allowed, evidence, reply
from support.models import ScriptedModel

MARKUP = [
    *"<script>alert()</script> <b>rose</b> <!-- --> &amp; &#91; **rose** _rose_ `rose`".split(),  # noqa: SIM905
    *"# > - + | ~~ $ $$ \\ \\( \\) {{ }} {% %} {#id} [@key] [[rose]] [^x] ::: !!! === ---".split(),  # noqa: SIM905
    "<img src=x onerror=alert()>",
    "[rose](javascript:alert())",
    "![rose](x)",
    "<!-- lock -->",
    "\n\n## Sources\n",
    "\x1b\u202e\u200b\ufffc",
]
INVENTIONS = [
    *"[1] [3] [9] [1-9] [[1]9] 【9】 [^9] 19% 1.8% 412 9 ９ ٩ ² Ⅸ x9 9th 4,120 _9 9_".split(),  # noqa: SIM905
    "“a triumph”",
    '"ridership soared"',
    "‘night fares’",
    "“Night ridership rose”",
    '"',
    "https://example.org/9",
]
WORDS = "Night ridership rose 18% 41,200 trips . , ? U.S. 🚌 é".split()  # noqa: SIM905
ALLOWED_TAGS = {"h1", "h2", "p", "blockquote", "ul", "li", "a", "main", "section", "div"}
SEEDS = itertools.count()


def spliced(sentence, additions):
    words = sentence.split()
    for at, addition in additions:
        words.insert(at % (len(words) + 1), addition)
    return " ".join(words)


def mixture(*pieces, most):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=3), min_size=1, max_size=most)


# Mostly true sentences with a little spliced in, since plain noise is refused at once.
NEARLY_TRUE = st.builds(
    spliced,
    st.sampled_from(list(GOOD.values())),
    st.lists(st.tuples(st.integers(0, 12), st.sampled_from(MARKUP + INVENTIONS)), max_size=2),
)
NOISE = mixture(*WORDS, *MARKUP, *INVENTIONS, most=8).map(" ".join)
SENTENCES = st.lists(NEARLY_TRUE | NOISE, min_size=1, max_size=4)
HOSTILE = st.builds(
    lambda pieces, joint, lead: joint.join([*lead, *pieces, "fares"]),
    mixture(*WORDS, *MARKUP, *INVENTIONS, most=6),
    st.sampled_from(["", " "]),
    st.sampled_from([[], ["Sources"]]),
)


def pages(report):
    """The report as a browser would have it, from each format."""
    options = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH
    options |= pyromark.Options.ENABLE_MATH | pyromark.Options.ENABLE_FOOTNOTES
    yield html.fromstring(f"<div>{pyromark.html(report.markdown, options=options)}</div>")
    yield html.fromstring(report.html).find(".//main")


def assert_only_code_made_markup(report):
    for page in pages(report):
        assert {element.tag for element in page.iter()} - {"strong"} <= ALLOWED_TAGS
        assert len(page.findall(".//h1")) == 1
        assert len(page.findall(".//blockquote")) == len(report.evidence.quotes)
        for link in page.iter("a"):
            assert re.fullmatch(r"#quote-\d|https://example.org/audit", link.get("href"))


def assert_it_verifies(report):
    for form, source in (("markdown", report.markdown), ("html", report.html)):
        checked = writer.verify(text.parse(source, form), report.evidence)
        assert [fault.message for fault in checked.defects + checked.doubts] == []


@given(SENTENCES)
def test_whatever_a_model_returns_the_report_holds_nothing_that_the_evidence_lacks(sentences):
    model = ScriptedModel(lambda asked: reply(*((allowed(asked), each) for each in sentences)))
    report = writer.write(evidence(), model.client(), drafts=1, seed=next(SEEDS))

    known = " ".join(evidence().wording)
    for page in pages(report):
        shown = page.text_content()
        assert set(re.findall(r"[\[【]\W*(\d+)", shown)) <= {"1", "2", "3"}
        shown = re.sub(r"\[[123]\]", "", shown)
        assert set(re.findall(r"\d+(?:[.,]\d+)*", shown)) <= {"18", "41,200", "55", "2025"}
        assert not set(shown) & set("²Ⅸ")
        for quotation in re.findall(r'[“"‘](.*?)[”"’]', shown):
            assert text.find_quote(known, quotation.strip(" .,")) or not text.words(quotation)
    assert_only_code_made_markup(report)
    assert_it_verifies(report)


@given(st.lists(HOSTILE, min_size=7, max_size=7), st.booleans())
def test_whatever_the_evidence_holds_stays_text_and_the_report_verifies(texts, with_model):
    question, part, title, topic, first, second, gap = texts
    hostile = evidence(
        question=question,
        parts=[{"id": "riders"}, {"id": "cost", "question": part}],
        sources=[{"id": "a", "title": title, "url": "javascript:alert()"}, {"id": "b"}],
        quotes=[
            {"source": "a", "part": "riders", "topic": topic, "text": first},
            {"source": "b", "topic": "Sources", "text": second},
        ],
        gaps=[{"part": "cost", "text": gap}],
        disagreements=[[1, 2]],
    )
    model = ScriptedModel(lambda asked: reply(*(([n], "Fares rose 77%.") for n in allowed(asked))))
    client = model.client() if with_model else None

    report = writer.write(hostile, client, drafts=1, seed=next(SEEDS))

    for page in pages(report):
        for quote in hostile.quotes:
            assert f"“{quote.text}”" in page.text_content()
    assert_only_code_made_markup(report)
    assert_it_verifies(report)


def test_markup_in_a_true_sentence_is_printed_as_text():
    marked = "Night ridership <b>rose</b> **18%** to 41,200 trips a month."
    model = ScriptedModel(lambda asked: reply((allowed(asked), marked)))

    report = writer.write(evidence(), model.client(), drafts=1)

    assert all(marked[:-1] in page.text_content() for page in pages(report))
    assert_only_code_made_markup(report)
