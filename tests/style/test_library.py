from pathlib import Path

import pytest

from copydesk import style
from copydesk.errors import InputError
from support.models import ModelServer
from support.style import judge, write

HOUSE = """\
id: house
title: Café style
principles:
  - id: price-first
    name: Lead with the price
    category: reader
    rule: Give the price before the praise.
    detect: Look for a price at the very end.
    bad: Our famous crêpe 🥞 is €4.
    good: For €4, have our famous crêpe 🥞.
"""


def save(content, path=".copydesk/guides/house.yaml", encoding="utf-8"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(content.encode(encoding))


def ids(principles):
    return [principle.id for principle in principles]


def test_a_checklist_is_one_guide_in_its_own_words():
    orwell = style.load_checklist("orwell")

    assert orwell in style.list_guides()
    assert "orwell.active" in ids(orwell.principles)
    assert "orwell.active" not in ids(orwell.distinct)


def test_an_idea_that_two_chosen_guides_share_comes_back_once():
    found = ids(style.filter(guides=["strunk", "orwell"], tags="passive"))

    assert found == ["strunk.active-voice", "strunk.double-passive"]


def test_a_guide_keeps_the_ideas_it_only_links_to():
    assert ids(style.filter(guides="orwell", tags="passive")) == ["strunk.active-voice"]


def test_conditions_combine_and_severity_is_a_floor():
    found = style.filter(categories=["concision", "honesty"], severity="moderate")

    assert {p.category for p in found} == {"concision", "honesty"}
    assert {p.severity for p in found} == {"moderate", "major"}


def test_an_empty_selection_selects_nothing():
    assert style.filter(guides=[]) == ()


def test_french_skips_english_only_principles_and_prefers_its_own_wording():
    found = style.filter(language="fr-CA")

    assert {"gopen-swan.stress-position", "french.dont", "french.tour-impersonnel"} <= {*ids(found)}
    assert not {"strunk.who-whom", "strunk.active-voice", "german.passiv"} & {*ids(found)}
    assert len({principle.key for principle in found}) == len(found)


def test_a_language_with_no_guide_gets_the_universal_principles():
    assert {principle.languages for principle in style.filter(language="fi")} == {("any",)}


@pytest.mark.parametrize(
    ("condition", "meant"),
    [
        ({"guides": "strunck"}, "strunk"),
        ({"categories": "concise"}, "concision"),
        ({"tags": "pasive"}, "passive"),
        ({"severity": "majr"}, "major"),
    ],
)
def test_a_misspelt_condition_is_an_error_with_the_nearest_name(condition, meant):
    with pytest.raises(InputError, match=f"Did you mean “{meant}”"):
        style.filter(**condition)


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("NOMINALIZATION", "williams.nominalisation"),
        ("dangl", "strunk.dangling-modifier"),
        ("mix metaphor", "orwell.mixed-metaphors"),
        ("zombie", "williams.nominalisation"),
        ("Bandwurmworter", "german.bandwurmwoerter"),
    ],
)
def test_search_puts_the_best_match_first(query, best):
    assert style.search(query)[0].id == best


def test_search_needs_every_word_and_at_least_one():
    assert style.search("passive xylophone") == ()
    with pytest.raises(InputError, match="nothing to search for"):
        style.search(".*")


def test_a_house_guide_gets_full_ids_and_defaults():
    save(HOUSE)

    [principle] = style.filter(guides="house")

    assert principle.id == "house.price-first"
    assert (principle.languages, principle.severity) == (("en",), "moderate")
    assert "house" not in ids(style.shipped_library().guides)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_house_guide_saved_on_windows_reads_the_same(encoding):
    save(HOUSE)
    clean = style.load_checklist("house")
    save(HOUSE.replace("\n", "\r\n"), encoding=encoding)

    assert style.load_checklist("house") == clean


@pytest.mark.parametrize("named", ['"ours"', '["ours/a.yml"]', '["ours", "ours/a.yml"]'])
def test_settings_name_files_or_folders_from_their_own_place(named, monkeypatch):
    save(HOUSE, "ours/a.yml")
    save("Not a guide.", "ours/README.md")
    save(f"[style]\nguides = {named}\n", "copydesk.toml")
    monkeypatch.chdir("ours")

    assert list(style.load_library().house) == ["house"]


def test_capitals_in_ids_and_codes_make_no_difference():
    linked = HOUSE + "    same_as: strunk.very\n    languages: [en]\n"
    save(linked)
    clean = style.load_checklist("house")
    for word in ("house", "price-first", "strunk.very", "[en]"):
        linked = linked.replace(word, word.upper())
    save(linked)

    assert style.load_checklist("house") == clean


def test_a_missing_house_guide_is_not_passed_over():
    save('[style]\nguides = ["gone.yaml"]\n', "copydesk.toml")

    with pytest.raises(InputError, match=r"gone\.yaml: no such house guide"):
        style.load_library()


def test_a_house_entry_can_link_to_a_shipped_idea():
    save(HOUSE + "    same_as: williams.main-point-early\n")

    library = style.load_library()

    assert library.principles == style.shipped_library().principles
    assert ids(library.filter(guides="house")) == ["williams.main-point-early"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (HOUSE.replace("detect:", "detcet:"), r":8: unknown key .* Did you mean “detect”"),
        (HOUSE.replace("reader", "clarty"), r":6: “clarty” is nearly the category “clarity”"),
        (HOUSE.replace("reader", "<b>"), r":6: “<b>” cannot be a category"),
        (HOUSE + "    severity: dire\n", r":11: .*should be one of minor"),
        (HOUSE.replace("    name: Lead with the price\n", ""), r":4: .*has no “name”"),
        (HOUSE.replace("Lead with the price", '" "'), r":5: .*“name” is empty"),
        (HOUSE.replace("Lead with the price", "Price: first"), r":5: not valid YAML"),
        (HOUSE.replace("id: house", "id: strunk"), r":1: “strunk” is the id of a guide that ships"),
        (HOUSE.replace("id: house", "id: Our House"), r":1: “Our House” cannot be an id"),
        (HOUSE.replace("price-first", "strunk.very"), r":4: “strunk.very” cannot be an id"),
        (HOUSE + HOUSE.partition("principles:\n")[2], r":11: “price-first” is used twice"),
        (HOUSE + "    languages: [French]\n", r":4: .*“French” is not a language code"),
        (HOUSE + "    same_as: strunk.vrey\n", r":11: .*Did you mean “strunk.very”"),
        (HOUSE + "    same_as: orwell.active\n", r":11: .*original, “strunk.active-voice”"),
        (HOUSE + "    same_as: house.price-first\n", r":11: same_as names this very principle"),
        ("id: house\ntitle: Ours\nprinciples:\n", r":3: the guide has no principles"),
        ("", r": this is not a guide"),
    ],
)
def test_a_faulty_house_guide_is_refused_with_its_file_and_line(content, message):
    save(content)

    with pytest.raises(InputError, match=rf"house\.yaml{message}"):
        style.load_library()


def test_two_house_guides_cannot_share_an_id():
    save(HOUSE)
    save(HOUSE, ".copydesk/guides/second.yaml")

    with pytest.raises(InputError, match=r"second\.yaml:1: “house” is the id of .*house\.yaml"):
        style.load_library()


def test_list_shows_house_guides_and_cannot_be_made_to_send_terminal_codes(cli):
    save(HOUSE.replace("Café style", '"Café \\e[2J style"'))

    ran = cli("guides", "list")

    assert "Café \\x1b[2J style  (house)" in ran.out
    assert cli("guides").out == ran.out


def test_list_as_json_counts_links_apart(cli):
    listed = cli("guides", "list", "--json").json

    assert listed["distinct"] == sum(guide["distinct"] for guide in listed["guides"])
    assert listed["distinct"] < sum(guide["entries"] for guide in listed["guides"])
    assert cli("guides", "--json", "list").json == listed


def test_show_takes_a_guide_or_a_principle(cli):
    assert "orwell.euphemism" in cli("guides", "show", "Orwell").out
    assert "Forty packers lost their jobs." in cli("guides", "show", "orwell.euphemism").out
    assert "orwell.active" in cli("guides", "show", "strunk.active-voice", "--json").json["linked"]
    assert cli("guides", "show", "lanham", "--json").json["principles"][0]["guide"] == "lanham"


def test_show_suggests_the_nearest_id(cli):
    ran = cli("guides", "show", "orwel")

    assert (ran.status, ran.out) == (2, "")
    assert "Did you mean “orwell”?" in ran.err


def test_search_combines_words_and_options(cli):
    found = cli("guides", "search", "passiv", "--language", "de", "--guide", "german", "--json")

    assert [principle["id"] for principle in found.json["principles"]] == ["german.passiv"]


def test_finding_nothing_is_not_a_failure(cli):
    ran = cli("guides", "search", "xylophone")

    assert (ran.status, ran.out) == (0, "")
    assert "No principle matches" in ran.err


BARE = """\
title:
source: Café Noir's handbook
url: https://example.org/style
focus: Menus
language: en
principles:
  - id: price_first
    name: Lead with the price
    category: Menu wording
    tags: [prices]
    rule: Give the price before the praise.
    detect: Look for a price at the very end.
    severity: High
"""


@pytest.mark.parametrize(
    "examples",
    [
        "bad: Tea is €4.\n    good: For €4, tea.",
        "examples: {bad: Tea is €4., good: 'For €4, tea.'}",
        "bad_examples: [Tea is €4.]\n    Good-Example: For €4, tea.",
    ],
)
def test_a_guide_needs_no_id_or_title_and_may_use_its_own_terms(examples):
    save(f"{BARE}    {examples}\n", ".copydesk/guides/Our Menus.yml")

    guide = style.load_checklist("Our Menus")
    [principle] = guide.principles

    assert (guide.title, principle.id) == ("Café Noir's handbook", "our-menus.price_first")
    assert (principle.bad, principle.good) == ("Tea is €4.", "For €4, tea.")
    assert style.filter(categories="menu-wording", severity="major") == (principle,)


def test_a_guide_with_no_id_takes_the_one_that_its_principles_share():
    save(HOUSE.replace("id: house\n", "").replace("price-first", "cafe.price-first"), "ours.yaml")

    assert ids(style.load_checklist("ours.yaml").principles) == ["cafe.price-first"]


def test_a_house_category_is_listed_judged_scored_and_counted(cli):
    save(HOUSE.replace("reader", "menus"))

    with ModelServer(judge()) as server:
        ran = cli("style", write("draft.md"), "--category", "menus", "--json", *server.flags)

    assert [(row["category"], row["judged"]) for row in ran.json["categories"]] == [("menus", 8)]
    assert cli("style", "stats", "--json").json["categories"]["menus"]["total"] == 1
    assert "house.price-first" in cli("guides", "show", "house").out
