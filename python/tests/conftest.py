import json
import os
import shutil
from pathlib import Path

import pytest

import logigrid as lg

ROOT = Path(__file__).parents[2]
PUZZLES = ROOT / "examples" / "puzzles"
UNWANTED_FEATURES = [
    # Chromium would render an address bar for each window, and start afresh for each page.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "WebUIReloadButton"),
    *("RenderDocument", "SpareRendererForSitePerProcess"),
    # This list replaces Playwright's. These drop early input, or go to the network.
    *("PaintHolding", "MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying"),
    *("AimEnabled", "PreconnectToSearch", "HttpsUpgrades"),
]


@pytest.fixture
def example():
    """Loads one of examples/puzzles by its bare name."""
    return lambda name: lg.load(PUZZLES / f"{name}.lg")


@pytest.fixture
def answers():
    return json.loads((PUZZLES / "answers.json").read_text(encoding="utf-8"))


@pytest.fixture
def corpus():
    """Reads a set of the corpus, which stands beside the checkout, or skips the test."""

    def read(name):
        path = ROOT.parent / "shared" / "corpus" / f"{name}.jsonl"
        if not path.exists():
            pytest.skip(f"the corpus set {name} is absent")
        return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]

    return read


@pytest.fixture
def pets():
    return lg.parse("Name: Amy, Bo, Cy\nPet: cat, dog, eel\n1. Amy is cat\n2. Bo is dog")


def pytest_collection_modifyitems(items):
    """The tests that share the browser go last: no other event loop can run beside Playwright's."""
    items.sort(key=lambda item: "browser" in item.fixturenames)


@pytest.fixture(scope="session")
def browser():
    sync_api = pytest.importorskip("playwright.sync_api")
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        pytest.skip("chromium is not on the PATH")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path,
            chromium_sandbox=not is_root,
            args=["--disable-gpu", f"--disable-features={','.join(UNWANTED_FEATURES)}"],
        )


@pytest.fixture(scope="session")
def tabs(browser):
    """One tab for each device, since a new one costs more than a test."""
    return {}


@pytest.fixture
def visit(browser, tabs, tmp_path):
    """Opens HTML from a file. No script may fail, and no name may become an element."""
    faults, used = [], set()

    def visit(html, device=None):
        device = device or {"viewport": {"width": 1280, "height": 800}}
        if repr(device) not in tabs:
            tabs[repr(device)] = browser.new_page(**device)
        page = tabs[repr(device)]
        if page not in used:
            used.add(page)
            page.on("pageerror", fail)
            page.on("dialog", fail)
        (tmp_path / "page.html").write_text(html, encoding="utf-8")
        page.goto((tmp_path / "page.html").as_uri())
        return page

    def fail(cause):
        faults.append(cause.message)
        if hasattr(cause, "dismiss"):
            cause.dismiss()

    yield visit
    for page in used:
        page.remove_listener("pageerror", fail)
        page.remove_listener("dialog", fail)
        images = page.locator("img").count()
        page.evaluate("() => { try { localStorage.clear() } catch {} }")
        assert images == 0
    assert faults == []
