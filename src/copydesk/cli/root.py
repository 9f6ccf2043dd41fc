"""The `copydesk` command: finds a subcommand, runs it, and turns errors into an exit status."""

from __future__ import annotations

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import click

from copydesk import __version__
from copydesk.cli.output import COULD_NOT_RUN, WAITING, emit_json, notice
from copydesk.errors import CopydeskError, Waiting, nearest

# Each name is a module with a `command`, in its group's folder. Only the one that runs is imported.
COMMANDS = {
    "Start here": {
        "edit": "Make a draft ready to send, without changing what it says.",
    },
    "Check a draft, offline": {
        "review": "Run every read-only check, with what matters most first.",
        "lint": "Find machine-writing tells and wordiness.",
        "refit": "Fit lint's tell score to your own texts.",
        "score": "Measure how much a draft sounds like a voice.",
        "facts": "Show what a rewrite changed.",
        "critic": "Hold a draft to its author's constitution.",
        "style": "Judge craft against the classic style guides.",
        "outline": "Show the outline, the argument and the reading load.",
        "verify": "Check a report against its evidence.",
    },
    "Voices": {
        "teach": "Learn a voice from samples.",
        "voices": "List, show and remove voices.",
        "mimic": "Rewrite a draft in a voice, keeping its facts.",
        "vernacular": "Restore the author's markers, with no model.",
    },
    "Write and experiment": {
        "write": "Compile a cited report from evidence.",
        "search": "Find the passages in your sources that bear on a question.",
        "trial": "Run a pre-registered, blind comparison.",
        "tune": "Improve an agent skill against validated judges.",
        "guides": "Browse the library of principles.",
        "models": "Check a model, see past calls, or fetch the embedding model.",
    },
    "Set up and connect": {
        "init": "Write a settings file for this project.",
        "doctor": "Show what is installed, configured and reachable.",
        "serve": "Start the web app.",
        "lsp": "Start the language server for an editor.",
        "mcp": "Start the MCP server for an agent.",
        "skill": "Install Agent Skills that call copydesk.",
        "completion": "Print the shell completion script.",
    },
}
_FOLDERS = dict(zip(COMMANDS, ("editing", "checks", "voice", "work", "setup"), strict=True))


class _Root(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for group in COMMANDS.values() for name in group]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for title, group in COMMANDS.items():
            if cmd_name in group:
                module = import_module(f"copydesk.cli.{_FOLDERS[title]}.{cmd_name}")
                command: click.Command = module.command
                return command
        if not ctx.resilient_parsing:
            ctx.fail(f"No command “{cmd_name}”. {nearest(cmd_name, self.list_commands(ctx))}")
        return None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # click would exit with 1, which here means that a gate failed.
            return _reader_has_gone()

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, group in COMMANDS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(10), summary) for name, summary in group.items()])


@click.group(cls=_Root, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="copydesk")
def root() -> None:
    """A copy desk for people who write with language models.

    Exit status: 0 done, 1 a gate failed, 2 could not run, 3 waiting for an answer.
    """


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit status."""
    try:
        status = root.main(list(arguments), prog_name="copydesk", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as error:
        error.show()
        return COULD_NOT_RUN
    except (click.Abort, KeyboardInterrupt):
        notice("Stopped.")
        return 130
    except Waiting as waiting:
        if "--json" in arguments:
            emit_json({"status": "waiting", "message": str(waiting), **waiting.details})
        notice(str(waiting))
        return WAITING
    except BrokenPipeError:
        return _reader_has_gone()
    except CopydeskError as error:
        notice(f"error: {error}")
        return COULD_NOT_RUN
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        notice(f"error: {where}{error.strerror or error}. Check the path and the free space.")
        return COULD_NOT_RUN
    return status if isinstance(status, int) else 0


def _reader_has_gone() -> int:
    """Silence the flush at exit, which would fail again, and give the shell's status for it."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 141


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = run(sys.argv[1:])
        if sys.argv[1:2] == ["lint"] and status < COULD_NOT_RUN:
            # Lint runs on every save, and has closed all that it opened. Freeing each object
            # of a long draft would only add time.
            sys.stderr.flush()
            os._exit(status)
        sys.exit(status)
    except Exception as error:
        # Python would exit with 1, which here means that a gate failed.
        if os.environ.get("COPYDESK_DEBUG"):
            raise
        notice(
            f"error: a fault in copydesk ({type(error).__name__}: {error}). "
            "Run again with COPYDESK_DEBUG=1 for the details, and report it."
        )
        sys.exit(COULD_NOT_RUN)
    finally:
        gc.freeze()  # Spares the collection at shutdown.
