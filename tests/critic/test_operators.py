"""Sentence in, sentence out, for each operator in each direction."""

import pytest

from copydesk import critic, text
from support.critic import padded, set_targets

UP, DOWN = 400, 0
LONG = "We stripped the frame and washed every bearing in paraffin before the others had arrived"
MORE = "nobody in the workshop could remember which of the trays held the cones for Wilf's wheel"
# Together they are 31 words.


def restored(source, marker, target):
    set_targets({marker: target})
    return critic.restore_markers(text.parse(padded(source, 60))).after.source.split("\n\n")[0]


@pytest.mark.parametrize(
    ("marker", "target", "before", "after"),
    [
        ("em-dash", UP, "The hub (an old one) was dry.", "The hub — an old one — was dry."),
        ("em-dash", UP, "We sold the hub (for a song).", "We sold the hub — for a song."),
        ("em-dash", UP, "The hub\n(an old one) was dry.", "The hub\n— an old one — was dry."),
        ("em-dash", DOWN, "The hub — an old one — was dry.", "The hub (an old one) was dry."),
        ("em-dash", DOWN, "The hub--an old one--was dry.", "The hub (an old one) was dry."),
        ("em-dash", DOWN, "We sold the hub—for a song.", "We sold the hub (for a song)."),
        ("em-dash", DOWN, "If it rains — it may — we stop.", "If it rains (it may), we stop."),
        ("em-dash", DOWN, "Seeing rain — at last — we left.", "Seeing rain (at last), we left."),
        ("antithesis-not", UP, "We use steel rather than brass.", "We use steel, not brass."),
        ("antithesis-not", UP, "It is a tool, rather than a toy.", "It is a tool, not a toy."),
        (
            "antithesis-not",
            DOWN,
            "It takes weeks, not months.",
            "It takes weeks rather than months.",
        ),
        (
            "colon-verdict",
            UP,
            "The hub is dry. That is, it has no oil.",
            "The hub is dry: it has no oil.",
        ),
        (
            "colon-verdict",
            DOWN,
            "The hub is dry: it has no oil.",
            "The hub is dry. That is, it has no oil.",
        ),
        (
            "colon-verdict",
            DOWN,
            "The cause was plain: The seal had gone.",
            "The cause was plain. That is, the seal had gone.",
        ),
        (
            "ai-connectives",
            DOWN,
            "However, it broke. Moreover, it bent.",
            "But it broke. And it bent.",
        ),
        ("ai-connectives", DOWN, "It held; however, it bent.", "It held, but it bent."),
        (
            "antithesis-not",
            DOWN,
            "It is red, not tan, and it is new.",
            "It is red rather than tan, and it is new.",
        ),
        (
            "colon-verdict",
            DOWN,
            "The test failed: the hub is dry.",
            "The test failed. That is, the hub is dry.",
        ),
        ("okay", DOWN, "Okay, we can go.", "We can go."),
        ("okay", DOWN, "Okay. We can go.", "We can go."),
        ("okay", DOWN, "The hub, okay, was dry.", "The hub was dry."),
        ("okay", DOWN, "We leave at noon, okay?", "We leave at noon."),
        ("you-know", DOWN, "You know, it was fine.", "It was fine."),
        ("you-know", DOWN, "It was, you know, fine.", "It was fine."),
        ("you-know", DOWN, "The hub, you know, was dry.", "The hub was dry."),
        ("you-know", DOWN, "If it rains, you know, we stop.", "If it rains, we stop."),
        ("right-tag", DOWN, "It looks fine, right?", "It looks fine."),
        ("kind-of", DOWN, "It was kind of hard to turn.", "It was hard to turn."),
        ("kind-of", DOWN, "We kind of knew.", "We knew."),
        (
            "so-initial",
            DOWN,
            "It rained. So we left. So, why stay?",
            "It rained. We left. Why stay?",
        ),
        ("maybe", UP, "Perhaps it will, or perhaps not.", "Maybe it will, or maybe not."),
        ("so-initial", DOWN, "So riders grease it.", "Riders grease it."),
        ("you-know", DOWN, "The hub, you know, failed badly.", "The hub failed badly."),
        ("em-dash", UP, "Our hubs (such as they are) wear.", "Our hubs — such as they are — wear."),
        ("maybe", DOWN, "Maybe it will.", "Perhaps it will."),
        ("i-think", DOWN, "I think that the hub is dry.", "The hub is dry."),
        ("i-think", DOWN, "I think that is wrong.", "That is wrong."),
        ("i-think", DOWN, "The hub is dry, I think.", "The hub is dry."),
        ("sentence-length", 3, f"{LONG}; {MORE}.", f"{LONG}. N{MORE[1:]}."),
    ],
)
def test_an_operator_edits(marker, target, before, after):
    assert restored(before, marker, target) == after


@pytest.mark.parametrize(
    ("marker", "target", "source"),
    [
        ("em-dash", UP, "The Post Office (PO) was shut."),
        ("em-dash", UP, "It was shown before (Smith 2020)."),
        ("em-dash", UP, "It was shown before (see the table)."),
        ("em-dash", UP, "We pass a (width, height) pair."),
        ("em-dash", UP, "We sell brass (which we prefer) valve caps."),
        ("em-dash", UP, "Try a plain (not power) user."),
        ("em-dash", UP, "The hub (an old one), we found, was dry."),
        ("em-dash", DOWN, "Pass --force or --all to the tool."),
        ("em-dash", DOWN, "It ran 1914--1918 and 1939--1945 here."),
        ("em-dash", DOWN, "It isn't a shop — it's a school."),
        ("em-dash", DOWN, "They went back to what they love — arguing."),
        ("antithesis-not", UP, "Rather than wait, we left."),
        ("antithesis-not", UP, "I would walk rather than ride."),
        ("antithesis-not", UP, "It will fail rather than get the wrong answer."),
        ("antithesis-not", UP, "You can buy it rather than building it."),
        ("antithesis-not", UP, "Using steel rather than brass saves money."),
        ("antithesis-not", UP, "We never use steel rather than brass."),
        ("antithesis-not", UP, "They have more trust in us rather than in them."),
        ("antithesis-not", DOWN, "It is for everyone, not just members."),
        ("antithesis-not", DOWN, "He left, not knowing why."),
        ("antithesis-not", DOWN, "It is red, not blue, and very new."),
        ("antithesis-not", UP, "We use steel rather than brass, and the odd bit of tin."),
        ("okay", DOWN, "How was the ride? Okay. It rained."),
        ("colon-verdict", UP, "The hub is dry. That is why it squeaks."),
        ("colon-verdict", DOWN, "Note: it has no oil."),
        ("colon-verdict", DOWN, "We took the usual kit: oil, rags and a chain."),
        ("colon-verdict", DOWN, "The crux is this: we are not our users."),
        ("colon-verdict", DOWN, "There is a downside to it: it needs oil."),
        ("ai-connectives", DOWN, "However large it is, it fits. It is, however, red."),
        ("ai-connectives", UP, "But it broke."),
        ("okay", DOWN, "The hub is okay. It was good, okay, or bad."),
        ("okay", UP, "We can go."),
        ("you-know", DOWN, "As you know, it broke. Do you know why? You know the rest."),
        ("right-tag", DOWN, "Is that right? Which is it, right?"),
        ("right-tag", DOWN, "With all that, who wouldn't want one, right?"),
        (
            "kind-of",
            DOWN,
            "What kind of hub is it? It is a kind of seal. This kind of thing fails.",
        ),
        ("kind-of", DOWN, "It was kind of you. It was kind of the staff to wait."),
        (
            "so-initial",
            DOWN,
            "So far it holds. So many came. So do I. So that it fits, we file it.",
        ),
        ("so-initial", DOWN, "So, iPhones are out. So what? So it is."),
        ("maybe", UP, "Perhaps surprisingly, it held."),
        ("maybe", DOWN, "The answer was a firm maybe."),
        ("i-think", DOWN, "I think about it. I think so. That is what I think. I think it over."),
        ("i-think", UP, "They will hate it."),
        ("sentence-length", 3, f"{LONG}; {MORE.replace('the trays', 'them')}."),
        (
            "sentence-length",
            3,
            f"{LONG} with these: rags from the bin by the back door; oil from the tin on the top "
            "shelf; and a brush.",
        ),
        ("sentence-length", 40, f"{LONG}; {MORE}."),
    ],
)
def test_an_operator_skips(marker, target, source):
    assert restored(source, marker, target) == source


@pytest.mark.parametrize(
    "source",
    [
        "<!-- lock -->However, it broke.<!-- /lock -->",
        "Run `x. However, y` now.",
        "He said: “It held. However, it broke.”",
        "> However, it broke.",
        "[However, it broke](https://example.org).",
        "*However, It Broke* is a novel.",
        "# However, it broke",
    ],
)
def test_locks_code_quotations_links_titles_and_headings_are_left(source):
    assert restored(source, "ai-connectives", DOWN) == source
