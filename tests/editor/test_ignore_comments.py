import pytest

from copydesk import lint, text
from copydesk.lsp.comments import ignore_here, ignore_in_file

WORDY = "We met in order to talk."


def silenced(source, format, write=ignore_here):
    """The source once its first finding is ignored, with R for the rule's id."""
    document, linter = text.parse(source, format), lint.Linter()
    [finding, *_] = (f for f in linter.check(document).findings if f.rule.startswith("wordiness"))
    edited = text.apply_edits(document, write(linter, document, finding))
    return edited.source.replace(finding.rule, "R")


@pytest.mark.parametrize(
    ("format", "marked"),
    [
        ("markdown", f"- {WORDY}« <!-- copydesk-ignore R -->»\r\n- Next.\r\n"),
        ("markdown", f"{WORDY}« <!-- copydesk-ignore R -->»\\\nNext.\n"),
        ("markdown", f"{WORDY}« <!-- copydesk-ignore R -->»  \nNext.\n"),
        ("markdown", f"| a |\n| - |\n| {WORDY}« <!-- copydesk-ignore R -->» |\n"),
        ("markdown", "We met in order to«<!-- copydesk-ignore R -->» run `ls\n-l` there.\n"),
        (
            "markdown",
            f"«<!-- copydesk-ignore-next-line R -->\n\n»<!-- lock -->\n{WORDY}\n<!-- /lock -->\n",
        ),
        ("mdx", f"{WORDY}« {{/* copydesk-ignore R */}}»\n"),
        ("text", f"{WORDY}« <!-- copydesk-ignore R -->»"),
        ("html", f"<p>{WORDY}</p>« <!-- copydesk-ignore R -->»\n"),
        ("html", '<p>We met in order to«<!-- copydesk-ignore R -->» <a\nhref="x">talk</a>.</p>'),
        ("latex", f"It rained.\r\n«  % copydesk-ignore-next-line R\r\n»  {WORDY} % why\r\n"),
        ("rst", f"It rained.\n\n«.. copydesk-ignore-next-line R\n\n»{WORDY}\n"),
        (
            "rst",
            f"«.. copydesk-disable R\n\n»It rained.\n{WORDY} Run::\n\n  ls«\n\n"
            ".. copydesk-enable R»\n\nDone.\n",
        ),
    ],
)
def test_the_comment_is_in_the_formats_syntax_and_breaks_no_markup(format, marked):
    source = "".join(marked.replace("»", "«").split("«")[::2])

    assert silenced(source, format) == marked.replace("«", "").replace("»", "")


def test_a_comment_for_the_file_leaves_front_matter_first():
    source = f"---\ntitle: Roof\n---\n\n{WORDY}\n"

    assert silenced(source, "markdown", ignore_in_file) == (
        f"{source}\n<!-- copydesk-ignore-file R -->\n"
    )


def test_a_comment_for_the_file_is_not_lost_in_an_open_code_block():
    source = f"{WORDY}\n\n```\nls\n"

    assert silenced(source, "markdown", ignore_in_file) == (
        f"<!-- copydesk-ignore-file R -->\n\n{source}"
    )
