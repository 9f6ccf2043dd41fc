"""`copydesk doctor`: what is installed, configured and reachable."""

from __future__ import annotations

import click

from copydesk import onboarding
from copydesk.cli.options import json_option
from copydesk.cli.output import DONE, GATE_FAILED, emit_json, show
from copydesk.models import ModelOptions
from copydesk.page.blocks import Badge, Table


@click.command("doctor")
@click.option("--model", metavar="PROVIDER:NAME", help="Look at this model too.")
@click.option("--endpoint", metavar="URL", help="Its server.")
@json_option
def command(model: str | None, endpoint: str | None, as_json: bool) -> int:
    """Show what is installed, configured and reachable. Exit 1 if something is broken."""
    diagnosis = onboarding.doctor(ModelOptions(model=model, endpoint=endpoint))
    if as_json:
        emit_json(diagnosis.to_json())
    else:
        show(Table([""] * 3, ((name, Badge(status), why) for name, status, why in diagnosis.items)))
    return DONE if diagnosis.passed else GATE_FAILED
