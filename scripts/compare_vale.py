"""Run the same Vale styles through Vale and copydesk: how far the findings agree, and the speed.

    python scripts/compare_vale.py STYLES_PATH DOCS [--vale PROGRAM] [--show RULE]

A finding agrees when both tools report its rule at the same line of the same file.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path


def timed(*command: str | Path) -> tuple[dict, float]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    ran = subprocess.run(command, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if ran.returncode not in (0, 1):
        sys.exit(ran.stderr)
    return json.loads(ran.stdout), sum(after[:2]) - sum(before[:2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("styles", type=Path)
    parser.add_argument("docs", type=Path)
    parser.add_argument("--vale", default="vale")
    parser.add_argument("--show", default="-", help="list where the tools differ on these rules")
    given = parser.parse_args()
    names = sorted(each.name for each in given.styles.iterdir() if any(each.glob("*.yml")))
    files = sorted(given.docs.resolve().rglob("*.md"))
    with tempfile.NamedTemporaryFile("w", suffix=".ini") as config:
        config.write(f"StylesPath = {given.styles.resolve()}\nMinAlertLevel = suggestion\n")
        config.write(f"[*.md]\nBasedOnStyles = {', '.join(names)}\n")
        config.flush()
        alerts, theirs = timed(given.vale, "--config", config.name, "--output=JSON", *files)
    lint = sys.executable, "-m", "copydesk", "lint", "--no-cache", "--json", "--rules", given.styles
    report, ours = timed(*lint, *files)
    skipped = " ".join(report.get("notices", ()))
    vale = Counter((a["Check"], path, a["Line"]) for path, each in alerts.items() for a in each)
    left_out = Counter({key: n for key, n in vale.items() if f"{key[0]} (" in skipped})
    vale -= left_out
    mine = Counter(
        (finding["rule"], file["path"], finding["line"])
        for file in report["files"]
        for finding in file["findings"]
        if finding["rule"].partition(".")[0] in names
    )
    both = (vale & mine).total()
    print(f"{len(files)} files, {sum(file['words'] for file in report['files']):,} words")
    print(f"CPU seconds: Vale {theirs:.1f}, copydesk {ours:.1f} (with its own rules too)")
    print(f"{skipped} They gave {left_out.total()} of Vale's findings.")
    print(f"Both report {both:,}: {both / vale.total():.1%} of Vale's {vale.total():,} others,")
    print(f"and {both / mine.total():.1%} of copydesk's {mine.total():,}.")
    for title, only in (("Vale", vale - mine), ("copydesk", mine - vale)):
        print(f"Only {title}:", Counter(rule for rule, *_ in only.elements()).most_common(12))
        for rule, path, line in [key for key in only if given.show in key[0]][:12]:
            print(f"  {rule} {Path(path).read_text().splitlines()[line - 1][:160]}")


if __name__ == "__main__":
    main()
