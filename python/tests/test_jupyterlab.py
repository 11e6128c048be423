"""The widget and the step page in a real JupyterLab, whose own shortcuts cut and run cells."""

import json
import os
import string
import subprocess
import sys
import time

import pytest
from browsing import cell, cells, expect, press, tap

pytest.importorskip("anywidget")
pytest.importorskip("jupyterlab")
nbformat = pytest.importorskip("nbformat")

CELLS = [
    "import logigrid as lg\n"
    "p = lg.parse('Name: Amy, Bo, Cy\\nPet: cat, dog, eel\\n1. Amy is cat\\n2. Bo is dog')",
    "grid = lg.play(p)\ngrid",
    "p.explain()",
    "'the last cell'",
]
# D D deletes a cell, I I interrupts the kernel, and 0 0 restarts it.
TYPED = string.ascii_lowercase.replace("d", "dd").replace("i", "ii") + "00123456"
KEYS = [
    *("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"),
    *("Delete", "Backspace", "Shift+M", "Shift+Z", "Shift+ArrowDown", "Control+z", "Control+y"),
    *("Control+Shift+ArrowDown", "Control+Shift+Minus", "Control+Enter", "Alt+Enter"),
    *("Shift+Enter", "Escape", "Enter", "Escape", "Space", "Escape"),
]
NOTEBOOK = """() => {
  const { model, activeCellIndex, mode } = jupyterapp.shell.currentWidget.content;
  const cells = [...model.cells].map(({ id, type, executionCount, sharedModel }) =>
    [id, type, executionCount, sharedModel.getSource()]);
  return { cells, activeCellIndex, mode };
}"""
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
SLOW = 60_000


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    home = tmp_path_factory.mktemp("lab")
    sources = [nbformat.v4.new_code_cell(source) for source in CELLS]
    kernel = {"name": "python3", "display_name": "Python"}
    notebook = nbformat.v4.new_notebook(cells=sources, metadata={"kernelspec": kernel})
    nbformat.write(notebook, home / "play.ipynb")
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    environment = os.environ | dict.fromkeys(folders, str(home / "own"))
    environment["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, sys.path))
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"),
        # These would go to the internet.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    command = [sys.executable, "-m", "jupyterlab", *options]
    with subprocess.Popen(command, cwd=home, env=environment) as server:
        try:
            while not any(home.glob("own/jpserver-*-open.html")):
                assert server.poll() is None
                time.sleep(0.1)
            info = json.loads(next(home.glob("own/jpserver-*.json")).read_text())
            yield f"{info['url']}lab/tree/play.ipynb?token={info['token']}"
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def lab(browser, address):
    page = browser.new_page(viewport={"width": 1100, "height": 1300})
    page.set_default_timeout(SLOW)
    page.goto(address)
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext?.isReady")
    yield page
    page.close()


@pytest.fixture
def grid(lab):
    """Runs the notebook, for a new game."""
    lab.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs').then(() => {})")
    lab.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => {})")
    lab.locator("logigrid-player .app").wait_for()
    lab.locator(".lg-stepper .app").wait_for()
    return lab.locator("logigrid-player")


def says(grid, words):
    expect(grid.get_by_role("status")).to_contain_text(words, timeout=SLOW)


def settle(lab):
    """Waits until the kernel has dealt with all that was sent to it."""
    lab.evaluate(f"{KERNEL}.requestExecute({{code: '', silent: true}}).done.then(() => {{}})")


def test_no_key_from_any_part_changes_the_notebook(lab, grid):
    # The first of each sort: the whole, a cell, a button, a clue, the menu, its help, and a slider.
    sorts = [".app", "[data-cell]", "button", "[role=checkbox]", "select", "summary", "input"]
    owners = [grid, lab.locator(".lg-stepper")]
    found = [owner.locator(sort).locator("visible=true") for owner in owners for sort in sorts]
    parts = [it.first.element_handle() for it in found if it.count()]
    assert len(parts) == 6 + 4
    for part in parts:
        part.focus()
        before = lab.evaluate(NOTEBOOK)
        # Some keys move the focus to the board, so it is put back ahead of the next.
        part.evaluate("(part) => (document.onkeyup = () => part.focus())")
        lab.keyboard.type(TYPED)
        for key in KEYS:
            lab.keyboard.press(key)
        lab.evaluate("document.onkeyup = null")
        settle(lab)
        assert lab.evaluate(NOTEBOOK) == before, part.evaluate("(it) => it.cloneNode().outerHTML")
    assert lab.locator(".jp-Dialog").count() == 0
    # Outside them, the same keys are the notebook's.
    lab.locator(".jp-Cell").last.focus()
    lab.keyboard.press("b")
    expect(lab.locator(".jp-Cell")).to_have_count(len(CELLS) + 1, timeout=SLOW)


def test_the_keys_work_from_every_part_and_the_kernels_game_is_played_to_the_end(lab, grid):
    grid.get_by_role("button", name="Check").click()
    for key in ("ArrowDown", "x"):
        lab.keyboard.press(key)
    grid.get_by_role("heading", name="Clues").click()
    for key in ("ArrowRight", "Space"):
        lab.keyboard.press(key)
    grid.locator("select").focus()
    for key in ("e", "a", "End", "c", "h"):
        lab.keyboard.press(key)
    says(grid, "A mark is wrong")
    assert grid.locator("select").input_value() == "cross_outs"
    assert (cells(grid, "cross"), cells(grid, "tick")) == ({"Bo and cat", "Bo and dog"}, set())
    for name, times in [("Amy and cat", 2), ("Bo and dog", 1), ("Cy and eel", 2)]:
        tap(cell(grid, name), times)
    press(grid, "Check")
    says(grid, "Solved!")
    code = "assert grid.game.is_solved(); grid.game.undo(); grid.refresh()"
    lab.evaluate(f"(code) => {KERNEL}.requestExecute({{code}}).done.then(() => {{}})", code)
    expect(cell(grid, "Cy and eel")).to_have_attribute("aria-label", "Cy and eel: crossed")


@pytest.mark.parametrize("end", ["restart", "shutdown"])
def test_the_grid_is_dead_without_its_kernel(lab, grid, end):
    lab.evaluate(f"{KERNEL}.{end}()")
    if end == "restart":
        says(grid, "dead")
    cell(grid, "Amy and cat").click()
    lab.keyboard.press("o")
    assert cells(grid, "tick") == cells(grid, "cross") == set()
    says(grid, "dead")
