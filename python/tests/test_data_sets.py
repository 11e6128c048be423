"""Frames of records, and every frame as a Parquet file."""

import json

import pytest

import logigrid as lg

pandas = pytest.importorskip("pandas")
pytest.importorskip("pyarrow")


@pytest.fixture(scope="module")
def records():
    asked = [
        {"categories": 3, "items": 4},
        {"kind": "houses", "categories": 3, "items": 3, "question": True},
        {"kind": "whodunit", "items": 4},
        {"base": lg.parse("Name: Al, Bo\nPet (several): cat, dog, eel\nHat (optional): fez")},
        {"base": lg.parse("Name: Al, Bo\nAge: 7, 8\nask: Age(Al) > 7\nask: Age(Bo) + 1")},
        {"kind": "dominosa", "items": 3},
    ]
    return [lg.generate(seed="set", **it) for it in asked]


def test_a_row_is_all_that_is_needed_to_judge_a_reply(records):
    *grids, tiles = lg.to_frame(records).to_dict("records")
    for row, record in zip(grids, records, strict=False):
        puzzle = lg.parse(row["puzzle"])
        assert (row["prompt"], row["score"]) == (puzzle.to_prompt(), record.grade.score)
        assert lg.fingerprint(puzzle) == row["fingerprint"]
        assert lg.judge(puzzle, f"<answer>{row['answer']}</answer>").right, row["answer"]
        assert lg.judge(puzzle, row["answer"]).right
    assert [(it["kind"], it["size"]) for it in (grids[0], tiles)] == [
        ("grid", "3x4"),
        ("dominosa", "3x4"),
    ]
    assert lg.dominosa(tiles["puzzle"]) == records[-1].puzzle
    assert len(json.loads(tiles["answer"])) == 6


def test_every_frame_saves_as_parquet(records, pets, example, tmp_path):
    builder = lg.ModelBuilder()
    builder.all_different([builder.variable(name, [1, "a", 3]) for name in "xy"])
    builder.flag("lit")
    model, tiles, loose = builder.build(), records[-1].puzzle, pets.without("2")
    results = [records, records[0], [], records[3].solution, loose.solutions(), loose.solve()]
    results += [lg.solve_all([pets, pets.with_clue("Cy is cat")]), [tiles.solve(), model.solve()]]
    results += [tiles.solve(), tiles.solutions(), model.solutions(), model.solve()]
    results += [it.explain() for it in (example("thieves"), tiles, model)]
    results += [
        model.explain(given=[("x", 1), ("y", "a")]),
        loose.odds(),
        tiles.odds(),
        model.odds(),
    ]
    for result in results:
        frame = lg.to_frame(result)
        frame.to_parquet(tmp_path / "frame.parquet")
        assert pandas.read_parquet(tmp_path / "frame.parquet").shape == frame.shape
    lg.to_frame(records).to_parquet(tmp_path / "set.parquet")
    assert pandas.read_parquet(tmp_path / "set.parquet").equals(lg.to_frame(records))
    loose.odds().to_frame().query("item_a == 'Bo'").to_parquet(tmp_path / "odds.parquet")
    assert list(pandas.read_parquet(tmp_path / "odds.parquet")["fraction"]) == ["0", "1/2", "1/2"]
