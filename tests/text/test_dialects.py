"""Each dialect's markup: what is prose, what is not, and what a fix must leave alone."""

import json
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from copydesk import lint, text
from copydesk.errors import InputError
from support.markup import FRAGMENTS, check_mapping, notebook

MARKDOWN = {
    "wiki links": ("See [[Old mill]], [[Mill#Race|the race]] ![[a b]].", ["See ▪, the race ."]),
    "Obsidian comments": ("A %%b c%% d.\n\n%%\ne\n\n- f\n%%\n\nG", ["A d.", "G"]),
    "a comment that runs to the end": ("One\n\n%%\na b\n\nc", ["One"]),
    "code in comments": ("% ```\n% a\n% ```\n\nOne", ["One"]),
    "a comment mark in code": ("Type %% or `%%` here.", ["Type %% or ▪ here."]),
    "highlights and block ids": ("It ==sank *fast*==. ^a-1\n\nx == y", ["It sank fast.", "x == y"]),
    "callouts": (
        "> [!faq]- Why *so*\n> It rains.\n> > [!x]\n> > Hard.",
        ["Why so", "It rains.", "Hard."],
    ),
    "attributes": (
        '[Low tide]{.mark t="a b"} at [six](u){target=_blank} `c`{=html}\n\n![](a){#b\n alt="c d"}',
        ["Low tide at six ▪"],
    ),
    "braces in prose": ("The set {a, b} and {x}.", ["The set {a, b} and {x}."]),
    "divs": ('::: {.a b="c d"}\nOne\n\n:::: e\nTwo\n::::\n:::', ["One", "Two"]),
    "definitions": (
        "Weir\n\n:   A dam.\n\n    Low.\n\nLeat\n  ~ A cut.",
        ["Weir", "A dam.", "Low.", "Leat", "A cut."],
    ),
    "lettered lists": (
        "a.  One\n\n    More.\nb.  Two\n\n(iv) Four\n\n     Five.\n\n(@ex) Six",
        ["One", "More.", "Two", "Four", "Five.", "Six"],
    ),
    "no lettered list": ("B. Russell said\n(a) this.", ["B. Russell said (a) this."]),
    "citations": ("It rose [see @lee, p. 3].", ["It rose ."]),
    "raw TeX": ("A \\index{b c} d.\n\n\\begin{align}\ne\n\nf\n\\end{align}", ["A ▪ d."]),
    "later metadata": ("One\n\n---\nlayout: two cols\n---\n\nTwo", ["One", "Two"]),
    "MyST admonitions": (
        "```{note} Mind\n:class: a b\n\nthe step.\n```\n\n"
        "~~~{admonition} Hot\n---\na: b\n---\nStay.\n~~~",
        ["Mind", "the step.", "Hot", "Stay."],
    ),
    "MyST nesting": (
        "````{tip}\nOne\n```python\na b\n```\n:::{math}\nc\n\nd\n:::\nTwo\n````\nThree",
        ["One", "Two", "Three"],
    ),
    "MyST in a list": ("- One\n\n  ```{figure} a b.png\n  :alt: c\n\n  Two\n  ```", ["One", "Two"]),
    "MyST shown as code": ("````md\n```{note}\na b\n```\n:::\n````\nOne", ["One"]),
    "Quarto cells": ("```{r}\na b\n```\n\n```{python}\nc\n```\nOne", ["One"]),
    "MyST roles and targets": ("(a-b)=\n# One\n\n% c d\nSee {ref}`e f`.\n\n+++", ["One", "See ▪."]),
    "a wrapped per cent": ("About 40\n% of it.", ["About 40 % of it."]),
}
RST = {
    "footnotes": (
        ".. [1]\n   One.\n\n.. [#a]\n\n   Two.\n.. [Lee20] Three.",
        ["One.", "Two.", "Three."],
    ),
    "versions": (".. versionchanged:: 3.1\n   One.\n\n.. deprecated:: 2 Two.", ["One.", "Two."]),
    "titles and options": (".. admonition:: One\n   :class: a b\n\n   Two.", ["One", "Two."]),
    "anonymous targets": ("One.\n\n__ a b.html", ["One."]),
    "quoted literals": ("One::\n\n> a\n> b\n\nTwo.", ["One:", "Two."]),
}
LATEX = {
    "split arguments": ("One\n\\foo%\n  [a,%\n b]%\n % c\n {d e}\n {f} two.", ["One ▪ two."]),
    "a blank line ends them": ("\\foo\n\n{One}", ["▪", "One"]),
    "groups after commands": (
        "\\noindent\n{One} \\label{a}\n{two} \\foo{b} {\\em three} \\foo [four].",
        ["One two ▪ three ▪ [four]."],
    ),
    "environments": (
        "\\begin{tabular}\n{ll} a\\end{tabular}\\begin{quote}\n[B]\\end{quote}",
        ["a", "[B]"],
    ),
    "definitions": (
        "\\def\\a#1,#2{b c}\\gdef\\d\n{e}\\newcommand\\f[1]\n{g}\\let\\ifh\\iffalse One.",
        ["One."],
    ),
    "switched off": (
        "One \\iffalse a \\ifx b\\else c\\fi $\\iff$ % \\fi\n d\\else two \\fi three.\\endinput e",
        ["One two three."],
    ),
    "bookmarks": ("\\section[a]\n{On \\texorpdfstring{$x$ tides}{x tides}}", ["On ▪ tides"]),
    "as Pandoc writes a heading": ("\\hypertarget{a}{%\n\\section{One}\\label{a}}", ["One"]),
    "terms": ("\\begin{description}\\item[\\emph{One}] Two\\end{description}", ["One", "Two"]),
    "slides": ("\\begin{frame}[t]{One}\nTwo\\end{frame}", ["One", "Two"]),
    "own listings": (
        "\\lstnewenvironment{sh}{}{}\\begin{sh}a\\end{sh}\\mintinline{c}|b c|",
        ["▪", "▪"],
    ),
}
ASCIIDOC = {
    "header": ("= Tides\nAda Lee <a@b.org>\nv1, 2020\n:a: b \\\n  c\n\nOne.", ["Tides", "One."]),
    "headings": (
        "[[a]]\n== One ==\n\n.Two\nThree\n\nFour\n~~~~\nFive",
        ["One", "Two", "Three", "Four", "Five"],
    ),
    "code": (
        "[source,c]\n----\na\n\n....\n----\n\n b c\n\n[source]\nd\n\n++++\ne\n++++\n"
        "```c\nf\n```\nOne",
        ["One"],
    ),
    "comments": ("One\n// a\ntwo.\n////\nb\n////\n[comment]\n--\nc\n--", ["One two."]),
    "boxes": ("NOTE: One\n\n[TIP]\n====\nTwo\n****\nThree\n****\n====", ["One", "Two", "Three"]),
    "lists": (
        "* [x] One\n  two\n** Three\n+\nFour\n\n. Five\n<1> Six",
        ["One two", "Three", "Four", "Five", "Six"],
    ),
    "terms": ("Weir:: A dam.\nLeat::\n\n  A cut.", ["Weir", "A dam.", "Leat", "A cut."]),
    "styles": (
        '*One* _two_ [.a]#three# fo**ur** a_b_c "`five`" +\nsix',
        ["One two three four a_b_c “five” six"],
    ),
    "code in a line": (
        "`a b` +c d+ pass:[e] kbd:[F] stem:[g] {h} C++ and C++",
        ["▪ ▪ ▪ ▪ ▪ ▪ C++ and C++"],
    ),
    "links": (
        "https://a.org[One^] link:b[two,role=c] <<d,three>> <<Old mill>> xref:e[] image:f[g h]",
        ["One two three ▪ ▪"],
    ),
    "footnotes": ("One.footnote:[Two.] Three(((a b))).", ["One.", "Two.", "Three."]),
    "tables": (
        "[cols=2]\n|===\n|One 2+|two\nmore\nl|a b\na|\n----\nc\n----\n|===",
        ["One", "two more"],
    ),
    "macros": ("ifdef::a[]\nimage::b.png[c d]\ninclude::e.rb[]\nOne\nendif::[]", ["One"]),
}
CASES = {"markdown": MARKDOWN, "rst": RST, "latex": LATEX, "asciidoc": ASCIIDOC}


def blocks(source, format):
    document = text.parse(source, format)
    check_mapping(document)
    return [document.text(block).replace(text.OPAQUE, "▪") for block in document.blocks]


@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize(("format", "name"), [(f, name) for f in CASES for name in CASES[f]])
def test_only_the_prose_is_read(format, name, newline):
    source, expected = CASES[format][name]

    assert blocks(source.replace("\n", newline), format) == expected


@pytest.mark.parametrize(
    ("format", "source", "prose"),
    [
        ("markdown", "10<sup>6</sup> and 10<sup>&minus;3</sup> g", "10⁶ and 10⁻³ g"),
        ("markdown", "10^6^ cells", "10⁶ cells"),
        ("html", "In 2019.<sup><a href=#n>3</a></sup> 101<sub>2</sub>", "In 2019.³ 101₂"),
        ("html", "The 2<sup>nd</sup> CO<sub>2</sub> test", "The 2nd CO2 test"),
        ("rst", "10\\ :sup:`6` cells", "10⁶ cells"),
        ("latex", "10\\textsuperscript{6} or 7", "10⁶ or 7"),
        ("asciidoc", "10^6^ or 7", "10⁶ or 7"),
    ],
)
def test_a_raised_figure_does_not_join_the_number_before_it(format, source, prose):
    assert text.parse(source, format).prose == prose


@pytest.mark.parametrize(
    ("format", "source", "own"),
    [
        ("markdown", "> [!warning]+ Mine\n> Mine\n\n> Theirs", 2),
        ("asciidoc", "Mine\n\n[quote,A]\nTheirs\n\n____\nTheirs\n____\n\n> Theirs\n\nMine", 2),
    ],
)
def test_a_callout_is_the_authors_and_a_quote_is_not(format, source, own):
    assert text.words(text.parse(source, format).own) == ["Mine"] * own


@pytest.mark.parametrize(
    ("format", "source"),
    [
        ("markdown", "See [we dig deep].\n\n[we dig deep]: a.html"),
        ("markdown", "See [we dig deep][].\n\n[we dig deep]: a.html"),
        ("markdown", "See #we/dig and @fig-dig."),
        ("markdown", "+--------+---+\n| we dig | b |\n+--------+---+"),
        ("markdown", "A        B\n-------- ---\nwe dig   b"),
        (
            "markdown",
            "------------\nA        B\n-------- ---\na        b\n\nwe dig   c\n------------",
        ),
        ("rst", "See `we dig deep`_, dig_ and :term:`dig`."),
    ],
)
def test_words_that_markup_depends_on_are_read_but_take_no_edit(format, source):
    document = text.parse(source + "\n\nThen we dig.", format)
    places = [word.span() for word in text.WORD.finditer(document.prose) if word[0] == "dig"]

    *pinned, free = (document.edit(start, end, "mine") for start, end in places)

    assert pinned and not any(pinned) and free


@pytest.mark.parametrize("options", [{}, {"indent": None, "ensure_ascii": True}])
def test_a_fix_changes_nothing_else_in_a_notebook(options):
    def saved(phrase):
        cells = f'# Café 🚲\n\nA "b" \\* {phrase} see.', ("code", "# in order to\n"), ("raw", "x")
        return notebook(*cells, **options).replace("\n", "\r\n").encode()

    Path("a.ipynb").write_bytes(saved("in order to"))
    document = text.read("a.ipynb")

    assert [document.quote(each.span) for each in lint.check(document).findings] == ["in order to"]
    lint.fix(document, in_place=True)
    assert Path("a.ipynb").read_bytes() == saved("to")


def test_an_edit_to_a_notebook_is_escaped():
    document = text.parse(notebook("One two"), "notebook")

    edited = text.apply_edits(document, [document.edit(4, 7, '"a\\b"')])

    assert json.loads(edited.source)["cells"][0]["source"] == ['One "a\\b"']


def test_each_cell_stands_alone_and_outputs_are_not_read():
    cells = [
        {"source": "```\nopen", "cell_type": "markdown"},
        {"cell_type": "code", "source": [], "outputs": [{"cell_type": "markdown", "source": "no"}]},
        {"cell_type": "markdown", "metadata": {"source": "no"}, "source": ["One\n", "two \ud83d"]},
    ]
    source = json.dumps({"cells": cells})

    assert blocks(source, "notebook") == ["One two \ufffd"]
    assert "outputs" not in text.shield(text.parse(source, "notebook")).text


@pytest.mark.parametrize(
    ("source", "cause"), [('{\n"cells": [\n<<<<<<<', ":3: not a readable"), ("[]", "no cells")]
)
def test_a_damaged_notebook_names_the_cause(source, cause):
    with pytest.raises(InputError, match=cause):
        text.parse(source, "notebook")


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join), st.booleans())
def test_a_cell_reads_as_the_same_markdown_does(source, escaped):
    document = text.parse(notebook(source, ensure_ascii=escaped), "notebook")

    check_mapping(document)
    assert document.prose == text.parse(source).prose or not source.strip()
