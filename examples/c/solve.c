/* Solves a puzzle file and prints its rows. Ctrl-C stops the search.
 *
 *   cc solve.c $(pkg-config --cflags --libs logigrid) -o solve
 *   ./solve zebra.lg
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include <logigrid.h>

static const char SAMPLE[] = "Name: Amy, Bintang, Chandra\n"
                             "Age: 7..9\n"
                             "Pet: cat, dog, eel\n"
                             "1. Age(cat) = Age(Bintang) + 1\n"
                             "2. Age(Chandra) > Age(Amy) > Age(eel)\n";

static logigrid_stop_signal *stop;

static void interrupt(int number) {
    (void)number;
    logigrid_stop_signal_stop(stop);
}

static void must(logigrid_code code) {
    if (code != LOGIGRID_OK) {
        fprintf(stderr, "%s\n", logigrid_error_message());
        exit(2);
    }
}

/* A row can have no item in a category, or several. */
static void print_cell(const logigrid_solution *solution, size_t row, size_t category) {
    size_t count;
    int width = 0;
    must(logigrid_solution_item_count(solution, row, category, &count));
    for (size_t index = 0; index < count; index++) {
        const char *name;
        must(logigrid_solution_item_name(solution, row, category, index, &name));
        width += printf("%s%s", index > 0 ? "," : "", name);
    }
    printf("%*s", width < 15 ? 16 - width : 1, "");
}

static void print_solution(const logigrid_puzzle *puzzle, const logigrid_solution *solution) {
    size_t rows, categories, false_clues, clue;
    const char *name;
    must(logigrid_puzzle_row_count(puzzle, &rows));
    must(logigrid_puzzle_category_count(puzzle, &categories));
    putchar('\n');
    for (size_t category = 0; category < categories; category++) {
        must(logigrid_puzzle_category_name(puzzle, category, &name));
        printf("%-15s ", name);
    }
    putchar('\n');
    for (size_t row = 0; row < rows; row++) {
        for (size_t category = 0; category < categories; category++) {
            print_cell(solution, row, category);
        }
        putchar('\n');
    }
    must(logigrid_solution_false_clue_count(solution, &false_clues));
    for (size_t index = 0; index < false_clues; index++) {
        must(logigrid_solution_false_clue(solution, index, &clue));
        must(logigrid_puzzle_clue_label(puzzle, clue, &name));
        printf("False: %s\n", name);
    }
}

static const char *verdict(logigrid_status status) {
    switch (status) {
    case LOGIGRID_STATUS_UNIQUE:
        return "Exactly one solution.";
    case LOGIGRID_STATUS_MULTIPLE:
        return "Several solutions. Here are two.";
    case LOGIGRID_STATUS_NONE:
        return "No solution.";
    default:
        return "Stopped before the end.";
    }
}

int main(int argc, char **argv) {
    logigrid_puzzle *puzzle;
    logigrid_options *options;
    logigrid_outcome *outcome;
    logigrid_status status;
    const logigrid_solution *first, *second;

    must(argc > 1 ? logigrid_puzzle_load(argv[1], &puzzle) : logigrid_puzzle_parse(SAMPLE, &puzzle));
    must(logigrid_stop_signal_new(&stop));
    must(logigrid_options_new(&options));
    must(logigrid_options_set_stop_signal(options, stop));

    signal(SIGINT, interrupt);
    must(logigrid_puzzle_solve(puzzle, options, &outcome));
    signal(SIGINT, SIG_DFL);

    must(logigrid_outcome_status(outcome, &status));
    must(logigrid_outcome_solution(outcome, &first));
    must(logigrid_outcome_other(outcome, &second));
    puts(verdict(status));
    if (first != NULL) print_solution(puzzle, first);
    if (second != NULL) print_solution(puzzle, second);

    logigrid_outcome_free(outcome);
    logigrid_options_free(options);
    logigrid_stop_signal_free(stop);
    logigrid_puzzle_free(puzzle);
    return status == LOGIGRID_STATUS_UNIQUE ? 0 : 1;
}
