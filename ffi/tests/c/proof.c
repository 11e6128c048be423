#include "check.h"

static logigrid_verdict verdict_on(const logigrid_puzzle *puzzle,
                                   const logigrid_certificate *certificate) {
    logigrid_check *check = NULL;
    logigrid_verdict verdict = LOGIGRID_REJECTED;
    OK(logigrid_puzzle_check(puzzle, certificate, NULL, &check));
    OK(logigrid_check_verdict(check, &verdict));
    logigrid_check_free(check);
    return verdict;
}

static void proves(const char *name, const char *asked, const char *question, const char *claim,
                   const char *value) {
    logigrid_puzzle *puzzle = example(name);
    logigrid_certificate *made = NULL, *read = NULL;
    char *json = NULL;
    const char *text = NULL;
    OK(logigrid_puzzle_certify(puzzle, asked, question, 0, NULL, &made));
    OK(logigrid_certificate_to_json(made, &json));
    OK(logigrid_certificate_from_json(json, &read));
    CHECK(verdict_on(puzzle, read) == LOGIGRID_CHECKED);
    OK(logigrid_certificate_claim(read, &text));
    SAME(text, claim);
    OK(logigrid_certificate_question(read, &text));
    CHECK(question ? same_text(text, question) : text == NULL);
    OK(logigrid_certificate_value(read, &text));
    CHECK(value ? same_text(text, value) : text == NULL);
    logigrid_string_free(json);
    logigrid_certificate_free(made);
    logigrid_certificate_free(read);
    logigrid_puzzle_free(puzzle);
}

static void reads_and_rejects(void) {
    logigrid_puzzle *puzzle = parsed("Name: A, B\nPet: cat, dog\n1. A is cat");
    logigrid_puzzle *other = parsed("Name: A, B\nPet: cat, dog\n1. A is dog");
    logigrid_certificate *certificate = NULL;
    logigrid_check *check = NULL;
    const char *text = NULL;
    size_t number = 0;
    INVALID("impossible", logigrid_puzzle_certify(puzzle, "none", NULL, 0, NULL, &certificate));
    INVALID("argument", logigrid_puzzle_certify(puzzle, "one", NULL, 0, NULL, &certificate));
    INVALID("version", logigrid_certificate_from_json("{}", &certificate));
    OK(logigrid_puzzle_certify(puzzle, "unique", NULL, 0, NULL, &certificate));
    OK(logigrid_certificate_step_count(certificate, &number));
    CHECK(number == 5);
    OK(logigrid_certificate_solution_count(certificate, &number));
    CHECK(number == 1);
    OK(logigrid_certificate_tick_count(certificate, 0, &number));
    CHECK(number == 2);
    OK(logigrid_certificate_tick(certificate, 0, 1, &number));
    OK(logigrid_certificate_choice(certificate, number, 2, &text));
    SAME(text, "dog");
    CHECK(logigrid_certificate_choice(certificate, 0, 0, &text) != LOGIGRID_OK);

    CHECK(verdict_on(other, certificate) == LOGIGRID_REJECTED);
    OK(logigrid_puzzle_check(other, certificate, NULL, &check));
    OK(logigrid_check_flaw(check, &text));
    SAME(text, "not_a_solution");
    OK(logigrid_check_reason(check, &text));
    CONTAINS(text, "clue 1");
    OK(logigrid_check_step(check, &number));
    CHECK(number == LOGIGRID_NONE);
    OK(logigrid_check_obligation_count(check, &number));
    CHECK(number == 0);
    CHECK(logigrid_check_obligation(check, 0, &text) != LOGIGRID_OK);
    logigrid_check_free(check);
    logigrid_certificate_free(certificate);
    logigrid_puzzle_free(puzzle);
    logigrid_puzzle_free(other);
}

static void searches_and_exports(void) {
    logigrid_puzzle *puzzle = example("two-islanders");
    logigrid_solution *solutions[5];
    logigrid_cnf *cnf = NULL;
    char *dimacs = NULL;
    const char *text = NULL;
    size_t count = 0;
    OK(logigrid_puzzle_solve_independently(puzzle, 5, NULL, solutions, &count));
    CHECK(count == 3);
    for (size_t index = 0; index < count; index++) {
        logigrid_certificate *certificate = NULL;
        OK(logigrid_puzzle_certify_solution(puzzle, solutions[index], NULL, &certificate));
        CHECK(verdict_on(puzzle, certificate) == LOGIGRID_CHECKED);
        logigrid_certificate_free(certificate);
        logigrid_solution_free(solutions[index]);
    }
    OK(logigrid_puzzle_to_dimacs(puzzle, NULL, &cnf));
    OK(logigrid_cnf_to_text(cnf, &dimacs));
    CONTAINS(dimacs, "\np cnf ");
    OK(logigrid_cnf_choice_count(cnf, &count));
    CHECK(count == 5);
    OK(logigrid_cnf_choice(cnf, 5, 0, &text));
    SAME(text, "Amara");
    logigrid_string_free(dimacs);
    logigrid_cnf_free(cnf);
    logigrid_puzzle_free(puzzle);
}

int main(void) {
    proves("zebra", NULL, NULL, "unique", NULL);
    proves("rota", NULL, NULL, "best", "226");
    proves("two-islanders", "all", NULL, "all", NULL);
    proves("birthdays", "forced", "Month(Amy)", "forced", "April");
    reads_and_rejects();
    searches_and_exports();
    return 0;
}
