from .html import (
    STYLESHEET as STYLESHEET,
    Child as Child,
    Html as Html,
    el as el,
    join as join,
    whole as whole,
)
from .parts import (
    Highlight as Highlight,
    badge as badge,
    details as details,
    highlighted as highlighted,
    inline_diff as inline_diff,
    line_diff as line_diff,
    masthead as masthead,
    meter as meter,
    section as section,
    side_by_side as side_by_side,
    table as table,
    tile as tile,
    tiles as tiles,
)
from .plots import (
    Estimate as Estimate,
    Series as Series,
    bar_plot as bar_plot,
    interval_plot as interval_plot,
    line_plot as line_plot,
)
from .status import Tone as Tone
