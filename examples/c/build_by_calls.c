/* Builds a puzzle without any text, reads its clues back as data, and lists its solutions. */
#include <stdio.h>
#include <stdlib.h>

#include <logigrid.h>

static void must(logigrid_code code) {
    if (code != LOGIGRID_OK) {
        fprintf(stderr, "%s\n", logigrid_error_message());
        exit(2);
    }
}

/* Rank(name) */
static const logigrid_expr *rank(logigrid_draft *draft, const char *name) {
    const logigrid_expr *row = logigrid_expr_name(draft, name);
    return logigrid_expr_call(draft, "Rank", &row, 1);
}

static logigrid_puzzle *build(void) {
    const char *ranks[] = {"1", "2", "3"};
    const char *first[] = {"Jane", "Sylvia", "Kate"};
    const char *last[] = {"Brookes", "Adams", "Cooper"};
    const char *outranks[][2] = {{"Sylvia", "Adams"}, {"Cooper", "Sylvia"}};
    const char *labels[] = {"1", "2"};
    logigrid_draft *draft;
    logigrid_puzzle *puzzle;

    must(logigrid_draft_new(&draft));
    must(logigrid_draft_add_category(draft, "Rank", ranks, 3, 0));
    must(logigrid_draft_add_category(draft, "First", first, 3, 0));
    must(logigrid_draft_add_category(draft, "Last", last, 3, 0));
    for (size_t clue = 0; clue < 2; clue++) {
        const logigrid_expr *higher = rank(draft, outranks[clue][0]);
        const logigrid_expr *lower = rank(draft, outranks[clue][1]);
        const logigrid_expr *statement = logigrid_expr_binary(draft, higher, "<", lower);
        must(logigrid_draft_add_clue(draft, labels[clue], statement, NULL));
    }
    must(logigrid_draft_build(draft, &puzzle));
    logigrid_draft_free(draft);
    return puzzle;
}

static const char *clue_item(const logigrid_puzzle *puzzle, size_t clue, size_t index) {
    size_t item;
    const char *name;
    must(logigrid_puzzle_clue_item(puzzle, clue, index, &item));
    must(logigrid_puzzle_item_name(puzzle, item, &name));
    return name;
}

int main(void) {
    logigrid_puzzle *puzzle = build();
    logigrid_solutions *solutions;
    logigrid_solution *solution;
    size_t clues;

    must(logigrid_puzzle_clue_count(puzzle, &clues));
    for (size_t clue = 0; clue < clues; clue++) {
        logigrid_clue_type type;
        must(logigrid_puzzle_clue_type(puzzle, clue, &type));
        if (type == LOGIGRID_CLUE_BEFORE) {
            printf("[%s] ... [%s]\n", clue_item(puzzle, clue, 0), clue_item(puzzle, clue, 1));
        }
    }

    must(logigrid_puzzle_solutions(puzzle, NULL, &solutions));
    for (;;) {
        must(logigrid_solutions_next(solutions, &solution));
        if (solution == NULL) break;
        for (size_t row = 0; row < 3; row++) {
            const char *first, *last;
            must(logigrid_solution_item_name(solution, row, 1, 0, &first));
            must(logigrid_solution_item_name(solution, row, 2, 0, &last));
            printf("%s %s%s", first, last, row < 2 ? ", " : "\n");
        }
        logigrid_solution_free(solution);
    }
    logigrid_solutions_free(solutions);
    logigrid_puzzle_free(puzzle);
    return 0;
}
