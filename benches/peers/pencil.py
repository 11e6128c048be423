"""Pencil puzzles: the models of `examples/kinds` for Logigrid, and plain ones for CP-SAT."""

import itertools
import runpy
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from common import ROOT, STATUSES, Record, Result
from hard import FirstTwo
from ortools.sat.python import cp_model

Cell = tuple[int, int]
Grid = dict[Cell, Any]

#: CP-SAT is stopped after so many seconds, and the time that it had counts.
PATIENCE = 20


def lines(text: str) -> list[list[str]]:
    return [line.split() for line in text.strip().splitlines()]


def grid(rows: list[list[str]]) -> Grid:
    return {(r, c): entry for r, row in enumerate(rows) for c, entry in enumerate(row)}


def name(cell: Cell) -> str:
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def flags(model: Any, cells: Iterable[Cell]) -> Grid:
    return {cell: model.new_bool_var(name(cell)) for cell in cells}


def beside(r: int, c: int) -> list[Cell]:
    return [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]


def squares(cells: Grid) -> list[list[Any]]:
    corners = ([(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)] for r, c in cells)
    return [[cells[it] for it in own] for own in corners if own[-1] in cells]


def grouped(cells: Grid, key: Callable[[Cell], Any]) -> dict[Any, list[Any]]:
    groups = defaultdict(list)
    for cell, variable in cells.items():
        groups[key(cell)].append(variable)
    return groups


def killer_sudoku(model: Any, rows: list[list[str]]) -> Iterable[Any]:
    size = int(rows[0][0])
    totals, cages = grid(rows[1 : size + 1]), grid(rows[size + 1 :])
    cells = {cell: model.new_int_var(1, size, name(cell)) for cell in cages}
    high = max(side for side in range(1, size) if size % side == 0 and side * side <= size)
    boxes = {(r, c): (r // high, c * high // size) for r, c in cells}
    for key in (lambda it: it[0], lambda it: it[1], boxes.get, cages.get):
        for group in grouped(cells, key).values():
            model.add_all_different(group)
    members = grouped(cells, cages.get)
    for cell, total in totals.items():
        if total != "-":
            model.add(sum(members[cages[cell]]) == int(total))
    return cells.values()


def kakuro(model: Any, rows: list[list[str]]) -> Iterable[Any]:
    entries = grid(rows[1:])
    cells = {it: model.new_int_var(1, 9, name(it)) for it in entries if entries[it] == "0"}
    for (r, c), entry in entries.items():
        for total, down in zip(entry.split(","), (1, 0), strict=True) if "," in entry else ():
            onwards = ((r + k * down, c + k * (1 - down)) for k in itertools.count(1))
            run = [cells[it] for it in itertools.takewhile(cells.__contains__, onwards)]
            model.add_all_different(run)
            if total:
                model.add(sum(run) == int(total))
    return cells.values()


def star_battle(model: Any, rows: list[list[str]]) -> Iterable[Any]:
    regions = grid(rows[1:])
    cells = flags(model, (cell for cell in regions if regions[cell] != "#"))
    for key in (lambda it: it[0], lambda it: it[1], regions.get):
        for group in grouped(cells, key).values():
            model.add(sum(group) == int(rows[0][2]))
    for square in squares({cell: cell for cell in regions}):
        model.add_at_most_one(cells[it] for it in square if it in cells)
    return cells.values()


def minesweeper(model: Any, rows: list[list[str]]) -> Iterable[Any]:
    entries = grid(rows[1:])
    cells = flags(model, (cell for cell in entries if entries[cell] == "-"))
    for (r, c), entry in entries.items():
        if entry != "-":
            around = itertools.product(range(r - 1, r + 2), range(c - 1, c + 2))
            model.add(sum(cells.get(it, 0) for it in around) == int(entry))
    if total := rows[0][2:] and int(rows[0][2]):
        model.add(sum(cells.values()) == total)
    return cells.values()


def slitherlink(model: Any, rows: list[list[str]]) -> Iterable[Any]:
    """A circuit, in which a dot may be skipped. It passes each edge in one of two directions."""
    dots = itertools.product(range(len(rows)), range(len(rows[1]) + 1))
    nodes, edges = {dot: at for at, dot in enumerate(dots)}, {}
    arcs = [(at, at, model.new_bool_var("")) for at in nodes.values()]
    for a, b in ((dot, to) for dot in nodes for to in beside(*dot)[2:] if to in nodes):
        there, back = model.new_bool_var(""), model.new_bool_var("")
        arcs += [(nodes[a], nodes[b], there), (nodes[b], nodes[a], back)]
        edges[a, b] = model.new_bool_var(f"{name(a)}-{name(b)}")
        model.add(edges[a, b] == there + back)
    model.add_circuit(arcs)
    model.add_bool_or(edges.values())
    for (r, c), entry in grid(rows[1:]).items():
        if entry != "-":
            ways = beside(r, c)[2:]
            sides = (edges[(r, c), via] + edges[via, (r + 1, c + 1)] for via in ways)
            model.add(sum(sides) == int(entry))
    return edges.values()


def nonogram(model: Any, rows: list[list[str]]) -> Iterable[Any]:
    """An automaton for each line."""
    high, wide = map(int, rows[0])
    cells = flags(model, itertools.product(range(high), range(wide)))
    columns, across = grouped(cells, lambda it: it[1]), grouped(cells, lambda it: it[0])
    for line, lengths in zip([*columns.values(), *across.values()], rows[1:], strict=True):
        pattern = [0, *(bit for it in lengths if it != "0" for bit in [1] * int(it) + [0])]
        moves = [(at, bit, at + 1) for at, bit in enumerate(pattern[1:])]
        moves += [(at, 0, at) for at, bit in enumerate(pattern) if not bit]
        model.add_automaton(line, 0, list(range(len(pattern)))[-2:], moves)
    return cells.values()


def nurikabe(model: Any, rows: list[list[str]]) -> Iterable[Any]:
    """A flag for each cell and island in reach. Each cell but a root has a lower one beside it."""
    entries = grid(rows[1:])
    sizes = {cell: int(entry) for cell, entry in entries.items() if entry != "-"}
    sea, reach = flags(model, entries), example("nurikabe")["reach"]
    owners = {cell: [flag] for cell, flag in sea.items()}

    def one_piece(members: Grid, roots: Grid, size: int) -> None:
        model.add(sum(members.values()) == size)
        depths = {cell: model.new_int_var(0, max(size - 1, 0), "") for cell in members}
        for cell, member in members.items():
            parents = {it: model.new_bool_var("") for it in beside(*cell) if it in members}
            for other, is_parent in parents.items():
                model.add_implication(is_parent, members[other])
                model.add(depths[other] < depths[cell]).only_enforce_if(is_parent)
            model.add_bool_or([~member, roots.get(cell, False), *parents.values()])

    for start, size in sizes.items():
        island = {it: model.new_bool_var("") for it in reach(start, sizes, set(entries))}
        model.add(island[start] == 1)
        one_piece(island, {start: True}, size)
        for cell, member in island.items():
            owners[cell].append(member)
            for other in filter(sea.__contains__, beside(*cell)):
                model.add_bool_or([~member, sea[other], island.get(other, False)])
    for own in owners.values():
        model.add_exactly_one(own)
    for square in squares(sea):
        model.add(sum(square) < 4)
    # The sea's root is its first cell.
    roots, earlier = {cell: model.new_bool_var("") for cell in sea}, list[Any]()
    model.add_at_most_one(roots.values())
    for cell, root in roots.items():
        earlier.append(root)
        model.add_bool_or([~sea[cell], *earlier])
    one_piece(sea, roots, len(sea) - sum(sizes.values()))
    return sea.values()


KINDS = {
    "KillerSudoku": killer_sudoku,
    "Kakuro": kakuro,
    "Starbattle": star_battle,
    "Minesweeper": minesweeper,
    "Slitherlink": slitherlink,
    "Nonogram": nonogram,
    "Nurikabe": nurikabe,
}


def example(kind: str) -> dict[str, Any]:
    return runpy.run_path(str(ROOT / "examples" / "kinds" / f"{kind}.py"))


def ours(record: Record) -> Record:
    """The record with its example's model, as JSON."""
    read = example(KINDS[record["kind"]].__name__)["read"]
    return record | {"model": read(record["problem"]).to_json()}


def attempt(record: Record, linearization: int, patience: float) -> Result:
    """One run of CP-SAT, less the building of its model. The answer is None if it was stopped."""
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    variables = list(KINDS[record["kind"]](model, lines(record["problem"])))
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = linearization
    solver.parameters.max_time_in_seconds = patience
    # Directions and depths can vary within one solution, so those kinds are solved twice.
    is_listed = record["kind"] not in ("Slitherlink", "Nurikabe")
    solver.parameters.enumerate_all_solutions = is_listed
    listing, start = FirstTwo(variables), time.process_time()
    status = solver.solve(model, listing)
    seconds, found = time.process_time() - start, listing.found
    if found and not is_listed:
        model.add_bool_or(~it if own else it for it, own in zip(variables, found[0], strict=True))
        start = time.process_time()
        status = solver.solve(model, listing)
        seconds += time.process_time() - start
    if len(found) < 2 and status not in (cp_model.OPTIMAL, cp_model.INFEASIBLE):
        return Result(seconds, None)
    filled = {it.name: own for it, own in zip(variables, found[0], strict=True) if own}
    return Result(seconds, [STATUSES[len(found)], filled])


def solve(record: Record) -> Result:
    """CP-SAT on one worker, with or without its linear relaxation, whichever is faster."""
    results = [attempt(record, 0, PATIENCE)]
    for linearization in (1, 0) if results[0].seconds < 1 else (1,):
        results.append(attempt(record, linearization, min(PATIENCE, 1 + 5 * results[0].seconds)))
    finished = [result for result in results if result.answer]
    return min(finished or results[:1], key=lambda result: result.seconds)


def published(record: Record) -> dict[str, int]:
    """The variables that are not 0 in the published answer."""
    cells = grid(lines(record["solution"])[1:])
    if record["kind"] != "Slitherlink":
        return {
            name(it): int(own.replace("x", "1")) for it, own in cells.items() if own not in "-."
        }
    # The answer shades the inside of the loop, which is the sides that just one such cell has.
    loop: set[tuple[Cell, Cell]] = set()
    for r, c in (cell for cell in cells if cells[cell] == "x"):
        for via in beside(r, c)[2:]:
            loop ^= {((r, c), via), (via, (r + 1, c + 1))}
    return {f"{name(a)}-{name(b)}": 1 for a, b in loop}
