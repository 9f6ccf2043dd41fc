"""Sentences that make no claim about the world: statements of a gap, and signposts."""

from __future__ import annotations

import re

from copydesk import facts
from copydesk.text import fold

_SOURCE = (
    r"(?:sources?|evidence|data|information|quotes?|documents?|reports?|records?|stud(?:y|ies)"
    r"|audits?|surveys?|materials?|figures?|findings|passages?|estimates?|details?|research)"
)
_TELL = (
    r"(?:say|said|state|give|report|mention|address|cover|answer|specif|provide|record|disclose"
    r"|publish|tell|discuss|quantif|measure|establish|determine|include|indicate|explain|know"
    r"|identif|document|describe|contain|offer|assess|verif|confirm|availab|show|find|found|list)"
)
_NOT = r"(?:\bnot|n't|\bcannot|\bnever|\bfails? to|\bunable to)"
_GAP = re.compile(
    rf"\b(?:no|none of the|neither(?: of the)?|nothing in the|not enough|insufficient) "
    rf"(?:\w+ ){{0,2}}{_SOURCE}\b"
    rf"|\b{_SOURCE} (?:\w+ ){{0,3}}?\w*{_NOT} (?:\w+ )?{_TELL}"
    rf"|\b{_SOURCE} (?:\w+ ){{0,2}}"
    rf"(?:silent|lacks?|lacking|missing|omits?|{_TELL}\w* (?:no|nothing))\b"
    rf"|\b(?:is|are|was|were|be|been|could|can|has|have) ?{_NOT} (?:be |been |yet |\w+ly )?"
    r"(?:known|stated|given|reported|mentioned|addressed|covered|answered|specified|provided"
    r"|recorded|disclosed|published|established|determined|documented|quantified|clear)\b"
    rf"|\b(?:we|i) (?:\w+ )?\w*{_NOT} (?:know|say|tell|find|determine|establish|confirm|verify)"
    r"|\b(?:is|are|was|were|remains?) (?:still |\w+ly )?"
    r"(?:unknown|unclear|unstated|unreported|unanswered|undocumented|an open question|a gap)\b"
    r"|(?:^|[|:] )(?:unknown|not (?:known|stated|reported|given|available)|n/a)\b|^(?:\w+ )?gaps?:"
    # French and German, the other languages that have a guide.
    r"|\baucune? (?:des )?(?:sources?|données?|documents?|informations?)\b"
    r"|\bsources ne \w+ (?:pas|rien)\b|\b(?:est|sont|reste|restent) inconnue?s?\b"
    r"|\bkeine (?:der )?(?:quellen?|angaben?|daten)\b|\b(?:nicht bekannt|unbekannt)\b"
)
_SIGNPOST = re.compile(
    r"^(?:this|the following|the next) (?:report|section|note|memo|summary|review|brief|table)\b"
    r"(?!.* that )"
    r"|\b(?:listed|shown|summari[sz]ed|given|described|discussed|set out|see) (?:below|above)\b"
    r"|^(?:here|below) (?:is|are)\b|^here's\b|\bas follows\b"
)
_BUT = re.compile(r"(?:;|,? (?:but|yet|although|though|however|mais|aber)\b),? ")


def states_a_gap(sentence: str) -> bool:
    return bool(_GAP.search(fold(sentence)))


def beside_the_gap(sentence: str) -> list[tuple[int, int]]:
    """The other clauses of “No source gives the cost, but the service was a triumph”."""
    cuts = [0, *(at for joint in _BUT.finditer(sentence) for at in joint.span()), len(sentence)]
    clauses = list(zip(cuts[::2], cuts[1::2], strict=True))
    others = [(start, end) for start, end in clauses if not states_a_gap(sentence[start:end])]
    return others if len(others) < len(clauses) else []


def makes_a_claim(sentence: str) -> bool:
    """False for a question, a lead-in or a signpost, unless it carries a figure."""
    if sentence.endswith("?"):
        return False
    if any(figure.firm and figure.form == "digits" for figure in facts.find_figures(sentence)):
        return not _SIGNPOST.search(fold(sentence))
    if sentence.endswith(":") or _SIGNPOST.search(fold(sentence)):
        return False
    return len(facts.content_words(sentence)) >= 2
