/* A kind of your own: shapes, conditions, words, JSON, a layout, diagnosis and selection. */
#include "check.h"

static const size_t CELLS[] = {0, 1, 2, 3};

static logigrid_model_draft *four_flags(void) {
    logigrid_model_draft *draft = NULL;
    size_t flag = 0;
    OK(logigrid_model_draft_new(&draft));
    for (const char *name = "a\0b\0c\0d\0"; *name; name += 2) {
        OK(logigrid_model_draft_add_flag(draft, name, &flag));
    }
    return draft;
}

static logigrid_model *built(logigrid_model_draft *draft, const char *solutions) {
    logigrid_model *model = NULL;
    char *count = NULL;
    OK(logigrid_model_draft_build(draft, &model));
    OK(logigrid_model_count(model, NULL, &count));
    SAME(count, solutions);
    logigrid_string_free(count);
    logigrid_model_draft_free(draft);
    return model;
}

static size_t length_of(logigrid_index_list *list) {
    size_t count = 0;
    OK(logigrid_index_list_count(list, &count));
    logigrid_index_list_free(list);
    return count;
}

static void shapes(void) {
    const char *ends[] = {"p", "q", "q", "r", "r", "p", "p", "q"};
    const size_t path[] = {0, 1, 1, 2, 2, 3}, stray[] = {0, 4}, lengths[] = {1, 1};
    logigrid_model_draft *draft = four_flags();
    OK(logigrid_model_draft_one_loop(draft, NULL, CELLS, NULL, NULL, 4, ends));
    logigrid_model_free(built(draft, "3"));
    draft = four_flags();
    FAILS(LOGIGRID_ERROR_RANGE,
          logigrid_model_draft_connected(draft, NULL, CELLS, NULL, NULL, 4, stray, 1));
    OK(logigrid_model_draft_connected(draft, NULL, CELLS, NULL, NULL, 4, path, 3));
    logigrid_model_free(built(draft, "11"));
    draft = four_flags();
    OK(logigrid_model_draft_runs(draft, NULL, CELLS, NULL, NULL, 3, lengths, 2));
    OK(logigrid_model_draft_only_if(draft, 0, 3, 1, true));
    logigrid_model_free(built(draft, "9"));
}

static logigrid_model *strip(void) {
    const size_t lengths[] = {2}, places[] = {0, 0, 0, 1, 0, 2, 0, 3};
    const char *words[] = {"dark", "lit"};
    logigrid_model_draft *draft = four_flags();
    logigrid_layout *layout = NULL;
    OK(logigrid_model_draft_runs(draft, "strip", CELLS, NULL, NULL, 4, lengths, 1));
    OK(logigrid_model_draft_word_rule(draft, 0, "Two neighbours are lit."));
    OK(logigrid_model_draft_word_variable(draft, 0, "the first lamp"));
    OK(logigrid_model_draft_word_values(draft, 0, words, 2));
    OK(logigrid_layout_new("Strip", NULL, "*", &layout));
    for (size_t at = 0; at < 4; at++) OK(logigrid_layout_add_cell(layout, at, 0, at));
    OK(logigrid_layout_add_region(layout, places, 4));
    OK(logigrid_layout_add_cage(layout, places, 2, "?"));
    OK(logigrid_layout_add_block(layout, 0, 4));
    OK(logigrid_layout_add_text(layout, 0, 4, "2"));
    OK(logigrid_model_draft_layout(draft, layout));
    logigrid_layout_free(layout);
    return built(draft, "3");
}

int main(void) {
    const size_t values[] = {1, 1, 0, 0};
    logigrid_model *first = strip(), *model = NULL;
    logigrid_model_solution *solution = NULL;
    logigrid_index_list *lists[4] = {NULL};
    logigrid_grade *grade = NULL;
    logigrid_book *book = NULL;
    char *text = NULL;
    shapes();

    OK(logigrid_model_to_json(first, &text));
    OK(logigrid_model_from_json(text, &model));
    logigrid_string_free(text);
    OK(logigrid_model_draw(model, NULL, "text", &text));
    CONTAINS(text, "| ?   . : .   . | 2");
    logigrid_string_free(text);
    OK(logigrid_model_sample(first, 0, NULL, NULL, &solution));
    OK(logigrid_model_draw(model, solution, "svg", &text));
    CONTAINS(text, ">*</text>");
    logigrid_string_free(text);
    OK(logigrid_book_new(&book));
    OK(logigrid_book_add_model(book, model, NULL));
    OK(logigrid_book_to_html(book, NULL, false, &text));
    CONTAINS(text, "Two neighbours are lit.");
    logigrid_string_free(text);

    OK(logigrid_model_to_prose(model, &text));
    CONTAINS(text, "Two neighbours are lit.");
    logigrid_string_free(text);

    logigrid_status status = LOGIGRID_STATUS_UNKNOWN;
    OK(logigrid_model_diagnose(model, NULL, &status, &text, &lists[0], &lists[1], &lists[2],
                               &lists[3]));
    CHECK(status == LOGIGRID_STATUS_MULTIPLE);
    CONTAINS(text, "several solutions");
    CHECK(length_of(lists[0]) + length_of(lists[1]) + length_of(lists[3]) == 0);
    CHECK(length_of(lists[2]) >= 2);
    logigrid_string_free(text);
    OK(logigrid_model_select(model, NULL, 0, CELLS, values, 4, "medium", 1, NULL, NULL, &lists[0],
                             &lists[1], &grade));
    CHECK(length_of(lists[0]) == 1 && length_of(lists[1]) == 1);

    logigrid_grade_free(grade);
    logigrid_book_free(book);
    logigrid_model_solution_free(solution);
    logigrid_model_free(model);
    logigrid_model_free(first);
    return 0;
}
