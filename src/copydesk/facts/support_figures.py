"""Figures and dates that a sentence states and its quotes do not."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from copydesk.facts.extract.dates import Date
from copydesk.facts.extract.figures import Figure, same_unit
from copydesk.facts.extract.lexicon import Word, is_participle
from copydesk.facts.support_passage import Clause, Passage, Problem

# No one leaves these out by way of style: 18 routes are not 18%.
_STATED_UNITS = frozenset(("percent", "dollar", "euro", "pound", "yen", "rupee"))
# “Over 3 years” and “within 2 days” may be a period and no bound.
_PERIODS = frozenset(("second", "minute", "hour", "day", "night", "week", "month", "year"))
_BOUNDS = {"about": "about", "nearly": "nearly", "over": "more than", "under": "at most"}
_PLURAL = re.compile(r" [a-z]{2,}s\b")
_Stated = tuple[Figure, Passage]


def figure_problems(
    claim: Passage, quotes: Sequence[Passage], titles: Sequence[Passage]
) -> Iterator[Problem]:
    stated = [(figure, quote) for quote in quotes for figure in _figures(quote)]
    for figure in claim.figures:
        if matches := [pair for pair in stated if _same(figure, pair[0])]:
            yield from _changed(claim, figure, matches)
            yield from _miscounted(claim, figure, matches, stated)
        elif not _in_title(claim, figure, titles) and not _counts_sources(claim, figure, quotes):
            yield from _absent(claim, figure, stated)
    yield from _reversed_moves(claim, quotes)
    yield from _unread_numerals(claim, [*quotes, *titles])
    for date in claim.dates:
        if not _date_is_stated(date, quotes) and not _in_title(claim, date, titles):
            message = f"The date “{claim.at(date)}” is not in the quotes."
            yield Problem("date", date.start, date.end, message)


def attachment_problems(claim: Passage, quotes: Sequence[Passage]) -> Iterator[Problem]:
    """A true figure given to the wrong thing: the quotes give that thing another one."""
    clauses = [(clause, quote) for quote in quotes for clause in quote.clauses if clause.figures]
    for clause in claim.clauses:
        for figure in (each for each in clause.figures if each.firm):
            own = [c for c, _ in clauses if any(figure.equals(other) for other in c.figures)]
            if not own or any(_same_subject(clause, each) for each in own):
                continue
            # The rival must fit better than the figure's own clause, and fit most of this one.
            fit = max(0.66 * len(clause.subject), *(len(clause.subject & c.subject) for c in own))
            for other, quote in clauses:
                rival = _unclaimed_rival(figure, clause, other)
                if rival and other not in own and len(clause.subject & other.subject) > fit:
                    message = (
                        f"“{claim.at(figure)}” may belong to something else: "
                        f"for this the quotes give “{quote.at(rival)}”."
                    )
                    yield Problem("attachment", figure.start, figure.end, message, certain=False)
                    break


def _same_subject(clause: Clause, other: Clause) -> bool:
    """Two words in common, and none that sets `other` apart: “day” for “night”."""
    shared = clause.subject & other.subject
    return len(shared) >= 2 and len(other.subject - shared) != 1


def substitution_problems(claim: Passage, quotes: Sequence[Passage]) -> Iterator[Problem]:
    """A true figure in the quote's own frame, with one noun changed: “day” for “night”."""
    known = frozenset().union(*(quote.senses for quote in quotes))
    if sum(word.sense not in known for word in claim.content) != 1:
        return  # A freer paraphrase changes words for other reasons.
    values = {figure.value for figure in claim.figures if figure.firm and not is_year(figure)}
    frames = {
        frame: quote.at(word)
        for quote in quotes
        if any(figure.value in values for figure in quote.figures)
        for frame, word in _frames(quote)
        if word.sense and word.sense not in claim.senses
    }
    for frame, word in _frames(claim) if frames else ():
        if word.sense and word.sense not in known and frame in frames:
            message = (
                f"The sentence says “{claim.at(word)}” where the quote says “{frames[frame]}”."
            )
            yield Problem("attachment", word.start, word.end, message, certain=False)


def _frames(passage: Passage) -> Iterator[tuple[tuple[str, ...], Word]]:
    """Each noun or adjective, with the two content words or figures after it, or its figure."""
    places = {word.start: word for word in passage.gist}
    words = [w for w in passage.words if w.start in places or w.text[0].isdigit()]
    for at, word in enumerate(words):
        if (
            word.start not in places
            or is_participle(word.text)
            or places[word.start].sense.startswith("amount ")
        ):
            continue
        following = [places.get(w.start, w).sense or w.text for w in words[at + 1 : at + 3]]
        if len(following) == 2 and words[at + 1].start == word.end + 1:
            yield tuple(following), word
        counted = at and not words[at - 1].sense and words[at - 1].end + 1 == word.start
        if counted and word.text.endswith("s"):
            yield (words[at - 1].text,), word


def rivals(first: Figure, second: Figure) -> bool:
    """Whether two figures measure the same kind of thing and differ."""
    if first.equals(second) or is_year(first) or is_year(second):
        return False
    if first.per and second.per and first.per != second.per:
        return False
    # In “35,000 night trips”, the night is no unit.
    if (first.unit and second.unit) or {first.unit, second.unit} - _PERIODS - {""}:
        return same_unit(first.unit, second.unit)
    return bool(first.counts) and first.counts == second.counts


def is_year(figure: Figure) -> bool:
    plain = not figure.unit and figure.end - figure.start == 4 and figure.value.isdigit()
    return plain and 1500 <= int(figure.value) < 2200


def _unclaimed_rival(figure: Figure, clause: Clause, other: Clause) -> Figure | None:
    free = (f for f in other.figures if f.firm and not any(map(f.equals, clause.figures)))
    return next((each for each in free if rivals(figure, each)), None)


def _figures(quote: Passage) -> Iterator[Figure]:
    yield from quote.figures
    for date in quote.dates:
        if date.year:
            yield Figure(date.start, date.end, str(date.year))
        if date.day:
            yield Figure(date.start, date.end, str(date.day), form="day")
    # “2019–20” names 2020 too.
    for year, short in zip(quote.figures, quote.figures[1:], strict=False):
        if is_year(year) and short.start == year.end + 1 and short.end - short.start == 2:
            yield short._replace(value=year.value[:2] + quote.at(short), unit="")


def _same(figure: Figure, other: Figure) -> bool:
    if not figure.equals(other):
        return False
    if other.form == "day":
        return not (figure.unit or figure.counts)
    if bool(figure.unit) == bool(other.unit):
        return True
    bare = other if figure.unit else figure
    if (figure.unit or other.unit) in _STATED_UNITS:
        return not (bare.counts or is_year(bare) or bare.form == "implied")
    return True


def _absent(claim: Passage, figure: Figure, stated: Sequence[_Stated]) -> Iterator[Problem]:
    written = claim.at(figure)
    near = [q.at(f) for f, q in stated if f.firm and (rivals(figure, f) or f.value == figure.value)]
    message = f"The figure “{written}” is not in the quotes"
    message += f", which give {_either(near)}." if near else "."
    if figure.firm:
        yield Problem("figure", figure.start, figure.end, message)
    elif written.lower() == "one":
        if near:
            yield Problem("figure", figure.start, figure.end, message)
    elif figure.form == "vague" or figure.unit in ("percent", "times") or figure.value == "0":
        # “Half”, “double” and “thousands” may be a fair gloss on an exact figure.
        yield Problem("figure", figure.start, figure.end, message, certain=False)


def _either(figures: Sequence[str]) -> str:
    return " and ".join(f"“{figure}”" for figure in list(dict.fromkeys(figures))[:3])


def _changed(claim: Passage, figure: Figure, matches: Sequence[_Stated]) -> Iterator[Problem]:
    """The number is there, but with another period or bound wherever it stands."""
    other, written, place = matches[0][0], claim.at(figure), (figure.start, figure.end)
    if not figure.firm or is_year(figure):
        return
    if figure.per and all(each.per not in ("", figure.per) for each, _ in matches):
        message = f"The quotes give “{written}” per {other.per}, not per {figure.per}."
        yield Problem("figure", *place, message)
    bounds = {each.bound for each, _ in matches}
    if figure.bound in bounds or "" in bounds:
        return
    message = f"The quotes say {_BOUNDS[other.bound]} “{written}”"
    if not figure.bound:
        if figure.unit not in _PERIODS or other.bound in ("about", "nearly"):
            yield Problem("hedge", *place, f"{message}; the sentence makes it exact.")
    elif figure.bound != "about" and {figure.bound, other.bound} != {"nearly", "under"}:
        opposed = other.bound != "about" and figure.unit not in _PERIODS
        yield Problem("direction", *place, f"{message}, not {_BOUNDS[figure.bound]}.", opposed)


def _miscounted(
    claim: Passage, figure: Figure, matches: Sequence[_Stated], stated: Sequence[_Stated]
) -> Iterator[Problem]:
    """“9 depots”, from “9 buses and 2 depots”."""
    if figure.unit or not figure.firm or any(f.counts in ("", figure.counts) for f, _ in matches):
        return
    # Only a plural straight after each number says for sure what it counts.
    if not all(_PLURAL.match(where.text, f.end) for f, where in ((figure, claim), *matches)):
        return
    stated = [(f, quote) for f, quote in stated if quote is matches[0][1]]
    if near := [quote.at(other) for other, quote in stated if other.firm and rivals(figure, other)]:
        message = f"In the quotes “{claim.at(figure)}” counts something else; for this they give "
        yield Problem("attachment", figure.start, figure.end, f"{message}{_either(near)}.")


def _moves(passage: Passage) -> Iterator[tuple[Figure, Figure]]:
    """Each “from 31 to 22”."""
    for first, second in pairwise(passage.figures):
        opens = passage.text.endswith(("from ", "From "), 0, first.start)
        if opens and passage.text[first.end : second.start] == " to ":
            yield first, second


def _reversed_moves(claim: Passage, quotes: Sequence[Passage]) -> Iterator[Problem]:
    stated = {(start.value, end.value) for quote in quotes for start, end in _moves(quote)}
    for start, end in _moves(claim):
        if (end.value, start.value) in stated and (start.value, end.value) not in stated:
            message = f"The quotes go from {claim.at(end)} to {claim.at(start)}."
            yield Problem("direction", start.start, end.end, message)


def _counts_sources(claim: Passage, figure: Figure, quotes: Sequence[Passage]) -> bool:
    """“The two sources differ” counts what the sentence cites."""
    following = claim.text[figure.end : figure.end + 9]
    return claim.at(figure).lower() == "two" and following[:8] == " sources" and len(quotes) > 1


def _in_title(claim: Passage, place: Figure | Date, titles: Sequence[Passage]) -> bool:
    """“The 2025 audit” names a source; “rose in 2025” does not."""
    if not titles:
        return False
    inside = [at for at, word in enumerate(claim.words) if place.start <= word.start < place.end]
    own = {claim.words[at].text for at in inside}
    before, after = claim.words[: inside[0]][-2:], claim.words[inside[-1] + 1 :][:2]
    if before and before[-1].text not in ("of", "(", ",", "from"):
        before = before[-1:]
    beside = {word.sense for word in (*before, *after[:1])}
    beside |= {word.sense for word in after if after[0].sense}
    return any(own <= title.spellings and beside & title.senses for title in titles)


def _unread_numerals(claim: Passage, known: Sequence[Passage]) -> Iterator[Problem]:
    """Numerals that are not read as a figure, such as ² or Ⅻ, must stand in a quote as written."""
    read = {at for each in claim.figures for at in range(each.start, each.end)}
    read.update(at for date in claim.dates for at in range(date.start, date.end))
    for word in claim.words:
        numeric = word.start not in read and not word.text.isalpha()
        if numeric and any(map(str.isnumeric, word.text)):
            is_name = word.text[0].isalpha() and word.text.isascii() and word.text.isalnum()
            if not is_name and not any(word.text in each.spellings for each in known):
                message = f"The figure “{claim.at(word)}” is not in the quotes."
                yield Problem("figure", word.start, word.end, message)


def _date_is_stated(date: Date, quotes: Sequence[Passage]) -> bool:
    """The day and month must stand together. The year may be given elsewhere."""
    parts = date.parts
    if year := parts.pop("year", None):
        years = {figure.value for quote in quotes for figure in _figures(quote)}
        if not year & years:
            return False
    for other in (each for quote in quotes for each in quote.dates):
        theirs = other.parts
        agree = all(readings & theirs.get(name, frozenset()) for name, readings in parts.items())
        if agree and not (date.year and other.year and date.year != other.year):
            return True
    # In “from 3 to 9 May”, the first day is read as a plain figure.
    return bool(date.day) and any(
        other.month == date.month
        and figure.value == str(date.day)
        and min(abs(other.start - figure.end), abs(figure.start - other.end)) <= 5
        for quote in quotes
        for other in quote.dates
        for figure in quote.figures
    )
