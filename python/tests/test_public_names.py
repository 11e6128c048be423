"""Holds the public names and signatures to a list. Run as a script, it rewrites the list."""

import enum
import inspect
from pathlib import Path

import logigrid as lg

LIST = Path(__file__).with_name("public_names.txt")
PROTOCOLS = {"abs", "add", "and", "call", "contains", "getitem", "invert", "iter", "len", "lt"}
PROTOCOLS |= {"mod", "mul", "neg", "next", "or", "pos", "setitem", "sub", "xor"}
# Every other class is a result, whose constructor is not public.
MADE_BY_USERS = {"Archive", "Builder", "Dominosa", "English", "Filling", "Game", "Mark"}
MADE_BY_USERS |= {"ModelBuilder", "Request", "StopSignal", "TileMark", "ValueMark"}


def signature(function):
    """Without annotations, which print differently from one Python to the next."""
    found = inspect.signature(function)
    plain = [it.replace(annotation=it.empty) for it in found.parameters.values()]
    return str(found.replace(parameters=plain, return_annotation=found.empty))


def is_ours(value):
    return (getattr(value, "__module__", None) or "").startswith("logigrid")


def is_public(name):
    return not name.startswith("_") or name.startswith("__") and name[2:-2] in PROTOCOLS


def describe_class(path, cls):
    bases = [it.__name__ for it in cls.__mro__[1:]] if issubclass(cls, Exception) else []
    yield f"class {path}({', '.join(bases)})"
    if issubclass(cls, enum.Enum):
        yield from (f"{path}.{it.name} = {it.value!r}" for it in cls)
        return
    ours = list(filter(is_ours, cls.__mro__))
    members = {name for base in ours for name in [*vars(base), *inspect.get_annotations(base)]}
    if path in MADE_BY_USERS:
        yield f"{path}{signature(cls)}"
    for name in filter(is_public, members):
        member = getattr(cls, name, None)
        is_method = callable(member) and not inspect.isclass(member)
        yield f"{path}.{name}{signature(member) if is_method else ''}"


def describe(path, module):
    for name in getattr(module, "__all__", None) or filter(is_public, vars(module)):
        value = getattr(module, name)
        if inspect.ismodule(value):
            yield from describe(f"{path}{name}.", value)
        elif inspect.isclass(value):
            yield from describe_class(path + name, value)
        else:
            yield f"{path}{name}{signature(value) if inspect.isroutine(value) else ''}"


def current():
    return sorted(describe("", lg), key=lambda line: line.removeprefix("class "))


def test_the_public_names_are_as_listed():
    listed = LIST.read_text(encoding="utf-8").splitlines()
    assert current() == listed, "if the change is meant, run scripts/refresh"


def test_every_public_class_and_function_has_a_docstring():
    values = [value for module in (lg, lg.build) for value in vars(module).values()]
    values = [it for it in values if is_ours(it) and is_public(getattr(it, "__name__", "_"))]
    methods = [getattr(lg.Puzzle, name) for name in dir(lg.Puzzle) if not name.startswith("_")]
    public = [it for it in values if it.__module__ in ("logigrid", "logigrid.build")]
    assert len(public) > 50
    assert [it for it in public + methods if not it.__doc__] == []


if __name__ == "__main__":
    LIST.write_text("".join(f"{line}\n" for line in current()), encoding="utf-8")
