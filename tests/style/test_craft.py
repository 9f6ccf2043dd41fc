import json
from pathlib import Path

import pytest

from copydesk import store, style, text
from copydesk.errors import InputError

EXAMPLES = Path(__file__).parents[2] / "examples"
CLEAN = (
    "The ferry left at six. We ate bread on the deck while the gulls fought over a crust that "
    "Inès had dropped. Nobody spoke. By eight the island stood clear of the mist and we could "
    "count its houses."
)
HOUSE = """\
id: house
title: House style
principles:
  - id: clients
    name: Call them readers
    category: diction
    rule: Write readers, never end users.
    detect: Look for end users.
    bad: End users like it.
    good: Readers like it.
    detectors:
      - {detector}
"""


def craft(source, **options):
    return style.craft(text.parse(source), **options)


def draft():
    return text.read(EXAMPLES / "draft.md").source


def house_library(detector):
    path = Path(".copydesk/guides/house.yaml")
    path.parent.mkdir(parents=True)
    path.write_text(HOUSE.format(detector=detector), encoding="utf-8")
    return style.load_library(store.Project.find())


def test_each_human_sample_scores_well_above_the_machine_draft():
    samples = [style.craft(text.read(path)).score for path in (EXAMPLES / "samples").glob("*.md")]

    assert min(samples) > craft(draft()).score + 2


@pytest.mark.parametrize(
    "damage",
    [
        "The tickets were checked by the mate.",
        "The mate began the inspection of the tickets.",
        "It may possibly rain.",
        "We waved to each and every gull.",
        "That was the tip of the iceberg.",
    ],
)
def test_a_known_fault_lowers_the_score(damage):
    assert craft(f"{CLEAN} {damage}").score < craft(CLEAN).score


def test_more_of_a_fault_lowers_the_score_further():
    scores = [craft(CLEAN + " The hold was searched by the mate." * n).score for n in range(4)]

    assert scores == sorted(set(scores), reverse=True)


@pytest.mark.parametrize("times", [2, 10])
def test_repeating_a_text_barely_moves_its_score(times):
    for source in (draft(), f"{CLEAN} We delve into a tapestry in order to learn."):
        repeated = "\n\n".join([source] * times)

        assert craft(repeated).score == pytest.approx(craft(source).score, abs=0.3)


def test_cutting_at_a_paragraph_does_not_raise_the_score():
    changes = []
    for path in (EXAMPLES / "samples").glob("*.md"):
        paragraphs = text.read(path).source.split("\n\n")
        cut = "\n\n".join(paragraphs[: len(paragraphs) * 2 // 3])
        changes.append(craft(cut).score - style.craft(text.read(path)).score)

    assert max(map(abs, changes)) < 1
    assert abs(sum(changes) / len(changes)) < 0.25


def test_the_terms_account_for_the_whole_score():
    found = craft(draft())

    assert {term.kind for term in found.terms} == {"principle", "habit"}
    assert found.score == pytest.approx(10 * 0.5 ** (sum(t.points for t in found.terms) / 20))


def test_a_principle_is_scored_from_its_rate():
    found = craft("We left early, and it was the last straw today.")
    cliches = found.principles["orwell.dying-metaphors"]

    assert (cliches.count, cliches.rate) == (1, 100)
    # 7.5 × ln(1 + 100 / 24)
    assert cliches.points == pytest.approx(12.317, abs=0.001)
    assert found.categories["diction"] == cliches.score < found.categories["clarity"] == 10


@pytest.mark.parametrize(
    "source",
    [
        "Le bateau est parti à six heures, et nous avons mangé du pain sur le pont.",
        "",
        "```\nprint(1)\n```\n",
    ],
)
def test_what_cannot_be_checked_never_passes_for_clean(source):
    found = craft(source)

    assert not found.checked
    assert found.score == 0
    assert found.to_json()["score"] is None
    assert not found.principles


def test_code_quotations_and_ignored_lines_are_left_alone():
    source = (
        "Run `in order to` now.\n\n> It was the last straw.\n\n"
        "<!-- copydesk-ignore-next-line orwell.dying-metaphors -->\n"
        "It was a piece of cake.\n\nIt was an uphill battle.\n"
    )

    assert [found["quote"] for found in craft(source).to_json()["findings"]] == ["uphill battle"]


def test_a_finding_is_placed_in_a_file_with_windows_line_endings():
    report = json.loads(
        json.dumps(craft("# Café 🚲\r\n\r\nIt was the last\r\nstraw.\r\n").to_json())
    )

    [finding] = report["findings"]
    assert (finding["line"], finding["column"], finding["end_line"]) == (3, 8, 4)


def test_the_check_can_be_limited_to_some_principles():
    found = craft(draft(), principles=["strunk.very", "strunk.topic-sentence"])

    assert list(found.principles) == ["strunk.very"]


@pytest.mark.parametrize("detector", ["swaps: {end users: readers}", "pattern: 'end users?'"])
def test_a_house_principle_can_carry_a_detector(detector):
    library = house_library(detector)
    source = f"{CLEAN} End users wrote to us."

    found = craft(source, library=library)

    assert [finding.rule for finding in found.findings] == ["house.clients"]
    assert found.score < craft(source).score
    assert style.computed_principles(library)[-1].id == "house.clients"


@pytest.mark.parametrize(
    ("detector", "problem"),
    [
        ("phrases: [customers]", "miss its bad example"),
        ("phrases: [like it]", "flags its good example"),
        ("phrazes: [end users]", "Did you mean “phrases”"),
        ("pattern: '(end'", "house.clients"),
        ("detector: pasives", "passives"),
        ("lint: wordiness.paddng", "wordiness.padding"),
        ("lint: wordiness.padding", "miss its bad example"),
        ("end users", "each detector needs keys"),
    ],
)
def test_a_faulty_house_detector_is_refused_with_its_line_and_cause(detector, problem):
    line = 4 if detector == "end users" else 12
    with pytest.raises(InputError, match=rf"house\.yaml:{line}: .*{problem}"):
        craft(CLEAN, library=house_library(detector))


def test_listing_the_guides_checks_their_detectors(cli):
    house_library("phrases: [customers]")

    ran = cli("guides", "list")

    assert ran.status == 2
    assert "house.yaml:12: " in ran.err
