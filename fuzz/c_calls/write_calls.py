"""Writes a C function for each call in the header, which makes that call with drawn arguments.

    write_calls.py OUTPUT

`driver.c` includes the output, and has the functions that it uses.
"""

import json
import re
import sys
from pathlib import Path
from typing import NamedTuple

HEADER = Path(__file__).parents[2] / "include" / "logigrid.h"

GRID = "Name: Amy, Bo, Cy\nAge: 7..9\nPet: cat, dog, eel\n1. Age(cat) = Age(Bo) + 1\n"
STATEMENTS = ["Amy is cat", "Age(Cy) > Age(Amy) > Age(eel)", "Pet(Bo)", "Age(Amy)", "Amy is ("]
NAMES = ["Amy", "Bo", "Cy", "cat", "dog", "Name", "Age", "Pet", "x", "1", "7", "", "猫"]
NUMBERS = ["0", "1", "2", "-3", "1.5", "999999999999999999", "x"]
LEVELS = ["easy", "medium", "hard", "expert", "extreme"]

#: Strings that often make sense, by the name of the parameter. Any other parameter takes a name.
WORDS = {
    "text": [
        GRID + "2. Age(Cy) > Age(Amy) > Age(eel) | Cy is the oldest.\nask: Pet(Bo)",
        GRID + "maximize: Age(Amy)",
        GRID + "2. Bo is cat",
        "Name: Amy, Bo\nPet (repeats): cat, dog\ntruthful: cat\nlying: dog\nAmy says: Bo is dog",
        "Name: Amy, Bo\nPet: cat, dog\n1. Amy owns the cat.\n2. Bo sings.",
        "0 0 1\n0 1 1",
        *STATEMENTS,
    ],
    "amount": NUMBERS,
    "assistance": ["none", "cross_outs", "routine", "easy", "all"],
    "board": ["pairs", "rows"],
    "claim": ["unique", "none", "all", "forced", "best", "solution"],
    "clue": STATEMENTS,
    "clue_type": ["same", "before", "offset", "either_or", "exactly"],
    "clues": ["Amy owns the cat.", "Bo is not 7."],
    "comparator": ["=", "<", ">="],
    "count": NUMBERS,
    "fingerprint": ["0" * 32, "f" * 31],
    "format": ["svg", "text", "html"],
    "kind": ["grid", "houses", "knights", "whodunit", "dominosa"],
    "level": LEVELS,
    "number": NUMBERS,
    "numbers": NUMBERS,
    "op": ["is", "is not", "and", "or", "not", "+", "<", "=", "one of"],
    "option": ["level", "seed", "categories", "items", "question", "best_of", "either_or"],
    "part": ["title", "story", "figure", "categories", "rules", "clues", "questions", "hints"],
    "quantifier": ["all", "count", "sum"],
    "question": STATEMENTS,
    "reply": ['{"Amy": {"Pet": "cat"}}', "Amy has the cat."],
    "size": ["A4", "6x9in", "1x1in"],
    "statement": STATEMENTS,
    "strength": ["look", "clue", "step"],
    "technique": ["cross_out", "bounds", "supposition"],
    "total": NUMBERS,
    "value": [*LEVELS, "inclusive"],
    "weights": NUMBERS,
}
PATHS = {"path", "output", "archive"}
LENGTH = re.compile(r"(\w+_)?count|height|width|threads")


class Function(NamedTuple):
    result: str
    name: str
    parameters: list[tuple[str, str]]


def functions(header: str) -> list[Function]:
    found = []
    for result, name, listed in re.findall(
        r"^([\w *]+?) ?(logigrid_\w+)\(([^;]*)\);", header, re.M
    ):
        each = [" ".join(it.split()) for it in listed.split(",") if it != "void"]
        found.append(Function(result, name, [re.findall(r"(.*?) ?(\w+)$", it)[0] for it in each]))
    return found


def words(name: str) -> str:
    return f"WORDS_{name if name in WORDS else 'name'}"


def argument(function: Function, kind: str, name: str, handles: list[str]) -> tuple[str, str]:
    """The lines that declare a parameter's variable, and those that take what came back in it."""
    base = re.sub(r"const|\*| ", "", kind)
    is_const, stars = kind.startswith("const"), kind.count("*")
    if kind.endswith("*const *"):
        element = f"word({words(name)})" if base == "char" else f"any_handle({base.upper()})"
        return f"{kind[:-7]}{name}[8]; FILL({name}, {element});", ""
    if base in handles:
        pool = base.upper()
        if stars == 2:
            keep = "keep_lent" if is_const else "keep_owned"
            return f"{kind[:-1]}{name}[8] = {{0}};", f"TAKE({name}, {keep}({pool}, {name}[at]));"
        if function.name.endswith("_free"):
            return f"{kind}{name} = disown({pool});", ""
        return f"{kind}{name} = {'any' if is_const else 'owned'}_handle({pool});", ""
    if base == "char" and stars == 2:
        keep = f"keep_lent(STRING, {name}[at])" if is_const else f"keep_owned(STRING, {name}[at])"
        return f"{kind[:-1]}{name}[1] = {{0}};", f"TAKE({name}, {keep});"
    if base == "char":
        drawn = f'scratch_path("{name}")' if name in PATHS else f"word({words(name)})"
        drawn = "any_handle(STRING)" if name == "json" else drawn
        return f"{kind}{name} = {drawn if is_const else 'disown(STRING)'};", ""
    if base.endswith("_callback"):
        return f"{base} {name} = rarely() ? NULL : a_{base};", ""
    if base == "void":
        return f"void *{name} = rarely() ? &fails : NULL;", ""
    if stars:
        return f"{base} {name}[64]; FILL({name}, ({base})draw_number());", ""
    if function.name == "logigrid_game_grid" and name == "count":
        return "size_t count = draw(17);", ""
    return (
        f"{base} {name} = ({base}){'draw(5)' if LENGTH.fullmatch(name) else 'draw_number()'};",
        "",
    )


def caller(function: Function, handles: list[str]) -> str:
    lines, after, passed = [], [], []
    for kind, name in function.parameters:
        declared, taken = argument(function, kind, name, handles)
        lines.append(declared)
        after.append(taken)
        passed.append(f"OR_NULL({name})" if "[" in declared else name)
    inputs = [
        name for kind, name in function.parameters if kind.count("*") == 1 and "logigrid" in kind
    ]
    lines.append(f"lend_from({inputs[0] if inputs else 'NULL'});")
    for kind, name in function.parameters:
        if kind == "const logigrid_options *":
            lines.append(f"{name} = bounded({name});")
    call = f"{function.name}({', '.join(passed)})"
    if function.result == "logigrid_code":
        lines += [f'bool is_ok = succeeded({call}, "{function.name}");', *after, "(void)is_ok;"]
    elif function.result == "const logigrid_expr *":
        lines.append(f"keep_lent(LOGIGRID_EXPR, {call});")
    else:
        lines.append(f"{'read_through' if 'char' in function.result else ''}({call});")
    body = "".join(f"    {line}\n" for line in lines if line)
    return f"static void call_{function.name}(void) {{\n{body}}}\n"


def makes(function: Function, handle: str) -> bool:
    kinds = [kind for kind, _ in function.parameters]
    return any(kind.endswith(f"{handle} **") for kind in kinds) or handle in function.result


def source(header: str) -> str:
    handles = re.findall(r"^typedef struct (\w+) \1;", header, re.M)
    calls = functions(header)
    names = {function.name for function in calls}
    pools = {handle.upper(): handle for handle in handles} | {"STRING": "char"}
    parts = [f"enum {{ {', '.join(pools)}, POOLS }};", '#include "pools.h"']
    for name, listed in {**WORDS, "name": NAMES}.items():
        quoted = ", ".join(json.dumps(word, ensure_ascii=False) for word in listed)
        parts.append(f"static const char *const WORDS_{name}[] = {{{quoted}, NULL}};")
    parts += [caller(function, handles) for function in calls]
    parts.append(f"static const Call CALLS[] = {{{', '.join(f'call_{it.name}' for it in calls)}}};")
    parts.append("static void make(int pool) {\n    switch (pool) {")
    for pool, handle in pools.items():
        if makers := [f"call_{it.name}" for it in calls if makes(it, handle)]:
            parts.append(
                f"    case {pool}: (Call[]){{{', '.join(makers)}}}[draw({len(makers)})](); break;"
            )
    parts.append("    }\n}\nstatic void release(int pool, void *handle) {\n    switch (pool) {")
    for pool in pools:
        if (
            free := "logigrid_string_free" if pool == "STRING" else f"{pool.lower()}_free"
        ) in names:
            parts.append(f"    case {pool}: {free}(handle); break;")
    parts.append('    default: fail("a handle that the caller owns has no _free");\n    }\n}\n')
    return "\n".join(parts)


if __name__ == "__main__":
    text = re.sub(r"/\*.*?\*/|//[^\n]*", "", HEADER.read_text(), flags=re.S)
    Path(sys.argv[1]).write_text(source(text), encoding="utf-8")
