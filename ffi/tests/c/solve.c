#include "check.h"

static const char PETS[] = "Name: Amy, Bo, Cy\nPet: cat, dog, eel\n1. Amy is cat\n2. Bo is dog\n";

static logigrid_status status_of(const logigrid_puzzle *puzzle, const logigrid_options *options) {
    logigrid_outcome *outcome;
    logigrid_status status;
    OK(logigrid_puzzle_solve(puzzle, options, &outcome));
    OK(logigrid_outcome_status(outcome, &status));
    logigrid_outcome_free(outcome);
    return status;
}

static const char *cell(const logigrid_solution *solution, size_t row, size_t category) {
    const char *name;
    OK(logigrid_solution_item_name(solution, row, category, 0, &name));
    return name;
}

/* The solution outlives both its puzzle and its outcome. */
static logigrid_solution *only_solution(logigrid_puzzle *puzzle) {
    logigrid_outcome *outcome;
    const logigrid_solution *solution, *other;
    logigrid_solution *copy;
    OK(logigrid_puzzle_solve(puzzle, NULL, &outcome));
    logigrid_puzzle_free(puzzle);
    OK(logigrid_outcome_solution(outcome, &solution));
    OK(logigrid_outcome_other(outcome, &other));
    CHECK(other == NULL);
    OK(logigrid_solution_copy(solution, &copy));
    logigrid_outcome_free(outcome);
    return copy;
}

static void reads_every_kind_of_cell(void) {
    size_t item, count, clue;
    bool together;
    const char *text;
    const logigrid_puzzle *puzzle;

    logigrid_solution *solution = only_solution(example("keys"));
    SAME(cell(solution, 5, 2), "prize");
    CHECK(cell(solution, 5, 1) == NULL);
    OK(logigrid_solution_item(solution, 5, 1, 0, &item));
    CHECK(item == LOGIGRID_NONE);
    logigrid_solution_free(solution);

    solution = only_solution(example("market"));
    OK(logigrid_solution_puzzle(solution, &puzzle));
    OK(logigrid_solution_item_count(solution, 3, 4, &count));
    CHECK(count == 3);
    OK(logigrid_solution_item_name(solution, 3, 4, 1, &text));
    SAME(text, "honey");
    FAILS(LOGIGRID_ERROR_RANGE, logigrid_solution_item(solution, 3, 4, 3, &item));
    FAILS(LOGIGRID_ERROR_RANGE, logigrid_solution_item(solution, 4, 0, 0, &item));
    OK(logigrid_solution_together(solution, 0, item_named(puzzle, "figs"), &together));
    CHECK(together);
    logigrid_solution_free(solution);

    solution = only_solution(example("murder"));
    OK(logigrid_solution_puzzle(solution, &puzzle));
    OK(logigrid_solution_false_clue_count(solution, &count));
    CHECK(count == 2);
    OK(logigrid_solution_false_clue(solution, 1, &clue));
    OK(logigrid_puzzle_clue_label(puzzle, clue, &text));
    SAME(text, "Frank#2");
    logigrid_solution_free(solution);
}

static void starts_from_marks_and_chosen_clues(void) {
    logigrid_puzzle *puzzle = parsed(PETS);
    logigrid_options *options;
    logigrid_outcome *outcome;
    size_t first = 0;
    CHECK(status_of(puzzle, NULL) == LOGIGRID_STATUS_UNIQUE);
    OK(logigrid_options_new(&options));
    OK(logigrid_options_set_clues(options, &first, 1));
    CHECK(status_of(puzzle, options) == LOGIGRID_STATUS_MULTIPLE);
    OK(logigrid_options_add_given(options, 1, item_named(puzzle, "dog"), false));
    CHECK(status_of(puzzle, options) == LOGIGRID_STATUS_UNIQUE);
    OK(logigrid_options_add_given(options, 1, item_named(puzzle, "cat"), true));
    CHECK(status_of(puzzle, options) == LOGIGRID_STATUS_NONE);
    OK(logigrid_options_add_given(options, 99, 1, true));
    FAILS(LOGIGRID_ERROR_RANGE, logigrid_puzzle_solve(puzzle, options, &outcome));
    logigrid_options_free(options);
    logigrid_puzzle_free(puzzle);
}

static void pulls_solutions_one_at_a_time(void) {
    logigrid_puzzle *puzzle = example("rota");
    logigrid_solutions *solutions;
    logigrid_solution *solution;
    size_t count = 0;
    OK(logigrid_puzzle_solutions(puzzle, NULL, &solutions));
    logigrid_puzzle_free(puzzle);
    do {
        OK(logigrid_solutions_next(solutions, &solution));
        count += solution != NULL;
        logigrid_solution_free(solution);
    } while (solution != NULL);
    CHECK(count == 26);
    logigrid_solutions_free(solutions);
}

static void solves_a_batch_in_order(void) {
    logigrid_puzzle *one = example("zebra"), *three = example("two-islanders");
    const logigrid_puzzle *batch[3] = {one, three, one};
    logigrid_outcome *outcomes[3];
    OK(logigrid_solve_all(batch, 3, NULL, 2, outcomes));
    for (size_t index = 0; index < 3; index++) {
        logigrid_status status;
        OK(logigrid_outcome_status(outcomes[index], &status));
        CHECK(status == (index == 1 ? LOGIGRID_STATUS_MULTIPLE : LOGIGRID_STATUS_UNIQUE));
        logigrid_outcome_free(outcomes[index]);
    }
    FAILS(LOGIGRID_ERROR_NULL, logigrid_solve_all(batch, 3, NULL, 2, NULL));
    logigrid_puzzle_free(one);
    logigrid_puzzle_free(three);
}

static int remember(void *data, const char *value, const logigrid_solution *solution) {
    long *best = data;
    CHECK(atol(value) != *best && cell(solution, 0, 1) != NULL);
    *best = atol(value);
    return 0;
}

static void optimizes(void) {
    logigrid_puzzle *puzzle = example("rota");
    logigrid_optimum *optimum;
    const logigrid_solution *solution;
    const char *value, *bound;
    bool proved;
    long best = -1;
    OK(logigrid_puzzle_optimize(puzzle, NULL, remember, &best, &optimum));
    OK(logigrid_optimum_value(optimum, &value));
    OK(logigrid_optimum_bound(optimum, &bound));
    OK(logigrid_optimum_proved(optimum, &proved));
    OK(logigrid_optimum_solution(optimum, &solution));
    CHECK(proved && best == 226 && same_text(value, "226") && same_text(bound, "226"));
    SAME(cell(solution, 3, 1), "13");
    logigrid_optimum_free(optimum);
    logigrid_puzzle_free(puzzle);
}

static void scores_an_answer(void) {
    logigrid_puzzle *puzzle = parsed(PETS);
    logigrid_answer *answer;
    logigrid_score *score;
    size_t cat = item_named(puzzle, "cat"), eel = item_named(puzzle, "eel");
    size_t right, wrong, blank, count, clue;
    bool solved;
    OK(logigrid_answer_new(&answer));
    OK(logigrid_answer_add_cell(answer, 0, 1, &cat, 1));
    OK(logigrid_answer_add_cell(answer, 1, 1, &eel, 1));
    OK(logigrid_puzzle_score(puzzle, answer, NULL, &score));
    OK(logigrid_score_solved(score, &solved));
    OK(logigrid_score_cells(score, &right, &wrong, &blank));
    OK(logigrid_score_broken_count(score, &count));
    OK(logigrid_score_broken(score, 0, &clue));
    CHECK(!solved && right == 1 && wrong == 1 && blank == 1 && count == 1 && clue == 1);
    logigrid_score_free(score);
    OK(logigrid_answer_add_cell(answer, 2, 7, &eel, 1));
    FAILS(LOGIGRID_ERROR_RANGE, logigrid_puzzle_score(puzzle, answer, NULL, &score));
    logigrid_answer_free(answer);
    logigrid_puzzle_free(puzzle);
}

int main(void) {
    reads_every_kind_of_cell();
    starts_from_marks_and_chosen_clues();
    pulls_solutions_one_at_a_time();
    solves_a_batch_in_order();
    optimizes();
    scores_an_answer();
    return 0;
}
