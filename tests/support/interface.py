"""The public interface, a line for each thing that a program can depend on."""

import asyncio
import dataclasses
import inspect
import pkgutil
import re
from functools import cached_property
from importlib import import_module
from itertools import takewhile
from pathlib import Path

import click

import copydesk
from copydesk.cli.root import root
from copydesk.mcp.server import Server
from copydesk.store import Project
from copydesk.web.app import create_app

SNAPSHOT = Path(__file__).parents[1] / "promises" / "interface.txt"
_MEMBERS = (property, cached_property)


def describe():
    return "".join(f"{line}\n" for line in (*_library(), *_commands(root, "copydesk"), *_servers()))


def broken(recorded, current):
    """The recorded lines whose callers would fail against the current ones."""
    now = dict(map(_parsed, current.splitlines()))
    return [
        line
        for line in recorded.splitlines()
        for name, old in [_parsed(line)]
        if name not in now or not _accepts(name, old, now[name])
    ]


def _parsed(line):
    if line.startswith("copydesk"):
        name = re.match(r"copydesk( [a-z][\w-]*)*", line)[0]
        return name, re.split(r"[ |]", line[len(name) :])[1:]
    name, _, arguments = line.rstrip(")").partition("(")
    return name, arguments.split(", ") if arguments else []


def _accepts(name, old, new):
    """Whether every call that fits the old arguments fits the new."""
    loosened = {*new, *(each.rstrip("=?") for each in new)}
    added = [each for each in new if each not in old and each.rstrip("=?") not in old]
    optional = all(each[-1] in "=?" or each[0] in "-*" for each in added)
    if name.startswith(("copydesk", "mcp ")):
        return optional and loosened.issuperset(old)
    was, now = ([each.rstrip("=") for each in takewhile("*".__ne__, side)] for side in (old, new))
    return optional and loosened.issuperset(old) and now[: len(was)] == was


def _library():
    for part in pkgutil.iter_modules(copydesk.__path__):
        if part.name in ("__main__", "cli"):
            continue
        module = import_module(f"copydesk.{part.name}")
        for name in sorted(getattr(module, "__all__", None) or _defined_in(module)):
            value, path = getattr(module, name), f"{part.name}.{name}"
            if inspect.isclass(value):
                yield from _class(path, value)
            else:
                yield path + (
                    _arguments(value) if inspect.isfunction(inspect.unwrap(value)) else ""
                )


def _defined_in(module):
    own = (n for n, v in vars(module).items() if getattr(v, "__module__", "") == module.__name__)
    return [name for name in own if not name.startswith("_")]


def _class(path, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("copydesk")]
    built = any("__init__" in vars(base) or "__new__" in vars(base) for base in ours)
    yield path + (_arguments(kind) if built else "")
    members = {name: each for base in reversed(ours) for name, each in vars(base).items()}
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    shown = [field.name for field in fields if not field.init]
    for name, member in sorted(members.items()):
        if isinstance(member, _MEMBERS):
            shown.append(name)
        elif inspect.isfunction(getattr(member, "__func__", member)):
            shown.append(name + _arguments(getattr(kind, name)))
    yield from (f"{path}.{each}" for each in shown if not each.startswith("_"))


def _arguments(function):
    """Names, order and whether each is optional. Annotations and defaults may improve."""
    signature = inspect.signature(function)
    bare = [
        each.replace(
            annotation=each.empty, default=each.empty if each.default is each.empty else ...
        )
        for each in signature.parameters.values()
        if each.name != "self"
    ]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=")


def _commands(command, path):
    words = [
        "|".join((*each.opts, *each.secondary_opts))
        if isinstance(each, click.Option)
        else each.name.upper() + "?" * (not each.required)
        for each in command.params
    ]
    yield " ".join((path, *words))
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in sorted(command.list_commands(context)):
            yield from _commands(command.get_command(context, name), f"{path} {name}")


def _servers():
    project = Project(Path.cwd())
    for path, methods in sorted(create_app(project).openapi()["paths"].items()):
        yield from (f"web {method.upper()} {path}" for method in sorted(methods))
    for tool in asyncio.run(Server(project).list_tools()):
        required = tool.input_schema.get("required", ())
        names = (n + "=" * (n not in required) for n in tool.input_schema.get("properties", ()))
        yield f"mcp {tool.name}({', '.join(names)})"
