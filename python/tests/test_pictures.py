import pickle
import sys
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest

import logigrid as lg

ROOT = Path(__file__).parents[2]
LOOSE = "Name: Amy, Bo, Cy\nPet: cat, dog, eel\n1. Amy is cat"
HOSTILE = r"""title: </title><img src=x>
story: <img src=x> & co
"<img>N": "<img src=x>", "=1+1", "a\"b"
Pet: cat, dog, eel
1. "<img src=x>" is cat  | </script><img src=x>
"""


def cells(svg, kind):
    return [
        it.get("data-cell") for it in ElementTree.fromstring(svg).iter() if it.get("class") == kind
    ]


def test_every_result_shows_itself_and_names_stay_text():
    p = lg.parse(HOSTILE)
    e = p.explain()
    results = [p, p.solve(), p.sample(seed=1), p.odds(), e, e.steps[0], p.diagnose(), lg.Game(p)]
    for result in results:
        for markup in (result._repr_html_(), result.to_html()):
            assert "<img" not in markup and "&lt;img src=x&gt;" in markup, result
    assert {'a"b', "=1+1", "<img src=x>"} <= set(ElementTree.fromstring(p.to_svg()).itertext())
    assert "<img" not in lg.book(p, title="<img src=x>")


def test_a_step_is_picked_out(pets):
    step = next(it for it in pets.explain().steps if it.premises)
    drawn = lg.picture(pets, step=step)
    assert len(cells(drawn.svg, "lg-cross lg-made")) == len(step.marks)
    assert "(O)" in drawn.text and "[x]" in drawn.text


def test_the_heat_map_survives_a_pickle():
    odds = lg.parse(LOOSE).odds()
    assert cells(odds.to_svg(), "lg-tick") == ["0-3"]
    assert cells(odds.to_svg(), "lg-share") == ["1-4", "1-5", "2-4", "2-5"]
    assert pickle.loads(pickle.dumps(odds)).to_svg() == odds.to_svg()


def test_a_huge_puzzle_falls_back_on_text():
    p = lg.parse("A: 1..400\nB: 401..800")
    assert p._repr_html_() is None and p._repr_svg_() is None
    with pytest.raises(lg.InputError, match="cells"):
        p.to_svg()


def test_a_dominosa_shows_its_tiles():
    outcome = lg.dominosa([[0, 0, 0], [1, 1, 1]]).solve()
    assert len(cells(outcome.solution.to_svg(), "lg-yes")) == 3
    assert outcome._repr_html_().count("<svg") == 2
    assert "lg-stepper" in outcome.solution.puzzle.explain().to_html()


def test_a_book_says_checked_only_where_it_is(pets):
    html = lg.book([pets, lg.parse(LOOSE), lg.dominosa([[0, 0, 0], [1, 1, 1]])])
    assert html.count("exactly one solution, checked") == 1
    assert html.count("more than one solution") == 2


def test_what_cannot_be_drawn_or_saved_says_so(pets, tmp_path):
    with pytest.raises(lg.WrongType):
        lg.picture("Amy")
    with pytest.raises(lg.InputError):
        lg.picture(pets, [("Amy", "yak")])
    with pytest.raises(OSError, match="cannot be written"):
        pets.save_html(tmp_path / "absent" / "page.html")


def test_results_become_frames(pets):
    pytest.importorskip("pandas")
    loose = lg.parse(LOOSE)
    assert pets.solve().to_frame().to_dict("records") == pets.solve().solution.rows()
    assert lg.to_frame(loose.solutions()).shape == loose.solve().to_frame().shape == (6, 2)
    odds = loose.odds().to_frame().set_index(["item_a", "item_b"])
    assert odds.loc[("Bo", "dog"), "fraction"] == Fraction(1, 2)
    e = pets.explain()
    assert list(lg.to_frame(e)["text"]) == [step.text for step in e.steps]
    assert list(lg.to_frame(lg.solve_all([pets, loose]))["status"]) == ["unique", "multiple"]
    with pytest.raises(lg.NoSolution):
        pets.with_clue("Cy is cat").solve().to_frame()


def test_categories_come_from_a_frame():
    pandas = pytest.importorskip("pandas")
    size = pandas.Categorical(["big", "small", "big"], ["small", "big"], ordered=True)
    table = pandas.DataFrame({"Name": ["Amy", "Bo", "Cy"], "Age": [7, None, 9], "Size": size})
    wanted = {"Name": ["Amy", "Bo", "Cy"], "Age": ["7", "9"], "Size": ["small", "big"]}
    assert lg.categories_from_frame(table) == wanted


def test_extras_are_optional(monkeypatch, pets):
    assert list(lg.progress(range(3))) == [0, 1, 2]
    for name in ("pandas", "tqdm.auto", "anywidget"):
        monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.delitem(sys.modules, "logigrid._widget", raising=False)
    assert list(lg.progress(range(3))) == [0, 1, 2]
    with pytest.raises(lg.Error, match=r"logigrid\[pandas\]"):
        pets.solve().to_frame()
    with pytest.raises(lg.Error, match=r"logigrid\[widget\]"):
        lg.play(pets)


def test_the_tour_runs_from_top_to_bottom(tmp_path, monkeypatch):
    nbclient = pytest.importorskip("nbclient")
    nbformat = pytest.importorskip("nbformat")
    monkeypatch.setenv("PYTHONPATH", str(Path(lg.__file__).resolve().parents[1]))
    tour = nbformat.read(ROOT / "examples" / "tour.ipynb", as_version=4)
    nbclient.execute(tour, cwd=str(tmp_path), timeout=300)
    shown = [it.get("data", {}) for cell in tour.cells for it in cell.get("outputs", [])]
    assert sum("<svg" in it.get("text/html", "") for it in shown) >= 6
    assert any("application/vnd.jupyter.widget-view+json" in it for it in shown)
    assert (tmp_path / "walkthrough.html").exists()
