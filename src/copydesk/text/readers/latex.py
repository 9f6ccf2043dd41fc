"""LaTeX. No macro is expanded: known commands show their prose, and unknown ones hide theirs."""

from __future__ import annotations

import re
import unicodedata

from copydesk.text.readers.builder import Builder
from copydesk.text.readers.includes import note_include
from copydesk.text.spans import BlockKind, MarkKind


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


_TOKEN = re.compile(
    r"(?P<comment>%[^\r\n]*|<!--.{0,500}?-->)"
    r"|(?P<paragraph>(?:\r\n?+|\n)[ \t]*+(?:\r\n?|\n))"
    r"|(?P<math>\$\$(?:\\[\s\S]|[^\\$])*+\$\$|\$(?:\\[\s\S]|[^\\$\n]|\n(?![ \t\r]*\n))++\$"
    r"|\\\((?:\\[^()]|[^\\])*+\\\)|\\\[(?:\\[^\[\]]|[^\\])*+\\\])"
    r"|\\(?:[vV]erb\*?|path|url|(?:lstinline|mint(?:inline)?)(?:\[[^\[\]\n]*\])?"
    r"(?:\{\w+\}(?=[|!+/]))?)(?P<fence>[^\w\s{\[%\\])(?P<verbatim>[^\n]{0,500}?)(?P=fence)"
    r"|\\(?P<accent>['`^\"~=.]|[cvuHrk](?=[{ ])) ?(?P<letter>\{\\?[a-zA-Z]\}|[a-zA-Z])"
    r"|\\(?P<command>[a-zA-Z@]+)\*?"
    r"|\\(?P<symbol>[\s\S])"
    r"|(?P<ligature>---?|``?|''|[~&{}])"
)
_BRACKET = re.compile(r"\\[\s\S]|%[^\n]*|[{}\[\]]")
# Spaces, comments and one line break may stand before an argument. A blank line may not.
_GAP = r"[ \t]*+(?:(?:%[^\r\n]*+)?(?:\r\n?+|\n)[ \t]*+(?:%[^\r\n]*+(?:\r\n?+|\n)[ \t]*+)*+)?"
_ARGUMENT = re.compile(_GAP + r"([{\[])")
_STYLED_GROUP = re.compile(
    r"\{\s*\\(?:bf|it|em|sc|sl|rm|sf|small|footnotesize|[lL]arge|\w\w(?:series|shape))\b"
)
_NAME = re.compile(_GAP + r"\\(?:[a-zA-Z@]+|.)")
_PARAMETERS = re.compile(r"(?:[^{}%\n]|%[^\n]*\n|\n(?![ \t\r]*\n)){0,200}+(?=\{)")
_LET = re.compile(r"(?:\s*=?\s*\\(?:[a-zA-Z@]+|.)){1,2}")
_BARE_FILE = re.compile(r"[ \t]+([\w./-]+)")
# “\iff” is an arrow, and a test that takes braces, such as “\ifthenelse”, has no “\fi”.
_CONDITIONAL = re.compile(
    r"%[^\r\n]*|\\newif\s*\\\w+|\\(?:(?P<if>if(?!f\b)[a-zA-Z@]*+(?!\{)|iffalse|iftrue)"
    r"|(?P<end>fi|else)(?![a-zA-Z@])|[\s\S])"
)
_OWN_CODE = re.compile(
    r"\\(?:lstnewenvironment|DefineVerbatimEnvironment|excludecomment|newtcblisting)\s*\{(\w+)\}"
)
_ACCENTS = dict(
    zip(
        "'`^\"~=.cvuHrk",
        "\u0301\u0300\u0302\u0308\u0303\u0304\u0307\u0327\u030c\u0306\u030b\u030a\u0328",
        strict=True,
    )
)
_SPELLINGS = {
    "---": "—",
    "--": "–",
    "``": "“",
    "''": "”",
    "`": "‘",
    "~": " ",
    "ldots": "…",
    "dots": "…",
    "textemdash": "—",
    "textendash": "–",
    "S": "§",
    "P": "¶",
    "LaTeX": "LaTeX",
    "TeX": "TeX",
    "ss": "ß",
    "ae": "æ",
    "oe": "œ",
    "o": "ø",
    "aa": "å",
    "pounds": "£",
    "euro": "€",
    "textdegree": "°",
    "copyright": "©",
    "textbackslash": "\\",
    **dict.fromkeys(("quad", "qquad", "newline", "linebreak", "space", "and"), " "),
}
_HEADINGS = {"title": 1, "part": 1, "chapter": 1, "section": 2, "frametitle": 2, "subsection": 3}
_HEADINGS |= {"subsubsection": 4, "paragraph": 5, "subparagraph": 6}
_ASIDES: dict[str, BlockKind] = {"caption": "caption", "footnote": "footnote", "thanks": "footnote"}
_ASIDES |= {"footnotetext": "footnote", "endnote": "footnote", "subcaption": "caption"}
_STYLES: dict[str, MarkKind] = {"textbf": "strong", "emph": "emphasis", "textit": "emphasis"}
# Commands whose last argument is prose, with the number of arguments before it.
_WRAPPERS = {"href": 1, "textcolor": 1, "colorbox": 1, "foreignlanguage": 1, "multicolumn": 2}
_WRAPPERS |= {"multirow": 2, "parbox": 1, "resizebox": 2, "scalebox": 1, "hyperref": 0}
_WRAPPERS |= {"hypertarget": 1, "hyperlink": 1, "raisebox": 1, "rotatebox": 1, "makebox": 0}
_WRAPPERS |= dict.fromkeys(
    _names("""textsc textsl textrm textsf textup textnormal text underline uline mbox hl added
    abstract centerline textsuperscript textsubscript enquote alert texorpdfstring textmd fbox
    MakeUppercase"""),
    0,
)
# Commands that take no argument, so a group after one is prose.
_SWITCHES = _names(
    """noindent indent centering maketitle tableofcontents newpage clearpage hline toprule midrule
    bottomrule small footnotesize scriptsize tiny large Large LARGE huge Huge normalsize bf it em tt
    rm sc bfseries itshape ttfamily smallskip medskip bigskip hfill vfill appendix protect xspace
    else fi iftrue relax makeatletter makeatother global long raggedright"""
)
_INPUTS = _names("input include subfile import subimport")
_ONE_ARGUMENT = _INPUTS - {"import", "subimport"} | _names(
    """label index vspace hspace bibliography bibliographystyle usepackage documentclass author date
    cline color todo nocite pagestyle thispagestyle ref eqref cref Cref autoref pageref url texttt
    includegraphics lstinputlisting cite citep citet"""
)
_DEFINITIONS = _names(
    """newcommand renewcommand providecommand DeclareRobustCommand DeclareMathOperator newlength
    NewDocumentCommand RenewDocumentCommand ProvideDocumentCommand newif setlength addtolength"""
)
_SILENT = (
    _DEFINITIONS
    | _INPUTS
    | _names(
        """label index vspace hspace bibliography bibliographystyle printbibliography usepackage
    documentclass newenvironment renewenvironment newtheorem setcounter author date cline cmidrule
    color todo nocite pagestyle thispagestyle"""
    )
)
_MATH = _names(
    """equation align alignat gather multline eqnarray math displaymath flalign split dmath empheq
    IEEEeqnarray mathpar tikzcd"""
)
_CODE = _names(
    """verbatim Verbatim lstlisting minted alltt comment tikzpicture picture algorithmic
    thebibliography filecontents BVerbatim LVerbatim spverbatim verbatimtab pycode luacode
    sageblock Sinput Soutput Highlighting tcblisting pspicture circuitikz asy CCSXML"""
)
_LISTS = ("itemize", "enumerate", "description")
_QUOTES = ("quote", "quotation", "verse", "displayquote")
_NO_ARGUMENTS = _names(
    """quote quotation verse document abstract center flushleft flushright theorem lemma proof
    definition corollary remark example"""
)
_TABLES = ("tabular", "tabularx", "longtable", "tabu")


def read(builder: Builder) -> None:
    _Reader(builder).read()


class _Reader:
    def __init__(self, builder: Builder) -> None:
        self.builder, self.source = builder, builder.source
        self.environments: list[str] = []
        self.groups: list[tuple[str, int, str]] = []
        """Each open brace: the command it belongs to, where that starts, and a link's target."""
        self.at = 0
        self.code = _CODE.union(_OWN_CODE.findall(self.source))
        self.balanced = True
        """False once an argument has been found unclosed, so that none is sought again."""

    def read(self) -> None:
        builder, source = self.builder, self.source
        if body := re.search(r"^[^%\n]*?\\begin\s*\{document\}", source, re.M):
            self.at = body.end()
            builder.mark("front-matter", 0, self.at, source[: self.at])
        self._read_to(len(source))

    def _read_to(self, end: int) -> None:
        while match := _TOKEN.search(self.source, self.at, end):
            self.builder.text(self.at, match.start())
            self.at = match.end()
            self._token(match)
        self.builder.text(self.at, end)

    def _token(self, match: re.Match[str]) -> None:
        builder, token = self.builder, match[0]
        if match["command"]:
            self._command(match["command"], match.start())
        elif match["comment"]:
            body = token.lstrip("% ").removeprefix("<!--").removesuffix("-->")
            builder.mark("comment", *match.span(), body.strip())
        elif match["paragraph"]:
            self._open()
        elif match["math"]:
            builder.opaque("math", *match.span(), token)
        elif match["fence"]:
            builder.opaque("code", *match.span(), match["verbatim"])
        elif match["accent"]:
            letter = match["letter"].strip("{}\\") + _ACCENTS[match["accent"]]
            builder.literal(unicodedata.normalize("NFC", letter), *match.span())
        elif token == "&" or (token == "\\\\" and self._inside(_TABLES)):
            self._open()
        elif symbol := match["symbol"]:
            if symbol not in "-/!@":
                builder.literal(symbol if symbol in "%&$#_{}" else " ", *match.span())
            if symbol == "\\" and self.source.startswith("[", self.at):
                self._argument()
        elif token == "{":
            self._push("", match.start())
        elif token == "}":
            self._pop()
        else:
            builder.literal(_SPELLINGS[token], *match.span())

    def _command(self, name: str, start: int) -> None:
        builder = self.builder
        if name in _SPELLINGS:
            builder.literal(_SPELLINGS[name], start, self.at)
        elif name == "begin":
            self._begin(self._argument() or "", start)
        elif name in _SWITCHES:
            if name.endswith("rule"):
                self._options()
        elif name in ("def", "gdef", "edef", "xdef", "let"):
            self._definition(name, start)
        elif name == "iffalse" or (name == "if" and self.source.startswith("0", self.at)):
            self._switched_off(start)
        elif name == "endinput":
            builder.mark("comment", start, len(self.source))
            self.at = len(self.source)
        elif name == "end":
            self._end(self._argument() or "")
        elif name == "par":
            self._open()
        elif name == "item":
            first = self.at + 1
            self._options()
            self._open()
            if self.at > first and self.environments[-1:] == ["description"]:
                self._term(first, self.at - 1)
        elif name in _HEADINGS or name in _ASIDES or name in _STYLES or name in _WRAPPERS:
            self._wrapper(name, start)
        else:
            self._hidden(name, start)

    def _term(self, start: int, end: int) -> None:
        """The words in the brackets of a description's “\\item[…]”."""
        if "\\item" not in self.source[start:end]:
            self.at = start
            self._read_to(end)
            self.at = max(self.at, end + 1)
            self._open()

    def _hidden(self, name: str, start: int) -> None:
        """A command whose arguments are not prose."""
        builder = self.builder
        if name in _DEFINITIONS and (defined := _NAME.match(self.source, self.at)):
            self.at = defined.end()
        arguments = self._arguments(1 if name in _ONE_ARGUMENT else None)
        last = arguments[-1] if arguments else ""
        if name in _INPUTS:
            if not arguments and (bare := _BARE_FILE.match(self.source, self.at)):
                self.at, arguments = bare.end(), [bare[1]]
            if arguments:
                note_include(
                    builder, "".join(arguments[-2:] if "import" in name else arguments[:1])
                )
        elif "cite" in name.lower() and name != "nocite":
            builder.opaque("citation", start, self.at, last)
        elif name == "includegraphics":
            builder.mark("image", start, self.at, last)
        elif name == "url":
            builder.opaque("url", start, self.at, last)
        elif name not in _SILENT:
            kind: MarkKind = "code" if name in ("texttt", "lstinline", "mintinline") else "template"
            builder.opaque(kind, start, self.at, self.source[start : self.at])

    def _definition(self, name: str, start: int) -> None:
        """TeX's own “\\def\\name#1{…}” and “\\let\\name\\other”."""
        if head := (_LET if name == "let" else _PARAMETERS).match(self.source, self.at):
            self.at = head.end()
            if name != "let":
                self._argument()
        self.builder.mark("template", start, self.at, self.source[start : self.at])

    def _switched_off(self, start: int) -> None:
        """Pass over what “\\iffalse” hides, as far as its “\\else” or “\\fi”."""
        depth = 0
        for part in _CONDITIONAL.finditer(self.source, self.at):
            if part["end"] and not depth:
                self.at = part.end()
                break
            depth += bool(part["if"]) - (part["end"] == "fi")
        else:
            self.builder.notices.append("\\fi is missing; the rest was not read.")
            self.at = len(self.source)
        self.builder.mark("comment", start, self.at, self.source[start : self.at])

    def _wrapper(self, name: str, start: int) -> None:
        while (option := _ARGUMENT.match(self.source, self.at)) and option[1] == "[":
            if self._argument() is None:
                break
        before = [self._argument() or "" for _ in range(_WRAPPERS.get(name, 0))]
        opening = _ARGUMENT.match(self.source, self.at)
        if opening and opening[1] == "{":
            self.at = opening.end()
            self._push(name, start, before[0] if name == "href" else "")
            if name in _HEADINGS or name in _ASIDES:
                self._open()
            elif name == "enquote":
                self.builder.literal("“", start, self.at)
            elif name.endswith("script"):
                self.builder.script("sup" if name == "textsuperscript" else "sub")

    def _push(self, name: str, start: int, target: str = "") -> None:
        self.groups.append((name, start, target))
        self.builder.check_depth(len(self.groups), start)

    def _pop(self) -> None:
        name, start, target = self.groups.pop() if self.groups else ("", 0, "")
        if name in _HEADINGS or name in _ASIDES:
            self._open()
        elif name in _STYLES or name == "href":
            self.builder.mark(_STYLES.get(name, "link"), start, self.at, target)
        elif name == "enquote":
            self.builder.literal("”", self.at - 1, self.at)
        elif name.endswith("script"):
            self.builder.script(None)
        elif name == "texorpdfstring":  # The second argument is the same text, for bookmarks.
            self._argument()

    def _begin(self, environment: str, start: int) -> None:
        name = environment.rstrip("*")
        if name in _MATH or name in self.code:
            closer = f"\\end{{{environment}}}"
            found = self.source.find(closer, self.at)
            if found < 0:
                self.builder.notices.append(f"{closer} is missing; the rest was not read.")
            self.at = found + len(closer) if found >= 0 else len(self.source)
            if name in _MATH:
                self.builder.opaque("math", start, self.at, self.source[start : self.at])
                return
            self.builder.mark("code", start, self.at, self.source[start : self.at])
        elif name == "frame" and not self._inside(("frame",)):
            self.environments.append(name)
            self._options()
            if self.source.startswith("{", self.at):
                self._wrapper("frametitle", start)
        else:
            self._arguments(0 if name in _NO_ARGUMENTS else None)
            self.environments.append(name)
            self.builder.check_depth(len(self.environments), start)
        self._open()

    def _end(self, environment: str) -> None:
        name = environment.rstrip("*")
        if name == "document":
            self.at = len(self.source)
        elif name in self.environments:
            while self.environments.pop() != name:
                pass
        self._open()

    def _open(self) -> None:
        kind: BlockKind = "cell" if self._inside(_TABLES) else "paragraph"
        level = sum(name in _LISTS for name in self.environments)
        if level:
            kind = "item"
        for name, _, _ in self.groups:
            if name in _HEADINGS or name in _ASIDES:
                kind, level = _ASIDES.get(name, "heading"), _HEADINGS.get(name, 0)
        self.builder.open(kind, level, quoted=self._inside(_QUOTES))

    def _inside(self, names: tuple[str, ...]) -> bool:
        return any(name in names for name in self.environments)

    def _options(self) -> None:
        while self.source.startswith("[", self.at) and self._argument() is not None:
            pass

    def _arguments(self, wanted: int | None) -> list[str]:
        """Pass over arguments. Past a gap, take no more than `wanted` in braces, if it is known."""
        found: list[str] = []
        braced = 0
        while opening := _ARGUMENT.match(self.source, self.at):
            before, apart = self.at, opening.start(1) > self.at
            if apart and wanted is not None and braced >= wanted:
                break
            if apart and wanted is None and _STYLED_GROUP.match(self.source, opening.start(1)):
                break
            if (argument := self._argument()) is None:
                break
            # Brackets after a space are the sentence's own, unless more arguments follow them.
            in_line = opening[0] != "[" and not opening[0][:-1].strip(" \t")
            if opening[1] == "[" and in_line and not _ARGUMENT.match(self.source, self.at):
                self.at = before
                break
            found.append(argument)
            braced += opening[1] == "{"
        return found

    def _argument(self) -> str | None:
        """Pass over one `{…}` or `[…]` and give its content."""
        opening = _ARGUMENT.match(self.source, self.at)
        if not opening or not self.balanced:
            return None
        braces = opening[1] == "{"
        depth = 0
        # An option is short. Without a bound, a stray “[” would swallow the page.
        stop = len(self.source) if braces else opening.end() + 500
        # In a URL a per cent sign starts no comment.
        in_url = self.source.endswith(("\\url", "\\href", "\\lstinline"), 0, self.at)
        position = opening.end()
        while part := _BRACKET.search(self.source, position, stop):
            position = part.start() + 1 if in_url and part[0].startswith("%") else part.end()
            if depth == 0 and part[0] == ("}" if braces else "]"):
                self.at = part.end()
                return self.source[opening.end() : part.start()]
            depth += (part[0] == "{") - (part[0] == "}")
        self.balanced = not braces
        return None
