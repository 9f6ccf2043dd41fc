"""Fragments of every format, to be shuffled into hostile drafts, and what must hold for each."""

from itertools import pairwise

from copydesk import text

TEXT_FORMATS = [name for name in text.FORMATS if name != "docx"]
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
    *("\\end{quote}", "\\item ", "\\cite{a}", "\\'e", "\\\\", "~", "\\footnote{", "\\verb|a|"),
]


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
