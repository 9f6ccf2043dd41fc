"""English word lists, in lower case with straight apostrophes.

Measured thresholds and stored voices rest on these exact words. So where two checks need different
words, each has a named list here, and changing one means measuring that check again.
"""

from __future__ import annotations


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def phrase_set(phrases: str) -> frozenset[str]:
    """Phrases that commas separate."""
    return frozenset(" ".join(phrase.split()) for phrase in phrases.split(","))


def any_of(phrases: frozenset[str]) -> str:
    """A regular expression's alternatives, longest first. The caller adds the brackets."""
    return "|".join(sorted(phrases, key=lambda phrase: (-len(phrase), phrase)))


# Hedges

HEDGES = word_set("maybe perhaps probably possibly presumably apparently might seem seems")
CLAIM_HEDGES = HEDGES | phrase_set(
    """may, potentially, arguably, somewhat, seemed, appear to, appears to, tend to, tends to,
    to some extent, suggest, suggests"""
)
"""What weakens a claim. Several in one sentence are a fault of style."""
ADMITTED_DOUBTS = HEDGES | phrase_set(
    """i think, i guess, i suspect, i suppose, i wonder, not sure, not certain, could be wrong,
    may be wrong, unclear, as far as i know, as far as i can tell, i don't know, i do not know,
    hard to say, hard to tell"""
)
"""How an author says that they are unsure."""
HEDGED_INSTRUCTION = (
    r"you (?:might|may|could) (?:want|wish|like) to|you (?:should|could) probably"
    r"|(?:maybe|perhaps) (?:try|consider|add|mention|include|use)|feel free to"
    r"|it (?:might|may|would|could) be (?:nice|good|helpful|a good idea)|try to (?:be|keep|make)"
)
"""A pattern for what makes an instruction sound optional."""

# Word classes

PERSONAL_SUBJECTS = word_set("i we you he she it they")
# Voice profiles list these in this order.
FIRST_PERSON = "i i'm i've i'd i'll me my mine myself"
SECOND_PERSON = "you you're you've you'd you'll your yours yourself"
ARTICLES = word_set("a an the")
POSSESSIVES = word_set("my our your his her its their")
MODALS = word_set("will would shall should can could may might must")
AUXILIARIES = MODALS | word_set("am is are was were has have had do does did cannot ought")
COMMON_AUXILIARIES = AUXILIARIES - {"am", "shall", "ought"}
COMMON_PREPOSITIONS = word_set("of in for on with by at from within between through into among")
PREPOSITIONS = COMMON_PREPOSITIONS | word_set(
    """about above across after against along around as before behind below beyond during inside
    like near off onto out outside over per since than to toward towards under until up upon via
    without"""
)
_COMMON_SUBORDINATORS = word_set(
    "because although though while whereas since if when unless after before once"
)
SUBORDINATORS = _COMMON_SUBORDINATORS | word_set("whenever whilst until as where wherever")
INTRODUCTIONS = _COMMON_SUBORDINATORS | phrase_set("even though, given that, in order to, despite")
"""What opens a clause or phrase that stands before the main one."""
QUESTION_WORDS = word_set("what why how who where when which")

WORD_CLASSES = {
    "subject": PERSONAL_SUBJECTS
    | word_set("there nobody nothing everyone everybody everything someone somebody"),
    "object": word_set("me us you him her it them"),
    "article": ARTICLES,
    "determiner": ARTICLES
    | POSSESSIVES
    | word_set(
        "this that these those some any each every no most many both all few several another"
    ),
    "auxiliary": AUXILIARIES,
    "modal": MODALS,
    "be": word_set("am is are was were be been being"),
    "preposition": PREPOSITIONS,
    "conjunction": word_set("and but or nor so yet"),
    "subordinator": SUBORDINATORS,
    "relative": word_set("that which who whom whose what whatever how why whether"),
    "question": QUESTION_WORDS,
    "negation": word_set("not no never neither nor nobody nothing none without hardly"),
    "adverb": word_set(
        """also always never still just often only even already now then simply really actually
        usually sometimes all both again"""
    ),
}
"""The closed classes by name, for code that reads a sentence's shape without a parser."""

CLAUSE_WORDS = PERSONAL_SUBJECTS | word_set(
    """there this that which who but and or so as if when because though however too then etc is
    was are were not no had has have will would can could with without for like such of to at
    instead again yes please also"""
)
"""Words that start a clause or an aside, and so are no item of a list."""
ASKING_WORDS = (PERSONAL_SUBJECTS | QUESTION_WORDS) | word_set(
    """me is are was were do does did can should any need want got right really ok okay see then
    so or"""
)
"""Words of a real question, as against a bare phrase with a question mark."""
NOT_PARTICIPLES = word_set(
    """including according depending during regarding concerning following assuming considering
    excluding something nothing anything everything morning evening string bring spring thing king
    sing ring being using starting beginning ranging existing corresponding"""
)
"""Words in -ing that, after a comma, are seldom a participle."""

# Function words

TELLTALE_WORDS = word_set(
    """the and of to that it is for with you this are be have not from by at or but they we he she
    his her their our your its which what when where who how there were been has had would can
    could should if than then these those into about out up more some any all each other my them
    i it's don't"""
)
"""Common in English and rare as words of its neighbours: no “a”, “in”, “was”, “me” or “on”."""
FUNCTION_WORDS = tuple(
    """a about above according across actually after afterwards again against ago ah all almost
    alone along already also although always am among amongst an and another any anybody anyhow
    anyone anything anyway anywhere apparently are aren't around as aside at away back basically be
    became because become becomes been before behind being below beside besides best better between
    beyond bit both but by can can't cannot certain certainly clearly could couldn't course
    currently definitely despite did didn't do does doesn't doing don't done down due during e each
    earlier either else elsewhere enough especially etc even eventually ever every everybody
    everyone everything everywhere exactly except fact fairly far few finally first for former from
    further furthermore g generally get gets getting given go goes going gonna good got guess had
    hadn't has hasn't have haven't having he he'd he'll he's hence her here here's hers herself him
    himself his hope hopefully how however i i'd i'll i'm i've if in including indeed inside instead
    into is isn't it it'll it's its itself just kind know last later latter least less let let's
    like likely little lot lots made make many may maybe me mean meanwhile might mine more moreover
    most mostly much must my myself near nearly need neither never nevertheless next no nobody none
    nor not nothing now nowhere obviously of off often oh ok okay on once one ones only onto or
    other others otherwise ought our ours ourselves out outside over own particularly per perhaps
    please possibly pretty probably quite rather really recently right said same say says see seem
    seemed seems several shall she she'd she'll she's should shouldn't simply since so some somebody
    somehow someone something sometimes somewhat somewhere soon sort still such sure than thanks
    that that's the their theirs them themselves then there there's therefore these they they'd
    they'll they're they've thing things think this those though through throughout thus till to
    together too toward towards typically under unfortunately unless unlike until up upon us use
    used using usually very via want was wasn't way we we'd we'll we're we've well were weren't what
    what's whatever when whenever where whereas wherever whether which while whilst who who's
    whoever whole whom whose why will with within without won't would wouldn't yeah yes yet you
    you'd you'll you're you've your yours yourself""".split()  # noqa: SIM905
)
"""Words of grammar and manner, whatever the subject. Stored voices depend on their order."""
