"""A small folder of sources, and scripts for the judge that checks claims against it."""

import html
import re
from pathlib import Path

from copydesk import claims, text
from copydesk.sources import open_index

AUDIT = """---
title: Harwick transit audit
author: Ann Okafor and Bo Lindqvist
date: 2025-02-03
url: https://harwick.example/reports/transit
doi: 10.5555/harwick.17
---

## Ridership

Night ridership rose 18% to 41,200 trips a month. Daytime ridership did not change.

## Reliability

Night buses ran on time on 87% of trips. Delays were caused by roadworks on Quay Street.

## Staff

The depot employs 140 drivers and 35 mechanics. Drivers can swap shifts without a manager.

## Stops

Half of the night stops were relit in the spring. Better lighting may explain the fall in assaults.
"""
SURVEY = """# What night passengers told us

By Chidi Müller, 2024

Volunteers questioned 640 night bus passengers at the docks. The union will hold its picnic in June.

About 55% of passengers were travelling to or from work.
"""


def library(root=Path()):
    folder = root / "papers"
    folder.mkdir(exist_ok=True)
    (folder / "audit-2025.md").write_text(AUDIT, encoding="utf-8")
    (folder / "union survey.md").write_text(SURVEY, encoding="utf-8")
    return folder


def check(report, form="markdown", judge=None):
    document = text.parse(report, form) if isinstance(report, str) else report
    return claims.check_report(document, open_index(library()), judge=judge)


def ruling(verdict, *quotes, searches=(), reason="The source settles it."):
    """Gives each claim of a request this one answer."""
    answer = {"quotes": quotes, "reason": reason, "verdict": verdict, "searches": searches}

    def script(asked):
        return {"verdicts": [{"claim": number, **answer} for number in claims_in(asked)]}

    return script


def claims_in(asked):
    found = re.findall(r'<claim number="(\d+)"[^>]*>\n(.*?)\n</claim>', asked.prompt, re.S)
    return {int(number): html.unescape(claim) for number, claim in found}
