import json
import pickle
from decimal import Decimal

import pytest
from pysat.formula import CNF
from pysat.solvers import Cadical153

import logigrid as lg


def test_every_example_is_certified_through_json(example, answers):
    for name, answer in answers.items():
        puzzle = example(name)
        certificate = puzzle.certify()
        usual = "unique" if answer["count"] == 1 else "all"
        assert certificate.claim == ("best" if name == "rota" else usual)
        result = lg.check(puzzle, lg.Certificate.from_json(certificate.to_json()))
        assert (result.verdict, result.reason, result.obligations) == ("checked", None, [])
        assert pickle.loads(pickle.dumps((certificate, result))) == (certificate, result)


def test_each_claim(example, pets):
    assert example("rota").certify("best").value == 226
    assert len(example("two-islanders").certify("all").solutions) == 3
    assert pets.with_clue("Cy is cat").certify("none").solutions == []
    ticks = [("Amy", "Pet", "cat"), ("Bo", "Pet", "dog"), ("Cy", "Pet", "eel")]
    assert pets.certify_solution(pets.solve().solution).solutions == [ticks]
    forced = example("birthdays").certify(question="Age(Amy) + 0.5")
    assert (forced.claim, forced.question) == ("forced", "Age(Amy) + 0.5")
    assert forced.value == Decimal("8.5")
    assert repr(pets.certify(question="Pet(Cy)")).startswith("<Certificate: forced 'eel', 1 sol")


def test_an_untrue_or_unknown_claim_raises(example, pets):
    with pytest.raises(lg.InputError, match="more than one solution"):
        example("two-islanders").certify("unique")
    with pytest.raises(lg.NoSolution):
        pets.with_clue("Cy is cat").certify("unique")
    with pytest.raises(lg.InputError, match="no such claim"):
        pets.certify("unique", at_most=3)
    with pytest.raises(lg.Timeout):
        pets.certify(timeout=0)
    for arguments in [(pets, "{}"), ("Name: A", pets.certify())]:
        with pytest.raises(lg.WrongType):
            lg.check(*arguments)


def test_a_rejection_gives_the_step_and_the_reason(pets):
    data = json.loads(pets.certify().to_json())
    data["steps"][0][1] *= -1
    result = lg.check(pets, lg.Certificate.from_json(json.dumps(data)))
    assert not result
    assert (result.verdict, result.flaw, result.step) == ("rejected", "does_not_follow", 0)
    assert result.reason.startswith("step 0: ")
    assert lg.check(pets.without("2"), pets.certify()).flaw == "other_puzzle"


def test_marks_and_clues_must_be_granted_to_the_check(pets):
    scope = {"clues": ["1"], "given": [("Bo", "eel")]}
    certificate = pets.certify("unique", **scope)
    assert lg.check(pets, certificate, **scope)
    assert lg.check(pets, certificate).verdict == "rejected"


def test_the_second_search(example, pets):
    assert pets.solve_independently() == [pets.solve().solution]
    islanders = example("two-islanders")
    assert set(islanders.solve_independently(9)) == set(islanders.solutions())


def sat_solutions(cnf):
    """Each model of the DIMACS text, as the names of its true choices."""
    with Cadical153(bootstrap_with=CNF(from_string=str(cnf)).clauses) as solver:
        while solver.solve():
            true = set(solver.get_model())
            yield {cnf.choices[variable] for variable in cnf.shown if variable in true}
            solver.add_clause([-it if it in true else it for it in cnf.shown])


def test_an_outside_solver_confirms_every_example(example, answers):
    for name, answer in answers.items():
        puzzle = example(name)
        cnf = puzzle.to_dimacs()
        assert CNF(from_string=cnf.text).clauses == cnf.clauses
        found = sorted(map(sorted, sat_solutions(cnf)))
        assert len(found) == answer["count"], name
        certificates = map(puzzle.certify_solution, puzzle.solutions())
        assert found == sorted(sorted(it.solutions[0]) for it in certificates), name


def test_an_outside_solver_confirms_the_corpus(corpus):
    for record in corpus("minimal-5x5")[:10] + corpus("minimal-8x8")[:1]:
        rows = record["rows"]
        ticks = {(row["House"], *it) for row in rows for it in row.items() if it[0] != "House"}
        assert list(sat_solutions(lg.parse(record["puzzle"]).to_dimacs())) == [ticks]


def test_an_outside_solver_finds_no_solution_where_there_is_none(pets):
    assert list(sat_solutions(pets.with_clue("1 > 2").to_dimacs())) == []
