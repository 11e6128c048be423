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
    with pytest.warns(lg.BookWarning):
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


def test_a_huge_puzzle_falls_back_on_its_chart():
    p = lg.parse("A: 1..400\nB: 401..800")
    assert "B: 401 to 800" in p._repr_html_() and p._repr_svg_() is None
    with pytest.raises(lg.InputError, match="cells"):
        p.to_svg()


def test_a_dominosa_shows_its_tiles():
    outcome = lg.dominosa([[0, 0, 0], [1, 1, 1]]).solve()
    assert len(cells(outcome.solution.to_svg(), "lg-yes")) == 3
    assert outcome._repr_html_().count("<svg") == 2
    assert "lg-stepper" in outcome.solution.puzzle.explain().to_html()


def test_a_book_says_checked_only_where_it_is(pets):
    with pytest.warns(lg.BookWarning, match="puzzle [23]: it has several solutions"):
        html = lg.book([pets, lg.parse(LOOSE), lg.dominosa([[0, 0, 0], [1, 1, 1]])])
    assert html.count("exactly one solution, checked") == 1
    assert html.count("more than one solution") == 2


def test_a_book_warns_of_a_wording_that_differs(pets):
    slip = pets.without("2").with_clue("Bo is dog", label="2", wording="Bo has the eel.")
    with pytest.warns(lg.BookWarning, match="puzzle 2: the wording of clue 2 differs") as caught:
        lg.book([pets, slip])
    assert [it.filename for it in caught] == [__file__]


def test_a_batch_becomes_a_book_and_a_frame():
    batch = lg.generate_batch(2, categories=3, items=3, seed=1)
    first, second = batch.records
    assert lg.book(batch) == lg.book([first.puzzle, second.puzzle])
    assert lg.book(first).count("exactly one solution, checked") == 1
    assert lg.picture(first) == lg.picture(first.puzzle)
    pytest.importorskip("pandas")
    assert list(lg.to_frame(batch)["fingerprint"]) == [first.fingerprint, second.fingerprint]
    assert list(lg.to_frame(second)["puzzle"]) == [second.puzzle.to_text()]


def test_what_cannot_be_drawn_or_saved_says_so(pets, tmp_path):
    with pytest.raises(lg.WrongType):
        lg.picture("Amy")
    with pytest.raises(lg.InputError):
        lg.picture(pets, [("Amy", "yak")])
    with pytest.raises(lg.NoSolution):
        pets.with_clue("Cy is cat").solve().to_svg()
    with pytest.raises(lg.InputError, match="no puzzles"):
        lg.book([])
    with pytest.raises(OSError, match="cannot write"):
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
    days = pandas.DataFrame({"Day": pandas.to_datetime(["2024-03-01"])})
    assert lg.categories_from_frame(days) == {"Day": ["2024-03-01"]}


def test_a_dominosa_comes_from_a_frame_and_its_odds_become_one():
    pandas = pytest.importorskip("pandas")
    dominosa = lg.dominosa(pandas.DataFrame([[0, 0, 1], [0, 1, 1]], columns=list("abc")))
    assert dominosa.grid == [[0, 0, 1], [0, 1, 1]]
    odds = lg.to_frame(dominosa.odds())
    assert list(odds["choice"]) == dominosa.placements and sum(odds["fraction"]) == 3


def test_a_game_prints_its_grid(pets):
    assert "Amy    |  O    .    ." in str(lg.Game(pets, locked=[("Amy", "cat")]))


def test_extras_are_optional(monkeypatch, pets):
    assert list(lg.progress(range(3))) == [0, 1, 2]
    for name in ("pandas", "tqdm.auto", "anywidget"):
        monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.delitem(sys.modules, "logigrid._show.widget", raising=False)
    assert list(lg.progress(range(3))) == [0, 1, 2]
    with pytest.raises(lg.Error, match="pip install pandas"):
        pets.solve().to_frame()
    with pytest.raises(lg.Error, match="pip install anywidget"):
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


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on the size of files")
def test_a_save_loses_no_file(pets, tmp_path):
    import resource

    page, batch = tmp_path / "page.html", tmp_path / "book.jsonl"
    page.write_text("precious")
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.raises(lg.InputError, match="cannot write"):
        try:
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, limit[1]))
            pets.save_html(page)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    assert page.read_text() == "precious" and list(tmp_path.iterdir()) == [page]
    lg.generate_batch(1, output=batch, categories=2, items=3)
    with pytest.raises(lg.InputError, match="holds a batch"):
        lg.picture(pets).save(batch)
