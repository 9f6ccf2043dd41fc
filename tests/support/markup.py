"""Fragments of every format, to be shuffled into hostile drafts, and what must hold for each."""

import json
from itertools import pairwise

from copydesk import text

TEXT_FORMATS = [name for name in text.FORMATS if name not in ("docx", "notebook")]
"""The formats in which any text is a document."""
FRAGMENTS = [
    *("We met in order to talk.", "due to the fact that", "In order\nto", "utilize", "it’s"),
    *("café", "cafe\u0301", "🚲", "👩‍🔧", "İ", "\u00a0", "\u200b", "\u00ad", "\ufffc", "\u2060"),
    *(" ", " ", " ", "  ", "\t", "\n", "\n", "\n\n", "\r\n", "\r", "    ", "\u2028", "\x0c"),
    *('"', "“", "”", "'", "‘", "’", ".", ",", "?", "—", "5", "$5", "https://example.org/a_(b)."),
    *("*", "**", "_", "`", "``", "```", "~~~", "# ", "> ", "- ", "1. ", "|", "| a | b |\n|-|-|\n"),
    *("[", "]", "(", ")", "[a](b)", "![a](b)", "[^1]", "[^1]: ", "[[a|b]]", "---\n", "+++\n", "$"),
    *("$$", "\\", "\\(", "\\)", "&amp;", "&nbsp;", "&#10;", "&", "<", ">", "<em>", "</em>", "<p>"),
    *("<code>", "</code>", "<li>", "<pre>", "<script>", "<blockquote>", "<!--", "-->", "<br>"),
    *(
        "{{",
        "}}",
        "{%",
        "%}",
        "{{< a >}}",
        "{",
        "}",
        "<Note>",
        "</Note>",
        "import a",
        ":::",
        "[@k]",
    ),
    *(
        "!!! note\n\n    ",
        ".. note:: ",
        ".. code::\n\n   ",
        "::",
        ".. ",
        "===\n",
        "== ==\n",
        ":a: ",
    ),
    *("+--+\n", ":ref:`a <b>`", "`a`_", ">>> ", "\\emph{", "\\section{", "\\begin{quote}", "%"),
    *("\\begin{description}\\item[", "\\begin{frame}"),
    *("\\end{quote}", "\\item ", "\\cite{a}", "\\'e", "\\\\", "~", "\\footnote{", "\\verb|a|"),
    *("\\def\\a#1", "\\let", "\\iffalse", "\\else", "\\fi", "\\texorpdfstring{", "\\input{a}"),
    *("\\textsuperscript{", "\\begin{align}", "\\end{align}", "<sup>", "</sup>", "<sub>", "^6^"),
    *("```{note}", ":::{code}", "```{card} ", "{sup}", "{.a b='c'}", "]{.a}", "%%", "==", "(a)="),
    *("> [!tip]- ", "[[a]]", "[a]", "[a]: b", ":   ", "(a) ", "iv. ", "--- ---\n", ".. [1]\n   "),
    *("----\n", "====\n", "|===\n", "////\n", "// ", "= ", ". ", ":: ", "[source]\n", "+", "#"),
    *("footnote:[", "link:a[", "<<a,", ">>", "((", "))", "{a}", "include::a.adoc[]", "NOTE: "),
]


def notebook(*cells, **options):
    """A notebook as Jupyter saves it. A cell is Markdown, or a pair of its type and text."""
    pairs = [("markdown", cell) if isinstance(cell, str) else cell for cell in cells]
    saved = [
        {"cell_type": kind, "metadata": {}, "source": source.splitlines(keepends=True)}
        for kind, source in pairs
    ]
    options = {"indent": 1, "ensure_ascii": False, **options}
    return json.dumps({"cells": saved, "metadata": {}, "nbformat": 4}, **options) + "\n"


def check_mapping(document):
    """Blocks tile the prose, and each word of the prose maps to source that spells it."""
    prose = document.prose
    assert "\n\n".join(map(document.text, document.blocks)) == prose
    assert len(document.own) == len(document.folded) == len(prose)
    for block in document.blocks:
        assert document.text(block) == " ".join(document.text(block).split())
    for sentence in document.sentences:
        assert prose[sentence.start : sentence.end] == sentence.text != ""
    spans = [document.span(*word.span()) for word in text.WORD.finditer(prose)]
    assert all(0 <= start < end <= len(document.source) for start, end in spans)
    assert all(a.start <= b.start and a.end <= b.end for a, b in pairwise(spans))
    for index, letter in enumerate(prose):
        if letter.isascii() and letter.isalpha():
            saved = document.quote(document.span(index, index + 1))
            assert saved == letter or saved[0] in "&\\"
    assert all(0 <= start <= end <= len(document.source) for _, (start, end), _ in document.marks)
    shielded = text.shield(document)
    if "\r" not in document.source:
        assert shielded.restore(shielded.text) == document.source
