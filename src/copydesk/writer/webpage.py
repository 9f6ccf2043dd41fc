"""A report as one self-contained page, in which a citation opens its quote."""

from __future__ import annotations

from copydesk.page import blocks as b, webpage, whole

_CSS = """
main { max-width: 46rem; font: 1.08rem/1.65 var(--serif); }
h1 + p { font-size: 1.18rem; }
blockquote { margin: 1rem 0; font-size: 1em; }
blockquote p { margin: .2rem 0; }
blockquote:target { border-left-color: var(--accent); background: var(--accent-wash); }
small, .soft { font: .85rem/1.5 var(--sans); }
.cite { font: 600 .8em var(--sans); text-decoration: none; }
.cite:hover { text-decoration: underline; }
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


def to_html(title: str, blocks: b.Content) -> str:
    return whole(title, webpage.render(blocks, level=1), css=_CSS, script=_SCRIPT)
