/* Games on a model and on a Dominosa. */
#include "check.h"

enum { X, Y };

/* Two numbers from 1 to 3 that differ, and of which x + 2y is 7: so x is 1 and y is 3, or 3 and 2. */
static logigrid_model *two_numbers(void) {
    logigrid_model_draft *draft = NULL;
    logigrid_model *model = NULL;
    const char *weights[] = {"1", "2"};
    size_t both[2];
    OK(logigrid_model_draft_new(&draft));
    OK(logigrid_model_draft_add_range(draft, "x", 1, 3, &both[X]));
    OK(logigrid_model_draft_add_range(draft, "y", 1, 3, &both[Y]));
    OK(logigrid_model_draft_all_different(draft, NULL, both, 2));
    OK(logigrid_model_draft_sum(draft, NULL, both, NULL, weights, 2, "=", "7"));
    OK(logigrid_model_draft_build(draft, &model));
    logigrid_model_draft_free(draft);
    return model;
}

static void finish_by_hints(logigrid_game *game) {
    logigrid_step *hint = NULL;
    bool solved = false;
    while (OK(logigrid_game_hint(game, &hint)), hint != NULL) {
        OK(logigrid_game_apply(game, hint));
        logigrid_step_free(hint);
    }
    OK(logigrid_game_is_solved(game, &solved));
    CHECK(solved);
}

static logigrid_cell cell_of(const logigrid_game *game, size_t variable, size_t value) {
    logigrid_cell cell = LOGIGRID_CELL_BLANK;
    OK(logigrid_game_cell(game, variable, value, &cell));
    return cell;
}

static void a_model_is_played(const logigrid_model *model) {
    logigrid_options *options = NULL;
    logigrid_game *game = NULL;
    logigrid_index_list *mistakes = NULL;
    logigrid_step *hint = NULL;
    logigrid_puzzle *puzzle = NULL;
    logigrid_chart *chart = NULL;
    const char *author = NULL;
    char *json = NULL;
    size_t entry = 0, variable = 9, value = 9, depth = 9, wrong = 0;
    bool holds = false;

    OK(logigrid_options_new(&options));
    OK(logigrid_options_add_given_value(options, X, 2, false));
    OK(logigrid_model_game(model, options, &game));
    logigrid_options_free(options);
    CHECK(cell_of(game, X, 2) == LOGIGRID_CELL_CROSS);
    INVALID("argument", logigrid_game_clear(game, X, 2));
    INVALID("argument", logigrid_game_set(game, Y, 3, true));

    OK(logigrid_game_set(game, Y, 0, true));
    OK(logigrid_game_check(game, &wrong));
    CHECK(wrong == 1);
    OK(logigrid_game_mistakes(game, &mistakes));
    OK(logigrid_index_list_at(mistakes, 0, &entry));
    logigrid_index_list_free(mistakes);
    OK(logigrid_game_entry(game, entry, &variable, &value, &holds, &author, &depth));
    CHECK(variable == Y && value == 0 && holds && same_text(author, "player") && depth == 0);
    INVALID("wrong_marks", logigrid_game_hint(game, &hint));
    OK(logigrid_game_undo(game));
    CHECK(cell_of(game, Y, 0) == LOGIGRID_CELL_BLANK);

    finish_by_hints(game);
    CHECK(cell_of(game, X, 0) == LOGIGRID_CELL_TICK && cell_of(game, Y, 2) == LOGIGRID_CELL_TICK);
    INVALID("unsupported", logigrid_game_puzzle(game, &puzzle));
    INVALID("unsupported", logigrid_game_chart(game, 0, &chart));
    OK(logigrid_game_to_json(game, &json));
    CONTAINS(json, "\"model\"");
    logigrid_string_free(json);
    logigrid_game_free(game);
}

static void a_dominosa_is_saved_and_resumed(const logigrid_model *other) {
    logigrid_dominosa *dominosa = NULL;
    logigrid_model *model = NULL;
    logigrid_game *game = NULL;
    logigrid_step *hint = NULL;
    const size_t tile[] = {0, 0, 1, 0};
    char *text = NULL;
    size_t placement = 0, width = 0;

    OK(logigrid_model_dominosa(other, &dominosa));
    CHECK(dominosa == NULL);
    OK(logigrid_dominosa_parse("13012/32013/33001/22120", NULL, 0, &dominosa));
    OK(logigrid_dominosa_find_placement(dominosa, tile, &placement));
    OK(logigrid_dominosa_model(dominosa, &model));
    OK(logigrid_model_game(model, NULL, &game));
    logigrid_model_free(model);
    logigrid_dominosa_free(dominosa);

    OK(logigrid_model_hint(other, NULL, NULL, &hint));
    INVALID("argument", logigrid_game_apply(game, hint));
    logigrid_step_free(hint);
    OK(logigrid_game_set(game, placement, 1, true));
    OK(logigrid_game_undo(game));
    OK(logigrid_game_to_json(game, &text));
    logigrid_game_free(game);

    OK(logigrid_game_from_json(text, NULL, &game));
    logigrid_string_free(text);
    CHECK(cell_of(game, placement, 1) == LOGIGRID_CELL_BLANK);
    OK(logigrid_game_redo(game));
    CHECK(cell_of(game, placement, 1) == LOGIGRID_CELL_TICK);
    finish_by_hints(game);
    OK(logigrid_game_draw_grid(game, "svg", &text));
    CONTAINS(text, "<svg");
    logigrid_string_free(text);
    INVALID("unsupported", logigrid_game_draw_grid(game, "text", &text));

    OK(logigrid_game_model(game, &model));
    OK(logigrid_model_dominosa(model, &dominosa));
    OK(logigrid_dominosa_width(dominosa, &width));
    CHECK(width == 5);
    logigrid_dominosa_free(dominosa);
    logigrid_model_free(model);
    logigrid_game_free(game);
}

int main(void) {
    logigrid_model *model = two_numbers();
    a_model_is_played(model);
    a_dominosa_is_saved_and_resumed(model);
    logigrid_model_free(model);
    return 0;
}
