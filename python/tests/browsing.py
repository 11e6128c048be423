"""What the tests in a browser share."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
HOSTILE = """title: </title><img src=x onerror=alert(1)>
Name: "<script>alert(1)</script>", "<img src=x onerror=alert(1)>"
Pet: "<!--{second}$&", "כלב גדול מאוד עם שם ארוך מאוד שאינו נגמר"
1. "<script>alert(1)</script>" is "<!--{second}$&"  | </script><img src=x onerror=alert(1)>
"""


def cell(within, name):
    """A cell, by the name that a screen reader gives it before its mark."""
    return within.locator(f'[role=gridcell][aria-label^="{name}:"]')


def cells(within, trait):
    """The names of the cells that have a mark or a trait."""
    names = "(all) => all.map((it) => it.ariaLabel.split(':')[0])"
    return set(within.locator(f"[role=gridcell].{trait}").evaluate_all(names))


def middle(target):
    return target.evaluate("""(it) => {
      it.scrollIntoView({ block: "nearest", inline: "nearest" });
      const box = it.getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    }""")


def tap(target, times=1):
    """With a finger on a phone, and else with the mouse."""
    page = target.page
    is_phone, point = page.viewport_size == PHONE["viewport"], middle(target)
    for _ in range(times):
        (page.touchscreen.tap if is_phone else page.mouse.click)(*point)


def press(within, name):
    tap(within.get_by_role("button", name=name, exact=True))
