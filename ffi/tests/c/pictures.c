/* Pictures, the step-through page and books. */
#include "check.h"

static char *drawn;

/* The call draws something that has this part. */
#define DRAWS(call, part) (OK(call), CONTAINS(drawn, (part)), logigrid_string_free(drawn))

static void grids(const logigrid_puzzle *puzzle) {
    logigrid_options *options = NULL;
    logigrid_outcome *outcome = NULL;
    const logigrid_solution *solution = NULL;
    logigrid_odds *odds = NULL;
    logigrid_game *game = NULL;
    OK(logigrid_options_new(&options));
    OK(logigrid_options_add_given(options, 0, item_named(puzzle, "cat"), true));
    DRAWS(logigrid_puzzle_draw_grid(puzzle, NULL, NULL, "svg", &drawn), "&lt;b&gt;");
    DRAWS(logigrid_puzzle_draw_grid(puzzle, options, NULL, "text", &drawn), "Amy    |  O    .");
    DRAWS(logigrid_puzzle_draw_chart(puzzle, options, "text", &drawn), "Amy   cat\n");
    INVALID("argument", logigrid_puzzle_draw_grid(puzzle, NULL, NULL, "png", &drawn));
    OK(logigrid_options_add_given(options, 0, 99, true));
    INVALID("argument", logigrid_puzzle_draw_grid(puzzle, options, NULL, "svg", &drawn));
    OK(logigrid_puzzle_solve(puzzle, NULL, &outcome));
    OK(logigrid_outcome_solution(outcome, &solution));
    DRAWS(logigrid_solution_draw_grid(solution, "svg", &drawn), "class=\"lg-tick\"");
    DRAWS(logigrid_solution_draw_chart(solution, "text", &drawn), "<b>   dog\n");
    OK(logigrid_puzzle_odds(puzzle, NULL, &odds));
    DRAWS(logigrid_odds_draw_grid(odds, "text", &drawn), "Amy    |  O    x");
    OK(logigrid_game_new(puzzle, "pairs", NULL, &game));
    OK(logigrid_game_set(game, 0, item_named(puzzle, "dog"), false));
    DRAWS(logigrid_game_draw_grid(game, "text", &drawn), "Amy    |  .    x");
    logigrid_game_free(game);
    logigrid_odds_free(odds);
    logigrid_outcome_free(outcome);
    logigrid_options_free(options);
}

static void steps(const logigrid_puzzle *puzzle) {
    logigrid_explanation *explanation = NULL;
    const logigrid_step_list *list = NULL;
    const logigrid_step *step = NULL;
    OK(logigrid_puzzle_explain(puzzle, NULL, NULL, &explanation));
    DRAWS(logigrid_explanation_to_html(explanation, &drawn), "lg-stepper");
    OK(logigrid_explanation_walkthrough(explanation, &list));
    OK(logigrid_step_list_at(list, 0, &step));
    DRAWS(logigrid_puzzle_draw_grid(puzzle, NULL, step, "text", &drawn), "[O]");
    logigrid_explanation_free(explanation);
}

static void playable_pages(const logigrid_puzzle *puzzle) {
    logigrid_dominosa *dominosa = NULL;
    logigrid_model *model = NULL;
    DRAWS(logigrid_puzzle_playable_page(puzzle, "rows", "easy", NULL, &drawn), "\\u003cb>");
    INVALID("unknown_name", logigrid_puzzle_playable_page(puzzle, "chess", NULL, NULL, &drawn));
    OK(logigrid_dominosa_parse("0 0 0 / 1 1 1", NULL, 0, &dominosa));
    OK(logigrid_dominosa_model(dominosa, &model));
    DRAWS(logigrid_model_playable_page(model, NULL, NULL, &drawn), "<title>Dominosa</title>");
    logigrid_model_free(model);
    logigrid_dominosa_free(dominosa);
}

static void tiles_and_books(const logigrid_puzzle *puzzle) {
    logigrid_dominosa *dominosa = NULL;
    logigrid_dominosa_outcome *outcome = NULL;
    const logigrid_tiling *tiling = NULL;
    logigrid_book *book = NULL;
    OK(logigrid_dominosa_parse("0 0 0 / 1 1 1", NULL, 0, &dominosa));
    OK(logigrid_dominosa_solve(dominosa, NULL, &outcome));
    OK(logigrid_dominosa_outcome_solution(outcome, &tiling));
    DRAWS(logigrid_dominosa_draw(dominosa, "svg", &drawn), ">1</text>");
    DRAWS(logigrid_tiling_draw(tiling, "svg", &drawn), "class=\"lg-yes\"");
    OK(logigrid_book_new(&book));
    OK(logigrid_book_add_puzzle(book, puzzle, NULL));
    OK(logigrid_book_add_dominosa(book, dominosa, NULL));
    DRAWS(logigrid_book_to_html(book, NULL, true, &drawn), "exactly one solution, checked");
    DRAWS(logigrid_book_to_html(book, "A & B", false, &drawn), "A &amp; B</h1>");
    OK(logigrid_book_set_page(book, "6x9in"));
    OK(logigrid_book_set_part(book, "hints", true));
    INVALID("argument", logigrid_book_set_page(book, "6x9"));
    INVALID("unknown_name", logigrid_book_set_part(book, "worked", true));
    DRAWS(logigrid_book_to_html(book, NULL, true, &drawn), "size: 576.00px 864.00px");
    DRAWS(logigrid_book_to_html_within(book, NULL, true, NULL, &drawn), ">Hints</h2>");
    logigrid_book_free(book);
    logigrid_dominosa_outcome_free(outcome);
    logigrid_dominosa_free(dominosa);
}

static void warnings(const logigrid_puzzle *sound) {
    logigrid_puzzle *slip = parsed("Name: Amy, Bo\nPet: cat, dog\n1. Amy is cat | Amy has the dog.");
    logigrid_book *book = NULL;
    size_t count = 0, sheet = 0;
    const char *text = NULL;
    OK(logigrid_book_new(&book));
    OK(logigrid_book_add_puzzle(book, sound, NULL));
    OK(logigrid_book_add_puzzle(book, slip, NULL));
    OK(logigrid_book_warning_count(book, &count));
    OK(logigrid_book_warning(book, 0, &sheet, &text));
    CHECK(count == 1 && sheet == 1);
    CONTAINS(text, "the wording of clue 1 differs");
    logigrid_book_free(book);
    logigrid_puzzle_free(slip);
}

int main(void) {
    logigrid_puzzle *puzzle = parsed("Name: Amy, \"<b>\"\nPet: cat, dog\n1. Amy is cat");
    grids(puzzle);
    steps(puzzle);
    playable_pages(puzzle);
    tiles_and_books(puzzle);
    warnings(puzzle);
    logigrid_puzzle_free(puzzle);
    return 0;
}
