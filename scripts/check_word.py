"""Check the Word writer on real files, with pandoc and LibreOffice as the judges.

    python scripts/check_word.py FOLDER --out SCRATCH [--seed N] [--no-office]

Each .docx in FOLDER gets mechanical edits of every kind, once as typed edits and once through the
Markdown view, and comments. A file passes if, both times:

- pandoc, rejecting, gives the draft's text, and accepting gives the clean copy's;
- the tracked and the clean copy both read as the edits asked;
- this script's own rejection gives back each character's and each paragraph's formatting;
- no picture, field, note mark, bookmark or comment is lost; and LibreOffice converts it.
"""

import argparse
import io
import random
import re
import subprocess
import sys
import zipfile
from collections import Counter
from pathlib import Path

from lxml import etree

from copydesk import text
from copydesk.text import Edit, Span
from copydesk.text.word.changes import CannotEdit, Note
from copydesk.text.word.view import View
from copydesk.text.word.writer import write

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.word import rejected

MOST_EDITS = 60
KEPT = "drawing pict fldChar footnoteReference bookmarkStart commentReference tbl sectPr oMath"


def typed_edits(document, rng):
    lines = document.source.split("\n")
    places = range(0, len(lines) - 1 or 1, 2)
    # pandoc drops both sides of a tracked change in a paragraph of code, so it cannot judge one.
    code = {mark.span.start for mark in document.marks if mark.kind == "code"}
    places = [n for n in places if not code & set(document.line_starts[n : n + 2])]
    for n in sorted(rng.sample(places, min(MOST_EDITS, len(places)))):
        start, line = document.line_starts[n], lines[n]
        end = start + len(line)
        words = [Span(start + m.start(), start + m.end()) for m in re.finditer(r"\w+", line)]
        if not words:
            yield Edit(Span(end, end), "Filled in")
            continue
        at = rng.randrange(len(words))
        word, later = words[at], words[min(at + rng.randrange(9), len(words) - 1)]
        after = min(end + 1, len(document.source))
        yield rng.choice(
            [
                Edit(word, "swapped"),
                Edit(word, document.quote(word).upper()),
                Edit(Span(word.start, later.end), "a new phrase & <more>"),
                Edit(Span(word.start, later.start), ""),
                Edit(Span(word.start, word.start), "added "),
                Edit(Span(end, end), " One more sentence."),
                Edit(Span(word.start, word.start), "\n"),
                Edit(Span(end, end), "\nA new paragraph.\nAnd another."),
                Edit(Span(end, after), " "),
                Edit(Span(start, after), ""),
            ]
        )


def rewrites(view, rng):
    """Pairs of a span of the view and new Markdown for it."""

    def reworded(markdown):
        return re.sub(
            r"!?\[(?:\\.|[^\]\\])*\]\((?:<.*?>|\S*)\)|(`+).*?\1|(?<= )([a-z]{4,})(?= )",
            lambda m: "reworded" if m[2] and rng.random() < 0.15 else m[0],
            markdown,
        )

    places = range(0, len(view.blocks), 3)
    for n in sorted(rng.sample(places, min(MOST_EDITS, len(places)))):
        block, following = view.blocks[n], view.blocks[min(n + 1, len(view.blocks) - 1)]
        old, both = block.markdown, Span(block.at.start, following.at.end)
        bare = re.sub(r"^ *(?:#+|-|1\.|>) ", "", old)
        choices = [(block.at, reworded(old))]
        if not block.editable:
            continue
        if block.kind not in ("table", "note"):
            choices += [
                (block.at, bare.replace("**", "")),
                (block.at, f"{old}\n\nA **new** paragraph."),
                (block.at, f"## A new heading\n\n{old}\n\n- One\n- Two"),
                (block.at, re.sub(r"(?<=[a-z]\.) (?=[A-Z][a-z]+ [a-z])", "\n\n", old, count=1)),
                (block.at, f"{rng.choice(['-', '1.', '>', '###'])} {bare}"),
                (block.at, ""),
            ]
            if following is not block and following.kind in ("paragraph", "item", "numbered"):
                rest = re.sub(r"^ *(?:-|1\.) ", "", following.markdown)
                choices += [(both, reworded(f"{bare} {rest}")), (both, f"{rest}\n\n{bare}")]
            sentences = re.split(r"(?<=[a-z)]\.) (?=[A-Z][a-z]+ [a-z])", bare)
            if not re.search(r"[*<]|\[[^]]*\. ", bare):
                choices += [(block.at, " ".join(reversed(sentences)))] * 2
        yield rng.choice(choices)


def pandoc(data, changes):
    command = ["pandoc", "-f", "docx", "-t", "html", "--mathml", f"--track-changes={changes}"]
    # A first paragraph stops pandoc from taking a title out of the text as metadata.
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(saved := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            opening = rb"<w:body><w:p><w:r><w:t>Start</w:t></w:r></w:p>"
            new.writestr(name, old.read(name).replace(b"<w:body>", opening))
    run = subprocess.run(command, input=saved.getvalue(), capture_output=True, check=False)
    if run.returncode:
        return None
    # Characters only: pandoc does not join paragraphs in lists and headings as Word does.
    return re.sub(r"<[^>]*>|\s", "", run.stdout.decode())


def count_kept(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        root = etree.fromstring(archive.read("word/document.xml"))
    return Counter(node.tag for node in root.iter(*(f"{{*}}{tag}" for tag in KEPT.split())))


def differs(name, wanted, got):
    if wanted == got:
        return []
    if wanted is None or got is None:
        return [f"{name}: unreadable"]
    pairs = enumerate(zip(wanted, got, strict=False))
    at = next((n for n, (a, b) in pairs if a != b), min(len(wanted), len(got)))
    near = slice(max(0, at - 30), at + 40) if isinstance(wanted, str) else slice(at, at + 1)
    return [f"{name}: wanted {wanted[near]!r:.400}, got {got[near]!r:.400}"]


def letters(markdown):
    """What a view says, without the markup whose spelling may vary."""
    body, *notes = re.split(r"(?m)^\[\^\d+\]: ", markdown)
    markdown = body + "".join(sorted(each.strip() for each in notes))
    bare = re.sub(r"</?[bi]>|<br>|#(?:field|object)-\d+|\[\^\d+\]|(?m:^ *1\. )", "", markdown)
    return re.sub(r"[\W_]", "", bare)


def check(path, out, rng, tally):
    draft = text.read(path)
    view, changes = View(draft), {}
    for at, new in rewrites(view, rng):
        try:
            changes[view.rewrite(at, new)] = Edit(at, new)
        except CannotEdit as error:
            tally[f"refused: {re.sub(r'^.*?paragraph [0-9]+ ', '', str(error))[:14]}"] += 1
    rounds = {"typed": {edit: edit for edit in typed_edits(draft, rng)}, "view": changes}
    spans = [draft.span_of(each) for each in rng.sample(draft.sentences, len(draft.sentences))[:8]]
    notes = [Note(span, "A note <&>.\nIts second line.") for span in spans]
    original = pandoc(draft.package, "reject")
    for name, wanted in rounds.items():
        tracked, refused = write(draft, wanted, notes)
        clean = write(draft, wanted, tracked=False).data
        (out / f"{path.stem}.{name}.docx").write_bytes(tracked)
        made = [edit for key, edit in wanted.items() if key not in {r.change for r in refused}]
        tally["edits made"] += len(made)
        tally.update(
            f"refused: {re.split(r'”[)] |paragraph [0-9]+ (?![(])', r.reason)[-1][:40]}"
            for r in refused
        )
        faults = differs("own rejection", rejected(draft.package), rejected(tracked))
        if original is not None:
            faults += differs("pandoc reject", original, pandoc(tracked, "reject"))
            faults += differs("pandoc accept", pandoc(clean, "accept"), pandoc(tracked, "accept"))
        tally["rounds that pandoc could not judge"] += original is None
        for label, data in (("tracked", tracked), ("clean", clean)):
            result = text.from_bytes(data, "docx")
            if name == "typed":
                # A removed paragraph takes its notes, and a cell's only paragraph is left empty.
                asked = text.apply_edits(draft, made).source
                gone = count_kept(draft.package) - count_kept(clean)
                size = draft.source.count("\n") if not any("footnote" in t for t in gone) else 0
                want, got = (re.sub("\n+", "\n", s).strip("\n") for s in (asked, result.source))
                if not size:
                    stop = min(
                        (result.span_of(b).start for b in result.blocks if b.kind == "footnote"),
                        default=len(result.source),
                    )
                    got = re.sub("\n+", "\n", result.source[:stop]).strip()
                    want = want.strip()[: len(got)]
                faults += differs(f"{label} text", want, got)
            else:
                asked = view.markdown
                for span, new in sorted(made, reverse=True):
                    asked = asked[: span.start] + new + asked[span.end :]
                faults += differs(f"{label} text", letters(asked), letters(View(result).markdown))
        if lost := count_kept(draft.package) - count_kept(tracked):
            faults.append(f"lost {dict(lost)}")
        yield from (f"{name}: {fault}" for fault in faults)


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-office", action="store_true")
    options = parser.parse_args()
    options.out.mkdir(parents=True)
    paths, tally, failed = sorted(options.folder.glob("*.docx")), Counter(), set()
    for path in paths:
        try:
            faults = list(
                check(path, options.out, random.Random(f"{options.seed}{path.name}"), tally)
            )
        except Exception as error:
            faults = [f"crashed: {error!r:.200}"]
        for fault in faults:
            failed.add(path.stem)
            print(f"{path.name}: {fault}", flush=True)
    written, profile = sorted(options.out.glob("*.docx")), (options.out / "profile").resolve()
    if written and not options.no_office:
        office = ["soffice", f"-env:UserInstallation={profile.as_uri()}", "--headless"]
        convert = ["--convert-to", "odt", "--outdir", options.out]
        subprocess.run([*office, *convert, *written], capture_output=True, check=False)
        for path in (each for each in written if not each.with_suffix(".odt").exists()):
            failed.add(Path(path.stem).stem)
            print(f"{path.name}: LibreOffice did not open it")
    for label, number in sorted(tally.items()):
        print(f"{number:6} {label}")
    print(f"{len(paths) - len(failed)} of {len(paths)} files passed")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
