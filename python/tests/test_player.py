"""The player, with real clicks, taps and keys: in a saved page, and as a widget."""

import json
import random
import re
import runpy
from pathlib import Path

import pytest
from browsing import DESKTOP, HOSTILE, PHONE, cell, cells, expect, middle, press, tap

import logigrid as lg
from logigrid._native.pictures import Player

KINDS = Path(__file__).parents[2] / "examples" / "kinds"
HATS = "Name: Amy, Bo\nPet: cat, dog\nHat: red, tan\n1. Amy is cat\n2. dog is red"
SUDOKU = "4 4\n- 2 3 4\n3 4 - 2\n2 1 4 3\n4 - 2 1"
DOMINOSA = "13012 / 32013 / 33001 / 22120"


def kind(name, text=None):
    module = runpy.run_path(str(KINDS / f"{name}.py"))
    return module["read"](text or module["SAMPLE"])


def says(page, words):
    expect(page.get_by_role("status")).to_contain_text(words)


def drag(page, *targets, rest_first=False):
    first, *rest = (middle(it) for it in targets)
    if page.viewport_size == DESKTOP["viewport"]:
        page.mouse.move(*first)
        page.mouse.down()
        for point in rest:
            page.mouse.move(*point)
        return page.mouse.up()
    finger = page.context.new_cdp_session(page)
    for event, points in [("Start", [first]), *(("Move", [it]) for it in rest), ("End", [])]:
        touches = [{"x": x, "y": y} for x, y in points]
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{event}", "touchPoints": touches})
        if rest_first and event == "Start":
            expect(targets[0]).to_have_class("cross")
    return finger.detach()


def tick_pairs(page):
    for name in ("Amy and cat", "Amy and tan", "Bo and dog", "Bo and red"):
        tap(cell(page, name), times=2)


def lay_dominoes(page):
    def square(column, row):
        return page.locator(f"[aria-label^='row {row}, column {column},']")

    # A domino is laid by a drag from one half to the other, or by a tap between them.
    drag(page, square(1, 1), square(2, 1))
    tap(cell(page, "0 (row 1, column 3) and 1 (row 2, column 3)"))
    drag(page, square(2, 2), square(1, 2))


def write_digits(page):
    for name, digit in [("r1c1", "1"), ("r2c3", "1"), ("r4c2", "3")]:
        tap(cell(page, name))
        press(page, digit)


def draw_loop(page):
    drag(page, cell(page, "r1c1-r1c2"), cell(page, "r1c2-r1c3"))
    for name in ("r1c3-r2c3", "r2c2-r2c3", "r2c1-r2c2", "r1c1-r2c1"):
        tap(cell(page, name))


def shade(page):
    drag(page, cell(page, "r1c1"), cell(page, "r1c2"))
    tap(cell(page, "r2c1"))


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize(
    ("make", "board", "solve"),
    [
        (lambda: lg.parse(HATS), "pairs", tick_pairs),
        (lambda: lg.parse(HATS), "rows", tick_pairs),
        (lambda: lg.dominosa("000 / 111"), "pairs", lay_dominoes),
        (lambda: kind("sudoku", SUDOKU), "pairs", write_digits),
        (lambda: kind("slitherlink", "1 2\n3 3"), "pairs", draw_loop),
        (lambda: kind("nonogram", "2 2\n2\n1\n2\n1"), "pairs", shade),
    ],
    ids=["pairs", "rows", "dominosa", "sudoku", "slitherlink", "nonogram"],
)
def test_every_kind_is_played_to_the_end(visit, device, make, board, solve):
    page = visit(lg.playable_page(make(), board=board), device)
    solve(page)
    expect(page.get_by_role("status")).to_be_empty()
    press(page, "Check")
    says(page, "Solved!")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_keys_suppositions_and_strikes_survive_a_reload(visit, pets):
    page = visit(lg.playable_page(pets))
    for key in ("x", "ArrowDown", "ArrowRight", "s", "Space", "End", "ArrowDown", "o"):
        page.keyboard.press(key)
    expect(page.locator(".spoken")).to_have_text("Cy and eel: ticked, supposed")
    tap(page.get_by_role("checkbox", name="2. Bo"))
    page.reload()
    assert cells(page, "tick.supposed") == {"Bo and dog", "Cy and eel"}
    expect(page.get_by_role("checkbox", checked=True)).to_contain_text("Bo")
    press(page, "Take back")
    expect(page.get_by_role("gridcell", name="Amy and cat: crossed")).to_be_visible()
    assert cells(page, "tick") == set()
    press(page, "Undo")
    press(page, "Accept")
    assert (len(cells(page, "tick")), cells(page, "supposed")) == (2, set())
    page = visit(lg.playable_page(pets.without("2")))
    assert cells(page, "cross") == set()
    page = visit(lg.playable_page(pets))
    press(page, "Restart")
    assert cells(page, "cross") == set()
    page.keyboard.press("Control+z")
    assert len(cells(page, "tick")) == 2


def test_two_tabs_keep_in_step_and_a_click_in_the_margin_leaves_the_keys(visit, pets):
    page = visit(lg.playable_page(pets))
    with page.expect_popup() as opened:
        page.evaluate("void open(location.href)")
    with opened.value as other:
        tap(cell(other, "Bo and cat"))
        expect(cell(page, "Bo and cat")).to_have_class("cross")
        page.mouse.click(2, 2)
        page.keyboard.press("x")
        expect(cell(other, "Amy and cat")).to_have_class("cross")
        assert cells(other, "cross") == {"Amy and cat", "Bo and cat"}
        # A game that comes with moves of its own keeps them.
        page.locator("logigrid-player").evaluate("""(it) => {
          it.host.send({ action: "undo" });
          it.host = it.host;
          window.heard = new Promise((resolve) => addEventListener("storage", resolve));
        }""")
        tap(cell(other, "Cy and dog"))
        page.evaluate("heard.then(() => {})")
        assert cells(page, "cross") == {"Bo and cat"}


def test_a_record_is_played_on_the_board_that_it_was_made_for():
    pytest.importorskip("anywidget")
    for board in ("pairs", "rows"):
        record = lg.generate(categories=3, items=3, board=board)
        assert lg.play(record).game.board == board
        assert lg.playable_page(record) == lg.playable_page(record.puzzle, board=board)


def test_values_are_typed_and_ruled_out(visit):
    page = visit(lg.playable_page(kind("sudoku", SUDOKU)))
    for keys, said in [("2", "2"), ("1", "1"), ("1", "blank"), ("x1", "blank, not 1")]:
        page.keyboard.type(keys)
        expect(cell(page, "r1c1")).to_have_attribute("aria-label", f"r1c1: {said}")


def test_storage_that_is_damaged_or_blocked_does_not_stop_play(visit, pets):
    html = lg.playable_page(pets)
    page = visit(html)
    tap(cell(page, "Amy and dog"))
    page.evaluate("localStorage.setItem(localStorage.key(0), '{')")
    page.reload()
    foreign = {"assistance": "none", "moves": [{"action": "suppose", "mark": 99}], "undone": []}
    for damaged in (7, {"moves": [None], "undone": []}, foreign):
        request = {"action": "resume", "progress": damaged}
        page.locator("logigrid-player").evaluate("(it, own) => it.show(it.host.send(own))", request)
    tap(cell(page, "Bo and cat"))
    assert cells(page, "cross") == {"Bo and cat"}
    block = "Object.defineProperty(window, 'localStorage', { get() { throw Error('no') } })"
    page = visit(html.replace("<main>", f"<script>{block}</script><main>"))
    tap(cell(page, "Cy and cat"))
    assert cells(page, "cross") == {"Cy and cat"}


def test_checks_and_hints_give_away_a_little_at_a_time(visit):
    page = visit(lg.playable_page(lg.parse(HATS), board="rows", language="de"), PHONE)
    tap(cell(page, "Amy und cat"))
    press(page, "Prüfen")
    says(page, "Falsche Einträge: 1.")
    assert cells(page, "wrong") == set()
    press(page, "Zeigen, wo")
    assert cells(page, "wrong") == {"Amy und cat"}
    press(page, "Tipp")
    says(page, "Ein Eintrag ist falsch")
    tap(cell(page, "Amy und cat"))
    for button, quotes, used in [("Tipp", 0, 0), ("Mehr verraten", 1, 0), ("Mehr verraten", 1, 1)]:
        press(page, button)
        assert (page.locator(".quotes .clue").count(), len(cells(page, "used"))) == (quotes, used)
    made = cells(page, "made.ghost")
    press(page, "Eintragen")
    assert made == cells(page, "made:not(.ghost)") != set()


def test_a_finger_scrolls_a_large_grid_under_its_headers_unless_it_rests_first(visit, example):
    page = visit(lg.playable_page(example("zebra")), PHONE)
    drag(page, cell(page, "dog and blue"), cell(page, "dog and ivory"), rest_first=True)
    assert len(cells(page, "cross")) == 3
    page.keyboard.press("u")
    drag(page, *(cell(page, f"dog and {it}") for it in ("blue", "ivory", "red")))
    page.wait_for_function("(it) => it.scrollLeft > 0", arg=page.query_selector(".board"))
    assert cells(page, "cross") == set()
    page.locator(".board").evaluate("(it) => it.scrollTo(1e4, 1e4)")
    for role, name in [("columnheader", "zebra"), ("rowheader", "Japanese")]:
        expect(page.get_by_role(role, name=name)).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_role("button", name="Hint")).to_be_in_viewport()


def test_names_stay_text(visit):
    page = visit(lg.playable_page(lg.parse(HOSTILE)), PHONE)
    page.keyboard.type("hhh")
    says(page, "</script><img src=x onerror=alert(1)>")
    assert "<script>alert(1)</script> and <!--{second}$&" in cells(page, "made")
    assert page.title() == "</title><img src=x onerror=alert(1)>"
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_long_names_that_differ_in_the_middle_have_different_headers(visit):
    names = ", ".join(f'"The honourable {it} of Little Snoring"' for it in ("Abel", "Cora"))
    page = visit(lg.playable_page(lg.parse(f"Name: {names}\nGuest: {names}")))
    heads = page.locator("[scope=row], [scope=col]").all_inner_texts()
    assert [it.split()[0] for it in heads] == ["…Abel", "…Cora"] * 2


# What a notebook does for a widget: it carries messages to Python, and the answer back.
NOTEBOOK = """async ([source, state]) => {
  const listeners = [];
  let queue = Promise.resolve();
  const model = {
    get: (name) => state[name],
    on: (name, listener) => name === "change:answer" && listeners.push(listener),
    send: (message) => (queue = queue.then(async () => {
      state.answer = await toPython(message);
      listeners.forEach((listener) => listener());
    })),
  };
  window.stall = () => void (queue = new Promise((resolve) => (window.resume = resolve)));
  window.settled = () => queue.then(() => null);
  const module = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  module.default.render({ model, el: document.body });
}"""


def test_a_drag_is_one_move_of_the_game_and_none_is_lost_while_python_is_busy(browser, pets):
    pytest.importorskip("anywidget")
    game = lg.Game(pets, locked=[lg.Mark("Amy", "dog", False)])
    widget = lg.play(game)

    def to_python(message):
        widget._handle_custom_msg(message, [])
        return widget.answer

    with browser.new_page(**DESKTOP) as page:
        page.clock.install()
        page.expose_function("toPython", to_python)
        page.evaluate(NOTEBOOK, [widget._esm, {"scene": widget.scene, "answer": widget.answer}])
        page.evaluate("stall()")
        drag(page, cell(page, "Amy and cat"), cell(page, "Amy and eel"))
        assert len(cells(page, "cross")) == 3
        page.clock.fast_forward(2000)
        tap(cell(page, "Bo and cat"))
        says(page, "has not answered")
        assert cells(page, "cross") == {"Amy and dog"}
        page.evaluate("resume(), settled()")
        expect(page.get_by_role("status")).to_be_empty()
        assert len(cells(page, "cross")) == len(game.marks) == 4
    assert game.undo() and game.undo() and not game.can_undo and len(game.marks) == 1


# A hint is asked for until it is told in full.
REPLAY = """([data, requests]) => {
  const { scene, answers } = JSON.parse(data);
  const host = new (document.querySelector("logigrid-player").host.constructor)(scene, answers);
  return JSON.stringify(JSON.parse(requests).map((request) => {
    for (;;) {
      const view = host.send(request);
      if (view.news !== "nudge") return view;
    }
  }));
}"""


@pytest.fixture(scope="module")
def offline(browser):
    """The views that the host of a saved page gives, for the data of any such page."""
    with browser.new_page() as page:
        page.set_content(lg.playable_page(lg.parse(HATS)))
        yield lambda data, requests: json.loads(page.evaluate(REPLAY, [data, json.dumps(requests)]))


def data_of(puzzle, board):
    return re.search('application/json">(.*?)</script>', lg.playable_page(puzzle, board=board))[1]


class Native:
    """The host that has a game."""

    def __init__(self, puzzle, board, assistance):
        self.game = lg.Game(puzzle, board=board, assistance=assistance)
        self.player = Player(self.game._native)

    def send(self, **request):
        game = self.game
        return json.loads(self.player.answer(game._native, json.dumps(request), game._call))


def test_only_a_best_solution_solves_a_puzzle_with_an_objective(offline):
    builder = lg.ModelBuilder()
    lamps = [builder.flag(name) for name in "ab"]
    builder.sum(lamps, ">=", 1)
    builder.maximize(lamps)
    builder.layout(cells={lamp: (0, k) for k, lamp in enumerate(lamps)})
    grid = lg.parse("Name: Amy, Bo\nAge: 7, 8\nminimize: Age(Amy)")
    for puzzle, worse, best in [(grid, [3, 5], [1, 7]), (builder.build(), [1], [1, 3])]:
        for ticks, news in [(worse, "not_best"), (best, "solved")]:
            requests = [{"action": "mark", "clear": [], "set": ticks}]
            requests += [{"action": "check"}, {"action": "hint"}]
            native = Native(puzzle, "pairs", "cross_outs")
            own = [native.send(**it) for it in requests]
            for views in (own, offline(data_of(puzzle, "pairs"), requests)):
                assert [it["news"] for it in views] == [None, news, news]


def random_requests(dice, answers, count):
    drawn = [cell for cell, is_drawn in enumerate(answers["drawn"]) if is_drawn]
    drawn = [cell for cell in drawn if 2 * cell + 1 not in answers["fixed"]]
    ticks = set(dice.choice(answers["solutions"]))

    def marks(most, slips):
        some = dice.sample(drawn, min(len(drawn), dice.randint(1, most)))
        return [2 * it + ((it in ticks) != (dice.random() < slips)) for it in some]

    plain = ["undo", "undo", "redo", "check", "check", "take_back", "accept"]
    for _ in range(count):
        yield dice.choice(
            [
                *({"action": it} for it in plain),
                *[{"action": "mark", "clear": [], "set": marks(4, 0.1)}] * 3,
                {"action": "mark", "clear": sorted(it // 2 for it in marks(9, 0)), "set": []},
                {"action": "suppose", "mark": marks(1, 0.5)[0]},
                {"action": "strike", "clue": dice.randrange(3), "struck": dice.random() < 0.7},
                {"action": "assist", "assistance": dice.choice(["none", "cross_outs"])},
            ]
        )
    # Then right marks alone, with a hint from each position, and at last all the ticks.
    yield {"action": "restart"}
    for _ in range(count // 10):
        yield {"action": "mark", "clear": [], "set": marks(len(drawn) // 10 + 1, 0)}
        yield {"action": "hint"}
    yield {"action": "mark", "clear": [], "set": [2 * it + 1 for it in drawn if it in ticks]}
    yield {"action": "check"}


@pytest.mark.parametrize(
    ("name", "board"),
    [
        *[("agents", "pairs"), ("agents", "rows"), ("thieves", "pairs"), ("rota", "pairs")],
        *[("open", "pairs"), ("dominosa", "pairs"), ("killer_sudoku", "pairs")],
        *[("sudoku", "pairs"), ("nurikabe", "pairs"), ("star_battle", "pairs")],
    ],
)
def test_the_saved_page_agrees_with_a_game_and_its_hints_are_sound(offline, example, name, board):
    if name == "dominosa":
        puzzle = lg.dominosa(DOMINOSA)
    elif name == "open":
        puzzle = example("agents").without("1", "2")
    else:
        puzzle = kind(name) if (KINDS / f"{name}.py").exists() else example(name)
    data = data_of(puzzle, board)
    answers = json.loads(data)["answers"]
    requests = list(random_requests(random.Random(name), answers, 60))
    views = offline(data, requests)
    native, steps = Native(puzzle, board, "cross_outs"), 0

    def follows(made, given, clues=None):
        for mark in made:
            other = Native(puzzle, board, "none")
            other.send(action="mark", clear=[], set=[*given, mark ^ 1])
            assert puzzle.solve(given=other.game.marks, clues=clues).status == "none"

    for request, view in zip(requests, views, strict=True):
        if request["action"] != "hint":
            assert view | {"assistances": []} == native.send(**request) | {"assistances": []}
        elif view["news"] != "step":
            assert view["news"] == native.send(**request)["news"]
        else:
            steps += 1
            assert set(view["used"]) <= {*view["marks"], *answers["fixed"]}
            assert view["made"] and not set(view["made"]) & set(view["marks"])
            if view["used"] or view["clues"]:
                labels = [getattr(it, "label", it) for it in puzzle.clues]
                follows(view["made"], view["used"], [labels[it] for it in view["clues"]])
            else:
                follows(view["made"], view["marks"])
    assert steps > 0 and views[-1]["news"] == ("not_best" if name == "rota" else "solved")
