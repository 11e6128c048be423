"""The saved page and the widget, in headless Chromium with real clicks."""

import json
import re

import pytest

import logigrid as lg

sync_api = pytest.importorskip("playwright.sync_api")
expect = sync_api.expect

HOSTILE = """Name: "<script>alert(1)</script>", "<img src=x onerror=alert(1)>"
Pet: "=1+1", dog
1. "<script>alert(1)</script>" is dog  | </script><img src=x onerror=alert(1)>
"""
# What a notebook does for a widget: it carries messages to Python, and the new view back.
HOST = """async ([source, state]) => {
  const listeners = [];
  let queue = Promise.resolve();
  const model = {
    get: (name) => state[name],
    on: (name, listener) => name === "change:view" && listeners.push(listener),
    send: (message) => (queue = queue.then(async () => {
      state.view = JSON.parse(await toPython(message));
      listeners.forEach((listener) => listener());
    })),
  };
  window.stall = () => void (queue = new Promise((resolve) => (window.resume = resolve)));
  window.settled = () => queue.then(() => null);
  const module = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  module.default.render({ model, el: document.body.appendChild(document.createElement("div")) });
}"""


@pytest.fixture
def page(browser):
    page = browser.new_page()
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    yield page
    assert page.locator("img").count() == 0
    page.close()
    assert faults == []


def open_saved(page, explanation, folder):
    explanation.save_html(folder / "page.html")
    page.goto((folder / "page.html").as_uri())


def mount(page, game):
    pytest.importorskip("anywidget")
    widget = lg.play(game)

    def to_python(message):
        widget._handle_custom_msg(message, [])
        return json.dumps(widget.view)

    page.expose_function("toPython", to_python)
    page.add_style_tag(content=widget._css)
    page.evaluate(HOST, [widget._esm, {"scenery": widget.scenery, "view": widget.view}])


def shown(page, kind):
    names = "cells => cells.map((cell) => cell.dataset.cell)"
    return set(page.locator(f".lg-live.lg-{kind}").evaluate_all(names))


def named(puzzle, marks):
    items = [(it.name, item) for it in puzzle.categories for item in it.items]
    return {"-".join(map(str, sorted(map(items.index, (it.a, it.b))))) for it in marks}


def press(page, name):
    page.get_by_role("button", name=name).click()
    page.evaluate("window.settled?.()")


def test_the_saved_page_steps_through(page, example, tmp_path):
    p = example("agents")
    e = p.explain()
    open_saved(page, e, tmp_path)
    assert shown(page, "cross") == set()
    for step in e.walkthrough[:4]:
        press(page, "Next")
        expect(page.locator(".lg-frames > li:visible")).to_contain_text(str(step.text))
        assert shown(page, "made") == named(p, step.marks)
        plain = [mark for part in step.folded for mark in part.marks if mark not in step.marks]
        assert shown(page, "used") == named(p, step.premises + plain)
        picked = page.locator("[data-clue].lg-used").all_inner_texts()
        assert [it.partition(".")[0] for it in picked] == step.clues
    page.keyboard.press("ArrowLeft")
    assert shown(page, "made") == named(p, e.walkthrough[2].marks)
    press(page, "Last")
    assert (len(shown(page, "tick")), len(shown(page, "cross"))) == (15, 60)


def test_a_supposition_leaves_no_wrong_mark_behind(page, example, tmp_path):
    p = example("zebra")
    e = p.explain(
        techniques=[
            "direct_entry",
            "cross_out",
            "last_one_standing",
            "transposition",
            "bounds",
            "offsets",
            "supposition",
        ],
        board="rows",
    )
    solution = p.solve().solution
    items = [(it.name, item) for it in p.categories for item in it.items]
    open_saved(page, e, tmp_path)
    states = page.evaluate("""() => [...document.querySelectorAll(".lg-frames > li")].map(() => {
        document.querySelector("[data-by='1']").click();
        const cells = document.querySelectorAll(".lg-live:is(.lg-tick, .lg-cross)");
        const state = (it) => [it.dataset.cell, it.matches(".lg-tick"), it.matches(".lg-supposed")];
        return [...cells].map(state);
    })""")
    marks = {tuple(mark) for state in states for mark in state}
    assert any(supposed for _, _, supposed in marks)
    for cell, ticked, supposed in marks:
        assert supposed or ticked == solution.together(*(items[int(it)] for it in cell.split("-")))


def test_the_grid_is_played_by_mouse_and_keyboard(page, pets):
    game = lg.Game(pets)
    mount(page, game)
    for wanted in (False, True, None):
        page.click("[data-cell='0-3']")
        page.evaluate("settled()")
        assert game["Amy", "cat"] is wanted
    page.hover("[data-cell='0-3']")
    page.mouse.down()
    page.hover("[data-cell='0-5']")
    page.mouse.up()
    page.evaluate("settled()")
    game.clear("Amy", "cat")
    for key in ("ArrowDown", "ArrowLeft", "o"):
        page.keyboard.press(key)
    page.click("[data-clue='1']")
    page.evaluate("settled()")
    assert (game["Amy", "dog"], game["Amy", "eel"], game["Bo", "dog"]) == (False, False, True)
    assert (shown(page, "cross"), shown(page, "tick")) == ({"0-4", "0-5"}, {"1-4"})
    assert game.struck == ["2"] and page.locator(".lg-struck").count() == 1
    expect(page.locator(".lg-chart")).to_contain_text("dog")
    press(page, "Undo")
    press(page, "Undo")
    assert shown(page, "tick") == set()
    press(page, "Redo")
    assert shown(page, "tick") == {"1-4"}
    press(page, "Restart")
    assert shown(page, "tick") == shown(page, "cross") == set()


def test_a_move_that_python_has_not_answered_is_taken_off_but_not_lost(page, pets):
    page.clock.install()
    mount(page, lg.Game(pets))
    page.evaluate("stall()")
    page.click("[data-cell='0-4']")
    page.clock.fast_forward(2000)
    page.click("[data-cell='0-5']")
    expect(page.get_by_role("status")).to_contain_text("has not answered")
    assert shown(page, "cross") == set()
    page.evaluate("resume(), settled()")
    assert shown(page, "cross") == {"0-4", "0-5"}
    expect(page.get_by_role("status")).to_be_empty()


def test_checks_and_hints_give_away_a_little_at_a_time(page, pets):
    game = lg.Game(pets, assistance="routine")
    mount(page, game)
    page.click("[data-cell='0-3']")
    press(page, "Check")
    expect(page.get_by_role("status")).to_contain_text("1 wrong mark")
    assert shown(page, "wrong") == set()
    press(page, "Check")
    assert shown(page, "wrong") == {"0-3"}
    press(page, "Hint")
    expect(page.get_by_role("status")).to_contain_text("A mark is wrong")
    press(page, "Undo")
    for _ in range(2):
        for picked in (0, 0, 1):
            press(page, "Hint")
            assert len(shown(page, "made")) == picked
        press(page, "Hint")
    expect(page.get_by_role("status")).to_have_text("Solved!")
    assert game.is_solved()


def test_text_stands_in_for_a_picture_where_styles_are_dropped(page, pets):
    page.set_content(pets.solve()._repr_html_())
    assert page.locator("svg").is_visible() and not page.locator("pre").is_visible()
    page.locator("style").evaluate_all("styles => styles.forEach((it) => it.remove())")
    assert not page.locator("svg").is_visible() and "Amy   cat" in page.inner_text("body")


def test_a_sheet_takes_one_page(page, example):
    page.set_content(lg.book([example("zebra"), example("thieves")]))
    for paper in ("Letter", "A4"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 3


def test_names_stay_text(page, tmp_path):
    p = lg.parse(HOSTILE)
    mount(page, lg.Game(p))
    for _ in range(3):
        press(page, "Hint")
    expect(page.get_by_role("status")).to_contain_text("alert(1)")
    assert page.locator("img, script").count() == 0
    open_saved(page, p.explain(), tmp_path)
    press(page, "Last")
    expect(page.locator(".lg-frames > li:visible")).to_contain_text("<img src=x onerror=alert(1)>")
    assert page.locator("script").count() == 1
