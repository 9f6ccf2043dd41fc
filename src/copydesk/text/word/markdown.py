"""The Markdown that `View` writes, and that it reads back from a model."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import pyromark

from copydesk.text.word.styles import Kind

STANDING = ("table", "code", "note")
KINDS: dict[str, Kind] = {
    "paragraph": "paragraph",
    "heading": "heading",
    "item": "item",
    "numbered": "numbered",
    "quote": "quote",
}

_LEAD = re.compile(
    r"(?P<indent> *)(?:(?P<heading>#{1,9}) +|(?P<item>[-*+]) +|(?P<numbered>\d{1,9}[.)]) +"
    r"|(?P<quote>>[> ]*)|\[\^(?P<note>[^\]\s]+)\]: *|(?P<code>`{3,}(?!.*`)|~{3,})"
    r"|(?P<table>(?=\|)))?"
)
_RULE = re.compile(r" *(?:[-*_=] *){3,}$")
_DIVIDER = re.compile(r"[\s|:]*-[-\s|:]*$")
_MARKUP = re.compile(
    r"<!--.{0,500}?-->|[\\`*\[\]|~$]|<(?=[\w/!?])|&(?=#?\w+;)|(?<!\w)_|_(?!\w)|\{(?=[{%])"
)
_OPENS_A_BLOCK = re.compile(r"^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+#>=:!])")
_TAGS = {"strong": "Strong", "b": "Strong", "em": "Emphasis", "i": "Emphasis"}


class Inline(NamedTuple):
    kind: str
    """“text”, or a token: “link”, “image”, “note” or “code”."""
    text: str
    target: str = ""
    bold: bool = False
    italic: bool = False


class Parsed(NamedTuple):
    """One block."""

    kind: str
    label: str = ""
    """A note's."""
    level: int = 0
    text: str = ""
    rows: tuple[tuple[str, ...], ...] = ()


def lead(kind: str, level: int) -> str:
    indent = "    " * (level - 1)
    leads = {"heading": "#" * level + " ", "item": f"{indent}- ", "numbered": f"{indent}1. "}
    return leads.get(kind, "> " * (kind == "quote"))


def table(rows: Sequence[Sequence[str]]) -> str:
    lines = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def fenced(text: str) -> str:
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", text))])
    return f"{fence}\n{text}\n{fence}"


def spell(parts: Sequence[Inline]) -> str:
    """Stars do not work everywhere, as in “**a,**b”. There, emphasis is written as HTML."""
    starred = _spelt(parts, (("**", "**"), ("*", "*")))
    if not any(part.bold or part.italic for part in parts):
        return starred
    if _letters(inlines(starred)) == _letters(parts):
        return starred
    return _spelt(parts, (("<b>", "</b>"), ("<i>", "</i>")))


def _letters(parts: Sequence[Inline]) -> list[tuple[str, bool, bool]]:
    texts = (part for part in parts if part.kind == "text")
    return [(each, p.bold, p.italic) for p in texts for each in p.text if not each.isspace()]


def _spelt(parts: Sequence[Inline], wrappers: Sequence[tuple[str, str]]) -> str:
    written: list[str] = []
    for (is_text, *emphasis), group in groupby(parts, lambda p: (p.kind == "text", *p[3:])):
        if not is_text:
            if written and written[-1].endswith("!"):
                written[-1] = written[-1][:-1] + "\\!"
            written.append("".join(map(_token, group)))
            continue
        text = _escaped("".join(part.text for part in group))
        if written and written[-1].endswith("]") and text[:1] in ("(", ":"):
            text = "\\" + text
        core = marked = text.strip()
        for is_on, (opener, closer) in zip(emphasis, wrappers, strict=True):
            if is_on and core:
                marked = opener + marked + closer
        written.append(text.replace(core, marked, 1))
    line = re.sub(r"\s+", _space, "".join(written).strip())
    return line if line.startswith("![") else _OPENS_A_BLOCK.sub(r"\1\\\2", line)


def _space(match: re.Match[str]) -> str:
    return "<br>" if "\v" in match[0] else match[0] if match[0] in "\u00a0\u202f\u2009" else " "


def _escaped(text: str) -> str:
    """Comments pass as they are, since locks are comments."""
    return _MARKUP.sub(lambda match: match[0] if len(match[0]) > 1 else f"\\{match[0]}", text)


def _token(part: Inline) -> str:
    if part.kind == "text":
        return _escaped(part.text)
    if part.kind == "note":
        return f"[^{part.target}]"
    if part.kind == "code":
        ticks = "`" * (1 + max(map(len, re.findall("`+", part.text)), default=0))
        pad = " " * ("`" in part.text)
        return f"{ticks}{pad}{part.text}{pad}{ticks}"
    target = re.sub(r"[\\<>|]|&(?=#?\w+;)", r"\\\g<0>", part.target)
    if re.search(r"[\s()]", target):
        target = f"<{target}>"
    return f"{'!' * (part.kind == 'image')}[{_escaped(part.text)}]({target})"


def blocks(source: str) -> list[Parsed]:
    """Read by line, since a passage may start in the middle of a nested list or among notes."""
    found: list[Parsed] = []
    lines, is_open = iter(re.split(r"\r\n?|\n", source)), False
    for raw in lines:
        line = raw.expandtabs(4) if raw.startswith("\t") else raw
        match = _LEAD.match(line)
        assert match is not None
        kind, rest = match.lastgroup or "", line[match.end() :].strip()
        last = found[-1] if found else Parsed("")
        if kind == "code":
            found.append(Parsed("code", text="\n".join(_until(lines, match["code"]))))
        elif kind == "table":
            cells = re.findall(r"\|((?:\\.|`[^`]*`|[^|])*)", rest)
            row = tuple(cell.strip() for cell in (cells if cells[-1].strip() else cells[:-1]))
            if not (is_open and last.kind == "table"):
                found.append(Parsed("table", rows=(row,)))
            elif len(last.rows) > 1 or last.level or not _DIVIDER.match(rest):
                found[-1] = last._replace(rows=(*last.rows, row))
            else:
                found[-1] = last._replace(level=1)
        elif not rest or _RULE.match(line):
            is_open = False
            continue
        elif (
            is_open
            and last.kind in (*KINDS, "note")
            and kind in ("indent", "quote" * (last.kind == "quote"))
        ):
            broken = last.text.endswith("\\") and not last.text.endswith("\\\\")
            found[-1] = last._replace(
                text=last.text[:-1] + "<br>" + rest if broken else f"{last.text} {rest}"
            )
        elif kind == "indent" and last.kind == "note" and match["indent"]:
            found[-1] = last._replace(text=f"{last.text}\n{rest}")
        elif kind in ("item", "numbered"):
            found.append(Parsed(kind, level=1 + (len(match["indent"]) + 2) // 4, text=rest))
        else:
            name = "paragraph" if kind == "indent" else kind
            found.append(Parsed(name, match["note"] or "", len(match["heading"] or ""), rest))
        is_open = kind not in ("heading", "code")
    return found


def reads_alike(first: str, second: str) -> bool:
    """Whether two spellings give the same Word text, as “* _a_” and “-   *a*” do."""
    one, two = (
        [(each._replace(text=""), inlines(each.text)) for each in blocks(source)]
        for source in (first, second)
    )
    return one == two


def _until(lines: Iterator[str], fence: str) -> Iterator[str]:
    for line in lines:
        if line.strip().startswith(fence):
            return
        yield line


def inlines(source: str) -> list[Inline]:
    parts: list[Inline] = []
    depth = {"Strong": 0, "Emphasis": 0}
    link: tuple[str, str, int] | None = None
    # The first word stops the line being read as a block. Each note needs a definition to count.
    notes = "".join(f"\n\n[^{label}]: ." for label in set(re.findall(r"\[\^([^\]\s]+)\]", source)))
    events: Any = pyromark.events(f"x {source}{notes}", options=pyromark.Options.ENABLE_FOOTNOTES)
    for event in list(events)[1:]:
        [(name, value)] = event.items() if isinstance(event, dict) else [("Text", " ")]
        tag, details = next(iter(value.items())) if isinstance(value, dict) else (value, None)
        if name == "End" and tag == "Paragraph":
            break
        if name == "InlineHtml" and (known := re.fullmatch(r"<(/?)(strong|b|em|i)>", value)):
            name, tag = "End" if known[1] else "Start", _TAGS[known[2]]
        if name in ("Start", "End") and tag in depth:
            depth[tag] += 1 if name == "Start" else -1
        elif name == "Start" and details:
            link = tag.lower(), details["dest_url"], len(parts)
        elif name == "End" and link:
            text = " ".join("".join(part.text for part in parts[link[2] :]).split())
            parts[link[2] :], link = [Inline(link[0], text, link[1])], None
        elif name == "FootnoteReference":
            parts.append(Inline("note", "", value))
        elif name == "Code":
            parts.append(Inline("code", value))
        elif name in ("Text", "InlineHtml"):
            text = "\v" if name == "InlineHtml" and re.fullmatch(r"<br ?/?>", value) else value
            parts.append(Inline("text", text, "", depth["Strong"] > 0, depth["Emphasis"] > 0))
    parts[0] = parts[0]._replace(text=parts[0].text[2:])
    return [part for part in parts if part.text or part.kind != "text"]
