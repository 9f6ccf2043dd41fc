"""Vale's styles, vocabularies and settings load as they are. The rules here are our own."""

from pathlib import Path

import pytest

from copydesk import lint, text


def save(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content, encoding="utf-8")
    return path


def found(rule, source, *more):
    paths = (save("styles/House/Rule.yml", rule).parent, *more)
    draft = text.parse(source, format="markdown")
    report = lint.check(draft, settings=lint.LintSettings(rules=paths))
    mine = [each for each in report.findings if each.rule.startswith(("House", "Vale"))]
    return [(draft.quote(each.span), each.message) for each in mine]


def quotes(rule, source):
    return [quote for quote, _ in found(rule, source)]


EXISTS = "extends: existence\nmessage: \"Cut '%s'.\"\n"


@pytest.mark.parametrize(
    ("keys", "source", "expected"),
    [
        ("tokens: [simply]", "Simply ride, simply. Not `simply` or simplyx.", ["simply"]),
        ("tokens: [simply]\nignorecase: true", 'She said "Simply ride".', ["Simply"]),
        ("tokens: ['!']\nnonword: true", "Ride on!", ["!"]),
        (
            "raw: ['\\b(?:is|was)\\s+']\ntokens: ['\\w+ed']",
            "It was fixed. We fixed it.",
            ["was fixed"],
        ),
        ("raw: ['\\d+', '%']", "Up 12% now.", ["12%"]),
        ("tokens: ['[A-Z]{3}']\nexceptions: [USB]", "A USB or a GPS.", ["GPS"]),
        ("tokens: [tyre]\nscope: heading", "# A tyre\n\nThe tyre.", ["tyre"]),
        ("tokens: [\\w+]\nscope: heading.h2", "# One\n\n## Two", ["Two"]),
        (
            "tokens: [t\\w+]\nscope: [list, table]",
            "- two\n\nthree\n\n|a|\n|-|\n|ten|",
            ["two", "ten"],
        ),
        ("tokens: [t\\w+]\nscope: ~heading & ~blockquote", "# two\n\n> ten\n\ntwelve", ["twelve"]),
        ("tokens: [here]\nscope: link", "Go [here](x.md), not here.", ["here"]),
        ("tokens: ['^But']\nscope: sentence", "It rained. But we rode.", ["But"]),
        ("raw: ['\\]\\(http:']\nscope: raw", "See [this](http://example.org).", ["](http:"]),
    ],
)
def test_existence(keys, source, expected):
    assert quotes(EXISTS + keys, source) == expected


def test_vales_comments_switch_its_rules():
    source = (
        "one\n\n<!-- vale off -->\ntwo\n\n<!-- vale on -->\n\n<!-- vale House.Rule = NO -->\n"
        "three\n\n<!-- vale House.Rule = YES -->\n\nfour\n"
    )

    assert quotes(EXISTS + "tokens: [one, two, three, four]", source) == ["one", "four"]


def test_substitution_fills_the_message_and_offers_the_first_choice():
    rule = (
        "extends: substitution\nmessage: \"Use '%s', not '%s'.\"\nignorecase: true\n"
        "action: {name: replace}\n"
        "swap:\n  push ?bike: bicycle|bike\n  'in the (\\w+) time': by $1\n  shimano: Shimano\n"
    )
    source = "A pushbike, in the night time, by Shimano or shimano."

    assert found(rule, source) == [
        ("pushbike", "Use 'bicycle' or 'bike', not 'pushbike'."),
        ("in the night time", "Use 'by night', not 'in the night time'."),
        ("shimano", "Use 'Shimano', not 'shimano'."),
    ]
    report = lint.check(text.parse(source), settings=lint.LintSettings(rules=(Path("styles"),)))
    assert [each.fix.replacement for each in report.findings] == ["bicycle", "by night", "Shimano"]
    assert report.safe_fixes == ()


def test_occurrence_counts_within_its_scope():
    rule = "extends: occurrence\nmessage: '%s commas.'\nscope: sentence\nmax: 1\ntoken: ','"

    assert found(rule, "Red, and blue. Red, white, and blue.") == [(",", "2 commas.")]


def test_repetition():
    rule = "extends: repetition\nmessage: '%s twice.'\nalpha: true\ntokens: ['[^\\s]+']"

    assert found(rule, "It is is 5 5 miles.") == [("is is", "is twice.")]


@pytest.mark.parametrize(
    ("keys", "right", "wrong"),
    [
        ("match: $sentence", "Fix a flat tyre", "Fix a Flat Tyre"),
        ("match: $sentence\nexceptions: [Presta]", "Presta valves, Presta pumps", "presta valves"),
        ("match: $sentence\nindicators: [':']", "Tyres: Choosing", "Tyres, Choosing"),
        ("match: $title", "The Art of the Patch", "The art of the patch"),
        ("match: $title\nstyle: Chicago", "Life without Brakes", "Life Without Brakes"),
        ("match: $upper", "NOTES", "Notes"),
    ],
)
def test_capitalization(keys, right, wrong):
    rule = f"extends: capitalization\nmessage: '%s'\nscope: heading\n{keys}"

    assert quotes(rule, f"# {right}\n\n# {wrong}\n") == [wrong]


def test_a_vocabulary_accepts_rejects_and_keeps_capitals():
    save("v/accept.txt", "\ufeff# ours\r\nGPS\r\n(?i)usb\r\nDynamo Club\r\n")
    save("v/reject.txt", "[Ff]ixie\n")

    source = "A GPS, a USB, an LED, a fixie and the dynamo club."

    assert found(EXISTS + "tokens: ['[A-Z]{3}']", source, Path("v")) == [
        ("LED", "Cut 'LED'."),
        ("fixie", "Avoid “fixie”."),
        ("dynamo club", "Write “Dynamo Club”, not “dynamo club”."),
    ]


def test_a_rule_that_cannot_run_is_named_once(cli):
    save("styles/House/Acronyms.yml", "extends: conditional\nmessage: x\nfirst: a\nsecond: b")
    save("styles/House/Alt.yml", EXISTS + "scope: alt\ntokens: [x]")
    save("styles/House/Simply.yml", EXISTS + "level: error\ntokens: [simply]")
    save("styles/House/meta.json", '{"author": "us"}')
    drafts = [save(name, "We simply rode.").name for name in ("a.md", "b.md")]

    ran = cli("lint", *drafts, "--rules", "styles/House")

    assert ran.status == 1
    assert ran.err.count("House.Acronyms (conditional), House.Alt (scope alt)") == 1
    assert (
        "Acronyms"
        not in cli("lint", "a.md", "--rules", "styles", "--disable", "House.Acronyms").err
    )


def test_init_takes_over_a_vale_ini(cli):
    for name, level in (("Simply", "warning"), ("Just", "warning"), ("Easy", "suggestion")):
        save(f"s/House/{name}.yml", f"{EXISTS}level: {level}\ntokens: [{name.lower()}]")
    save("s/config/vocabularies/Shop/reject.txt", "fixie\n")
    save(
        ".vale.ini",
        "StylesPath = s\nMinAlertLevel = warning # or error\nVocab = Shop\n\n[*.{md,rst}]\n"
        "BasedOnStyles = Vale, House, Absent\nHouse.Just = NO\nHouse.Simply = error\n"
        "TokenIgnores = (x)\n",
    )
    save("a.md", "It is simply just an easy fixie.")

    assert "copydesk init --from-vale" in cli("init").out
    ran = cli("init", "--from-vale")

    assert "Absent is not there" in ran.err and "Not carried over: TokenIgnores." in ran.err
    findings = cli("lint", "a.md", "--json").json["files"][0]["findings"]
    assert [(each["rule"], each["level"]) for each in findings if each["rule"][0].isupper()] == [
        ("House.Simply", "error"),
        ("Vale.Avoid", "error"),
    ]


def test_settings_of_the_users_own_are_left_alone(cli):
    save("styles/House/Simply.yml", EXISTS + "tokens: [simply]")
    save(".vale.ini", "[*]\nBasedOnStyles = House\n")
    mine = save("copydesk.toml", "[lint]\n")

    assert 'rules = ["styles/House"]' in cli("init", "--from-vale").out
    assert mine.read_text() == "[lint]\n"


@pytest.mark.parametrize("main", ["*.md", "docs/**/*.md"])
@pytest.mark.parametrize("narrow", ["CHANGELOG.md", "docs/api/*.md"])
def test_a_rule_that_is_off_for_some_files_stays_on_for_the_rest(cli, main, narrow):
    for name in ("Simply", "Just"):
        save(f"styles/House/{name}.yml", f"{EXISTS}tokens: [{name.lower()}]")
    save(
        ".vale.ini",
        f"[{main}]\nBasedOnStyles = House\nHouse.Just = NO\n[{narrow}]\nHouse.Simply = NO\n",
    )
    save("docs/a.md", "We simply just rode.")
    save("docs/blog/copydesk.toml", "")

    ran = cli("init", "--from-vale")

    assert f"only for [{narrow}]: House.Simply = NO." in ran.err
    assert "too: docs/blog/copydesk.toml." in ran.err
    assert "#disable" not in Path("copydesk.toml").read_text(encoding="utf-8")
    findings = cli("lint", "docs/a.md", "--json").json["files"][0]["findings"]
    assert [each["rule"] for each in findings if "House" in each["rule"]] == ["House.Simply"]


def test_a_substitution_with_no_message_blames_the_word_that_was_used():
    assert found("extends: substitution\nswap: {tire: tyre}", "A tire.") == [
        ("tire", "Write “tyre”, not “tire”.")
    ]
