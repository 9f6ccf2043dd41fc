"""A report as one self-contained page, in which a citation opens its quote."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from html import escape

from copydesk.page import Html, el, join, section, whole
from copydesk.writer import statements
from copydesk.writer.evidence import Evidence, Source
from copydesk.writer.markdown import Piece, is_web_address, paragraph_of, quotes_by_source
from copydesk.writer.sections import Section

# As entities, a source's “[3]” is told from a citation, and its “$$” or “{{” from math or a tag.
_ENTITIES = {ord(mark): f"&#{ord(mark)};" for mark in "[]{\\【】"}

_CSS = """
main { max-width: 46rem; font: 1.08rem/1.65 var(--serif); }
h1 + p { font-size: 1.18rem; }
blockquote { margin: 1rem 0; font-size: 1em; }
blockquote p { margin: .2rem 0; }
blockquote:target { border-left-color: var(--accent); background: var(--accent-wash); }
.from { color: var(--soft); font: .85rem/1.5 var(--sans); }
.cite { font: 600 .8em var(--sans); text-decoration: none; }
.cite:hover { text-decoration: underline; }
li { margin: .4rem 0; overflow-wrap: anywhere; }
dialog { max-width: min(36rem, 92vw); padding: .6rem 1.3rem 1rem; border: 1px solid var(--line);
  border-radius: 8px; background: var(--card); color: inherit; font: 1.08rem/1.6 var(--serif); }
dialog::backdrop { background: #0007; }
dialog button { padding: .3rem .9rem; font: inherit; font-size: .9rem; }
"""
# Without the script, a citation is a plain link to its quote.
_SCRIPT = """
const dialog = document.body.appendChild(document.createElement("dialog"));
const close = Object.assign(document.createElement("button"), {textContent: "Close"});
dialog.setAttribute("aria-label", "Cited quote");
document.addEventListener("click", (event) => {
  if (event.target === dialog || event.target === close) return dialog.close();
  const cite = event.target.closest("a.cite");
  if (!cite) return;
  if (dialog.open) return dialog.close();
  const quote = document.getElementById(cite.hash.slice(1)).cloneNode(true);
  quote.removeAttribute("id");
  event.preventDefault();
  dialog.replaceChildren(quote, close);
  dialog.showModal();
  if (window.top !== window) {
    // A frame is as tall as the report, so its middle may be far off the screen.
    const top = Math.min(cite.getBoundingClientRect().top, innerHeight - dialog.offsetHeight);
    dialog.style.marginTop = `${Math.max(0, top - 24)}px`;
  }
  close.focus({preventScroll: true});
});
"""


def to_html(
    evidence: Evidence,
    sections: Iterable[Section],
    disagreements: Iterable[statements.Disagreement],
) -> str:
    return whole(
        evidence.question, _body(evidence, sections, disagreements), css=_CSS, script=_SCRIPT
    )


def _text(text: str) -> Html:
    return Html(escape(text, quote=False).translate(_ENTITIES).replace("$$", "&#36;&#36;"))


def _inline(pieces: Iterable[Piece]) -> Html:
    return join(
        el("a", f"[{piece}]", href=f"#quote-{piece}", class_="cite")
        if isinstance(piece, int)
        else _text(piece)
        for piece in pieces
    )


def _body(
    evidence: Evidence,
    sections: Iterable[Section],
    disagreements: Iterable[statements.Disagreement],
) -> Iterator[Html]:
    yield el("h1", _text(evidence.question))
    if evidence.closest and evidence.quotes:
        yield el("p", statements.CLOSEST, class_="from")
    for each in sections:
        pieces = paragraph_of(each)
        paragraph = el("p", _inline(pieces)) if pieces else join()
        quotes = (_quote(evidence, number) for number in each.quotes)
        yield section(_text(each.heading), paragraph, quotes) if each.heading else paragraph
    lists = {
        statements.DISAGREEMENTS_HEADING: [_inline(each.pieces) for each in disagreements],
        statements.GAPS_HEADING: [
            join((el("strong", _text(asked)), " ") if asked else None, _text(said))
            for _, asked, said in statements.gap_statements(evidence)
        ],
        statements.SOURCES_HEADING: [_entry(*each) for each in quotes_by_source(evidence)],
    }
    for heading, items in lists.items():
        if items:
            yield section(heading, el("ul", (el("li", item) for item in items)))


def _quote(evidence: Evidence, number: int) -> Html:
    source = statements.attribution(evidence, number)
    return el(
        "blockquote",
        el("p", _inline([f"“{evidence.quote(number).text}” ", number])),
        el("p", _text(f"— {source}"), class_="from") if source else None,
        id=f"quote-{number}",
    )


def _entry(source: Source, numbers: list[int]) -> Html:
    where = source.url or source.path
    shown = _text(where)
    if is_web_address(where):
        shown = el("a", shown, href=where, rel="noreferrer")
    located = (", ", shown) if where and where != source.label else None
    return join(_inline([*numbers, f" {source.label}"]), located)
