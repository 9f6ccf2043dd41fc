import sys

import pytest
from hypothesis import given, strategies as st

from copydesk import text
from copydesk.errors import InputError
from support.markup import FRAGMENTS, TEXT_FORMATS, check_mapping


def blocks(source, format):
    document = text.parse(source, format)
    check_mapping(document)
    return [document.text(block).replace(text.OPAQUE, "▪") for block in document.blocks]


def source_of(document, phrase):
    start = document.prose.index(phrase)
    return document.quote(document.span(start, start + len(phrase)))


MARKDOWN = {
    "front matter": ("---\ntitle: Not prose\n---\nThe tide turned.", ["The tide turned."]),
    "TOML front matter": ('+++\na = "b c"\n+++\nThe tide turned.', ["The tide turned."]),
    "a rule is no front matter": ("---\nFirst thought\n\n---\nNext.", ["First thought", "Next."]),
    "code": ("Run `ls -l` now.\n\n````\n```\nnot prose\n````\n\n    nor this", ["Run ▪ now."]),
    "math and prices": ("So $x = 1$ costs $5 or $9.", ["So ▪ costs $5 or $9."]),
    "display math": ("$$\na\n- b c\n$$\n\nThen \\(y z\\) holds.", ["Then ▪ holds."]),
    "links": ("See [the map](a/b 'c d'), <https://x.org> or www.y.org.", ["See the map, ▪ or ▪."]),
    "images": ("A ![alt words](a.png) gull.", ["A gull."]),
    "entities": ("Tea &amp; cake&nbsp;now\\!", ["Tea & cake now!"]),
    "tables": ("| a b | c |\n|-|-|\n| d \\| e | f |", ["a b", "c", "d | e", "f"]),
    "footnotes": ("It sank.[^1]\n\n[^1]: In 1912.", ["It sank.", "In 1912."]),
    "lists": ("- [x] one\n  - two\n\n  three", ["one", "two", "three"]),
    "inline HTML": ("A <b>big</b> <code>x y</code> key.", ["A big ▪ key."]),
    "block HTML": ("<div>\nOne<script>a b</script>\n</div>\n\nTwo", ["One", "Two"]),
    "Hugo": ('{{< note a="b c" >}}\nMind {{< ref "x" >}} it.\n{{< /note >}}', ["Mind ▪ it."]),
    "Hugo code": ("{{< highlight go >}}\na b\n\nc d\n{{< /highlight >}}\nDone.", ["Done."]),
    "Liquid": ("{% if a %}Hi {{ b.c }}.{% endif %}\n{% comment %}x{% endcomment %}", ["Hi ▪."]),
    "tags in code": ("Type `{{` and then `}}` here.", ["Type ▪ and then ▪ here."]),
    "admonitions": (
        "!!! note\n\n    Mind *this*.\n\n:::tip\nAnd that.\n:::",
        ["Mind this.", "And that."],
    ),
    "citations": ("It rose [@lee2020, p. 3].", ["It rose ."]),
    "an opening comment": ("- <!-- a -->**Run** `b`\n  now. <!-- c --> Go.", ["Run ▪ now. Go."]),
    "an exclamation": ("!!! that was close", ["!!! that was close"]),
    "decomposed accents": ("A cafe\u0301 near\u00adby.", ["A café nearby."]),
}
MDX = {
    "modules": ("import A from 'a'\nexport const b = {\n  c: 'd e'\n}\n\nHello.", ["Hello."]),
    "expressions": ("It is {a ? '}' : b} now. {/* c d */}", ["It is ▪ now."]),
    "components": ('<A b={c > 1}\n  d="e f">\nText <B>here</B>.\n</A>', ["Text here."]),
    "indented prose": (
        "<A>\n    <B>\n        One *two*.\n\n        ```\n        a\n\n        b\n        ```\n"
        "    </B>\n</A>",
        ["One two."],
    ),
    "tabs": ("<A>\n\tOne two.\n</A>", ["One two."]),
}
HTML = {
    "blocks": ("<h1>A</h1><p>b <i>c</i>\n d<p>e<ul><li>f<li>g</ul>", ["A", "b c d", "e", "f", "g"]),
    "not prose": ('<style>a{}</style><p title="x > y">b<pre>c</pre><!-- d -->', ["b"]),
    "markup in scripts": ("<script>if (a <b) s = '<script>'</script>Done", ["Done"]),
    "a bare sign": ("<p>1 < 2 &amp; 3 &gt; 2</p>", ["1 < 2 & 3 > 2"]),
}
RST = {
    "titles": ("====\nKiln\n====\n\nHeat\n----\nFire *it*\nnow.", ["Kiln", "Heat", "Fire it now."]),
    "literal blocks": ("Type this::\n\n   a b\n\n   c\n\nDone.", ["Type this:", "Done."]),
    "directives": (
        ".. note:: Mind\n   this.\n\n.. code:: sh\n\n   a\n\n"
        ".. py:function:: f(a)\n   :x:\n\n   Adds.",
        ["Mind this.", "Adds."],
    ),
    "roles": (
        "See :func:`a`, ``b``, `the map <u>`_ and Python_.",
        ["See ▪, ▪, the map and Python."],
    ),
    "comments and targets": (".. a b\n   c\n\n.. _d: https://e.org\n\nText.", ["Text."]),
    "lists": ("* one\n  more\n* two\n\n  1. three", ["one more", "two", "three"]),
    "tables": ("+---+---+\n| a | b |\n+---+---+\n\n== ==\nc  d\n== ==", ["a", "b", "c", "d"]),
    "doctests": (">>> a\nb\n\nText.", ["Text."]),
    "metadata": (":author: A B\n\nText.", ["Text."]),
}
LATEX = {
    "preamble": ("\\usepackage{a}\nb\n\\begin{document}\nHi.\n\\end{document}\nc", ["Hi."]),
    "commands": (
        "\\section{Aim}\\label{a} We \\emph{ran}~it \\cite[p.~3]{b}.",
        ["Aim", "We ran it ▪."],
    ),
    "math": (
        "If $a b$ then\n\\begin{align*}c\n\nd\\end{align*} so \\[e\\].",
        ["If ▪ then ▪ so ▪."],
    ),
    "comments": ("A 5\\% rise % not this\nfollowed.", ["A 5% rise followed."]),
    "spellings": ("``Caf\\'e''---na\\\"{\\i}ve", ["“Café”—naïve"]),
    "code": ("Use \\verb|a b| or \\texttt{c}.\\begin{verbatim}d\\end{verbatim}", ["Use ▪ or ▪."]),
    "tables": ("\\begin{tabular}{ll}a & b \\\\ c & d\\end{tabular}", ["a", "b", "c", "d"]),
    "links": ("See \\href{https://a.org/b%20c}{the map}.", ["See the map."]),
}
PLAIN = {
    "hard wraps": ("One\r\ntwo.\r\n\r\n\r\nThree.", ["One two.", "Three."]),
    "a paragraph a line": ("Word " * 30 + "end.\nNext.", ["Word " * 30 + "end.", "Next."]),
    "lists": ("Pack:\n- a rope\n- a lamp", ["Pack:", "a rope", "a lamp"]),
    "a wrapped dash": ("It was late\n- too late.", ["It was late - too late."]),
    "stars stay": ("A *b* at a@b.org, `c d`.", ["A *b* at ▪, ▪."]),
}
CASES = {"markdown": MARKDOWN, "mdx": MDX, "html": HTML, "rst": RST, "latex": LATEX, "text": PLAIN}


@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize(("format", "name"), [(f, name) for f in CASES for name in CASES[f]])
def test_only_the_prose_is_read(format, name, newline):
    source, expected = CASES[format][name]

    assert blocks(source.replace("\r\n", "\n").replace("\n", newline), format) == expected


@pytest.mark.parametrize(
    ("format", "source", "saved"),
    [
        ("markdown", "> 👩‍🔧 Go in\r\n> order to see.", "in\r\n> order to"),
        ("markdown", "É in **order** to see.", "in **order** to"),
        ("html", "<p>&eacute; in&nbsp;<em>order</em> to see", "in&nbsp;<em>order</em> to"),
        ("rst", "- Go in\n  order to see.", "in\n  order to"),
        ("latex", "Go in % why\n order~to see.", "in % why\n order~to"),
    ],
)
def test_a_phrase_maps_back_through_markup(format, source, saved):
    assert source_of(text.parse(source, format), "in order to") == saved


def test_columns_count_code_points():
    document = text.parse("One.\r\n\r\n🚲 é here")
    start = document.prose.index("here")

    assert document.place(document.span(start, start + 4)) == {
        "line": 3,
        "column": 5,
        "end_line": 3,
        "end_column": 9,
        "quote": "here",
    }


@pytest.mark.parametrize(
    ("format", "source"),
    [
        ("markdown", "Mine.\n\n> Theirs.\n\n> [!NOTE]\n> Mine."),
        ("html", "<p>Mine.<blockquote><p>Theirs.</blockquote><p>Mine."),
        ("rst", "Mine.\n\n   Theirs.\n\nMine."),
        ("latex", "Mine.\\begin{quote}Theirs.\\end{quote}Mine."),
        ("text", "Mine.\n> Theirs.\nMine."),
    ],
)
def test_a_block_quote_is_someone_elses(format, source):
    assert text.words(text.parse(source, format).own) == ["Mine", "Mine"]


@pytest.mark.parametrize(
    ("source", "quoted"),
    [
        ('She said "go on" and “stop”.', ["go on", "stop"]),
        ("He said ‘it’s late’ and 'don't go'.", ["it’s late", "don't go"]),
        ("The boys' 5\" nails, 6\" nails and the '90s, 'tis said, weren't theirs'.", []),
        ('An "unclosed mark.\n\nNext.', []),
        ('"First part.\n\n"Second part," he said.', ["First part.", "Second part,"]),
    ],
)
def test_quoted_speech_is_someone_elses(source, quoted):
    document = text.parse(source, "text")

    assert [document.prose[start:end] for start, end in document.quotations] == quoted


@pytest.mark.parametrize(
    ("format", "opener"),
    [("markdown", "> "), ("html", "<blockquote>"), ("latex", "{"), ("rst", "- ")],
)
def test_deep_nesting_is_refused_with_its_line(format, opener):
    with pytest.raises(InputError, match=":3: nested more than 100 deep"):
        text.parse("One.\n\n" + opener * 5000 + "x", format)


@pytest.mark.parametrize("format", TEXT_FORMATS)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join))
def test_any_mix_of_markup_maps_exactly(format, source):
    check_mapping(text.parse(source, format))


def test_code_that_wraps_inside_a_grid_table_is_not_prose():
    source = "+--------+\n| ``a b  |\n| c d``  |\n+--------+"

    assert blocks(source, "rst") == ["▪", "▪"]


def test_every_kind_of_white_space_is_read_as_a_space():
    spaces = [each for each in map(chr, range(sys.maxunicode)) if each.isspace()]

    assert {text.parse(f"<p>one{each}two</p>", "html").prose for each in spaces} == {"one two"}
