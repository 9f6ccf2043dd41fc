"""The arguments that several tools share, with the descriptions that an agent reads."""

from typing import Annotated, Any, Literal

from pydantic import Field

from copydesk import critic

LIMIT = 50

FilePath = Annotated[
    str | None, Field(description="A file, from the project's root. Give this or the text.")
]
Text = Annotated[str | None, Field(description="The text itself, in place of a path.")]
Format = Annotated[
    Literal["markdown", "mdx", "text", "rst", "html", "latex", "asciidoc"] | None,
    Field(description="By default a file's suffix decides, and a text is Markdown."),
]
VoiceName = Annotated[
    str | None, Field(description="A taught voice. By default, the one that the settings name.")
]
EvidenceOrPath = Annotated[
    str | dict[str, Any] | None,
    Field(
        description="The path of an evidence file, or the evidence itself: {question, sources: "
        "[{id, title, url or path}], quotes: [{source, topic, text}], gaps: [{text}]}."
    ),
]
Form = Annotated[critic.Form | None, Field(description="The kind of piece. It caps the snark.")]
Limit = Annotated[
    int, Field(ge=1, description="The most items in any list. `omitted` counts the rest.")
]
