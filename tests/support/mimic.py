"""One short draft in two registers, and the voices and models that the mimic tests share."""

from functools import cache

from copydesk import mimic, text, voice
from support.rewrites import rewritten
from support.voices import EXAMPLES, plain

FORMAL = [
    "The workshop roof has leaked since March; the water enters above the second bench, where the "
    "wheels are stored. The landlord was informed in writing, and a roofer subsequently inspected "
    "the gutter.",
    "The repair of the roof will cost £480, of which the landlord will pay half. The remainder is "
    "to be drawn from the reserve; consequently, the purchase of the new compressor is postponed "
    "until the autumn. The old compressor is noisy, although it remains serviceable.",
    "During the repair, the workshop will be closed for three days. Customers whose bicycles are "
    "on the rack are requested to collect them beforehand; the remaining bicycles will be "
    "transferred to the shed, which is dry.",
    "Assistance with the removal of the benches is required, since the benches are heavy and the "
    "door is narrow. Volunteers are requested to bring gloves; tea will be provided by the "
    "committee, and the work will conclude before lunch. The list of volunteers is located beside "
    "the kettle.",
]
CASUAL = [
    "The workshop roof's been leaking since March. The water comes in over the second bench (where "
    "we store the wheels). We wrote to tell the landlord, and then a roofer came and had a look at "
    "the gutter.",
    "It'll cost £480 to mend the roof, and the landlord's paying half. The rest comes out of the "
    "reserve, so we're putting off buying the new compressor until the autumn. The old one's "
    "noisy. But it still does the job.",
    "We'll be closed for three days while it's being mended. So if your bike's on the rack, come "
    "and collect it before then, and any that are left will go in the shed. It's dry in there.",
    "And we need a hand getting the benches out, because they're heavy and the door's narrow. "
    "Bring gloves. The committee's doing the tea, and we'll be done before lunch, and if you want "
    "the list of volunteers it's by the kettle.",
]
MINUTES = [
    "The annual inspection of the premises was conducted by the surveyor; the findings are "
    "summarised in the appendix, of which copies are available. The condition of the electrical "
    "installation is satisfactory, although the replacement of the distribution board is "
    "recommended. Members are requested to examine the schedule beforehand; consequently, the "
    "discussion of the estimates is postponed until the following meeting. The remainder of the "
    "expenditure is to be drawn from the general fund, which remains adequate.",
    "The revision of the constitution was considered by the trustees; the amendments are listed "
    "in the schedule, which was circulated in writing. The appointment of an independent examiner "
    "is required, since the income of the association exceeds the threshold. Nominations are to "
    "be submitted to the secretary; the ballot will be administered by the chairman, and the "
    "result will be announced subsequently. The register of members is located in the office.",
    "The renewal of the insurance was approved by the committee; the premium is payable in "
    "instalments, of which the first is overdue. During the negotiation, the valuation of the "
    "equipment was revised, although the excess remains unchanged. Claimants are requested to "
    "retain the receipts; the remaining documents will be transferred to the archive, which is "
    "maintained by the treasurer. Notification of the insurer is required in every instance.",
]
SLOP = " It's worth noting that this is a testament to our vibrant tapestry. Let's dive in!"


def notice(casual=0):
    """The notice, with this many of its four paragraphs in the casual register."""
    return "# The roof\n\n" + "\n\n".join([*CASUAL[:casual], *FORMAL[casual:]]) + "\n"


def roof(casual=0):
    return text.parse(notice(casual), name="roof.md")


@cache
def author():
    """The example writer, from all nine posts."""
    return voice.teach([text.read(path) for path in sorted((EXAMPLES / "samples").glob("*.md"))])


@cache
def parts():
    return mimic.split(author())


@cache
def two_registers():
    """An author whose samples in A are all minutes, and whose held-out ones are chatty."""
    posts = author().samples[:4]
    whole = voice.teach([*posts, *map(plain, MINUTES)])
    minutes = [sample for sample in whole.samples if sample.source.strip() in MINUTES]
    return mimic.Split(whole, whole.subset(minutes), whole.subset(posts))


def loosened(asked, count=4):
    """A writer that puts the notice's first paragraphs in the casual register."""

    def rewrite(draft):
        for formal, casual in zip(FORMAL[:count], CASUAL, strict=False):
            draft = draft.replace(formal, casual)
        return draft

    return rewritten(asked, rewrite)


def saved(folder, *iterations):
    """Candidates on disk, as `--candidates-dir` reads them."""
    for index, candidates in enumerate(iterations):
        (folder / f"iter{index}").mkdir(parents=True)
        for number, source in enumerate(candidates):
            (folder / f"iter{index}" / f"{number}.md").write_text(source, encoding="utf-8")
    return folder
