"""Aligning a text and its rewrite into passages."""

from hypothesis import given, strategies as st

from copydesk import facts, text

ROOF = "The workshop roof leaks over the second bench."
COST = "Mending costs more than the landlord expected."
SHUT = "Collect your bicycle before the closure begins."
HELP = "Volunteers should bring gloves for moving timber."


def aligned(before, after):
    documents = (text.parse("\n\n".join(each), "markdown") for each in (before, after))
    return facts.align_passages(*documents)


def changed(before, after):
    return [(p.before, p.after) for p in aligned(before, after).passages if p.changed]


def test_merged_split_and_moved_paragraphs_are_each_one_passage():
    merged = "Our workshop roof leaks over bench two, and mending costs more than was expected."

    assert changed([ROOF, COST, SHUT], [merged, SHUT]) == [((0, 1), (0,))]
    assert changed([merged, SHUT], [ROOF, COST, SHUT]) == [((0,), (0, 1))]
    assert changed([ROOF, COST, SHUT, HELP], [COST, SHUT, HELP, ROOF]) == [((0,), (3,))]


def test_neighbours_that_were_each_reworded_stay_apart():
    after = ["Rain gets through the workshop roof.", "Who knew it was so dear?", SHUT]

    assert changed([ROOF, COST, SHUT], after) == [((0,), (0,)), ((1,), (1,))]


def test_a_cut_and_an_addition_have_one_side():
    assert changed([ROOF, COST, SHUT], [ROOF, SHUT, HELP]) == [((1,), ()), ((), (2,))]


def test_another_format_is_no_change_but_another_link_or_code_is():
    before = text.parse(
        "# Roof\n\nRun `mend` **now**.\n\nSee [it](a.html).\n\nRun `a`.", "markdown"
    )
    html = "<h1>Roof</h1><p>Run <code>mend</code> now."
    html += "<p>See <a href=b.html>it</a>.<p>Run <code>b</code>."

    passages = facts.align_passages(before, text.parse(html, "html")).passages

    assert [each.changed for each in passages] == [False, False, True, True]


def test_a_change_is_traced_to_its_passage():
    alignment = aligned([ROOF, "It costs £40.", SHUT], [ROOF, "It costs £50.", SHUT, "Ring 555."])
    moved = facts.compare(alignment.old.document, alignment.new.document)

    assert {alignment.of(each).after for each in moved.certain} == {(1,), (3,)}


SENTENCES = st.sampled_from([ROOF, COST, SHUT, HELP, "Yes.", "No."])
TEXTS = st.lists(st.lists(SENTENCES, min_size=1, max_size=3).map(" ".join), max_size=8)


@given(TEXTS, TEXTS)
def test_every_block_is_in_one_passage_and_the_changed_ones_make_the_rewrite(before, after):
    passages = aligned(before, after).passages
    taken = [each for each in passages if each.changed]
    placed = [(i, 1, 0, before[i]) for each in passages if not each.changed for i in each.before]
    placed += [
        (slot, 0, j, after[j])
        for each in taken
        for slot, j in zip(each.slots, each.after, strict=True)
    ]

    assert sorted(i for each in passages for i in each.before) == list(range(len(before)))
    assert sorted(j for each in passages for j in each.after) == list(range(len(after)))
    assert [words for *_, words in sorted(placed)] == after


def test_a_reworded_heading_stands_for_the_old_one_though_it_echoes_its_paragraph():
    before = ["# A Journey of Hope", ROOF, SHUT]
    after = ["# Workshop Roof Leaks", "Over the second bench, our workshop roof leaks.", SHUT]

    assert changed(before, after) == [((0,), (0,)), ((1,), (1,))]
