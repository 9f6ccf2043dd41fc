"""Scripts for the writer of the rewriting engine."""

import re

from support.facts_judge import no_change
from support.models import inside


def is_repair(asked):
    return '<passage number="1">\n<draft>' in asked.prompt


def rewritten(asked, rewrite):
    """The reply of a writer that applies `rewrite` to the draft, or to each passage to repair."""
    if not is_repair(asked):
        return rewrite(inside("draft", asked.prompt))
    passages = re.findall(r'<passage number="(\d+)">\n<draft>\n(.*?)\n</draft>', asked.prompt, re.S)
    return "\n".join(f'<passage number="{n}">{rewrite(old)}</passage>' for n, old in passages)


def editor(rewrite, repair=None, judge=no_change):
    """A model that writes, repairs and judges."""

    def script(asked):
        if asked.schema:
            return judge(asked)
        return rewritten(asked, repair if repair and is_repair(asked) else rewrite)

    return script
