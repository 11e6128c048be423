import _thread
import json
import pickle
import signal
import threading

import pytest

import logigrid as lg
from logigrid import build


@pytest.fixture
def endless():
    """Its rule must be tried on each of 20! fillings, and runs no Python that would see Ctrl-C."""
    builder = lg.Builder()
    row = builder.category("Row", range(20))
    value = builder.category("Value", range(20))
    builder.clue(build.rule([value(row[it]) for it in range(20)], "".format))
    return builder.build()


def test_a_limit_gives_unknown_and_says_why(endless):
    stop = lg.StopSignal()
    threading.Timer(0.02, stop.stop).start()
    for reason, limit in [("signal", {"stop": stop}), ("timeout", {"timeout": 0.01})]:
        outcome = endless.solve(**limit)
        assert (outcome.status, outcome.stopped) == ("unknown", reason)
    assert endless.solve(work=1000).stopped == "work"


def assert_ctrl_c_ends(call):
    # A process that a script starts in the background inherits an order to ignore Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Python would raise the interrupt after the call in any case, so see what ended it.
    last_resort = lg.StopSignal()
    rescue = threading.Timer(20, last_resort.stop)
    rescue.start()
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.05, _thread.interrupt_main).start()
        call(stop=last_resort)
    rescue.cancel()
    assert not last_resort.is_stopped()


def test_ctrl_c_ends_a_call(endless):
    assert_ctrl_c_ends(endless.solve)
    assert_ctrl_c_ends(lambda stop: next(endless.solutions(stop=stop)))
    assert_ctrl_c_ends(lambda stop: lg.solve_all([endless] * 2, threads=2, stop=stop))


def test_opening_a_saved_game_obeys_its_timeout_and_ctrl_c():
    # That sum is always even, which only trying every filling shows.
    puzzle = lg.parse("Row: 1..30\nB: 1..30\n1. sum(x: abs(B(x) - Row(x))) = 101")
    saved = json.dumps(json.loads(lg.Game(puzzle).to_json()) | {"assistance": "all"})
    with pytest.raises(lg.Timeout):
        lg.Game.from_json(saved, timeout=0.05)
    assert_ctrl_c_ends(lambda stop: lg.Game.from_json(saved, stop=stop))
    # The time runs while the file is read, before any move or assistance.
    with pytest.raises(lg.Timeout):
        lg.Game.from_json(lg.Game(puzzle).to_json(), timeout=0)


def test_why_hears_the_signal_that_ctrl_c_raises_on_every_kind(example):
    builder, stop = lg.ModelBuilder(), lg.StopSignal()
    builder.all_different([builder.variable(name, range(1, 5)) for name in "xyz"])
    builder.sum(["x", "y"], "=", 3)
    builder.sum({"z": 1, "x": -2}, "=", 0)
    stop.stop()
    for puzzle in (example("zebra"), builder.build(), lg.dominosa("33130/12020/12032/32110")):
        explanation = puzzle.explain()
        marks = [mark for step in explanation.steps for mark in step.marks]
        assert all(explanation.why(mark) for mark in marks)
        with pytest.raises(lg.Stopped):
            for mark in marks:
                explanation.why(mark, stop=stop)


def test_listing_a_models_solutions_times_out_too():
    builder = lg.ModelBuilder()
    for name in range(50):
        builder.flag(name)
    with pytest.raises(lg.Timeout):
        for _ in builder.build().solutions(timeout=0.02):
            pass


def test_listing_solutions_times_out_however_fast_they_come():
    with pytest.raises(lg.Timeout) as raised:
        for _ in lg.parse("Row: 1..20\nValue: 101..120").solutions(timeout=0.02):
            pass
    assert pickle.loads(pickle.dumps(raised.value)).reason == "timeout"
    assert isinstance(raised.value, TimeoutError)


def test_a_stopped_pull_loses_nothing(example):
    stop, rota = lg.StopSignal(), example("rota")
    solutions = rota.solutions(stop=stop)
    first = next(solutions)
    stop.stop()
    with pytest.raises(lg.Stopped):
        next(solutions)
    stop.reset()
    assert [first, *solutions] == list(rota.solutions())


def test_text_is_no_list_of_marks(pets):
    with pytest.raises(lg.WrongType, match="a list of marks"):
        pets.solve(given="Amy is cat")
