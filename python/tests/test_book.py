"""Books, as Chromium prints them."""

import re
import warnings

import pytest

import logigrid as lg

POINTS = {"6x9in": (432, 648), "A4": (595.3, 841.9)}
WIDE = f"""title: {"WM<img src=x> " * 12}
story: {"Шестьдесят широких ЖЁЛТЫХ щитов. " * 60} {"W" * 300}
Name: Amy, Bo
Pet: cat, dog
1. Amy is cat  | {"mummy's momentum www " * 30}
""" + "".join(f"{label}. Bo is dog\n" for label in range(2, 30))
# Whatever leaves the part of its page that is printed on.
STRAYS = """() => [...document.querySelectorAll(".lg-page")].flatMap((page) => {
  const room = page.querySelector(".lg-columns").getBoundingClientRect();
  const strays = [...page.querySelectorAll("h1, h2, h3, p, a, svg")].filter((it) => {
    const box = it.getBoundingClientRect();
    return box.bottom > room.bottom + 1 || box.left < room.left - 1 || box.right > room.right + 1
      || it.scrollWidth > it.clientWidth + 1;
  });
  return strays.map((it) => `${page.id}: ${it.textContent.slice(0, 40)}`);
})"""
# The side of a box in millimetres, from the last block of the page's grid.
BOX = """(page, items) => [...page.querySelectorAll(".lg-rest rect.lg-line")].pop()
  .getBoundingClientRect().width / items * 25.4 / 96"""


@pytest.fixture(scope="module")
def puzzles():
    asked = [
        {"categories": 6, "items": 7, "level": "easy"},
        {"categories": 3, "items": 4, "level": "hard", "question": True},
        {"kind": "whodunit", "level": "medium"},
        {"kind": "dominosa", "items": 4, "level": "medium"},
    ]
    return [lg.generate(seed="book", **it) for it in asked] + [lg.parse(WIDE)]


@pytest.mark.parametrize(("size", "least_box"), [("6x9in", 3.4), ("A4", 5)])
def test_a_book_prints_as_its_contents_say(browser, puzzles, size, least_box):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", lg.BookWarning)
        html = lg.book(puzzles, walkthroughs=True, hints=True, page=size)
    page = browser.new_page()
    page.set_content(html)
    page.emulate_media(media="print")
    pdf = page.pdf(prefer_css_page_size=True)
    pages = page.locator(".lg-page")
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert len(boxes) == pages.count() > 12
    assert all(tuple(map(float, it)) == pytest.approx(POINTS[size], abs=1) for it in boxes)
    lines = [it.rsplit("\n", 1) for it in page.locator(".lg-pointer").all_inner_texts()]
    assert len(lines) == len(puzzles) + 7
    for heading, number in lines:
        there = pages.nth(int(number) - 1)
        assert there.locator("h2").first.inner_text().startswith(heading.split("…")[0].strip())
        assert there.locator("footer b").inner_text() == number
    assert page.evaluate(STRAYS) == [] and page.locator("img, script").count() == 0
    large = pages.filter(has=page.locator(".lg-rest")).first
    assert large.locator("h2").inner_text() == lines[2][0]
    assert large.evaluate(BOX, 7) > least_box
    page.close()


def test_an_unknown_option_or_value_is_an_error(pets):
    for name in ("solutions", "hints", "walkthroughs", "front_matter", "chapters"):
        with pytest.raises(lg.WrongType, match=f"`{name}` cannot be 'worked'"):
            lg.book(pets, **{name: "worked"})
    with pytest.raises(lg.InputError, match="no page size"):
        lg.book(pets, page="6x9")
    with pytest.raises(TypeError, match="answers"):
        lg.book(pets, answers=True)
