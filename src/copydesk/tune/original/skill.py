"""A skill as it stands on disk: a folder with SKILL.md, or a single prompt file."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from copydesk import text
from copydesk.errors import InputError

MAIN = "SKILL.md"
OPENING = "(opening)"
"""The name of whatever stands before the first `##` heading."""

EVAL_FOLDERS = ("evals/", "eval/", "tests/", "test/", "fixtures/")
"""These hold bad inputs and right answers, and are no part of what an agent is told."""

MAX_FILES = 2000
_SKIPPED = {"node_modules", "__pycache__", "venv"}
_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)
_HEADING = re.compile(r"^ {0,3}##[ \t]+(\S.*)$", re.M)
_BUNDLED = re.compile(
    r"(?<![\w/.~$}<>-])(?:\./)?((?:references?|scripts|assets|templates)/[\w./-]*\w\.\w+)(?![\w/])"
)
FILE_NAME = re.compile(r"(?<![\w/.-])(?:\./)?(\w[\w./-]*\.[A-Za-z]\w{0,4})(?![\w/])")
_SCRIPTS = {".py", ".sh", ".bash", ".zsh", ".js", ".mjs", ".cjs", ".ts", ".rb", ".ps1", ".pl"}
_PAGES = {".md", ".markdown", ".mdx"}
_TEXTS = {
    ".txt",
    ".rst",
    ".tex",
    ".json",
    ".yaml",
    ".yml",
    ".toml",
    ".csv",
    ".tsv",
    ".html",
    ".xml",
}
_TEMPLATES = {".css", ".j2", ".jinja", ".tmpl", ".template"}
_LARGEST_EDITED = 200_000
_TEST_FILE = re.compile(
    r"(?i)(?:promptfooconfig.*|(?:evals?|tests?|cases|trigger.*)\.(?:jsonl?|csv|ya?ml))"
)

Texts = dict[str, str]
"""A version of a skill: the text of each file that may be changed, by its relative path."""


class SkillSection(NamedTuple):
    """A `##` section, from its heading to the next."""

    title: str
    start: int
    end: int


class Reference(NamedTuple):
    """A place where a file names another file of the skill."""

    target: str
    span: text.Span


@dataclass(frozen=True)
class Skill:
    main: Path
    source: str
    """The main file's text, with `\\n` line ends."""
    versions: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Texts that stand in for those on disk."""

    def reading_as(self, texts: Mapping[str, str]) -> Skill:
        return Skill(self.main, texts[self.main.name], texts)

    @cached_property
    def texts(self) -> Texts:
        """The main file, and every other that an experiment may change. No script is among them."""
        names = (
            name
            for name in self.files
            if Path(name).suffix.lower() in _PAGES | _TEXTS | _TEMPLATES
            and not (holds_tests(name) or name.lower().startswith(("scripts/", "licen")))
            and (self.main.parent / name).stat().st_size <= _LARGEST_EDITED
        )
        found = {name: body for name in names if (body := self.text_of(name)) is not None}
        return {self.main.name: self.source, **found}

    def named_in(self, words: str, near: str = "") -> list[str]:
        """The skill's files that `words` names: by path, from the file `near`, or by name alone."""
        by_name = {Path(name).name: name for name in reversed(self.files)}
        found = (
            name
            for match in FILE_NAME.finditer(words.replace("../", " ").replace("}/", " "))
            for name in (
                f"{Path(near).parent.as_posix()}/{match[1]}",
                match[1],
                by_name.get(match[1]),
            )
            if name in self.files and not holds_tests(name)
        )
        return [name for name in dict.fromkeys(found) if name]

    @property
    def folder(self) -> Path | None:
        """None for a single prompt file, whose neighbours are not part of it."""
        return self.main.parent if self.main.name.lower() == MAIN.lower() else None

    @property
    def path(self) -> Path:
        return self.folder or self.main

    @property
    def name(self) -> str:
        return self.folder.name if self.folder else self.main.stem

    @cached_property
    def document(self) -> text.Document:
        return text.parse(self.source, name=self.main.name)

    @cached_property
    def files(self) -> tuple[str, ...]:
        """The other files, by relative path. Hidden ones and links that lead out are left out."""
        return tuple(sorted(_walk(self.folder, self.main))) if self.folder else ()

    def text_of(self, name: str) -> str | None:
        """One of `files` or the main file, or None if it is not text."""
        if name == self.main.name:
            return self.source
        if name in self.versions:
            return self.versions[name]
        try:
            return text.read_text(self.main.parent / name)
        except InputError:
            return None


def read_skill(path: str | Path) -> Skill:
    path = Path(path).expanduser()
    if path.is_dir():
        mains = [child for child in sorted(path.iterdir()) if child.name.lower() == MAIN.lower()]
        if not mains:
            raise InputError(
                f"{path}: this folder has no {MAIN}. Name a skill's folder, or one prompt file."
            )
        path = mains[0]
    source = text.read_text(path)
    if not source.strip():
        raise InputError(f"{path}: the file is empty. Write a first version of the skill.")
    return Skill(path.parent.resolve() / path.name, source)


def is_script(name: str) -> bool:
    return Path(name).suffix.lower() in _SCRIPTS


def is_page(name: str) -> bool:
    return Path(name).suffix.lower() in _PAGES


def holds_tests(name: str) -> bool:
    return name.startswith(EVAL_FOLDERS) or bool(_TEST_FILE.fullmatch(name))


def diff_of(before: Mapping[str, str], after: Mapping[str, str]) -> str:
    return "".join(text.unified_diff(before.get(n, ""), body, n) for n, body in after.items())


def digest(content: str | bytes) -> str:
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()


def front_matter(source: str) -> re.Match[str] | None:
    """The YAML block that opens a skill; group 1 is its content."""
    return _FRONT_MATTER.match(source)


def sections(source: str) -> list[SkillSection]:
    """The body's sections, each with a title of its own. A `##` inside code is no heading."""
    found = front_matter(source)
    body = found.end() if found else 0
    headings = {
        document.position(document.span_of(block).start)[0]
        for document in [text.parse(source)]
        for block in document.blocks
        if block.kind == "heading" and block.level == 2
    }
    starts = {OPENING: body}
    line, counted = 1, 0
    for match in _HEADING.finditer(source, body):
        line, counted = line + source.count("\n", counted, match.start()), match.start()
        if line in headings:
            title = match[1].rstrip("# \t")
            starts[f"{title} (line {line})" if title in starts else title] = match.start()
    ends = [*list(starts.values())[1:], len(source)]
    parts = [SkillSection(*entry, end) for entry, end in zip(starts.items(), ends, strict=True)]
    return [part for part in parts if source[part.start : part.end].strip()]


def references(document: text.Document) -> list[Reference]:
    """Relative links, and paths into the folders where skills keep their own files."""
    links = [
        Reference(target, mark.span)
        for mark in document.marks
        if mark.kind in ("link", "image")
        and (target := unquote(re.split(r"[#?]", mark.value)[0]).removeprefix("./"))
        and not re.match(r"\w[\w+.-]*:|/|~", target)
        and not re.search(r"[<>{}$*]", target)
    ]
    linked = {link.target for link in links}
    return links + [
        Reference(match[1], text.Span(*match.span(1)))
        for match in _BUNDLED.finditer(document.source)
        if match[1] not in linked
    ]


def _walk(folder: Path, main: Path) -> Iterator[str]:
    count = 0
    for root, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "." and name not in _SKIPPED]
        for path in (Path(root, name) for name in names if name[0] != "."):
            if path != main and path.is_file() and path.resolve().is_relative_to(folder):
                count += 1
                if count > MAX_FILES:
                    raise InputError(
                        f"{folder}: over {MAX_FILES:,} files. Give the skill a folder of its own."
                    )
                yield path.relative_to(folder).as_posix()
