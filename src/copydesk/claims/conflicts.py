"""How a paraphrase can be shown to say the opposite of the source's sentence that it follows.

`facts.support` needs the two to run clause for clause. These rules need only the few words around
a figure, a negation or a quantifier, and hold off if any rival sentence agrees with the claim.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from copydesk import facts
from copydesk.claims.passages import paragraphs_from, shared_terms, terms, with_neighbours
from copydesk.sources.passages import SourcePassage
from copydesk.text import split_sentences

_FOR_A_FIGURE, _FOR_A_MARKER = 0.4, 0.5
"""The share of a claim's terms that a sentence must have to be about the same thing."""
_RIVAL = 0.15
_ROUNDING = 0.1
_BODY_WORDS = 2
_LABEL = re.compile(
    r"[\w\s-]*?(?=\s(?:of|in|on|at|to|for|from|by|and|or|with|that|is|are|was|were|has|have)\b|[^\w\s-]|$)"
)
_CLAUSE_END = re.compile(r"[,;:(—]|\b(?:but|because|while|although|unless|if|so|and|when)\b|$")


_ALL = re.compile(r"\b(?<!at )(?:all|every|always|everyone)\b", re.I)
_PART = re.compile(
    r"\b(?<!the )(?<!how )(?<!at )(?:half|some|most|many|several|a few|often|sometimes|usually)\b",
    re.I,
)
_DENIALS = ("not", "no", "never", "unable", "no longer")
_BOUND = re.compile(r" (?:\w+ than|only|just|until)\b")
_IDLE = terms("able need require")
_TENTATIVE = re.compile(
    r"\b(?:may|might|could|perhaps|possibly|potential(?:ly| to)|considering|exploring"
    r"|(?:hop(?:es?|ing)|plan(?:s|ning)?|aim(?:s|ing)?|intends?|would like) to|hopes? that)\b"
)
_UNSETTLED = re.compile(
    r"\b(?:can|would|should|if|when|whether|risk|chance|goal|idea|option|want|seek|hop|plan|aim"
    r"|inten|consider|explor|propos|expect|suggest|mean|design|possib|potential|allow|let)",
    re.I,
)
_PHRASE_END = re.compile(r"[,;] |\b(?:and|but|while|whereas|versus|against|compared)\b")
_SWEEPING = re.compile(
    # In “A, B and C would all use it”, the word only gathers up a list.
    r"(?:(?:^|(?<=, )|(?<=that )|(?<=for )|(?<=to )|(?<=of )|(?<=in )|(?<=on )|(?<=ed ))all"
    r"|\bevery|\balways|\beveryone)\b"
    r"(?! (?:\S+ )?(?:second|minute|hour|day|night|week|month|year|time|morning)s?\b|-| \W?\d)",
    re.I,
)
_WHOLE = re.compile(
    r"\b(?:all|every\w*|each|any\w*|always|whole|entire\w*|no|none|never|both|only|must|total)\b",
    re.I,
)
_PIVOT = re.compile(r"\b(?:over|than|instead of|at the expense of|caused by|due to|because of)\b")


class Conflict(NamedTuple):
    message: str
    passage: SourcePassage


class _Sentence(NamedTuple):
    text: str
    share: float
    passage: SourcePassage


def find_conflicts(claim: str, passages: Sequence[SourcePassage], known: str) -> Iterator[Conflict]:
    """`known` has the names that a claim may use anywhere, such as its source's title."""
    said = terms(claim)
    sentences = [
        _Sentence(text, len(shared_terms(claim, text)) / max(len(said), 1), passage)
        for passage in with_neighbours(passages)
        for paragraph in paragraphs_from(passage)
        for text in split_sentences(paragraph)
    ]
    sentences.sort(key=lambda each: -each.share)
    yield from _figures(claim, sentences)
    yield from _names(claim, sentences, known)
    yield from _pairing(claim, sentences)
    if sentences and sentences[0].share >= _FOR_A_MARKER:
        best = sentences[0]
        rivals = [each.text for each in sentences if each.share >= best.share - _RIVAL]
        for rule in (_negation, _direction, _scope, _certainty, _order):
            message, *others = (rule(claim, each) for each in rivals)
            if message and "" not in others:
                yield Conflict(message, best.passage)
        yield from _sweeping(claim, sentences)


def _figures(claim: str, sentences: Sequence[_Sentence]) -> Iterator[Conflict]:
    """The source has another value for the same thing, and nowhere near has this one for it."""
    stated = _labelled(claim)
    for figure, label in stated:
        if not figure.firm or not (figure.unit or label):
            continue
        alike = [
            (other, sentence)
            for sentence in sentences
            for other, its_label in _labelled(sentence.text)
            if other.unit == figure.unit and (figure.unit or label & its_label)
        ]
        # A value that stands with another noun, or with none, may still be this one.
        unlabelled = (
            other
            for sentence in sentences
            for other, its_label in _labelled(sentence.text)
            if not other.unit and not any(its_label & each for _, each in stated)
        )
        if any(_fits(figure, other) for other, _ in alike) or any(
            not figure.keys.isdisjoint(other.keys) for other in unlabelled if other.firm
        ):
            continue
        for other, sentence in alike:
            taken = figure.unit and any(other.value == each.value for each, _ in stated)
            if sentence.share >= max(_FOR_A_FIGURE, sentences[0].share - _RIVAL) and not taken:
                ours, theirs = (
                    claim[figure.start : figure.end],
                    sentence.text[other.start : other.end],
                )
                yield Conflict(_differs(ours, theirs), sentence.passage)


def _names(claim: str, sentences: Sequence[_Sentence], known: str) -> Iterator[Conflict]:
    """A name that is nowhere near, in the place where the source's sentence has another."""
    if not sentences or sentences[0].share < _FOR_A_MARKER:
        return
    best = sentences[0]
    nearby = [each.text for each in sentences if each.passage == best.passage]
    near = terms(known).union(*map(terms, nearby))
    named = terms(known).union(*(terms(n.text) for each in nearby for n in facts.find_names(each)))
    for name in facts.find_names(claim):
        own = terms(name.text)
        if name.is_abbreviation or not name.firm or own <= near or own & named:
            continue
        for other in facts.find_names(best.text):
            is_new = (
                other.firm and not other.is_abbreviation and not terms(other.text) & terms(claim)
            )
            # One body for another may stand anywhere, since a paraphrase often turns passive.
            bodies = min(len(own), len(terms(other.text))) >= _BODY_WORDS
            if is_new and (bodies or _beside(claim, name) & _beside(best.text, other)):
                yield Conflict(_differs(name.text, other.text), best.passage)


def _beside(sentence: str, name: facts.Name) -> set[tuple[str, str]]:
    """The content word on each side of a name."""
    before = facts.content_words(sentence[: name.start])[-1:]
    after = facts.content_words(sentence[name.end :])[:1]
    return {("before", word.sense) for word in before} | {("after", word.sense) for word in after}


@lru_cache(maxsize=4096)
def _labelled(wording: str) -> list[tuple[facts.Figure, frozenset[str]]]:
    """Each figure, with the senses of the words that say what it counts."""
    labelled = []
    for figure in facts.find_figures(wording):
        after = _LABEL.match(wording, figure.end)
        label = facts.content_words(after[0])[:3] if after else ()
        labelled.append((figure, frozenset(word.sense for word in label)))
    return labelled


def is_rounded(claim: str, end: int, passages: Sequence[SourcePassage]) -> bool:
    """Whether the claim's figure that ends here is a fair rounding or bound of one nearby."""
    own = [figure for figure, _ in _labelled(claim) if figure.start < end <= figure.end]
    near = (text for each in with_neighbours(passages) for text in paragraphs_from(each))
    return bool(own) and any(
        other.firm and other.unit == own[0].unit and _fits(own[0], other)
        for text in near
        for other, _ in _labelled(text)
    )


def _fits(figure: facts.Figure, other: facts.Figure) -> bool:
    """The same value, or one that a rounding or a bound allows."""
    try:
        own, theirs = float(figure.value), float(other.value)
    except ValueError:
        return True
    if not figure.keys.isdisjoint(other.keys):
        return True
    if figure.bound in ("over", "under") and other.bound != figure.bound:
        return theirs >= own if figure.bound == "over" else theirs <= own
    is_round = bool(figure.bound or other.bound) or figure.value.endswith("00")
    return is_round and abs(own - theirs) <= _ROUNDING * abs(theirs)


# Each rule below gives a message for a conflict, "" if the two agree, and None if it cannot tell.


def _negation(claim: str, source: str) -> str | None:
    """One denies words that the other has too, and the other denies none of their shared words."""
    shared = terms(claim) & terms(source)
    ours, theirs = (
        [scope for scope in _denials(each) if shared & terms(scope)] for each in (claim, source)
    )
    if bool(ours) == bool(theirs):
        return "" if ours else None
    # The other may make the same denial in other words, such as “lacks” or “limited”.
    others = facts.find_negations(claim) if theirs else _hints_of_denial(source, shared)
    if others:
        return ""
    for scope in ours or theirs:
        denied = [word.sense for word in facts.content_words(scope) if word.sense not in _IDLE][:4]
        # What a source denies may be affirmed with another verb: “never left” and “stayed in”.
        outright = ours and not facts.find_negations(source)
        if len(shared.intersection(denied)) >= 2 and (outright or denied[0] in shared):
            does = "denies what the source affirms" if ours else "affirms what the source denies"
            return f"The report {does}: “{scope.strip(' .')}”."
    return None


def _denials(sentence: str) -> Iterator[str]:
    """The rest of the clause after each negation."""
    for marker in facts.find_negations(sentence):
        # “Unless” and “uncrowded” do not deny what follows, and “no more than” is a bound.
        denies = marker.firm and marker.group == "plain" and marker.text in _DENIALS
        end = _CLAUSE_END.search(sentence, marker.end)
        if denies and end and not _BOUND.match(sentence, marker.end):
            yield sentence[marker.end : end.start()]


def _hints_of_denial(sentence: str, shared: frozenset[str]) -> bool:
    """A word that may deny, close before a shared one."""
    markers = facts.find_negations(sentence)
    return any(_next_terms(sentence, marker.start) & shared for marker in markers)


def _direction(claim: str, source: str) -> str | None:
    """On one scale, each points one way only, and they differ."""
    if facts.find_negations(claim) or facts.find_negations(source):
        return None
    ours, theirs = ([m for m in facts.find_directions(each) if m.firm] for each in (claim, source))
    for marker in ours:
        other = [each for each in theirs if each.group == marker.group]
        if marker.group in ("time", "share") or not other:
            continue
        own = {each.pole for each in ours if each.group == marker.group}
        if not own.isdisjoint(each.pole for each in other) or _is_turned_round(claim, source):
            return ""
        # “The largest sites” and “small data sets” are not about one thing.
        if not any(_around(claim, marker) & _around(source, each) for each in other):
            continue
        return _differs(claim[marker.start : marker.end], source[other[0].start : other[0].end])
    return None


def _around(sentence: str, marker: facts.Marker) -> set[str]:
    before = facts.content_words(sentence[: marker.start])[-3:]
    return {word.sense for word in before} | _next_terms(sentence, marker.end)


def _scope(claim: str, source: str) -> str | None:
    """“All” of what the source says of only some."""
    every, part = _ALL.search(claim), _PART.search(source)
    if not every or _PART.search(claim) or any(_denials(claim)):
        return None
    if _ALL.search(source):
        return ""
    if part and _next_terms(claim, every.end()) & _next_terms(source, part.end()):
        return _differs(every[0], part[0])
    return None


def _certainty(claim: str, source: str) -> str | None:
    """A hope, plan or possibility, told as fact."""
    hedged = any(each.firm for each in facts.find_hedges(claim))
    if _TENTATIVE.search(claim) or _UNSETTLED.search(claim) or hedged:
        return None
    shared = terms(claim) & terms(source)
    for doubt in _TENTATIVE.finditer(source):
        before, after = terms(source[: doubt.start()]), terms(source[doubt.end() :])
        doubted = (shared & after) - before
        if doubted & _next_terms(source, doubt.end(), 4) and 2 * len(doubted) > len(shared):
            return f"The report states as fact what the source puts with “{doubt[0]}”."
    return None if _TENTATIVE.search(source) else ""


def _order(claim: str, source: str) -> str | None:
    """“A over B” for “B over A”."""
    for ours, theirs in _same_pivots(claim, source):
        # “A is slower than B” is true to “B is faster than A”.
        if _comparative(claim, ours) == _comparative(source, theirs):
            turned = _is_turned_round(claim, source)
            return f"The source has the two sides of “{ours[0]}” the other way round." * turned
    return None


def _same_pivots(claim: str, source: str) -> Iterator[tuple[re.Match[str], re.Match[str]]]:
    pairs = product(_PIVOT.finditer(claim), _PIVOT.finditer(source))
    return ((ours, theirs) for ours, theirs in pairs if ours[0] == theirs[0])


def _is_turned_round(claim: str, source: str) -> bool:
    for ours, theirs in _same_pivots(claim, source):
        (left, right), (its_left, its_right) = _sides(claim, ours), _sides(source, theirs)
        if left & its_right and right & its_left and not right & its_right:
            return True
    return False


def _comparative(sentence: str, pivot: re.Match[str]) -> list[str]:
    pattern = r"\b(?:more|less|fewer|worse|not|\w{3,}er(?= than))\b"
    return re.findall(pattern, sentence[: pivot.end()])


def _sides(sentence: str, pivot: re.Match[str]) -> tuple[frozenset[str], frozenset[str]]:
    """The terms that stand on only one side of it, within its clause."""
    left = terms(_CLAUSE_END.split(sentence[: pivot.start()])[-2])
    right = terms(_CLAUSE_END.split(sentence[pivot.end() :])[0])
    return left - right, right - left


def _pairing(claim: str, sentences: Sequence[_Sentence]) -> Iterator[Conflict]:
    """Two true figures, each given to what the other measures."""
    ours = dict(_measured(claim))
    theirs: dict[tuple[str, str], frozenset[str]] = defaultdict(frozenset)
    holders: dict[tuple[str, str], SourcePassage] = {}
    for sentence in sentences if len(ours) > 1 else ():
        for figure, said in _measured(sentence.text):
            theirs[figure] |= said
            holders.setdefault(figure, sentence.passage)
    for one, two in combinations(sorted(ours.keys() & theirs.keys()), 2):
        first, second = ours[one] - ours[two], ours[two] - ours[one]
        its_first, its_second = theirs[one] - theirs[two], theirs[two] - theirs[one]
        straight = first & its_first or second & its_second
        if one[1] == two[1] and first & its_second and second & its_first and not straight:
            message = f"The source has the figures {one[0]} and {two[0]} the other way round."
            yield Conflict(message, holders[one])


def _measured(sentence: str) -> Iterator[tuple[tuple[str, str], frozenset[str]]]:
    """The value and unit of each figure that is alone in its phrase, and that phrase's terms."""
    for phrase in _PHRASE_END.split(sentence):
        figures = [each for each, _ in _labelled(phrase) if each.firm]
        if len(figures) == 1:
            yield (figures[0].value, figures[0].unit), terms(phrase) - {figures[0].value}


def _sweeping(claim: str, sentences: Sequence[_Sentence]) -> Iterator[Conflict]:
    """“Every” or “all”, where nothing that bears on the claim goes so far."""
    bearing = [each for each in sentences if each.share >= sentences[0].share - 2 * _RIVAL]
    every = _SWEEPING.search(claim)
    if every and not any(_denials(claim)) and not any(_WHOLE.search(s.text) for s in bearing):
        yield Conflict(f"The source does not go so far as “{every[0]}”.", sentences[0].passage)


def _next_terms(sentence: str, start: int, count: int = 3) -> set[str]:
    return {word.sense for word in facts.content_words(sentence[start:])[:count]}


def _differs(ours: str, theirs: str) -> str:
    return f"The report says “{ours}” where the source says “{theirs}”."
