"""What each directive of docutils, Sphinx and MyST holds. reST and MyST share the names."""

from __future__ import annotations


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


ADMONITIONS = _names("note warning tip hint important caution attention danger error seealso todo")
"""Text after the name is the start of the body."""
TITLED = _names(
    """admonition topic sidebar rubric centered dropdown card grid-item-card tab-item margin aside
    table list-table exercise toggle"""
)
"""Text after the name is a title. After any name not listed so far, it is an argument."""
VERSIONS = _names("versionadded versionchanged versionremoved deprecated")
"""A version comes first, and prose may follow it at once."""
QUOTING = _names("epigraph pull-quote highlights")
NOT_PROSE = _names(
    """code code-block sourcecode parsed-literal literalinclude include raw math toctree highlight
    doctest testcode testoutput testsetup testcleanup csv-table graphviz digraph graph mermaid uml
    plot ipython jupyter-execute productionlist autosummary index meta image contents tabularcolumns
    code-tab prompt console code-cell raw-cell eval-rst bibliography tableofcontents plantuml tikz
    program-output command-output nbinput nboutput ipython3 embed iframe"""
)
_OTHER_PROSE = _names(
    """figure figure-md glossary container div only compound hlist grid grid-item tab-set tabs tab
    tabbed group-tab panels card-carousel solution proof blockquote subfigure"""
)


def is_prose(name: str) -> bool:
    """Whether the body is known to be prose."""
    groups = (ADMONITIONS, TITLED, VERSIONS, QUOTING, _OTHER_PROSE)
    return name.startswith(("prf:", "py:")) or any(name in group for group in groups)
