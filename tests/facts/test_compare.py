import cProfile
import pstats
from pathlib import Path

import pytest
import yaml
from hypothesis import given, strategies as st

from copydesk import facts, text
from copydesk.errors import InputError

HERE = Path(__file__).parent
PAIRS = yaml.safe_load((HERE / "pairs.yaml").read_text(encoding="utf-8"))
RECAST = yaml.safe_load((HERE / "paraphrases.yaml").read_text(encoding="utf-8"))
CHANGED, DOUBTED = (
    [(kind, *pair) for kind, pairs in PAIRS[name].items() for pair in pairs]
    for name in ("changed", "doubted")
)


def compare(before, after, **options):
    drafts = (text.parse(source, format="markdown") for source in (before, after))
    return facts.compare(*drafts, **options)


def kinds(changes):
    return {change.kind for change in changes}


def quotes(result, change):
    return result.before.quote(change.before), result.after.quote(change.after)


@pytest.mark.parametrize(("before", "after"), PAIRS["faithful"])
def test_a_faithful_rewording_raises_nothing(before, after):
    result = compare(before, after)
    assert (result.certain, result.doubts) == ((), ())
    assert result.preserved


@pytest.mark.parametrize(("before", "after"), PAIRS["passing"])
def test_a_freer_rewording_passes_the_gate(before, after):
    assert compare(before, after).certain == ()


def test_a_recast_sentence_passes_the_gate_in_both_directions():
    both_ways = [*RECAST["passing"], *(pair[::-1] for pair in RECAST["passing"])]
    assert [pair for pair in both_ways if not compare(*pair).passed] == []


@pytest.mark.parametrize(("before", "after"), RECAST["for_a_judge"])
def test_a_recasting_that_words_cannot_follow_is_left_for_a_judge_to_clear(before, after):
    changes = compare(before, after).certain + compare(after, before).certain
    assert all(change.rests_on_wording for change in changes)


@pytest.mark.parametrize(
    ("before", "after", "wording"),
    [
        ("We hired three fitters.", "We hired fitters.", True),
        ("We hired 30 fitters.", "We hired fitters.", False),
        ("We hired three fitters.", "We hired four fitters.", False),
        ("It may leak.", "It leaks.", True),
        ("It opens on Monday.", "It opens on Friday.", False),
    ],
)
def test_a_change_says_whether_it_rests_on_wording(before, after, wording):
    assert [change.rests_on_wording for change in compare(before, after).certain] == [wording]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Move the test out the same day.", "Move the test out when convenient."),
        ("Members give notice, unless all members agree.", "All members agree to give notice."),
        ("We take the sofa away if its label is attached.", "We take the sofa away."),
    ],
)
def test_a_dropped_deadline_or_condition_is_a_doubt(before, after):
    result = compare(before, after)
    assert result.passed
    assert len(result.doubts) == 1


@pytest.mark.parametrize(("kind", "before", "after"), CHANGED)
def test_a_changed_fact_is_certain(kind, before, after):
    result = compare(before, after)
    assert kind in kinds(result.certain)
    assert not result.passed


@pytest.mark.parametrize(("kind", "before", "after"), DOUBTED)
def test_a_change_among_new_words_is_a_doubt(kind, before, after):
    assert kind in kinds(compare(before, after).doubts)


def test_in_a_free_rewrite_a_new_claim_is_doubted_and_a_cut_flourish_is_not():
    before, after = (
        (HERE / "rewrites" / f"02-{side}.md").read_text("utf-8") for side in ("before", "after")
    )
    claim, flourish = "Lard greases the hinges too.", "Together, we can build a better future."
    sentences = after.split(". ")
    sentences[9] = f"{claim} {sentences[9]}"

    doubts = [d.message for d in compare(f"{before}\n{flourish}", ". ".join(sentences)).doubts]

    assert any(claim in message for message in doubts)
    assert not any(flourish in message for message in doubts)


def test_a_change_has_its_span_on_both_sides_inside_markup():
    result = compare("# Café 🎉\r\n\r\nSales rose **12%** in June.", "In June, sales rose *21%*.")
    [change] = result.certain
    assert (change.kind, change.effect) == ("figure", "changed")
    assert quotes(result, change) == ("12%", "21%")
    assert "Restore “12%”" in change.message


def test_a_lost_word_points_at_the_sentence_that_should_hold_it():
    result = compare(
        "The pump is old. The valve does not leak.", "The valve leaks. The pump is old."
    )
    [change] = result.certain
    assert change.effect == "lost"
    assert quotes(result, change) == ("not", "The valve leaks.")


def test_an_invented_figure_is_found_by_looking_the_other_way():
    result = compare("The trial helped patients.", "The trial helped 85 patients.")
    [change] = result.certain
    assert change.effect == "added"
    assert quotes(result, change) == ("The trial helped patients.", "85")


@pytest.mark.parametrize("effect", ["lost", "added"])
def test_a_whole_claim_is_a_doubt_that_fails_no_gate(effect):
    texts = ["The library opened. Volunteers repainted the reading room.", "The library opened."]
    result = compare(*(texts if effect == "lost" else reversed(texts)))
    [doubt] = result.doubts
    assert (doubt.kind, doubt.effect) == ("claim", effect)
    assert "Volunteers repainted the reading room." in quotes(result, doubt)
    assert result.passed
    assert not result.preserved


def test_a_new_subject_for_a_figure_is_a_doubt_since_it_may_be_a_synonym():
    result = compare("Turnover rose 12%.", "Takings rose 12%.")
    assert (kinds(result.certain), kinds(result.doubts)) == (set(), {"attachment"})


def test_cutting_a_summary_loses_neither_its_figures_nor_its_negations():
    body = "The new pump moved 40 litres a minute. The valve did not leak during the test."
    summary = " In short, the pump moved 40 litres a minute and the valve did not leak."
    assert compare(body + summary, body.replace("new", "replacement")).passed


def test_figures_swapped_between_the_cells_of_a_table_are_caught():
    table = "| Town | 2023 | 2024 |\n|---|---|---|\n| Leeds | {} | {} |\n| York | 7 | 9 |\n"
    assert compare(table.format(40, 12), table.format("forty", 12)).passed
    assert kinds(compare(table.format(40, 12), table.format(12, 40)).certain) == {"attachment"}


def test_a_figure_that_opens_a_cell_is_quoted_without_the_cells_bar():
    table = "| Leg | Time |\n|---|---|\n| Out | {} min |\n"
    result = compare(table.format(15), table.format(25))
    assert [quotes(result, change) for change in result.certain] == [("15 min", "25 min")]


def test_a_code_block_may_change_its_fence_but_not_its_text():
    before = "Run this:\n\n```sh\nrm -r build\n```\n"
    assert compare(before, "Here is the command.\n\n~~~sh\r\nrm -r build\r\n~~~\r\n").passed
    assert kinds(compare(before, before.replace("build", "src")).certain) == {"code"}
    assert kinds(compare(before, "Run this:").certain) == {"code"}


def test_a_file_of_code_alone_is_compared():
    assert kinds(compare("```\nx = 1\n```\n", "```\nx = 2\n```\n").certain) == {"code"}


def test_a_lock_that_loses_its_markers_is_damaged():
    result = compare("<!-- lock -->Keep this.<!-- /lock -->", "Keep this.")
    assert [(change.kind, change.effect) for change in result.certain] == [("lock", "lost")]


def test_a_reference_link_is_compared_by_its_target():
    before = "Read [the guide][g].\n\n[g]: https://a.example/one\n"
    assert compare(before, "Read [the guide](https://a.example/one).").preserved
    assert kinds(compare(before, before.replace("/one", "/two")).certain) == {"link"}


def test_named_hedges_may_come_and_go_but_no_others():
    before = "The plan will fail. It is kind of slow. The pump may leak."
    after = "I think the plan will fail. It is slow. The pump may leak."
    allowed = ["I think", "kind of"]
    assert not compare(before, after).passed
    assert compare(before, after, allow_hedges=allowed).preserved
    assert not compare(before, after.replace("may leak", "leaks"), allow_hedges=allowed).passed


def test_another_language_is_checked_for_figures_and_says_what_is_not():
    before = (
        "Die Stadt hat im letzten Jahr 40 neue Busse gekauft, weil die alten Fahrzeuge zu teuer "
        "wurden. Der Bürgermeister sagte, dass die Entscheidung lange überfällig gewesen sei."
    )
    reworded = before.replace("Fahrzeuge", "Wagen").replace("Entscheidung", "Anschaffung")
    result = compare(before, reworded)
    assert result.passed
    assert "English" in result.notices[0]
    assert kinds(compare(before, reworded.replace("40", "14")).certain) == {"figure"}


PIECES = [
    *"""not may rose fell Maria Tom said the of by than and , . ? : - – $ % 1 2.5 2019 1,2,3 ² ½ ٣
    3rd May March a half one hundred third point hours km `x` [a](b) [1] “ ” " | # > n't 9:30 pm
    rather but U.S. İ ß <!--lock-->k<!--/lock--> ![i](p) [^1] could should 1.2.3 4x / v2 1e5 '98
    minus per million because 10^ hundreds 24/7 q3""".split(),  # noqa: SIM905
    "\n\n",
]
jumbles = st.lists(st.sampled_from(PIECES), max_size=30).flatmap(
    lambda pieces: st.sampled_from((" ".join(pieces), "".join(pieces)))
)


@given(jumbles, jumbles)
def test_any_two_texts_compare_and_every_span_lies_in_its_text(before, after):
    result = compare(before, after)
    for change in (*result.certain, *result.doubts):
        assert 0 <= change.before.start <= change.before.end <= len(before)
        assert 0 <= change.after.start <= change.after.end <= len(after)


@given(jumbles)
def test_a_text_preserves_itself(source):
    assert compare(source, source).preserved


def test_work_grows_in_step_with_the_text_even_when_it_repeats():
    pair = [
        (HERE / "rewrites" / f"01-{side}.md").read_text("utf-8") for side in ("before", "after")
    ]

    def calls(copies):
        profile = cProfile.Profile()
        profile.runcall(compare, *(source * copies for source in pair))
        return pstats.Stats(profile).total_calls

    calls(1)  # Loads the word lists.
    assert calls(24) < 2.2 * calls(12)


def test_a_small_edit_to_a_long_text_costs_a_fraction_of_a_rewrite():
    before, after = (
        "\n\n".join((HERE / "rewrites" / f"0{n}-{side}.md").read_text("utf-8") for n in (1, 2, 3))
        for side in ("before", "after")
    )

    def calls(rewrite):
        drafts = [text.parse(source, format="markdown") for source in (before, rewrite)]
        profile = cProfile.Profile()
        profile.runcall(facts.compare, *drafts)
        return pstats.Stats(profile).total_calls

    calls(after)  # Loads the word lists.
    assert 4 * calls(before.replace("Additionally,", "Also,", 1)) < calls(after)


def test_a_sentence_of_nothing_but_numbers_costs_about_as_much_as_reading_them():
    numbers = [str(1000 + 37 * n % 3001) for n in range(3000)]
    before, after = " ".join(numbers), " ".join(["999", *reversed(numbers)])

    def calls(function, *arguments):
        profile = cProfile.Profile()
        return profile.runcall(function, *arguments), pstats.Stats(profile).total_calls

    result, comparing = calls(compare, before, after)
    _, reading = calls(facts.find_figures, f"{before}. {after}")
    assert [quotes(result, change)[1] for change in result.certain] == ["999"]
    assert "too many figures" in result.doubts[0].message
    assert comparing < 4 * reading


def test_a_sentence_that_is_raw_data_is_refused_with_its_line_and_a_way_out():
    numbers = " ".join(map(str, range(10_000, 16_000)))
    with pytest.raises(InputError, match=r":3: one sentence holds over 5,000 numbers.*code block"):
        compare(f"Readings.\n\n{numbers}", "Readings.")


def test_what_unedited_sentences_say_still_counts():
    same = "Maria Lopez runs `make` on 450 files. It is slow. Tea helps. So does cake. We wait. "
    before = same + "Lopez says `make` chokes on the 450 files."
    assert compare(before, same + "She says it chokes on the files.").passed
    changed = compare(before, same + "Patel says `make` chokes on the 450 files.")
    assert kinds(changed.certain) == {"name"}


def test_like_for_unlike_in_a_recast_sentence_is_only_a_doubt():
    before = "Bumble bees are social bees, but unlike honeybees their colonies are annual."
    after = "Like honeybees they are social, but a bumble bee colony lasts only a year."
    moved = facts.compare(text.parse(before), text.parse(after))
    assert not moved.certain
    assert "negation" in [each.kind for each in moved.doubts]
