"""Small SVG plots that follow the page's light or dark scheme and need no script."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from copydesk.page.html import Child, Html, el

_WIDTH, _LEFT, _RIGHT, _TOP = 520, 46, 20, 14


class Series(NamedTuple):
    name: str
    values: Sequence[float | None]
    """One for each label; None leaves a gap."""


class Estimate(NamedTuple):
    label: str
    value: float
    low: float
    high: float


class _Axis:
    """A scale from round numbers to pixels."""

    def __init__(self, values: Sequence[float], first: float, last: float) -> None:
        low, high = min(values, default=0), max(values, default=1)
        if math.isclose(low, high):
            low, high = (0, 1) if low == 0 else (low - abs(low) / 10, high + abs(high) / 10)
        rough = (high - low) / 5
        power = math.pow(10, math.floor(math.log10(rough)))
        step = next(power * size for size in (1, 2, 5, 10) if power * size >= rough)
        steps = range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)
        self.ticks = [round(index * step, 10) for index in steps]
        self.first, self.last = first, last

    def __call__(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(self.first + share * (self.last - self.first), 1)


def line_plot(
    title: str,
    labels: Sequence[str],
    series: Sequence[Series],
    *,
    include: Sequence[float] = (),
    percent: bool = False,
) -> Html:
    """Up to four series over ordered labels. The scale takes in `include`, such as (0, 10)."""
    y, xs, frame = _frame(labels, series, include, percent)
    drawn: list[Child] = []
    for number, (name, values) in enumerate(series):
        known = [(x, v, at) for x, v, at in zip(xs, values, labels, strict=True) if v is not None]
        line = el("polyline", points=" ".join(f"{x},{y(value)}" for x, value, _ in known))
        dots = (
            el("circle", el("title", f"{name}, {at}: {_figure(v, percent)}"), cx=x, cy=y(v), r=3.5)
            for x, v, at in known
        )
        drawn.append(el("g", line, dots, class_=f"series s{number}"))
    return _figure_of(title, 230, [frame, drawn], series, "line")


def bar_plot(
    title: str, labels: Sequence[str], series: Sequence[Series], *, percent: bool = False
) -> Html:
    """Up to four series of bars side by side: the first solid, the second in outline."""
    y, xs, frame = _frame(labels, series, (0,), percent)
    width = min(36, (_WIDTH - _LEFT - _RIGHT) / max(1, len(labels)) * 0.76 / max(1, len(series)))
    drawn = [
        el(
            "rect",
            el("title", f"{name}, {label}: {_figure(value, percent)}"),
            x=round(x + (number - len(series) / 2) * width + 1, 1),
            y=min(y(value), y(0)),
            width=round(max(1, width - 2), 1),
            height=round(abs(y(0) - y(value)), 1),
            class_=f"bar s{number}",
        )
        for number, (name, values) in enumerate(series)
        for x, value, label in zip(xs, values, labels, strict=True)
        if value
    ]
    return _figure_of(title, 230, [frame, drawn], series, "bar")


def interval_plot(
    title: str,
    estimates: Sequence[Estimate],
    *,
    reference: tuple[str, float] | None = None,
    percent: bool = False,
) -> Html:
    """A dot and its interval for each row, against a named line such as a threshold."""
    ends = [0, *(end for each in estimates for end in (each.low, each.high))]
    x = _Axis([*ends, reference[1]] if reference else ends, _RIGHT, _WIDTH - _RIGHT)
    top, bottom = 22, 30 + 42 * len(estimates)
    drawn: list[Child] = []
    for tick in x.ticks:
        drawn.append(el("line", x1=x(tick), x2=x(tick), y1=top, y2=bottom, class_="grid"))
        drawn.append(_text(_figure(tick, percent), x(tick), bottom + 17, "middle"))
    if reference:
        at = x(reference[1])
        drawn.append(el("line", x1=at, x2=at, y1=top - 4, y2=bottom, class_="reference"))
        named = f"{reference[0]} {_figure(reference[1], percent)}"
        drawn.append(_text(named, at, top - 9, "start" if at < _WIDTH / 2 else "end"))
    for row, (label, value, low, high) in enumerate(estimates):
        y = top + 34 + 42 * row
        value_text, low_text, high_text = (_figure(v, percent) for v in (value, low, high))
        caption = f"{label}: {value_text} ({low_text} to {high_text})"
        drawn.append(el("text", caption, x=_RIGHT + 4, y=y - 11, class_="label"))
        whisker = el("polyline", points=f"{x(low)},{y} {x(high)},{y}")
        drawn.append(el("g", whisker, el("circle", cx=x(value), cy=y, r=4.5), class_="series s0"))
    return _figure_of(title, bottom + 24, drawn, (), "line")


def _frame(
    labels: Sequence[str], series: Sequence[Series], include: Sequence[float], percent: bool
) -> tuple[_Axis, list[float], Child]:
    values = [value for each in series for value in each.values if value is not None]
    y = _Axis([*values, *include], 202, _TOP)
    slot = (_WIDTH - _LEFT - _RIGHT) / max(1, len(labels))
    xs = [round(_LEFT + slot * (index + 0.5), 1) for index in range(len(labels))]
    drawn: list[Child] = []
    for tick in y.ticks:
        drawn.append(
            el("line", x1=_LEFT, x2=_WIDTH - _RIGHT, y1=y(tick), y2=y(tick), class_="grid")
        )
        drawn.append(_text(_figure(tick, percent), _LEFT - 7, y(tick) + 4, "end"))
    every = math.ceil((7 * max(map(len, labels), default=1) + 8) / slot)
    drawn += (
        _text(name, x, 221, "middle") for x, name in list(zip(xs, labels, strict=True))[::every]
    )
    return y, xs, drawn


def _text(words: str, x: float, y: float, anchor: str) -> Html:
    return el("text", words, x=x, y=round(y, 1), text_anchor=anchor)


def _figure(value: float, percent: bool) -> str:
    return f"{round(value * 100, 1):g}%" if percent else f"{round(value, 3):g}"


def _figure_of(title: str, height: int, drawn: Child, series: Sequence[Series], kind: str) -> Html:
    def key(number: int) -> Html:
        if kind == "bar":
            sample = el("rect", x=6, y=1, width=14, height=10, class_=f"bar s{number}")
        else:
            sample = el("g", el("polyline", points="0,6 26,6"), class_=f"series s{number}")
        return el("svg", sample, viewBox="0 0 26 12", aria_hidden="true")

    legend = (el("span", key(number), each.name) for number, each in enumerate(series))
    return el(
        "figure",
        el("figcaption", title),
        el("svg", drawn, viewBox=f"0 0 {_WIDTH} {height}", role="img", aria_label=title),
        el("p", legend, class_="legend") if len(series) > 1 else None,
        class_="plot",
    )
