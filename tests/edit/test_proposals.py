"""Any choice among the proposals gives a sound document."""

import json
from itertools import combinations

import pytest
from hypothesis import given, settings, strategies as st

from copydesk import edit, text
from copydesk.revise.forms import form_of
from copydesk.revise.proposals import proposals_from, splice
from support import word
from support.mimic import CASUAL, FORMAL

CODE = "```sh\nmake roof\n\nmake tea\n```"
TABLE = "| Bench | Cost |\n| --- | --- |\n| Oak | £40 |"
ITEMS = ["Bring thick gardening gloves.", "Park behind the chapel.", "Wear sturdy walking boots."]
LIST = "\n".join(f"- {each}" for each in ITEMS)
PIECES = [*FORMAL, *CASUAL, CODE, TABLE, LIST, " ".join(ITEMS), "## The roof", "---", "> Mind it."]


def found(before, after, format="markdown"):
    draft = text.parse(before, format)
    return draft, proposals_from(draft, text.parse(after, format))


def subsets(items):
    return [each for size in range(len(items) + 1) for each in combinations(items, size)]


def document(*parts):
    return "\n\n".join(parts) + "\n"


texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=7, unique=True)


@settings(max_examples=60, deadline=None)
@given(texts, texts, st.sampled_from(["\n", "\r\n"]), st.randoms())
def test_none_gives_the_draft_all_give_the_rewrite_and_any_subset_is_whole(old, new, end, random):
    before, after = (document(*each).replace("\n", end) for each in (old, new))
    draft, proposals = found(before, after)
    some = [each for each in proposals if random.random() < 0.5]

    assert splice(draft, []).source == before
    assert splice(draft, proposals).source == after
    mixed = splice(draft, some)
    assert all(mixed.source[a:b] == each.replacement for each, (a, b) in mixed.spans.items())
    rest = mixed.source.replace(end, "\n")
    lists = ["\n".join(each) for each in subsets(LIST.split("\n")) if each]
    for piece in sorted([*PIECES, *lists], key=len, reverse=True):
        rest = rest.replace(f"{piece}\n\n", "").removesuffix(f"{piece}\n")
    assert not rest.strip()


def test_a_moved_paragraph_is_one_proposal_and_leaves_those_between_it_free():
    _, proposals = found(document(*FORMAL), document(CASUAL[3], FORMAL[0], CASUAL[1], FORMAL[2]))

    assert [[each.replacement for each in p] for p in proposals] == [[CASUAL[3], ""], [CASUAL[1]]]


@pytest.mark.parametrize(
    "after",
    [
        document(f"{FORMAL[0]} {FORMAL[1]}", LIST),
        document(*FORMAL[0].split(" The landlord", 1), FORMAL[1], LIST),
        document(*FORMAL[:2], " ".join(ITEMS)),
        document(*FORMAL[:2], *ITEMS),
    ],
    ids=["merged", "split", "list to paragraph", "list to paragraphs"],
)
def test_what_is_merged_split_or_unlisted_is_one_proposal(after):
    assert len(found(document(*FORMAL[:2], LIST), after)[1]) == 1


def test_list_items_can_be_taken_one_by_one():
    after = LIST.replace("thick ", "").replace("\n- Wear sturdy walking boots.", "")
    draft, proposals = found(document(LIST, FORMAL[0]), document(after, FORMAL[0]))

    lists = {splice(draft, each).source.split("\n\n")[0] for each in subsets(proposals)}

    assert len(lists) == 4
    assert {LIST, after} <= lists


def test_other_wrapping_or_quotation_marks_are_no_proposal():
    assert found(CASUAL[0].replace("'", "’").replace(". ", ".\n"), CASUAL[0])[1] == []


SHAPES = {
    "html": "<body><h1>The roof</h1><p>{}</p><p>{}</p>\n<ul>\n<li>{}</li>\n</ul></body>\n",
    "latex": "\\section{{The roof}}\n{}\n\n{}\n\\begin{{itemize}}\n\\item {}\n\\end{{itemize}}\n",
    "rst": "The roof\n========\n\n{}\n\n{}\n\n.. note::\n\n   {}\n",
    "asciidoc": "== The roof\n\n{}\n\n{}\n\n* {}\n",
    "text": "The roof\n\n{}\n{}\n{}",
    "mdx": "# The roof\n\n{}\n\n<Note>\n\n{}\n\n</Note>\n\n{}\n",
}


@pytest.mark.parametrize("format", SHAPES)
@pytest.mark.parametrize("given_as", ["the same format", "markdown"])
def test_every_subset_keeps_the_markup_of_each_format(format, given_as):
    shape, draft = SHAPES[format], text.parse(SHAPES[format].format(*FORMAL), format)
    rewrite = text.parse(shape.format(*CASUAL), format)
    if given_as == "markdown":
        rewrite = text.parse(
            document("# The roof" if format != "text" else "The roof", *CASUAL[:3])
        )
    if (format, given_as) == ("mdx", "markdown"):
        rewrite = text.parse(rewrite.source.removeprefix("# "), "text")

    result = edit.suggest(draft, rewrite=rewrite)

    assert len(result.suggestions) == 3
    for taken in subsets([each.id for each in result.suggestions]):
        wanted = [
            (CASUAL if each.id in taken else FORMAL)[n] for n, each in enumerate(result.suggestions)
        ]
        assert result.text(taken) == shape.format(*wanted)


def test_a_notebook_changes_only_in_its_markdown_cells():
    def notebook(first, second):
        cells = [
            {"cell_type": "markdown", "source": ["# The roof\n", "\n", first]},
            {"cell_type": "code", "source": ["print(1)"], "outputs": []},
            {"cell_type": "markdown", "source": second},
        ]
        return json.dumps({"cells": cells, "nbformat": 4}, indent=1, ensure_ascii=False)

    draft = text.parse(notebook(*FORMAL[:2]), "notebook")

    result = edit.suggest(draft, rewrite=text.parse(document("# The roof", *CASUAL[:2])))

    assert result.file([]).decode() == draft.source
    assert result.file().decode() == notebook(*CASUAL[:2])


@settings(max_examples=25, deadline=None)
@given(st.permutations(range(4)), st.lists(st.booleans(), min_size=4, max_size=4), st.randoms())
def test_any_subset_of_moves_and_rewordings_can_be_written_into_word(order, casual, random):
    cited = [word.p(words, " ", word.field("REF", f"({n})")) for n, words in enumerate(FORMAL)]
    form = form_of(word.word(*cited))
    blocks = form.draft.source.strip().split("\n\n")
    moved = (blocks[n].replace(FORMAL[n], CASUAL[n]) if casual[n] else blocks[n] for n in order)
    proposals = proposals_from(form.draft, text.parse(document(*moved)))
    some = [each for each in proposals if random.random() < 0.7]

    written = text.from_bytes(form.file(some, tracked=True), "docx")

    assert not any(map(form.refusal, proposals))
    assert written.prose == text.parse(splice(form.draft, some).source).prose
    assert word.rejected(written.package) == word.rejected(form.document.package)
