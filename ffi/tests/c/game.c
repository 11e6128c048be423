/* A game, played, checked, saved and resumed. */
#include "check.h"

static const char PETS[] = "Name: Amy, Bo, Cy\nPet: cat, dog, eel\n1. Amy is cat\n2. Bo is dog\n";
enum { AMY, BO, CY, CAT, DOG, EEL };

static size_t last_of(logigrid_index_list *list, size_t wanted_count) {
    size_t count = 0, value = 0;
    OK(logigrid_index_list_count(list, &count));
    CHECK(count == wanted_count);
    OK(logigrid_index_list_at(list, count - 1, &value));
    logigrid_index_list_free(list);
    return value;
}

static void a_hint_is_applied_and_logged(logigrid_game *game) {
    logigrid_step *hint = NULL;
    logigrid_grounds *grounds = NULL;
    logigrid_index_list *list = NULL;
    logigrid_chart *chart = NULL;
    logigrid_cell cells[9];
    const char *text = NULL;
    size_t a = 0, b = 0, depth = 9;
    bool together = false;

    OK(logigrid_game_set_assistance(game, "routine"));
    OK(logigrid_game_hint(game, &hint));
    OK(logigrid_game_apply(game, hint));
    logigrid_step_free(hint);
    OK(logigrid_game_entry(game, 1, &a, &b, &together, &text, &depth));
    CHECK(a == AMY && b == CAT && together && same_text(text, "hint") && depth == 0);
    OK(logigrid_game_grounds(game, 0, &grounds));
    CHECK(grounds == NULL);
    OK(logigrid_game_grounds(game, 1, &grounds));
    OK(logigrid_grounds_technique(grounds, &text));
    SAME(text, "direct_entry");
    OK(logigrid_grounds_clues(grounds, &list));
    CHECK(last_of(list, 1) == 0);
    logigrid_grounds_free(grounds);
    OK(logigrid_game_grounds(game, 2, &grounds));
    OK(logigrid_grounds_premise(grounds, 0, &a, &b, &together));
    CHECK(a == AMY && b == CAT && together);
    logigrid_grounds_free(grounds);

    CHECK(logigrid_game_grid(game, 0, 1, cells, 8) != LOGIGRID_OK);
    OK(logigrid_game_grid(game, 0, 1, cells, 9));
    CHECK(cells[0] == LOGIGRID_CELL_TICK && cells[1] == LOGIGRID_CELL_CROSS);
    CHECK(cells[4] == LOGIGRID_CELL_BLANK);
    OK(logigrid_game_chart(game, 1, &chart));
    OK(logigrid_chart_line(chart, 0, &list));
    CHECK(last_of(list, 2) == AMY);
    logigrid_chart_free(chart);
}

static void a_wrong_supposition_is_found_when_asked(logigrid_game *game) {
    logigrid_index_list *mistakes = NULL;
    logigrid_index_list *clues = NULL;
    logigrid_step *hint = NULL;
    const char *author = NULL;
    size_t a = 0, b = 0, depth = 0, wrong = 0;
    bool together = false, full = false, solved = true;

    OK(logigrid_game_suppose(game, BO, EEL, true));
    OK(logigrid_game_is_full(game, &full));
    OK(logigrid_game_is_solved(game, &solved));
    OK(logigrid_game_check(game, &wrong));
    CHECK(full && !solved && wrong == 1);
    OK(logigrid_game_mistakes(game, &mistakes));
    OK(logigrid_game_entry(game, last_of(mistakes, 1), &a, &b, &together, &author, &depth));
    CHECK(a == BO && b == EEL && together && same_text(author, "supposition") && depth == 1);
    OK(logigrid_game_broken_clues(game, &clues));
    CHECK(last_of(clues, 1) == 1);
    INVALID("wrong_marks", logigrid_game_hint(game, &hint));
    OK(logigrid_game_take_back(game));
}

static void it_resumes_with_its_history(logigrid_game *game) {
    logigrid_game *resumed = NULL;
    logigrid_cell cell = LOGIGRID_CELL_BLANK;
    char *text = NULL;
    bool solved = false;

    OK(logigrid_game_cycle(game, BO, EEL, &cell));
    CHECK(cell == LOGIGRID_CELL_CROSS);
    OK(logigrid_game_undo(game));
    OK(logigrid_game_set_data(game, "level 3"));
    OK(logigrid_game_to_json(game, &text));
    OK(logigrid_game_from_json(text, NULL, &resumed));
    logigrid_string_free(text);
    OK(logigrid_game_redo(resumed));
    OK(logigrid_game_is_solved(resumed, &solved));
    CHECK(solved);
    OK(logigrid_game_data(resumed, &text));
    SAME(text, "level 3");
    logigrid_string_free(text);
    logigrid_game_free(resumed);
}

static void the_hint_of_another_puzzle_is_refused(logigrid_game *game) {
    logigrid_puzzle *other = parsed("Name: Amy, Bo, Cy\nPet: cat, dog, eel\n1. Amy is eel\n");
    logigrid_step *hint = NULL;
    logigrid_model *model = NULL;
    bool moved = true;

    OK(logigrid_puzzle_hint(other, NULL, NULL, &hint));
    INVALID("argument", logigrid_game_apply(game, hint));
    OK(logigrid_game_can_undo(game, &moved));
    CHECK(!moved);
    INVALID("unsupported", logigrid_game_model(game, &model));
    logigrid_step_free(hint);
    logigrid_puzzle_free(other);
}

static void resuming_is_bounded(const logigrid_game *game) {
    logigrid_options *options = NULL;
    logigrid_game *resumed = NULL;
    char *json = NULL;

    OK(logigrid_game_to_json(game, &json));
    OK(logigrid_options_new(&options));
    OK(logigrid_options_set_timeout(options, 0));
    FAILS(LOGIGRID_ERROR_STOPPED, logigrid_game_from_json(json, options, &resumed));
    CHECK(resumed == NULL);
    logigrid_options_free(options);
    logigrid_string_free(json);
}

static void pencil_reveal_and_restart(logigrid_game *game) {
    size_t count = 0, a = 0, b = 0;
    bool together = false;
    OK(logigrid_game_restart(game));
    OK(logigrid_game_pencil(game, AMY, CAT, false));
    OK(logigrid_game_reveal(game, AMY, CAT, &together));
    CHECK(together);
    OK(logigrid_game_pencil_mark(game, 0, &a, &b, &together));
    CHECK(a == AMY && b == CAT && !together);
    OK(logigrid_game_erase(game, AMY, CAT));
    OK(logigrid_game_pencil_mark_count(game, &count));
    CHECK(count == 0);
    OK(logigrid_game_restart(game));
    OK(logigrid_game_set_assistance(game, "none"));
    OK(logigrid_game_entry_count(game, &count));
    CHECK(count == 1);
}

int main(void) {
    logigrid_puzzle *puzzle = parsed(PETS);
    logigrid_options *options = NULL;
    logigrid_game *game = NULL;

    OK(logigrid_options_new(&options));
    OK(logigrid_options_add_given(options, CY, CAT, false));
    OK(logigrid_game_new(puzzle, "pairs", options, &game));
    logigrid_options_free(options);
    logigrid_puzzle_free(puzzle);
    INVALID("argument", logigrid_game_clear(game, CY, CAT));
    INVALID("argument", logigrid_game_set(game, AMY, 99, true));
    the_hint_of_another_puzzle_is_refused(game);
    a_hint_is_applied_and_logged(game);
    a_wrong_supposition_is_found_when_asked(game);
    it_resumes_with_its_history(game);
    resuming_is_bounded(game);
    pencil_reveal_and_restart(game);
    logigrid_game_free(game);
    return 0;
}
