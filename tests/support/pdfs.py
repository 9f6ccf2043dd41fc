"""The smallest PDFs that PDFium reads."""

from pathlib import Path


def column(lines, x=50, y=750, size=11, bold=False):
    """Lines downward from a point. In a line, “^3^” is raised and small."""
    font = "/B" if bold else "/F"
    drawn = []
    for line in lines:
        for at, piece in enumerate(line.replace("(", r"\(").replace(")", r"\)").split("^")):
            scale, rise = (0.65, size * 0.35) if at % 2 else (1, 0)
            drawn.append(f"{font} {size * scale} Tf {rise} Ts ({piece}) Tj")
        drawn.append("T*")
    return f"BT {size * 1.25} TL {x} {y} Td {' '.join(drawn)} ET\n"


def save_pdf(path, *pages, **metadata):
    """Each page is a list of lines, or some `column`s added together."""
    kids = " ".join(f"{6 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold>>",
        f"<<{''.join(f'/{key}({value})' for key, value in metadata.items())}>>",
    ]
    for n, page in enumerate(pages):
        stream = page if isinstance(page, str) else column(page)
        objects += [
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R/B 4 0 R>>>>"
            f"/Contents {7 + 2 * n} 0 R>>",
            f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        ]
    body = "".join(f"{n} 0 obj\n{each}\nendobj\n" for n, each in enumerate(objects, 1))
    Path(path).write_text(f"%PDF-1.4\n{body}trailer<</Root 1 0 R/Info 5 0 R>>\n%%EOF\n")
