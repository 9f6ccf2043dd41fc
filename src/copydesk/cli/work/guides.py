"""`copydesk guides`: browse the library of principles."""

from __future__ import annotations

import shutil
import sys
import textwrap
from collections.abc import Sequence

import click

from copydesk import style
from copydesk.cli.options import json_option
from copydesk.cli.output import COULD_NOT_RUN, DONE, Styled, emit_json, emit_text, notice, say
from copydesk.errors import InputError
from copydesk.style.guides.principles import in_order


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def command(context: click.Context, as_json: bool) -> None:
    """Browse the library of principles. Alone, it lists the guides."""
    if context.invoked_subcommand is None:
        context.invoke(list_guides, as_json=as_json)
    elif as_json:
        context.default_map = {context.invoked_subcommand: {"as_json": True}}


@command.command("list")
@json_option
def list_guides(as_json: bool) -> None:
    """List the guides, house guides included."""
    library = style.load_library()
    if library.house:
        style.computed_principles(library)  # Refuses a faulty detector.
    if as_json:
        emit_json(library.to_json())
        return
    width = max(len(guide.id) for guide in library.guides)
    for guide in library.guides:
        say(
            Styled(guide.id.ljust(width), "bold"),
            f"  {guide.language}  {len(guide.principles):3}  {guide.title}",
            Styled("  (house)" if guide.id in library.house else "", "dim"),
        )
    say()
    say(f"{len(library.principles)} principles, counting once those that guides share.")
    say(Styled("Next: copydesk guides show GUIDE, or copydesk guides search WORD", "dim"))


@command.command()
@click.argument("id", metavar="GUIDE|PRINCIPLE")
@json_option
def show(id: str, as_json: bool) -> None:
    """Show a guide's principles, or one principle with its examples."""
    library = style.load_library()
    found = library.find(id)
    if as_json:
        emit_json(library.describe(found))
    elif isinstance(found, style.Principle):
        _show_principle(library, found)
    else:
        _show_guide(found)


@command.command()
@click.argument("words", nargs=-1)
@click.option("--guide", "guides", multiple=True, metavar="ID", help="Only from this guide.")
@click.option(
    "--category",
    "categories",
    multiple=True,
    metavar="NAME",
    help=f"Only in this category: {', '.join(style.CATEGORIES)}.",
)
@click.option("--tag", "tags", multiple=True, metavar="TAG", help="Only with this tag.")
@click.option(
    "--severity",
    type=click.Choice(style.SEVERITIES, case_sensitive=False),
    help="Only this severe or more.",
)
@click.option("--language", metavar="CODE", help="Only those that hold for this language.")
@json_option
def search(
    words: tuple[str, ...],
    guides: tuple[str, ...],
    categories: tuple[str, ...],
    tags: tuple[str, ...],
    severity: str | None,
    language: str | None,
    as_json: bool,
) -> None:
    """Find principles by their words, by the options, or both."""
    library = style.load_library()
    found = library.filter(
        guides=guides or None,
        categories=categories or None,
        tags=tags or None,
        severity=severity,
        language=language,
    )
    if words:
        found = library.search(" ".join(words), found)
    if as_json:
        emit_json({"principles": [library.describe(entry) for entry in found]})
    elif found:
        _list_principles(found)
    else:
        notice("No principle matches. Try fewer or shorter words.")


@command.command()
@click.argument("guides", nargs=-1, metavar="[GUIDE]...")
@click.option("--from", "url", metavar="URL", help="Fetch one guide from another address.")
@click.option("--refresh", is_flag=True, help="Download again even if a copy is cached.")
@json_option
def fetch(guides: tuple[str, ...], url: str | None, refresh: bool, as_json: bool) -> int:
    """Cache the full texts that are free to read: strunk, orwell and gopen-swan."""
    if url is not None and len(guides) != 1:
        raise InputError("--from is the address of one text. Name exactly one guide with it.")
    paths = {guide: style.full_text_path(guide) for guide in guides or style.FREE_TEXTS}
    texts, failed = [], []
    for guide, path in paths.items():
        try:
            full = style.fetch_full_text(guide, url=url, refresh=refresh)
        except style.FetchError as error:
            notice(f"error: {guide}: {error}")
            failed.append({"guide": guide, "error": str(error)})
            continue
        texts.append({"guide": guide, "url": full.url, "fetched": full.fetched, "path": str(path)})
        if not as_json:
            say(f"{guide}: fetched {full.fetched}. Read it with: copydesk guides read {guide}")
    if as_json:
        emit_json({"texts": texts, "failed": failed})
    return COULD_NOT_RUN if failed else DONE


@command.command()
@click.argument("guide")
@json_option
def read(guide: str, as_json: bool) -> None:
    """Print a full text that has been fetched."""
    full = style.read_full_text(guide)
    if as_json:
        emit_json(full.to_json())
    elif sys.stdout.isatty():
        for line in full.text.splitlines():
            say(textwrap.fill(line, _width()))
    else:
        emit_text(full.text)


def _show_guide(guide: style.Guide) -> None:
    say(Styled(guide.title, "bold"))
    _field("Source", guide.source)
    _field("Address", guide.url)
    _field("Focus", guide.focus)
    for category in in_order(entry.category for entry in guide.principles):
        say()
        say(Styled(category, "underline"))
        _list_principles([entry for entry in guide.principles if entry.category == category])


def _list_principles(principles: Sequence[style.Principle]) -> None:
    width = max(len(principle.id) for principle in principles)
    for principle in principles:
        link = f"  (same as {principle.same_as})" if principle.same_as else ""
        say(Styled(principle.id.ljust(width), "cyan"), f"  {principle.name}", Styled(link, "dim"))


def _show_principle(library: style.Library, principle: style.Principle) -> None:
    guide = library.guide(principle.guide)
    say(Styled(principle.name, "bold"))
    say(Styled(f"{principle.id} · {principle.category} · {principle.severity}", "dim"))
    say()
    _field("Rule", principle.rule)
    _field("Detect", principle.detect)
    _field("Bad", principle.bad, "red")
    _field("Good", principle.good, "green")
    say()
    _field("Languages", ", ".join(principle.languages))
    _field("Tags", ", ".join(principle.tags))
    _field("Source", guide.source or guide.title)
    _field("Same as", ", ".join(e.id for e in library.linked(principle) if e != principle))


def _field(label: str, value: str, colour: str = "dim") -> None:
    """A labelled value, wrapped under itself. An empty one prints nothing."""
    indent = 11
    width = _width() - indent
    for paragraph in value.splitlines():
        lines = textwrap.wrap(paragraph, width, break_long_words=False, break_on_hyphens=False)
        for line in lines or [""]:
            say(Styled(label.ljust(indent), colour), line)
            label = ""


def _width() -> int:
    return max(40, min(shutil.get_terminal_size().columns, 100))
