"""Small Word files from XML, and a rejection of copydesk's changes that shares none of its code."""

import io
import re
import zipfile
from xml.sax.saxutils import escape

from lxml import etree

from copydesk import text

MAIN = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
W = f"{{{MAIN}}}"
NAMESPACES = (
    f'xmlns:w="{MAIN}" xmlns:r="{RELATIONS}" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" '
    'xmlns:dgm="http://schemas.openxmlformats.org/drawingml/2006/diagram"'
)
ANN = 'w:id="900" w:author="Ann" w:date="2024-01-01T00:00:00Z"'
NOTE_MARK = '<w:r><w:footnoteReference w:id="2"/></w:r>'
PICTURE = "<w:r><w:drawing/></w:r>"


def r(words, font=""):
    return f'<w:r><w:rPr>{font}</w:rPr><w:t xml:space="preserve">{escape(words)}</w:t></w:r>'


def p(*content, style="", settings=""):
    named = f'<w:pStyle w:val="{style}"/>' * bool(style)
    runs = "".join(each if each.startswith("<w:") or "</" in each else r(each) for each in content)
    return f"<w:p><w:pPr>{named}{settings}</w:pPr>{runs}</w:p>"


def field(code, result):
    begin, separate, end = (
        f'<w:r><w:fldChar w:fldCharType="{step}"/></w:r>' for step in ("begin", "separate", "end")
    )
    return f"{begin}<w:r><w:instrText>{code}</w:instrText></w:r>{separate}{r(result)}{end}"


def table(*rows):
    cells = ("".join(f"<w:tc>{p(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def word(*blocks, note="", styles="", numbering=""):
    """A Document of these blocks. `note` is the text of the footnote that NOTE_MARK points to."""
    package = "http://schemas.openxmlformats.org/package/2006"
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{package}/content-types"><Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default '
        'Extension="xml" ContentType="application/vnd.openxmlformats-officedocument.'
        'wordprocessingml.document.main+xml"/></Types>',
        "_rels/.rels": f'<Relationships xmlns="{package}/relationships"><Relationship Id="a" '
        f'Type="{RELATIONS}/officeDocument" Target="word/document.xml"/></Relationships>',
        "word/document.xml": f"<w:document {NAMESPACES}><w:body>{''.join(blocks)}</w:body>"
        "</w:document>",
        "word/styles.xml": f"<w:styles {NAMESPACES}>{styles}</w:styles>",
    }
    if numbering:
        parts["word/numbering.xml"] = f"<w:numbering {NAMESPACES}>{numbering}</w:numbering>"
    if note:
        body = f'<w:footnote w:id="2">{p("<w:r><w:footnoteRef/></w:r>", note)}</w:footnote>'
        parts["word/footnotes.xml"] = f"<w:footnotes {NAMESPACES}>{body}</w:footnotes>"
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return text.from_bytes(saved.getvalue(), "docx")


def part(data, name="document"):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return etree.fromstring(archive.read(f"word/{name}.xml"))


def rejected(data):
    """Each character, object and paragraph mark with its formatting, without copydesk's changes."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = [n for n in archive.namelist() if re.fullmatch(r"word/(document|\w+notes)\.xml", n)]
        roots = [etree.fromstring(archive.read(name)) for name in sorted(names)]
    for root in roots:
        for mark in list(root.iter(f"{W}footnoteReference", f"{W}endnoteReference")):
            number = mark.attrib.pop(f"{W}id")
            if _ours(next(mark.iterancestors(f"{W}ins"), None)):  # Word removes its note with it.
                notes = (n for each in roots for n in each.findall(mark.tag[: -len("Reference")]))
                [note] = (each for each in notes if each.get(f"{W}id") == number)
                note.getparent().remove(note)
    return [each for root in roots for each in _content(root, ())]


def _ours(node):
    return node is not None and node.get(f"{W}author") == "copydesk"


def _settings(properties):
    if properties is None:
        return ()
    if _ours(change := properties.find(f"{properties.tag}Change")):
        properties = change[0]
    nodes = (n for each in properties if each.tag != f"{W}rPr" for n in each.iter())
    return tuple(
        (etree.QName(n).localname, *sorted(v for k, v in n.attrib.items() if k != f"{W}id"))
        for n in nodes
    )


def _content(parent, context):
    for node in parent.iterchildren("{*}*"):
        tag = etree.QName(node).localname
        if (
            tag in ("pPr", "rPr", "Fallback")
            or tag.startswith("comment")
            or (tag == "ins" and _ours(node))
        ):
            continue
        if tag in ("t", "delText", "instrText", "delInstrText"):
            yield from ((character, context) for character in node.text or "")
        elif tag == "r":
            yield from _content(node, (*context, _settings(node.find(f"{W}rPr"))))
        elif tag == "p":
            yield from _content(node, ())
            if not _ours(node.find(f"{W}pPr/{W}rPr/{W}ins")):
                yield "¶", _settings(node.find(f"{W}pPr"))
        elif tag == "del" and _ours(node):
            yield from _content(node, context)
        elif len(node):
            yield from _content(node, (*context, tag, node.get(f"{W}author")))
        else:
            yield tag, sorted(node.attrib.values())
