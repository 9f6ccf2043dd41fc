"""The guides are data, so these tests are their proofreader."""

from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from copydesk import store, style, text

FILES = sorted((Path(style.__file__).parent / "guides" / "shipped").iterdir())
KEYS = {"id", "name", "category", "tags", "rule", "detect", "bad", "good", "severity", "languages"}


@pytest.fixture
def library():
    return style.shipped_library()


@pytest.fixture
def entries(library):
    return [entry for guide in library.guides for entry in guide.principles]


def test_every_file_is_a_guide_named_for_its_id(library):
    assert sorted(guide.id for guide in library.guides) == [path.stem for path in FILES]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_shipped_guide_leaves_nothing_to_a_default(path):
    guide = store.load_data(path)

    assert set(guide) == {"id", "title", "source", "url", "focus", "language", "principles"}
    assert all(guide.values())
    assert guide["url"].startswith("https://")
    for row in guide["principles"]:
        assert set(row) - {"same_as"} == KEYS, row["id"]
        assert all(row.values()), row["id"]
        assert row["id"].startswith(f"{guide['id']}.")
        assert row["category"] in style.CATEGORIES, row["id"]
        assert row["severity"] in style.SEVERITIES, row["id"]
        assert row["languages"] in (["any"], [guide["language"]]), row["id"]
        assert row["bad"] != row["good"], row["id"]
        assert row["rule"].endswith(".") and row["detect"].endswith("."), row["id"]


@pytest.mark.parametrize(
    ("guides", "least"),
    [
        (["strunk"], 55),
        (["williams"], 80),
        (["gopen-swan"], 25),
        (["orwell"], 15),
        (["pinker", "zinsser"], 40),
        (["lanham"], 10),
        (["french"], 12),
        (["german"], 12),
    ],
)
def test_each_book_gives_enough_principles_without_counting_links(library, guides, least):
    assert sum(len(library.guide(id).distinct) for id in guides) >= least


def test_english_has_at_least_225_distinct_principles(library):
    assert len({principle.key for principle in library.filter(language="en")}) >= 225


def test_every_category_is_well_stocked(library):
    counts = Counter(principle.category for principle in library.filter(language="en"))

    assert min(counts[category] for category in style.CATEGORIES) >= 8


def test_a_link_names_a_matching_original_in_another_guide(library, entries):
    links = [entry for entry in entries if entry.same_as]

    assert links
    for link in links:
        original = library.principle(link.same_as)
        assert original.same_as is None, link.id
        assert original.guide != link.guide, link.id
        assert (original.category, original.severity) == (link.category, link.severity), link.id


@pytest.mark.parametrize("field", ["name", "rule", "detect", "bad", "good"])
def test_no_wording_is_used_twice(entries, field):
    counts = Counter(text.fold(getattr(entry, field)) for entry in entries)

    assert [wording for wording, count in counts.items() if count > 1] == []


def test_no_two_unlinked_rules_share_half_their_longer_words(library):
    vocabulary = {
        p.id: {word[:6] for word in text.words(text.fold(f"{p.name} {p.rule}")) if len(word) > 3}
        for p in library.principles
    }

    alike = [
        (first, second)
        for (first, a), (second, b) in combinations(vocabulary.items(), 2)
        if len(a & b) >= len(a | b) / 2
    ]

    assert alike == []


def test_a_good_example_keeps_the_figures_of_the_bad_one(entries):
    for entry in entries:
        figures = {word for word in text.words(entry.bad) if word[0].isdigit()}
        assert figures <= set(text.words(entry.good)), entry.id


def test_each_guide_is_written_in_its_own_language(library):
    for guide in library.guides:
        assert text.identify(" ".join(entry.rule for entry in guide.principles)) == guide.language


def test_the_docs_count_the_principles_as_the_library_does(library):
    root = Path(__file__).parents[2]
    english = sum(library.guide(each.guide).language == "en" for each in library.principles)
    total = len(library.principles)

    assert f"the {total} principles" in (root / "README.md").read_text(encoding="utf-8")
    said = f"{total} distinct principles: {english} in English"
    assert said in (root / "docs" / "guides.md").read_text(encoding="utf-8")
