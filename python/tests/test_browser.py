"""The step page and printed pages, in headless Chromium."""

import re

from browsing import HOSTILE, PHONE, cells, expect, press

import logigrid as lg


def named(marks):
    return {frozenset((it.a[1], it.b[1])) for it in marks}


def picked(page, trait):
    """The two items of each such cell."""
    return {frozenset(name.replace("Rank ", "").split(" and ")) for name in cells(page, trait)}


def test_the_saved_page_steps_through(visit, example):
    e = example("agents").explain()
    page = visit(e.to_html())
    assert cells(page, "cross") == set()
    for number, step in enumerate(e.walkthrough[:4], 1):
        # Nothing has been clicked yet.
        page.keyboard.press("ArrowRight")
        expect(page.locator(".news p")).to_contain_text(f"{number}. {step.text}")
        expect(page.locator("output")).to_have_text(f"Step {number} of {len(e.walkthrough)}")
        plain = [mark for part in step.folded for mark in part.marks if mark not in step.marks]
        assert picked(page, "made") == named(step.marks)
        assert picked(page, "used") == named(step.premises + plain)
        quoted = page.locator(".quotes .clue").all_inner_texts()
        assert [it.partition(".")[0] for it in quoted] == step.clues
    press(page, "Back")
    assert picked(page, "made") == named(e.walkthrough[2].marks)
    press(page, "Last")
    assert (len(cells(page, "tick")), len(cells(page, "cross"))) == (15, 60)


FRAMES = """(list) => [...list.querySelectorAll(".lg-frames > li")].map(() => {
  const all = (selector) => [...list.shadowRoot.querySelectorAll(selector)];
  const isOnScreen = (it) => it.getBoundingClientRect().top + 18 < innerHeight;
  all(".tools button")[2].click();
  return {
    board: JSON.stringify(all(".board")[0].getBoundingClientRect()),
    seen: all(".news p, .quotes > :first-child").every(isOnScreen),
    marks: all(".tick, .cross").map((it) =>
      [it.ariaLabel.split(":")[0], it.matches(".tick"), it.matches(".supposed")]),
  };
})"""


def test_on_a_phone_the_grid_stays_put_and_a_supposition_leaves_no_wrong_mark(visit, example):
    p = example("zebra")
    plain = ["direct_entry", "cross_out", "last_one_standing", "transposition", "bounds", "offsets"]
    page = visit(p.explain(techniques=[*plain, "supposition"], board="rows").to_html(), PHONE)
    frames = page.locator(".lg-stepper").evaluate(FRAMES)
    assert len({it["board"] for it in frames}) == 1 and all(it["seen"] for it in frames)
    expect(page.locator(".key")).to_contain_text("supposed")
    sizes = "(all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize))"
    assert min(page.locator(".board th bdi").evaluate_all(sizes)) >= 11
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    marks, solution = {tuple(mark) for it in frames for mark in it["marks"]}, p.solve().solution
    assert any(supposed for _, _, supposed in marks)
    for name, ticked, supposed in marks:
        assert supposed or ticked == solution.together(*name.removeprefix("House ").split(" and "))


def test_a_step_is_tagged_in_the_language_of_its_page(pets):
    for code, tag in [("en", "last one standing"), ("de", "leicht"), ("es", "fácil")]:
        html = pets.in_language(code).explain().to_html()
        assert re.findall(r"<small>\[(.*?)\]", html) == [tag]


def test_a_model_with_no_layout_steps_through_its_rules(visit):
    builder = lg.ModelBuilder()
    builder.all_different([builder.variable("x", [1]), builder.variable("y", [1, 2])], label="a")
    page = visit(builder.build().explain().to_html())
    press(page, "Next")
    expect(page.locator(".news")).to_contain_text("Only 2 is left for y")
    assert page.get_by_role("grid").count() == 0


def test_text_stands_in_for_a_picture_where_styles_are_dropped(visit, pets):
    page = visit(pets.solve()._repr_html_())
    assert page.locator("svg").is_visible() and not page.locator("pre").is_visible()
    page.locator("style").evaluate_all("styles => styles.forEach((it) => it.remove())")
    assert not page.locator("svg").is_visible() and "Amy   cat" in page.inner_text("body")


def test_a_sheet_takes_one_page(visit, example):
    page = visit(lg.book([example("zebra"), example("thieves")]))
    for paper in ("Letter", "A4"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 3


def test_names_stay_text(visit):
    page = visit(lg.parse(HOSTILE).explain().to_html())
    press(page, "Last")
    expect(page.locator(".news")).to_contain_text("<img src=x onerror=alert(1)>")
    assert page.locator("script").count() == 2
