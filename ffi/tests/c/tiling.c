/* Exact cover and Dominosa. */
#include "check.h"

static void covers_exactly(void) {
    logigrid_exact_cover *cover = NULL;
    logigrid_model_draft *draft = NULL;
    logigrid_model *model = NULL;
    logigrid_model_outcome *outcome = NULL;
    const logigrid_model_solution *solution = NULL;
    const char *items[] = {"a", "b"};
    size_t both = 0, first = 0, value = 0;
    OK(logigrid_exact_cover_new(&cover));
    OK(logigrid_exact_cover_add_item(cover, "a", false));
    OK(logigrid_exact_cover_add_item(cover, "b", false));
    OK(logigrid_exact_cover_add_option(cover, "first", items, 1, &first));
    OK(logigrid_exact_cover_add_option(cover, "both", items, 2, &both));
    OK(logigrid_exact_cover_draft(cover, &draft));
    OK(logigrid_model_draft_build(draft, &model));
    OK(logigrid_model_solve(model, NULL, &outcome));
    OK(logigrid_model_outcome_solution(outcome, &solution));
    OK(logigrid_model_solution_value(solution, both, &value));
    CHECK(value == 1);
    logigrid_model_outcome_free(outcome);
    logigrid_model_free(model);
    logigrid_model_draft_free(draft);
    logigrid_exact_cover_free(cover);
}

static void tiles_and_hints(void) {
    logigrid_dominosa *puzzle = NULL;
    logigrid_dominosa_outcome *outcome = NULL;
    const logigrid_tiling *tiling = NULL;
    logigrid_status status = LOGIGRID_STATUS_UNKNOWN;
    size_t count = 0, tile[4], placement = 0;
    OK(logigrid_dominosa_parse("13012/32013/33001/22120", NULL, 0, &puzzle));
    OK(logigrid_dominosa_placement_count(puzzle, &count));
    CHECK(count == 31);
    OK(logigrid_dominosa_solve(puzzle, NULL, &outcome));
    OK(logigrid_dominosa_outcome_status(outcome, &status));
    CHECK(status == LOGIGRID_STATUS_UNIQUE);
    OK(logigrid_dominosa_outcome_solution(outcome, &tiling));
    OK(logigrid_tiling_tile(tiling, 0, tile));
    CHECK(tile[0] == 0 && tile[1] == 0 && tile[2] == 1 && tile[3] == 0);
    logigrid_dominosa_outcome_free(outcome);

    logigrid_options *options = NULL;
    OK(logigrid_options_new(&options));
    OK(logigrid_dominosa_find_placement(puzzle, tile, &placement));
    OK(logigrid_options_add_given_value(options, placement, 1, false));
    OK(logigrid_dominosa_solve(puzzle, options, &outcome));
    OK(logigrid_dominosa_outcome_status(outcome, &status));
    CHECK(status == LOGIGRID_STATUS_NONE);
    logigrid_dominosa_outcome_free(outcome);

    logigrid_model *model = NULL;
    logigrid_step *hint = NULL;
    logigrid_method *method = NULL;
    logigrid_grade *grade = NULL;
    const char *text = NULL;
    OK(logigrid_dominosa_model(puzzle, &model));
    logigrid_dominosa_free(puzzle);
    INVALID("wrong_marks", logigrid_model_hint(model, options, NULL, &hint));
    OK(logigrid_model_hint(model, NULL, NULL, &hint));
    OK(logigrid_step_text(hint, &text));
    SAME(text, "The 1-1 has one placement left: r1c4-r2c4.");
    OK(logigrid_method_new(&method));
    OK(logigrid_method_up_to(method, "easy"));
    OK(logigrid_model_grade(model, NULL, method, &grade));
    OK(logigrid_grade_technique_count(grade, "only_placement", &count));
    CHECK(count == 10);
    logigrid_grade_free(grade);

    logigrid_printed_puzzle *printed = NULL;
    OK(logigrid_model_printed(model, &printed));
    OK(logigrid_printed_puzzle_entry_count(printed, "figure", &count));
    CHECK(count == 1);
    logigrid_printed_puzzle_free(printed);
    logigrid_method_free(method);
    logigrid_step_free(hint);
    logigrid_model_free(model);
    logigrid_options_free(options);
}

static void says_why_a_grid_is_refused(void) {
    logigrid_dominosa *puzzle = NULL;
    const uint32_t numbers[] = {0, 1, 1, 2}, set[] = {0, 1, 1, 2};
    INVALID("shape", logigrid_dominosa_new(numbers, 2, 2, NULL, 0, &puzzle));
    INVALID("numbers", logigrid_dominosa_parse("000/011", NULL, 0, &puzzle));
    OK(logigrid_dominosa_new(numbers, 2, 2, set, 2, &puzzle));
    logigrid_dominosa_free(puzzle);
}

int main(void) {
    covers_exactly();
    tiles_and_hints();
    says_why_a_grid_is_refused();
    return 0;
}
