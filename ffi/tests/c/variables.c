/* A model of variables and rules, through every call. */
#include "check.h"

static int is_odd(void *data, const logigrid_values *values, bool *holds) {
    int64_t number = 0;
    uint8_t scale = 0;
    OK(logigrid_values_number(values, 0, &number, &scale));
    *holds = number % 2 == 1;
    return *(int *)data;
}

static void has_count(const logigrid_model *model, const logigrid_options *options, const char *wanted) {
    char *count = NULL;
    OK(logigrid_model_count(model, options, &count));
    SAME(count, wanted);
    logigrid_string_free(count);
}

static void solves_explains_and_proves(void) {
    logigrid_model_draft *draft = NULL;
    logigrid_model *model = NULL;
    size_t all[3], index = 0, value = 0;
    const char *names[] = {"x", "y", "z"}, *weights[] = {"1", "2", "3"}, *text = NULL;
    int code = 0;
    OK(logigrid_model_draft_new(&draft));
    for (int at = 0; at < 3; at++) {
        OK(logigrid_model_draft_add_range(draft, names[at], 1, 4, &all[at]));
    }
    OK(logigrid_model_draft_all_different(draft, "apart", all, 3));
    OK(logigrid_model_draft_sum(draft, NULL, all, NULL, NULL, 2, "=", "3"));
    OK(logigrid_model_draft_callback(draft, "odd", all, 1, is_odd, &code, false));
    OK(logigrid_model_draft_sum_objective(draft, true, all, NULL, weights, 3));
    FAILS(LOGIGRID_ERROR_RANGE, logigrid_model_draft_all_different(draft, NULL, (size_t[]){7}, 1));
    OK(logigrid_model_draft_build(draft, &model));
    logigrid_model_draft_free(draft);
    has_count(model, NULL, "2");

    logigrid_model_optimum *optimum = NULL;
    const logigrid_model_solution *solution = NULL;
    OK(logigrid_model_optimize(model, NULL, NULL, NULL, &optimum));
    OK(logigrid_model_optimum_value(optimum, &text));
    SAME(text, "17");
    OK(logigrid_model_optimum_solution(optimum, &solution));
    OK(logigrid_model_solution_value(solution, all[2], &value));
    OK(logigrid_model_value_text(model, all[2], value, &text));
    SAME(text, "4");
    logigrid_model_optimum_free(optimum);

    logigrid_model_odds *odds = NULL;
    double share = 0;
    OK(logigrid_model_find_odds(model, NULL, &odds));
    OK(logigrid_model_odds_of(odds, all[2], 2, &text, &share));
    CHECK(share == 0.5);
    logigrid_model_odds_free(odds);

    logigrid_options *options = NULL;
    logigrid_explanation *explanation = NULL;
    const logigrid_step_list *steps = NULL;
    const logigrid_step *step = NULL;
    OK(logigrid_options_new(&options));
    OK(logigrid_options_add_given_value(options, all[2], 3, false));
    has_count(model, options, "1");
    OK(logigrid_model_explain(model, options, NULL, &explanation));
    OK(logigrid_explanation_ending(explanation, &text));
    SAME(text, "solved");
    OK(logigrid_explanation_steps(explanation, &steps));
    OK(logigrid_step_list_at(steps, 0, &step));
    OK(logigrid_step_clue(step, 0, &index));
    OK(logigrid_model_clue_label(model, index, &text));
    SAME(text, "2");
    logigrid_explanation_free(explanation);
    logigrid_options_free(options);

    logigrid_certificate *certificate = NULL;
    logigrid_check *check = NULL;
    logigrid_verdict verdict = LOGIGRID_REJECTED;
    OK(logigrid_model_certify(model, NULL, NULL, 0, NULL, &certificate));
    OK(logigrid_model_check(model, certificate, NULL, &check));
    OK(logigrid_check_verdict(check, &verdict));
    CHECK(verdict == LOGIGRID_CHECKED_WITH_OBLIGATIONS);
    logigrid_check_free(check);
    logigrid_certificate_free(certificate);

    logigrid_model_outcome *outcome = NULL;
    code = 7;
    FAILS(LOGIGRID_ERROR_CALLBACK, logigrid_model_solve(model, NULL, &outcome));
    logigrid_model_free(model);
}

static void takes_tables_marks_and_symmetries(void) {
    logigrid_model_draft *draft = NULL;
    logigrid_model *model = NULL;
    const char *colours[] = {"red", "green", "blue"}, *names[] = {"a", "b", "c"};
    size_t all[3], values[] = {0, 1, 2}, same[] = {0, 0, 1, 1, 2, 2}, flag = 0, found = 0;
    OK(logigrid_model_draft_new(&draft));
    for (int at = 0; at < 3; at++) {
        OK(logigrid_model_draft_add_names(draft, names[at], colours, 3, &all[at]));
    }
    OK(logigrid_model_draft_add_flag(draft, "lit", &flag));
    OK(logigrid_model_draft_exactly_one(draft, NULL, &flag, NULL, (bool[]){false}, 1));
    OK(logigrid_model_draft_table(draft, NULL, all, 2, same, 3));
    OK(logigrid_model_draft_interchangeable(draft, NULL, all, 3, values, 3));
    OK(logigrid_model_draft_build(draft, &model));

    logigrid_model_solutions *solutions = NULL;
    logigrid_model_solution *next = NULL;
    OK(logigrid_model_enumerate(model, NULL, &solutions));
    while (OK(logigrid_model_solutions_next(solutions, &next)), next != NULL) {
        found++;
        logigrid_model_solution_free(next);
    }
    CHECK(found == 2);
    logigrid_model_solutions_free(solutions);
    logigrid_model_free(model);

    OK(logigrid_model_draft_cycle_types(draft, NULL, all, 2));
    INVALID("shape", logigrid_model_draft_build(draft, &model));
    logigrid_model_draft_free(draft);
}

static void refuses_what_is_too_large(void) {
    logigrid_model_draft *draft = NULL;
    logigrid_model *model = NULL;
    size_t x = 0, row_count = 4000000, *rows = calloc(row_count, sizeof *rows);
    OK(logigrid_model_draft_new(&draft));
    OK(logigrid_model_draft_add_range(draft, "x", INT64_MIN, INT64_MAX, &x));
    INVALID("too_large", logigrid_model_draft_build(draft, &model));
    logigrid_model_draft_free(draft);

    OK(logigrid_model_draft_new(&draft));
    OK(logigrid_model_draft_add_range(draft, "x", 1, 4, &x));
    OK(logigrid_model_draft_table(draft, NULL, &x, 1, rows, row_count));
    INVALID("too_large", logigrid_model_draft_build(draft, &model));
    logigrid_model_draft_free(draft);
    free(rows);
}

int main(void) {
    solves_explains_and_proves();
    takes_tables_marks_and_symmetries();
    refuses_what_is_too_large();
    return 0;
}
