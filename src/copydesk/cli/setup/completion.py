"""`copydesk completion`: the script that completes commands and flags in a shell."""

from __future__ import annotations

import click
from click.shell_completion import get_completion_class

from copydesk.cli.output import emit_text


@click.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"], case_sensitive=False))
@click.pass_context
def command(context: click.Context, shell: str) -> None:
    """Print the completion script for a shell.

    \b
    bash, in ~/.bashrc:  eval "$(copydesk completion bash)"
    zsh, in ~/.zshrc:    eval "$(copydesk completion zsh)"
    fish:                copydesk completion fish | source
    """
    kind = get_completion_class(shell)
    assert kind is not None
    emit_text(kind(context.find_root().command, {}, "copydesk", "_COPYDESK_COMPLETE").source())
